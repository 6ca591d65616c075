"""All that shows a game: its table, readouts, light and win show. It takes no input."""

from itertools import chain

from game.engine.tween import Tween
from game.rules import Status
from game.session.session import Session
from game.table.games.registry import spec_for
from game.table.preload import table_pictures
from game.table.shows.show import Show
from game.table.table import Table
from game.table.themes import Theme
from game.table.themes.places import HOME, Place
from game.ui import motion
from game.ui.context import UiContext


class GameView:
    """A table, and the show that takes its place after a win."""

    def __init__(self, ui: UiContext, theme: Theme, session: Session, place: Place = HOME) -> None:
        self._ui = ui
        self.spec = spec = spec_for(session.mode)
        self.table = Table(ui, theme, spec, session, place)
        self.table.parts += [make(self.table) for make in spec.parts]
        self.director = spec.director(self.table)
        self.show: Show | None = None  # once one has taken the table away
        self.hud_opacity = Tween(ui.timeline, 1.0)  # of readouts and buttons
        self._show_opacity = Tween(ui.timeline, 1.0)

    def arrange(self) -> None:
        self.table.arrange()
        if self.show and (self.show.width, self.show.height) != self._ui.size:
            self.end_show()

    def preload(self) -> None:
        table = self.table
        pictures = table_pictures(
            self._ui, table.theme, table.layout, table.mat_sprite, table.state, self.spec.props
        )
        changed = table.painter.changed_faces()
        self._ui.images.preload(
            chain(pictures, changed, *(part.pictures() for part in table.parts))
        )

    def update(self) -> None:
        table = self.table
        table.cues.update()
        for part in table.parts:
            part.update()
        lost = table.session.status is Status.LOST
        table.lanterns.glow.to(0.0 if lost else (1 + table.heat) / 2, *motion.LIGHT)
        if self.show and self.showing:
            self.show.update()
            if self.show.over:
                self.end_show()

    @property
    def showing(self) -> bool:
        return bool(self.show and self._show_opacity.target)

    def begin_show(self, show: Show) -> None:
        self.show = show
        self.hud_opacity.to(0, *motion.LIGHT)
        self._ui.detail.in_show = True
        self._ui.audio.duck(True)

    def end_show(self) -> None:
        if self.showing:
            self._show_opacity.to(0, motion.SCENE)
            self._ui.detail.in_show = False
            self._ui.audio.duck(False)
            self._ui.audio.fade("win")

    def draw(self) -> None:
        canvas = self._ui.canvas
        if self.table.stand_in:
            for part in self.table.parts[len(self.spec.parts) :]:  # the occasion's
                part.draw_hud()
            self.table.stand_in()
            return
        if opacity := self.hud_opacity.shown:
            with canvas.faded(opacity):
                for part in self.table.parts:
                    part.draw_hud()
        if not self.show:
            self.table.lanterns.draw()
            if opacity := self.table.opacity.shown:
                with canvas.faded(opacity):
                    self.table.draw_ground()
                    self.table.draw_cards()
        elif opacity := self._show_opacity.shown:
            with canvas.faded(opacity):
                self.show.draw()
        self.table.effects.draw()
