"""What the views of a run's steps share. Each fades in and out with its stage."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from functools import partial

from game.engine.graphics.rasteriser import ImageSource
from game.rules import IllegalMove, Move
from game.rules.haggle import Haggle
from game.rules.run import Stage
from game.table.games.haggle.layout import layout_of
from game.table.games.haggle.painter import Sheet
from game.table.games.haggle.playback import Playback, run_of
from game.table.table import Table
from game.text.refusals import refusal_text
from game.ui.button import Button, Skin, framed
from game.ui.context import UiContext
from game.ui.layout import Box
from game.ui.widgets import Widget

Attempt = Callable[[Move], None]


class StepView(ABC):
    """Its buttons are named as their moves are written. They exist before it is in view."""

    stage: Stage

    def __init__(self, table: Table, playback: Playback) -> None:
        self._table, self._playback, self._ui = table, playback, table.ui
        self._sheet = Sheet(table, self._build)
        self._shown = playback.run  # stays while the view fades out
        self._tips: list[tuple[Button, str]] = []  # held back until it is in view

    @abstractmethod
    def default(self, run: Haggle) -> Move:
        """The move that is lit."""

    @abstractmethod
    def _build(self, run: Haggle) -> Iterable[Widget]:
        """All but its buttons."""

    @abstractmethod
    def _targets(self, run: Haggle, attempt: Attempt) -> Iterable[Button]: ...

    def pictures(self) -> Iterable[ImageSource]:
        """What it will soon draw, to be preloaded."""
        return ()

    @property
    def _is_in_view(self) -> bool:
        return self._playback.run.stage is self.stage

    def update(self) -> None:
        if self._is_in_view:
            self._shown = self._playback.run
            for button, tip in self._tips:
                button.about = tip
            self._tips = []

    def targets(self, attempt: Attempt) -> list[Button]:
        run = run_of(self._table.session.step)
        targets, lit = list(self._targets(run, attempt)), str(self.default(run))
        self._tips = [] if self._is_in_view else [(each, each.about) for each in targets]
        for each in targets:
            each.primary, each.skin = each.name == lit, partial(self._with_the_view, each.skin)
            if self._tips:
                each.about = ""
        return targets

    def _button(
        self,
        attempt: Attempt,
        move: Move,
        box: Box,
        label: str,
        about: str = "",
        skin: Skin = framed,
    ) -> Button:
        reason = _why_not(run_of(self._table.session.step), move)
        action = partial(attempt, move)
        return Button(str(move), box, action, label, skin=skin, about=about, disabled_reason=reason)

    def _with_the_view(self, skin: Skin, ui: UiContext, button: Button) -> None:
        if opacity := self._playback.opacity[self.stage].shown:
            with ui.zoomed(layout_of(self._table).unit), ui.canvas.faded(opacity):
                skin(ui, button)

    def draw(self) -> None:
        self._sheet.draw(self._shown)


def _why_not(run: Haggle, move: Move) -> str:
    try:
        run.apply(move)
    except IllegalMove as refusal:
        return refusal_text(refusal)
    return ""
