"""A cleared board's fanfare: a banner, while the old design draws aside from the new."""

from collections.abc import Iterable
from functools import partial

from game.engine.easing import linear, phase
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
from game.ui.theme import FESTIVE, PALE_GOLD, POPUP

_SECONDS = 1.45  # the next board has landed by then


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
        above = (box.centerx, box.top - self.ui.px(30))
        effects.popup(f"+{number(step.gained)}", POPUP.sized(110), above, delay + 0.15)
        for place, at in enumerate((box.midleft, box.midright)):
            effects.burst(FLOURISH, at, FESTIVE[place * 2], delay + 0.2)
        self.ui.images.preload(self.pictures())

    def hurry(self) -> None:
        self._done.jump(1)

    def draw_under(self) -> None:
        ui, mat = self.ui, self.table.layout.mat
        left = 1 - phase(self._done.shown, 0.05, 0.42)
        if left <= 0:
            return
        old = ui.images.get(self._design(-1))
        width, wide = round(mat.width / 2 * left), old.width / 2 * left
        for x, source_x in ((mat.left, 0), (mat.right - width, old.width - wide)):
            part = (source_x, 0, wide, old.height)
            ui.canvas.draw(old, (x, mat.top, width, mat.height), part=part)
        if left < 1:
            for x in (mat.left + width, mat.right - width):
                for units, alpha in ((22, 0.2), (10, 0.4), (3, 1)):
                    seam = (x - ui.px(units), mat.top, 2 * ui.px(units), mat.height)
                    ui.canvas.fill(seam, PALE_GOLD, alpha * min(1, left * 8))

    def draw_over(self) -> None:
        done, boards = self._done.shown, self.session.step.boards
        if 0 < done < 1 and (countdown := self.table.mode.countdown):
            seconds = number(countdown.bought_ms(boards) / 1000, 1)
            note = _("Each removal now buys {seconds} s", seconds=seconds)
            with self.ui.canvas.faded(1 - phase(done, 0.86, 0.14)):
                title = _("Board {number}", number=boards + 1)
                draw_banner(
                    self.ui, self.table.layout.mat, GREEN, title, note, phase(done, 0, 0.2, linear)
                )

    def _design(self, later: int) -> ImageSource:
        table = self.table
        turn = self.session.step.boards + later
        sprite = table.theme.mat_sprite(table.setup.mat, table.mode, turn)
        return sprite_source(sprite, *table.layout.mat.size)

    def pictures(self) -> Iterable[ImageSource]:
        return (
            banner_source(self.ui, self.table.layout.mat, GREEN),
            self._design(0),
            self._design(1),
        )
