"""Haggle's one part of the table, which keeps its readouts, charms and shop in step."""

from collections.abc import Callable, Iterable, Iterator

from game.engine.graphics.rasteriser import ImageSource
from game.rules import Move
from game.session.session import Step
from game.table.games.haggle.fanfare import Fanfare
from game.table.games.haggle.pen import Pen
from game.table.games.haggle.playback import Playback
from game.table.games.haggle.previews import Previews
from game.table.games.haggle.readouts import Readouts
from game.table.games.haggle.reckoning import draw_reckoning
from game.table.games.haggle.shelf import Shelf
from game.table.games.haggle.shop import Shop
from game.table.table import Table, TablePart
from game.ui.art import sprite_source
from game.ui.widgets import Widget


class HaggleDisplay(TablePart):
    """The stall takes the place of the board and the charms."""

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._pen = pen = Pen(table)
        self.playback = playback = Playback(table, Fanfare(table, pen))
        self.previews = Previews(table, pen)
        self._readouts = Readouts(table, pen, playback)
        self._shelf = Shelf(pen, playback)
        self._shop = Shop(table, pen, playback, self._shelf)

    def update(self) -> None:
        playback = self.playback
        for each in (playback, self.previews, self._shelf, self._shop):
            each.update()
        self.table.heat = min(playback.points.value / playback.run.price, 1.0)

    def perform(self, step: Step, delay: float) -> None:
        self.playback.perform(step, delay)
        self.ui.images.preload(self._shop.pictures())
        self.update()

    def hurry(self) -> None:
        self.playback.hurry()

    @property
    def lands_at(self) -> float:
        return self.playback.lands_at

    def widgets(self, attempt: Callable[[Move], None]) -> Iterable[Widget]:
        return self._shop.buttons(attempt)

    def draw_hud(self) -> None:
        canvas = self.ui.canvas
        preview = None if self.playback.hush.target else self.previews.aimed_at
        self._readouts.draw(preview)
        if board := self.table.opacity.shown:
            with canvas.faded(board):
                self.previews.draw_last()
                self._shelf.draw(
                    "charm", {step.source for step in preview.steps} if preview else None
                )
        if stall := self.playback.stall.shown:
            with canvas.faded(stall):
                self._shop.draw()

    def draw_over(self) -> None:
        self.previews.draw_trail()
        if self.playback.hush.shown:
            draw_reckoning(self.table, self._pen, self.playback)
        else:
            self.previews.draw()

    def pictures(self) -> Iterator[ImageSource]:
        layout = self._pen.layout
        yield from self._shop.pictures()
        for round_ in range(self.playback.run.round, self.playback.run.rounds + 1):
            yield sprite_source(f"haggle/merchant-{round_}", *layout.boxes["merchant"].size)
