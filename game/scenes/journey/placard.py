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
from game.ui.text import CENTRE, LEFT
from game.ui.theme import BODY, HEADING, INK, NOTE, Style
from game.ui.widgets import Drawing, Label, Picture, Widget

_WIDTH = 450
_MADDER = (150, 30, 52)
_SEPIA = (104, 72, 52)
_NAME = HEADING.sized(36).coloured(_MADDER)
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
        self._height = (284 if place.stall else 206) + (44 if self._footer else 0)

    def widgets(self, room: Rect) -> Iterator[Widget]:
        place, box = self._place, self._position(room)
        scale = self._camera.scale

        def part(x: float, y: float, width: float, height: float) -> Rect:
            return Rect(*(round(side * scale) for side in (x, y, width, height))).move(box.topleft)

        def label(y: float, height: float, text: str, style: Style, x: float = 24) -> Label:
            area = part(x, y, _WIDTH - x - 24, height)
            return Label(area, text, style, CENTRE if x == 24 else LEFT)

        yield Drawing(box, lambda box: self._ui.frame("journey/parchment", box, 32))
        yield Picture(part(-12, -16, 474, 60), f"journey/awning-{place.street.number}")
        if stall := place.stall:
            yield label(44, 50, stall.name, _NAME)
            kind = f"{_(KIND_NAMES[stall.kind])}  ·  {mode_title(stall.mode)}"
            yield label(92, 32, kind, NOTE.coloured(_SEPIA))
            for index, goal in enumerate(stall.goals):
                star = part(30, 136 + 44 * index, 36, 36)
                if self._progress.earned.get(stall.id, 0) >> index & 1:
                    yield Picture(star, "ui/star")
                else:
                    yield Picture(star.inflate(-4 * scale, -4 * scale), "icons/star", _UNWON)
                yield label(132 + 44 * index, 44, goal.text, BODY.coloured(INK), x=78)
        else:
            haggle = _("Haggle"), _("Buy charms between boards, and outscore the merchants.")
            name, idea = haggle if place is HAGGLE else (place.street.name, place.street.idea)
            yield label(44, 56, name, _NAME)
            yield label(102, 80, idea, BODY.coloured(INK))
        if self._footer:
            yield label(self._height - 64, 48, self._footer, NOTE.coloured(_MADDER))

    def _position(self, room: Rect) -> Rect:
        camera = self._camera
        area = camera.box(self._place.at, self._place.area)
        box = camera.box(self._place.at, (0, 0, _WIDTH, self._height))
        gap = round(30 * camera.scale)
        box.midbottom = area.centerx, area.top - gap
        if box.top < room.top:
            box.midleft = area.right + gap, area.centery - gap
            if box.right > room.right:
                box.right = area.left - gap
        return box.clamp(room)
