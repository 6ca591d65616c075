"""All that shows a game: its table, readouts, light and win show. It takes no input."""

from collections.abc import Iterator

from game.engine.tween import Tween
from game.rules import Mode, State
from game.table.cards.painter import Deck
from game.table.director import Director
from game.table.hud.hud import Hud, Reading
from game.table.hud.tension import Tension
from game.table.rehearsal import rehearse
from game.table.shows import Show
from game.table.table import Table
from game.ui import motion
from game.ui.context import UiContext


class GameView:
    def __init__(
        self, ui: UiContext, deck: Deck, mode: Mode, state: State, reading: Reading
    ) -> None:
        self._ui = ui
        self.table = Table(ui, deck, mode, state)
        self.director = Director(self.table)
        self.hud = Hud(self.table, reading)
        self.show: Show | None = None
        self.cleared = False  # a show has taken the table away
        self.hud_opacity = Tween(ui.timeline, 1.0)  # how far readouts and buttons are in view
        self._show_opacity = Tween(ui.timeline, 1.0)
        self._tension = Tension(self.table)

    def arrange(self) -> None:
        self.table.arrange()
        if self.show and (self.show.width, self.show.height) != self._ui.size:
            self.end_show()

    def rehearse(self) -> Iterator[None]:
        """Paint things unseen, in the order in which they will be needed."""
        for draw in (self.hud.draw, self.table.draw_ground):
            with self._ui.canvas.faded(0):
                draw()
            yield
        yield from rehearse(self.table)
        yield from self.hud.rehearse()

    def update(self, reading: Reading, lost: bool = False) -> None:
        self.table.scheduler.update()
        self.hud.show(reading)
        self.table.lanterns.glow.to(0.0 if lost else 0.5 + self.hud.heat / 2, *motion.LIGHT)
        if reading.left_ms is not None:
            self._tension.update(reading.left_ms)
        if self.show and self.showing:
            self.show.update()
            if self.show.over:
                self.end_show()

    @property
    def showing(self) -> bool:
        return bool(self.show and self._show_opacity.target)

    def begin_show(self, show: Show) -> None:
        self.show, self.cleared = show, True
        self.hud_opacity.to(0, *motion.LIGHT)
        self._ui.detail.in_show = True
        self._ui.audio.duck(True)

    def end_show(self) -> None:
        if self.show and self.showing:
            self._show_opacity.to(0, motion.SCENE)
            self._ui.detail.in_show = False
            self._ui.audio.duck(False)
            self._ui.audio.fade("win")

    def draw(self, cards: bool = True) -> None:
        canvas = self._ui.canvas
        if hud_opacity := self.hud_opacity.shown:
            with canvas.faded(hud_opacity):
                self._tension.draw()
                self.hud.draw()
        if not self.cleared:
            self.table.draw_ground()
            self._tension.draw_fuse()
            if cards:
                self.table.draw_cards()
        elif self.show and (show_opacity := self._show_opacity.shown):
            with canvas.faded(show_opacity):
                self.show.draw()
        self.table.effects.draw()
