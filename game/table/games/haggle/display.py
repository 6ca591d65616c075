"""Haggle's one part of the table, which keeps its readouts, charms and shop in step."""

from collections.abc import Callable, Iterable, Iterator

from game.engine.graphics.rasteriser import ImageSource
from game.rules import Move
from game.session.session import Step
from game.table.games.haggle.fanfare import Fanfare
from game.table.games.haggle.painter import RunPainter
from game.table.games.haggle.playback import Playback
from game.table.games.haggle.previews import Previews
from game.table.games.haggle.readouts import Readouts
from game.table.games.haggle.scoring import draw_scoring
from game.table.games.haggle.shelf import Shelf
from game.table.games.haggle.shop import Shop
from game.table.table import Table, TablePart
from game.ui.art import sprite_source
from game.ui.widgets import Widget


class HaggleDisplay(TablePart):
    """The shop takes the place of the board and the charms."""

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._painter = painter = RunPainter(table)
        self.playback = playback = Playback(table, Fanfare(table, painter))
        self.previews = Previews(table, painter)
        self._readouts = Readouts(table, painter, playback)
        self._shelf = Shelf(painter, playback)
        self._shop = Shop(table, painter, playback, self._shelf)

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
        preview = None if self.playback.dimming.target else self.previews.aimed_at
        self._readouts.draw(preview)
        if board := self.table.opacity.shown:
            with canvas.faded(board):
                self.previews.draw_last()
                self._shelf.draw(
                    "charm", {step.source for step in preview.steps} if preview else None
                )
        if shop := self.playback.shop_opacity.shown:
            with canvas.faded(shop):
                self._shop.draw()

    def draw_over(self) -> None:
        self.previews.draw_trail()
        if self.playback.dimming.shown:
            draw_scoring(self.table, self._painter, self.playback)
        else:
            self.previews.draw()

    def pictures(self) -> Iterator[ImageSource]:
        layout = self._painter.layout
        yield from self._shop.pictures()
        for round_ in range(self.playback.run.round, self.playback.run.rounds + 1):
            yield sprite_source(f"haggle/merchant-{round_}", *layout.boxes["merchant"].size)
