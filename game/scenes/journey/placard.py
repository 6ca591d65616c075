"""The card that tells of a place: a stall's rule and goals, or a master's word at the gate."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from pygame import Rect

from game.engine.graphics.canvas import Colour
from game.progress.masters import MASTERS
from game.progress.stalls import Stall, StallKind
from game.scenes.base.seal import SEAL, about_seal
from game.scenes.base.speech import parchment, spoken
from game.scenes.journey.camera import Camera
from game.scenes.journey.places import HAGGLE, MapProgress, Place
from game.scenes.journey.words import KIND_NAMES, why_shut
from game.table.games.registry import spec_for
from game.table.themes import Theme
from game.table.thumbnail import stall_source
from game.text import _
from game.text.titles import mode_title
from game.ui.context import UiContext
from game.ui.layout import FILL, At, Box
from game.ui.text import LEFT
from game.ui.theme import BODY, GAP, HAIR, HEADING, ICON, INK, LARGE_ICON, NOTE, PAD, TIGHT
from game.ui.widgets import Block, Drawing, Label, Picture, Widget

_WIDTH, _AWNING, _THUMBNAIL = 540, 60, (190, 180)
_GOAL, _SPEECH = 44, 140  # heights
_CORE = 0.5  # the share of its place that it keeps clear of, in a narrow window
_MADDER = (150, 30, 52)
_SEPIA = (104, 72, 52)
_NAME, _TEXT, _ASIDE = HEADING.coloured(_MADDER), BODY.coloured(INK), NOTE.coloured(_SEPIA)
_UNWON: Colour = (190, 166, 130)

Part = tuple[float, Callable[[Box], Iterable[Widget]]]  # its height, and what fills it


class Placard:
    """It stands over its place, or beside one that is too tall, and inside `room`."""

    def __init__(
        self,
        ui: UiContext,
        theme: Theme,
        camera: Camera,
        place: Place,
        progress: MapProgress,
        begun: bool,
        sealed: bool,
    ) -> None:
        self._ui, self._theme, self._camera = ui, theme, camera
        self._place, self._progress, self._sealed = place, progress, sealed
        self._footer = why_shut(place, progress) or (_("Your game is waiting.") if begun else "")

    def widgets(self, room: Rect) -> Iterator[Widget]:
        place, parts = self._place, list(self._parts())
        heights = _AWNING - GAP, _NAME.line, *(height for height, _fill in parts), GAP + TIGHT
        box = self._position(room, sum(heights))
        awning, name, *rows, _foot = box.pad(PAD, 0).column(*heights, gap=0)
        yield parchment(self._ui, box)
        awning = awning.sized(_WIDTH + PAD, _AWNING, At.BOTTOM).shifted(0, -TIGHT)
        yield Picture(awning, f"journey/awning-{place.street.number}")
        yield Label(name, place.title, _NAME)
        for (_height, fill), row in zip(parts, rows, strict=True):
            yield from fill(row)

    def spoken(self, room: Rect) -> list[str]:
        """Its words, with the stars after the name and a master's speech last."""
        stall, said = self._place.stall, [it.label for it in self.widgets(room) if it.label]
        if not stall:
            return said
        speech = 2 if stall.is_showpiece else 0  # who speaks, and the line
        name, *rest = said
        stars = _("{count} of 3 stars", count=self._progress.stars(stall))
        return [name, stars, *rest[speech:], *rest[:speech]]

    def _parts(self) -> Iterator[Part]:
        place, number = self._place, self._place.street.number
        if place.stall:
            yield from self._stall_parts(place.stall)
        elif self._progress.is_open(place) and place is not HAGGLE:
            yield _SPEECH + GAP, partial(_speech, number, MASTERS[number].welcome)
        else:
            haggle = _("Buy charms between boards, and outscore the merchants.")
            text = haggle if place is HAGGLE else place.street.idea
            yield BODY.lines(2) + GAP, lambda box: [Label(box, text, _TEXT)]
        if self._footer:
            style = NOTE.coloured(_MADDER)
            lines = self._ui.text.wrap(self._footer, style, self._ui.px(_WIDTH - 2 * PAD))
            yield style.lines(len(lines)) + GAP, lambda box: [Label(box, self._footer, style)]

    def _stall_parts(self, stall: Stall) -> Iterator[Part]:
        if stall.is_showpiece:
            master, is_won = MASTERS[stall.street], self._progress.stars(stall)
            line = master.praise if is_won else master.challenge
            yield _SPEECH + GAP, partial(_speech, stall.street, line)
        if stall.kind is StallKind.TWIST:
            yield _THUMBNAIL[1] + GAP, partial(self._twist, stall)
        else:
            kind = f"{_(KIND_NAMES[stall.kind])}  ·  {mode_title(stall.mode)}"
            yield NOTE.line + TIGHT, lambda box: [Label(box, kind, _ASIDE)]
        yield _GOAL * len(stall.goals), partial(self._goals, stall)
        if self._sealed:
            yield NOTE.lines(2) + PAD, _seal
        elif not (stall.on_road or self._footer or self._progress.stars(stall)):
            yield NOTE.line + GAP, lambda box: [Label(box, _("Alleys are optional."), _ASIDE)]

    def _twist(self, stall: Stall, box: Box) -> Iterator[Widget]:
        ui, (table, words) = self._ui, box.pad(0, TIGHT).row(_THUMBNAIL[0], FILL)
        table = table.sized(*_THUMBNAIL)
        source = stall_source(self._theme, stall, table.size)
        yield Drawing(table, lambda box: ui.canvas.draw(ui.images.get(source), box))
        name, rule = words.column(NOTE.line, FILL, gap=0)
        yield Label(name, mode_title(stall.mode), _ASIDE, LEFT)
        yield Label(rule, _(spec_for(stall.mode).blurb), _TEXT, LEFT, at_top=True)

    def _goals(self, stall: Stall, box: Box) -> Iterator[Widget]:
        for index, line in enumerate(box.grid(1, len(stall.goals), gap=0)):
            star, words = line.row(ICON + HAIR, FILL)
            goal = Label(words, stall.goals[index].text, _TEXT, LEFT)
            if self._progress.earned.get(stall.id, 0) >> index & 1:
                goal.label = f"{goal.text}, {_('Met')}"
                yield Picture(star.square(), "ui/star")
            else:
                yield Picture(star.square().pad(HAIR), "icons/star", _UNWON)
            yield goal

    def _position(self, room: Rect, height: float) -> Box:
        area = Box(self._camera.box(self._place.at, self._place.area), self._camera.scale)
        box, gap = area.sized(_WIDTH, height), round((PAD + TIGHT) * area.unit)
        box.midbottom = area.centerx, area.top - gap
        middle = area.centery - gap
        right = box.move_to(midleft=(area.right + gap, middle))
        left = box.move_to(midright=(area.left - gap, middle))
        if box.top < room.top:
            side = right if right.clamp(room).left >= area.right else left
            box = box if side.clamp(room).colliderect(area.scale_by(_CORE)) else side
        return Box(box.clamp(room), box.unit)


def _speech(street: int, line: str, box: Box) -> list[Widget]:
    return spoken(box.pad(0, TIGHT), street, line)


def _seal(box: Box) -> Iterator[Widget]:
    _above, rule, under = box.column(HAIR, HAIR, FILL, gap=TIGHT)
    seal, words = under.row(LARGE_ICON, FILL, gap=TIGHT)
    yield from (Block(rule, _UNWON), Picture(seal.square(), SEAL))
    yield Label(words, about_seal(), _ASIDE, LEFT)
