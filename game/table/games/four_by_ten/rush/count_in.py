"""Three, two, one, go."""

import math
from collections.abc import Iterable

from game.engine.easing import clamp, ease_out, overshoot, phase
from game.engine.graphics.rasteriser import ImageSource
from game.table.cards.pose import centred
from game.table.table import Table, TablePart
from game.text import _
from game.text.formats import number
from game.ui.art import sprite_source
from game.ui.layout import Box
from game.ui.theme import GOLD, IVORY, NIGHT, PALE_GOLD, TITLE, TURQUOISE

# Seconds, at any animation speed: a quicker count would flash.
_BEAT, _LANDS, _STAMPS = 0.6, 0.25, 0.2
_GO_STAYS, _GO_FADES = 0.3, 0.15  # it stays until the cards turn up
_FROM = 3
_SIDE, _RING, _ROOM, _VEIL_BEYOND = 520, 780, 240, 4
_FIGURE = TITLE._replace(size=260, outlined=True)
_STAMP_SWELLS, _LEAVING_SWELLS, _RAISED = 0.45, 0.3, 0.03  # shares of the figure
_POINT_DEGREES = 45  # the rim clicks round by one point with each number
_TURNING_DETAIL = 0.5  # turning costs most without a GPU


class CountIn(TablePart):
    """Holds the clock, and so the cards, until the player has been counted in."""

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._go_at = -math.inf
        self._called = 0  # the last number called; 0 once it has been "go"

    @property
    def lands_at(self) -> float:
        return self._go_at + _GO_STAYS

    def get_ready(self) -> None:
        self._go_at, self._called = self.ui.timeline.now + _FROM * _BEAT, _FROM + 1
        self.ui.timeline.request_redraw(self.lands_at + _GO_FADES)

    def hurry(self) -> None:
        self._go_at = min(self._go_at, self.ui.timeline.now - _GO_STAYS)

    def _count(self, now: float) -> int:
        return math.ceil(clamp((self._go_at - now) / _BEAT, 0, _FROM))

    def update(self) -> None:
        count, table = self._count(self.ui.timeline.now), self.table
        if count < self._called:
            self._called = count
            self.ui.audio.play("ready" if count else "go")
            table.effects.ring(self._dial.center, self.ui.px(_RING), GOLD if count else TURQUOISE)

    def draw_over(self) -> None:
        ui, now = self.ui, self.ui.timeline.shown
        if (leaving := clamp((now - self.lands_at) / _GO_FADES)) == 1:
            return
        count, calm = self._count(now), ui.reduced_motion
        age = now - (self._go_at - count * _BEAT)  # of this number
        landed = clamp(age / _LANDS)
        arriving = landed if count == _FROM else 1.0
        scale = 1.0 if calm else overshoot(arriving) * (1 + _LEAVING_SWELLS * leaving)
        to_turn = 0 if calm or ui.detail.level < _TURNING_DETAIL else 1 - ease_out(landed)
        rosette, dial = map(ui.images.get, self.pictures())
        with ui.canvas.faded(arriving * (1 - leaving)):
            cells, box = self.table.layout.cells, self._dial.scale_by(scale)
            grid = Box(cells[0].union(cells[-1]), ui.unit).pad(-_VEIL_BEYOND)
            ui.canvas.fill(grid, NIGHT, self.table.mat.shown / 2)
            ui.canvas.draw(rosette, box, -_POINT_DEGREES * to_turn)
            ui.canvas.draw(dial, box)
            # Translators: starts a race. It has room for about five letters.
            text, ink = (number(count), IVORY) if count else (_("Go!"), PALE_GOLD)
            image = ui.text.image(text, ui.text.narrowed(text, _FIGURE.coloured(ink), ui.px(_ROOM)))
            scale *= 1.0 if calm else 1 + _STAMP_SWELLS * (1 - phase(age, 0, _STAMPS, ease_out))
            at = (box.centerx, box.centery - image.height * _RAISED)
            ui.canvas.draw(image, centred(at, image.width * scale, image.height * scale))

    @property
    def _dial(self) -> Box:
        return Box(self.table.layout.mat, self.ui.unit).square(_SIDE)

    def pictures(self) -> Iterable[ImageSource]:
        return [sprite_source(name, *self._dial.size) for name in ("race/rosette", "race/dial")]
