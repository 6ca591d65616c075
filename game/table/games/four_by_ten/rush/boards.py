"""A cleared board's fanfare: a banner, while the old design draws aside from the new."""

from collections.abc import Iterable
from functools import partial

from game.engine.easing import clamp, linear, phase
from game.engine.graphics.rasteriser import ImageSource
from game.engine.tween import Tween
from game.rules import Shuffled
from game.session.session import Step
from game.table.table import Table, TablePart
from game.text import _
from game.text.formats import number
from game.ui import motion
from game.ui.art import sprite_source
from game.ui.banner import GREEN, banner_box, banner_source, draw_banner
from game.ui.effects import FLOURISH
from game.ui.layout import Box
from game.ui.theme import GOLD, PALE_GOLD, POPUP, ROSE

_SECONDS = 1.45  # the next board has landed by then
_UNFOLDS, _FADES, _PARTS = 0.2, 0.14, (0.05, 0.42)  # shares of that
_POINTS, _POINTS_ABOVE, _POINTS_AFTER = POPUP.sized(110), 30, 0.15
_SEAM, _SEAM_DIES = ((22, 0.2), (10, 0.4), (3, 1)), 0.125  # its glow, as half-widths and opacities


class BoardChange(TablePart):
    """Makes an event of each new board."""

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._done = Tween(self.ui.timeline, 1.0)

    def perform(self, step: Step, delay: float) -> None:
        if not any(isinstance(event, Shuffled) for event in step.events):
            return
        delay += motion.MEET.seconds + motion.BURST.seconds
        self._done.jump(0)
        self._done.to(1, _SECONDS, linear, delay)
        box, effects = banner_box(self.ui, self.table.layout.mat), self.table.effects
        self.table.cues.add(delay, partial(self.ui.audio.play, "fanfare"))
        above = box.shifted(down=-_POINTS_ABOVE).midtop
        effects.popup(f"+{number(step.gained)}", _POINTS, above, delay + _POINTS_AFTER)
        for at, colour in ((box.midleft, GOLD), (box.midright, ROSE)):
            effects.burst(FLOURISH, at, colour, delay + _POINTS_AFTER)
        self.ui.images.preload(self.pictures())

    def hurry(self) -> None:
        self._done.jump(1)

    def draw_under(self) -> None:
        ui, mat = self.ui, self.table.layout.mat
        if not (left := 1 - phase(self._done.shown, *_PARTS)):
            return
        old = ui.images.get(self._design(-1))
        width, wide = round(mat.width / 2 * left), old.width / 2 * left
        for x, source_x in ((mat.left, 0), (mat.right - width, old.width - wide)):
            part = (source_x, 0, wide, old.height)
            ui.canvas.draw(old, (x, mat.top, width, mat.height), part=part)
        for x in (mat.left + width, mat.right - width) if left < 1 else ():
            for units, alpha in _SEAM:
                seam = Box((x, mat.top, 0, mat.height), ui.unit).pad(-units, 0)
                ui.canvas.fill(seam, PALE_GOLD, alpha * clamp(left / _SEAM_DIES))

    def draw_over(self) -> None:
        done, boards = self._done.shown, self.session.step.boards
        if 0 < done < 1 and (countdown := self.table.mode.countdown):
            seconds = number(countdown.bought_ms(boards) / 1000, 1)
            note = _("Each removal now buys {seconds} s", seconds=seconds)
            title, opened = _("Board {number}", number=boards + 1), clamp(done / _UNFOLDS)
            with self.ui.canvas.faded(1 - phase(done, 1 - _FADES, _FADES)):
                draw_banner(self.ui, self.table.layout.mat, GREEN, title, note, opened)

    def _design(self, later: int) -> ImageSource:
        table = self.table
        turn = self.session.step.boards + later
        sprite = table.theme.mat_sprite(table.setup.mat, table.mode, turn, table.place)
        return sprite_source(sprite, *table.layout.mat.size)

    def pictures(self) -> Iterable[ImageSource]:
        return banner_source(self.ui, self.table.layout.mat, GREEN), *map(self._design, (0, 1))
