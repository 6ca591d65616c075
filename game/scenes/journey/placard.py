"""The card that tells of a place: a stall's kind and goals, or a street's idea."""

from collections.abc import Iterator

from pygame import Rect

from game.engine.graphics.canvas import Colour
from game.scenes.journey.camera import Camera
from game.scenes.journey.places import HAGGLE, MapProgress, Place
from game.scenes.journey.words import KIND_NAMES, why_shut
from game.table.games import mode_title
from game.text import _
from game.ui.context import UiContext
from game.ui.layout import FILL, At, Box
from game.ui.text import LEFT
from game.ui.theme import BODY, GAP, HAIR, HEADING, ICON, INK, NOTE, PAD, TIGHT
from game.ui.widgets import Drawing, Label, Picture, Widget

_WIDTH, _AWNING, _CORNER = 450, 60, 32
_GOAL, _FOOTER = 44, 48  # heights
_MADDER = (150, 30, 52)
_SEPIA = (104, 72, 52)
_NAME = HEADING.coloured(_MADDER)
_UNWON: Colour = (190, 166, 130)


class Placard:
    """It stands over its place, or beside one that is too tall, and inside `room`."""

    def __init__(
        self, ui: UiContext, camera: Camera, place: Place, progress: MapProgress, begun: bool
    ) -> None:
        self._ui = ui
        self._camera = camera
        self._place = place
        self._progress = progress
        self._footer = why_shut(place, progress) or (_("Your game is waiting.") if begun else "")

    def widgets(self, room: Rect) -> Iterator[Widget]:
        place, stall = self._place, self._place.stall
        middle = NOTE.line + GAP + _GOAL * len(stall.goals) if stall else BODY.lines(2) + GAP
        heights = _AWNING - GAP, _NAME.line, middle, _FOOTER if self._footer else 0, GAP
        box = self._position(room, sum(heights))
        awning, name, body, footer, _foot = box.pad(PAD, 0).column(*heights, gap=0)
        yield Drawing(box, lambda box: self._ui.frame("journey/parchment", box, _CORNER))
        awning = awning.sized(_WIDTH + PAD, _AWNING, At.BOTTOM).shifted(0, -TIGHT)
        yield Picture(awning, f"journey/awning-{place.street.number}")
        yield Label(name, place.title, _NAME)
        if stall:
            kind, goals = body.column(NOTE.line, FILL, gap=TIGHT)
            text = f"{_(KIND_NAMES[stall.kind])}  ·  {mode_title(stall.mode)}"
            yield Label(kind, text, NOTE.coloured(_SEPIA))
            for index, line in enumerate(goals.grid(1, len(stall.goals), gap=0)):
                star, words = line.row(ICON + HAIR, FILL)
                if self._progress.earned.get(stall.id, 0) >> index & 1:
                    yield Picture(star.square(), "ui/star")
                else:
                    yield Picture(star.square().pad(HAIR), "icons/star", _UNWON)
                yield Label(words, stall.goals[index].text, BODY.coloured(INK), LEFT)
        else:
            haggle = _("Buy charms between boards, and outscore the merchants.")
            yield Label(body, haggle if place is HAGGLE else place.street.idea, BODY.coloured(INK))
        if self._footer:
            yield Label(footer, self._footer, NOTE.coloured(_MADDER))

    def _position(self, room: Rect, height: float) -> Box:
        area = Box(self._camera.box(self._place.at, self._place.area), self._camera.scale)
        box, gap = area.sized(_WIDTH, height), round((PAD + TIGHT) * area.unit)
        box.midbottom = area.centerx, area.top - gap
        if box.top < room.top:
            box.midleft = area.right + gap, area.centery - gap
            if box.right > room.right:
                box.right = area.left - gap
        return Box(box.clamp(room), box.unit)
