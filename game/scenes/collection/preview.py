"""A design on a real table: dealt, cleared to show the mat, or won to play the show."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from pygame import Rect

from game.engine.input import Key, Press
from game.progress.unlocks import Kind
from game.rules import MODES
from game.scenes.base.context import Context
from game.scenes.base.designs import Design
from game.scenes.base.table_screen import TableScreen
from game.session.session import Session
from game.solver import solve
from game.table.hud.star_meter import StarMeter
from game.table.shows import SHOWS, Show
from game.text import _
from game.ui import motion
from game.ui.button import Button
from game.ui.context import UiContext
from game.ui.layout import Box
from game.ui.theme import GAP, HEADING, TIGHT
from game.ui.widgets import Label, Panel, Widget

_CARPET, _FOUR_BY_TEN = "carpet/classic", "four-by-ten/classic"
_DEAL = 617  # it can be won in both
_MOVE_MS = 1500
_PLAYED = {Kind.SHOW: 1, Kind.RUG: 0.96, Kind.BOARD: 0.8}  # a mat shows through late in a game
_DEALT_AGAIN = (3, 6)  # seconds


def preview_button(
    ui: UiContext, design: Design, box: Rect, preview: Callable[[Design], None]
) -> Button:
    button = Button("preview", box, partial(preview, design), _("Preview"), "eye")
    if ui.reduced_motion and design.kind in (Kind.DEAL, Kind.SHOW):
        button.disabled_reason = _("Reduced motion is on, so every deal and win is a calm one.")
    return button


class Preview(TableScreen):
    """A design, shown on a real table."""

    name = "preview"
    default = "back"

    def __init__(self, context: Context, design: Design) -> None:
        self._design = design
        self._is_show = design.kind is Kind.SHOW
        on_a_board = design.kind is Kind.BOARD or design.name == "dance"
        session = Session(MODES[_FOUR_BY_TEN if on_a_board else _CARPET], _DEAL)
        line = solve(session.state).solution or ()
        for move in line[: round(len(line) * _PLAYED.get(design.kind, 0))]:
            session.pass_time(_MOVE_MS)
            session.play(move)
        choice = {} if self._is_show else design.choice(context.store.preferences.current)
        dressed = replace(context, theme=replace(context.theme, **choice))
        super().__init__(dressed, session, lambda table: [StarMeter(table, 0)])
        if design.kind is Kind.BACK:
            self.table.face_up.jump(0)
        elif self._is_show:
            for card, pose in self.table.rest.items():
                self.table.tracks[card].jump(pose)

    def enter(self) -> None:
        if self._is_show:
            self.table.cues.add(motion.BEFORE_SHOW, self.celebrate)
            return
        super().enter()
        if self._design.kind is Kind.DEAL:
            for delay in _DEALT_AGAIN:
                self.table.cues.add(delay, super().enter)

    def choose_show(self) -> Show:
        return SHOWS[self._design.name](self.table)

    def under_cards(self) -> Iterator[Widget]:
        places = self.table.layout.areas
        yield Panel(places["deal"], small=True)
        yield Label(Box(places["deal"], self.ui.unit).pad(GAP, TIGHT), self._design.title, HEADING)
        yield Button("back", places["help"].union(places["menu"]), self.back, _("Back"), "back")

    @property
    def standing_caption(self) -> str:
        return _("Click to continue")

    @property
    def still(self) -> bool:
        return self.table.still

    def back(self) -> None:
        self.routes.close()

    def skip(self, event: Press | Key) -> bool:
        self.back()
        return True

    def update(self) -> None:
        self.view.update()
        if self.view.show and not self.view.showing:
            self.back()
