"""The whole waste, laid out on a tray: on request, and by itself when the game is lost."""

import math
from collections.abc import Callable, Iterator

from pygame import Rect

from game.engine.graphics.canvas import WHITE
from game.engine.tween import Tween
from game.rules import Move, State, Status
from game.rules.planning import buried_and_wanted
from game.table.cards.pose import ASPECT, Pose
from game.table.layout import WASTE_PEEKS
from game.table.table import Table, TablePart
from game.text import _
from game.ui import motion
from game.ui.context import UiContext
from game.ui.theme import GOLD, TAG
from game.ui.widgets import Button, Widget

_PEEK = 0.215  # of a card's height: enough for its rank and suit
_ROW = 1.1
_SHRINK = 0.95
_FAINT = (125, 120, 150)


def spread_poses(count: int, box: Rect, tallest: int) -> list[Pose]:
    """Overlapping cards in reading order, as large as the box allows."""
    height = float(tallest)
    while True:
        in_a_row = max(1, int((box.width / height - ASPECT) / _PEEK) + 1)
        rows = math.ceil(count / in_a_row)
        if rows * _ROW * height <= box.height and height * ASPECT <= box.width:
            break
        height *= _SHRINK
    in_a_row = math.ceil(count / rows)
    step = min(height * ASPECT * 1.05, (box.width - height * ASPECT) / max(1, in_a_row - 1))
    left, top = (
        box.centerx - step * (in_a_row - 1) / 2,
        box.centery - _ROW * height * (rows - 1) / 2,
    )
    return [
        Pose(left + step * (at % in_a_row), top + _ROW * height * (at // in_a_row), height)
        for at in range(count)
    ]


class _Handle(Button):
    """A small button on the pile. Once the tray is open it is the whole tray, and has no face."""

    hidden = False

    def draw(self, ui: UiContext) -> None:
        if not self.hidden:
            super().draw(ui)


class WasteSpread(TablePart):
    """Any move puts the cards back on their pile."""

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._open = Tween(self.ui.timeline)
        self._opened_in = self._state = table.state
        self._handle = _Handle("waste", Rect(), self._toggle, icon="eye")
        self._rest: list[Pose] = []

    @property
    def is_open(self) -> bool:
        return bool(self._open.target)

    @property
    def _tray(self) -> Rect:
        layout = self.table.layout
        assert layout.spread
        return layout.spread.union(layout.stock.move(0, -layout.stock.height // 14))  # a full one

    def widgets(self, attempt: Callable[[Move], None]) -> Iterator[Widget]:
        state = self.session.state
        if len(state.waste) > WASTE_PEEKS + 1 and state.status is Status.PLAYING:
            self._place_handle()
            yield self._handle

    def _place_handle(self) -> None:
        layout, side = self.table.layout, self.ui.px(56)
        assert layout.waste
        corner = Rect(0, 0, side, side).move_to(bottomright=layout.waste.bottomleft)
        self._handle.hidden = self.is_open
        self._handle.rect = self._tray if self.is_open else corner.move(-side // 8, 0)

    def _toggle(self) -> None:
        self._show(self.table.state, not self.is_open)
        self.ui.audio.play("slide")

    def _show(self, state: State, opened: bool) -> None:
        if opened:
            self._opened_in = state
            self._rest = [self.table.rest[card] for card in reversed(state.waste)]
        self._open.to(opened, *motion.SPREAD)
        self._place_handle()

    def update(self) -> None:
        state = self.table.state
        if state is not self._state:
            self._state = state
            self._open.jump(0)
            self._place_handle()
        if state.status is Status.LOST and self.table.landed and not self.is_open:
            self._show(state, True)

    def draw_over(self) -> None:
        ui, table, state = self.ui, self.table, self._opened_in
        if not (opened := self._open.shown):
            return
        tray = self._tray
        wanted, lost = buried_and_wanted(state), state.status is Status.LOST
        with ui.canvas.faded(min(1.0, 2 * opened)):
            ui.frame("ui/plaque", tray)
            title = (
                _("What you needed was buried") if lost else _("The waste, bottom first")
            ).upper()
            ui.text.line(title, TAG, (tray.centerx, tray.top + ui.px(26)), tray.width - ui.px(20))
        room = tray.inflate(-ui.px(24), -ui.px(58)).move(0, ui.px(19))
        places = spread_poses(len(state.waste), room, table.layout.card_height)
        for card, rest, place in zip(reversed(state.waste), self._rest, places, strict=True):
            raised = place._replace(y=place.y - place.height * 0.07) if card in wanted else place
            pose = rest.toward(raised, opened)
            table.painter.draw(card, pose, _FAINT if lost and card not in wanted else WHITE)
            if card in wanted:
                table.painter.outline(pose, GOLD, opened)
