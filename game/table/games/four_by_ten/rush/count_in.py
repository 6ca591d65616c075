"""Three, two, one, go."""

import math
from collections.abc import Iterable

from pygame import Rect

from game.engine.easing import clamp, ease_out, overshoot
from game.engine.graphics.rasteriser import ImageSource
from game.table.table import Table, TablePart
from game.text import _
from game.text.formats import number
from game.ui.art import sprite_source
from game.ui.theme import GOLD, IVORY, NIGHT, PALE_GOLD, TITLE, TURQUOISE

# Seconds, at any animation speed: a quicker count would flash.
_BEAT = 0.6
_GO_STAYS = 0.3  # before the cards turn up
_GO_FADES = 0.15
_FROM = 3
_SIDE = 520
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
            centre = table.layout.mat.center
            table.effects.ring(centre, self.ui.px(_SIDE * 1.5), GOLD if count else TURQUOISE)

    def draw_over(self) -> None:
        ui, now = self.ui, self.ui.timeline.shown
        leaving = clamp((now - self.lands_at) / _GO_FADES)
        if leaving == 1:
            return
        count, calm = self._count(now), ui.reduced_motion
        age = now - (self._go_at - count * _BEAT)  # of this number
        arriving = clamp(age / 0.25) if count == _FROM else 1.0
        scale = 1.0 if calm else overshoot(arriving) * (1 + 0.3 * leaving)
        # The rim clicks round by one point with each number.
        turn = 0 if calm or ui.detail.level < _TURNING_DETAIL else 45 * ease_out(clamp(age / 0.25))
        rosette, dial = (ui.images.get(source) for source in self.pictures())
        with ui.canvas.faded(arriving * (1 - leaving)):
            cells = self.table.layout.cells
            grid = cells[0].union(cells[-1]).inflate(ui.px(8), ui.px(8))
            ui.canvas.fill(grid, NIGHT, 0.5 * self.table.mat.shown)
            box = self._box(ui.px(_SIDE) * scale, ui.px(_SIDE) * scale)
            ui.canvas.draw(rosette, box, turn % 45 and turn - 45)
            ui.canvas.draw(dial, box)
            style = TITLE._replace(size=260, colour=IVORY if count else PALE_GOLD, outlined=True)
            # Translators: starts a race. It has room for about five letters.
            text = number(count) if count else _("Go!")
            image = ui.text.image(text, ui.text.narrowed(text, style, ui.px(_SIDE * 0.46)))
            scale *= 1.0 if calm else 1 + 0.45 * (1 - ease_out(clamp(age / 0.2)))
            figure = self._box(image.width * scale, image.height * scale)
            ui.canvas.draw(image, figure.move(0, -image.height * 0.03))

    def _box(self, width: float, height: float) -> Rect:
        return Rect(0, 0, width, height).move_to(center=self.table.layout.mat.center)

    def pictures(self) -> Iterable[ImageSource]:
        side = self.ui.px(_SIDE)
        return [sprite_source(name, side, side) for name in ("race/rosette", "race/dial")]
