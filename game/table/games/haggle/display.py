"""Haggle's one part of the table, which keeps its readouts, charms and shop in step."""

from collections.abc import Callable, Iterator

from game.engine.graphics.rasteriser import ImageSource
from game.rules import Card, Move
from game.rules.run import Bargained, Stage
from game.session.session import Step
from game.table.games.haggle.board.previews import Previews
from game.table.games.haggle.board.scoring import draw_scoring
from game.table.games.haggle.fanfare import Fanfare
from game.table.games.haggle.goods.pouch import Pouch
from game.table.games.haggle.hud.knack import Knack
from game.table.games.haggle.hud.readouts import Readouts
from game.table.games.haggle.hud.shelf import Shelf
from game.table.games.haggle.layout import layout_of, shows_cards
from game.table.games.haggle.playback import Playback, run_of
from game.table.games.haggle.steps.bargain import Bargain
from game.table.games.haggle.steps.closing import Closing
from game.table.games.haggle.steps.opening import LevelChoice, TraderChoice
from game.table.games.haggle.steps.shop import Shop
from game.table.games.haggle.steps.step import StepView
from game.table.table import Table, TablePart
from game.text.haggle_goods import last_chance
from game.text.traders import merchant_sprite
from game.ui.art import sprite_source
from game.ui.backdrop import DAWN
from game.ui.banner import GREEN, RED, banner_source
from game.ui.button import Button
from game.ui.widgets import Widget


class HaggleDisplay(TablePart):
    """The opening, the shop and the closing take the place of the board and the charms."""

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.playback = playback = Playback(table, Fanfare(table))
        self.previews = Previews(table)
        self._readouts = Readouts(table, playback)
        self._shelf = Shelf(table, playback, in_shop=False)
        self._knack, self.pouch = Knack(table, playback), Pouch(table, playback)
        self._bargain = Bargain(table, playback)
        views = (make(table, playback) for make in (TraderChoice, LevelChoice, Shop, Closing))
        self._steps: dict[Stage, StepView] = {it.stage: it for it in (*views, self._bargain)}

    def update(self) -> None:
        playback, run = self.playback, self.playback.run
        for each in (playback, self.previews, self._shelf, self.pouch):
            each.update()
        for view in self._steps.values():
            view.update()
        self.table.heat = min(playback.points.value / run.price, 1.0)
        self.table.skyline = DAWN if playback.ahead.round > run.rounds else self.table.place.skyline

    def get_ready(self) -> None:
        self.playback.get_ready()

    def perform(self, step: Step, delay: float) -> None:
        self.playback.perform(step, delay)
        for event in step.events:
            if isinstance(event, Bargained):
                self._bargain.answer(event.move)
        self.ui.images.preload(self._coming_pictures())
        self.update()

    @property
    def default_target(self) -> str:
        run = run_of(self.session.step)
        return str(self._steps[run.stage].default(run)) if run.stage in self._steps else ""

    def hurry(self) -> None:
        self.playback.hurry()

    @property
    def lands_at(self) -> float:
        return self.playback.lands_at

    def widgets(self, attempt: Callable[[Move], None]) -> Iterator[Widget]:
        run, targets = run_of(self.session.step), list[Button]()
        is_covered = self.table.is_covered
        if run.stage in self._steps and (run.stage is Stage.BARGAIN or not is_covered):
            targets += self._steps[run.stage].targets(attempt)
        if shows_cards(run) and not is_covered:
            targets += self._shelf.targets()
        if run.level:
            targets += [*self._readouts.targets(), *(self._knack.targets() if run.trader else ())]
        if run.level and run.trader:
            targets += self.pouch.targets(attempt)
        for target in targets:
            target.skip = self.playback.skip
            yield target

    def draw_hud(self) -> None:
        ui, playback = self.ui, self.playback
        preview = None if playback.dimming.target else self.previews.aimed_at
        with ui.zoomed(layout_of(self.table).unit):
            if opacity := playback.readouts_opacity.shown:
                with ui.canvas.faded(opacity):
                    self._readouts.draw(preview)
                    if playback.run.trader:
                        self._knack.draw(preview)
                        self.pouch.draw()
            if board := self.table.opacity.shown:
                with ui.canvas.faded(board):
                    self._readouts.draw_last()
                    self._shelf.draw(preview)
            for stage, view in self._steps.items():
                if opacity := playback.opacity[stage].shown:
                    with ui.canvas.faded(opacity):
                        view.draw()

    def draw_over(self) -> None:
        with self.ui.zoomed(layout_of(self.table).unit):
            if (dimming := self.playback.dimming.shown) < 1:
                with self.ui.canvas.faded(1 - dimming):
                    self.previews.draw()
            if dimming:
                draw_scoring(self.table, self.playback)

    @property
    def caption(self) -> str:
        if self.table.is_covered:
            return ""
        return self.previews.caption or (last_chance() if self.pouch.lit else "")

    @property
    def thinking(self) -> bool:
        return self.pouch.thinking

    def notes(self, card: Card) -> list[str]:
        return self.previews.label(card)

    def pictures(self) -> Iterator[ImageSource]:
        layout, run = layout_of(self.table), self.playback.run
        with self.ui.zoomed(layout.unit):
            banners = [banner_source(self.ui, layout.mat, cloth) for cloth in (GREEN, RED)]
        yield from (*banners, *self._coming_pictures())
        for merchant in run.edition.merchants:
            yield sprite_source(merchant_sprite(merchant), *layout.area("merchant").square().size)

    def _coming_pictures(self) -> Iterator[ImageSource]:
        for view in self._steps.values():
            yield from view.pictures()
