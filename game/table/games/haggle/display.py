"""Haggle's one part of the table, which keeps its readouts, charms and shop in step."""

from collections.abc import Callable, Iterator

from game.engine.graphics.rasteriser import ImageSource
from game.rules import Card, Move
from game.session.session import Step
from game.table.games.haggle.fanfare import Fanfare
from game.table.games.haggle.layout import layout_of
from game.table.games.haggle.playback import Playback, run_of
from game.table.games.haggle.previews import Previews
from game.table.games.haggle.readouts import Readouts
from game.table.games.haggle.scoring import draw_scoring
from game.table.games.haggle.shelf import Shelf
from game.table.games.haggle.shop import Shop
from game.table.table import Table, TablePart
from game.ui.art import sprite_source
from game.ui.banner import GREEN, RED, banner_source
from game.ui.widgets import Widget


class HaggleDisplay(TablePart):
    """The shop takes the place of the board and the charms."""

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.playback = playback = Playback(table, Fanfare(table))
        self.previews = Previews(table)
        self._readouts = Readouts(table, playback)
        self._shelf = Shelf(table, playback, in_shop=False)
        self._shop = Shop(table, playback)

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

    def widgets(self, attempt: Callable[[Move], None]) -> Iterator[Widget]:
        in_shop = run_of(self.session.step).in_shop
        charms = self._shop.targets(attempt) if in_shop else self._shelf.targets()
        for target in (*charms, *self._readouts.targets()):
            target.skip = self.playback.skip
            yield target

    def draw_hud(self) -> None:
        ui, preview = self.ui, None if self.playback.dimming.target else self.previews.aimed_at
        with ui.zoomed(layout_of(self.table).unit):
            self._readouts.draw(preview)
            if board := self.table.opacity.shown:
                with ui.canvas.faded(board):
                    self._readouts.draw_last()
                    self._shelf.draw({step.source for step in preview.steps} if preview else None)
            if shop := self.playback.shop_opacity.shown:
                with ui.canvas.faded(shop):
                    self._shop.draw()

    def draw_over(self) -> None:
        with self.ui.zoomed(layout_of(self.table).unit):
            if (dimming := self.playback.dimming.shown) < 1:
                with self.ui.canvas.faded(1 - dimming):
                    self.previews.draw()
            if dimming:
                draw_scoring(self.table, self.playback)

    @property
    def caption(self) -> str:
        return self.previews.caption

    def notes(self, card: Card) -> list[str]:
        return self.previews.label(card)

    def pictures(self) -> Iterator[ImageSource]:
        layout, run = layout_of(self.table), self.playback.run
        with self.ui.zoomed(layout.unit):
            banners = [banner_source(self.ui, layout.mat, cloth) for cloth in (GREEN, RED)]
        yield from (*banners, *self._shop.pictures())
        for round_ in range(run.round, run.rounds + 1):
            yield sprite_source(f"haggle/merchant-{round_}", *layout.area("merchant").square().size)
