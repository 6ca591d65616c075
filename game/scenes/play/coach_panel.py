"""Opening the coach's panel, and offering it once, after a loss that it would explain."""

from game.rules import Status
from game.scenes.base.context import Context
from game.table.table import Table
from game.text import _

_DUE, _MADE = "due", "made"


class PanelSwitch:
    """The panel and its offer are remembered in the settings."""

    def __init__(self, context: Context, table: Table) -> None:
        self._preferences, self._table = context.store.preferences, table
        is_fixed = table.occasion.is_judged  # the table then keeps its panel open
        self.aids = table.setup.aids if table.occasion.shows_aids and not is_fixed else None
        self.offer = ""  # its words, until the next move
        table.panel_open |= bool(self.aids) and self._preferences.current.coach_panel
        self.position_changed()

    def toggle(self) -> None:
        self._table.panel_open, self.offer = not self._table.panel_open, ""
        self._preferences.change(coach_panel=self._table.panel_open, coach_offer=_MADE)

    def position_changed(self) -> None:
        """The offer waits for play to go on, by an undo or a new deal, and lasts one move."""
        session, stage = self._table.session, self._preferences.current.coach_offer
        # It can't explain the loss of a deal that nobody could win.
        is_lost = session.status is Status.LOST and session.winnable is not False
        if self.offer:
            self.offer = ""
            self._preferences.change(coach_offer=_MADE)
        elif self.aids and session.status is Status.PLAYING and stage == _DUE:
            self.offer = _(self.aids.offer)
        elif self.aids and is_lost and not stage:
            self._preferences.change(coach_offer=_DUE)
