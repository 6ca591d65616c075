"""The whole waste, laid out on a tray: on request, and by itself when the game is lost."""

from collections.abc import Callable, Iterator

from game.engine.graphics.canvas import WHITE
from game.engine.tween import Tween
from game.rules import Move, State, Status
from game.rules.planning import buried_and_wanted
from game.table.cards.pose import Pose
from game.table.layout import WASTE_PEEKS, fan
from game.table.table import Table, TablePart
from game.text import _
from game.ui import motion
from game.ui.button import Button, framed, unseen
from game.ui.layout import FILL, Box
from game.ui.theme import GAP, GOLD, SMALL_BUTTON, TAG, TIGHT
from game.ui.widgets import Widget

_FAINT = (125, 120, 150)


class WasteSpread(TablePart):
    """Any move puts the cards back on their pile. A waste that lies open needs no tray."""

    marks_a_loss = True

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._open = Tween(self.ui.timeline)
        self._state = table.state

    @property
    def is_open(self) -> bool:
        return bool(self._open.target) and self._state is self.session.state

    def widgets(self, attempt: Callable[[Move], None]) -> Iterator[Widget]:
        """A small button on the pile. Once the tray is open it is the whole tray, with no face."""
        state, layout = self.session.state, self.table.layout
        is_deep = len(state.waste) > WASTE_PEEKS + 1 and self.session.status is Status.PLAYING
        if is_deep and layout.waste and layout.spread:
            handle = self.ui.window.square(SMALL_BUTTON).move_to(
                bottomright=layout.waste.bottomleft
            )
            box, skin = (layout.spread, unseen) if self.is_open else (handle, framed)
            label = _("Spread the waste")
            yield Button(
                "waste", box, self._toggle, label, "eye", skin=skin, icon_only=not self.is_open
            )

    def _toggle(self) -> None:
        self._state = self.table.state
        self._open.to(not self._open.target, *motion.SPREAD)
        self.ui.audio.play("slide")

    def update(self) -> None:
        state = self.table.state
        if state is not self._state:
            self._state = state
            self._open.jump(0)
        if state.status is Status.LOST and self.table.landed:
            self._open.to(1, *motion.SPREAD)

    def draw_over(self) -> None:
        table, state = self.table, self.table.state
        if not (opened := self._open.shown) or state is not self._state:
            return
        wanted, lost = buried_and_wanted(state), state.status is Status.LOST
        for card, place in zip(reversed(state.waste), self._draw_tray(state, opened), strict=True):
            pose = table.rest[card].toward(place, opened)
            table.painter.draw(card, pose, _FAINT if lost and card not in wanted else WHITE)
            if card in wanted:
                table.painter.outline(pose, GOLD, opened)

    def _draw_tray(self, state: State, opened: float) -> list[Pose]:
        """Returns the cards' places on it."""
        ui, layout = self.ui, self.table.layout
        if not (layout.spread and state.waste):
            return [self.table.rest[card] for card in reversed(state.waste)]
        heading, room = Box(layout.spread, ui.unit).pad(GAP).column(TAG.line, FILL, gap=TIGHT)
        lost = state.status is Status.LOST
        title = _("What you needed was buried") if lost else _("The waste, bottom first")
        with ui.canvas.faded(min(1.0, 2 * opened)):
            ui.frame("ui/plaque", layout.spread)
            ui.text.line(title.upper(), TAG, heading.center, heading.width)
        first, rows = fan(room, len(state.waste), layout.card_height)
        return [Pose.on(first.move(rows.offset(at))) for at in range(len(state.waste))]
