"""How a game's occasion shows: at the table, in the menu and in the result."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from functools import partial

from game.progress.goals import Goal
from game.progress.occasions import occasion_of
from game.progress.outcome import Outcome
from game.scenes.base.choice import Choice
from game.scenes.base.context import Context
from game.scenes.base.screen import Screen
from game.session.session import Session
from game.table.table import Table, TablePart
from game.table.themes.places import HOME, Place
from game.text import _
from game.ui.button import Button
from game.ui.widgets import Widget

_HELP = "hint", "take-back", "odds", "review"  # the buttons that bring the coach's help


class Staging(ABC):
    """Shared scenes are handed one, from the registry in `scenes/occasions`."""

    retries_first = False  # whether the thing to do after a loss is to start again, and at once

    def __init__(self, context: Context, session: Session) -> None:
        self.context, self.routes, self.records = context, context.routes, context.store.records
        self.session = session
        self.occasion = occasion_of(session)
        self.again = partial(self.routes.restart, session)
        self.next = partial(self.routes.next_deal, session)

    @property
    def place(self) -> Place:
        """Where it is played."""
        return HOME

    @abstractmethod
    def parts(self, table: Table) -> Iterable[TablePart]:
        """What it adds to the table, to show what there is to play for."""

    @abstractmethod
    def reread(self) -> None:
        """Bring those parts up to date, after an import."""

    def buttons(self) -> Iterable[Widget]:
        """Those that it adds to the table."""
        return ()

    @abstractmethod
    def menu(self) -> Iterable[Choice]:
        """The menu's first entries, with `restart` and `new` wherever they may be used."""

    @abstractmethod
    def scored(self, outcome: Outcome) -> Screen:
        """The result of a game whose score counts."""

    def goals_to_earn(self) -> tuple[Goal, ...]:
        """Those that a hint plays for, beside the win."""
        return ()

    def price_of_help(self) -> str:
        """What the coach's help would forgo just now, if anything."""
        return ""

    def warn_of_help(self, buttons: Mapping[str, Button]) -> None:
        """Puts that price in the tooltips of the buttons that would cost it."""
        helps = [buttons[name] for name in _HELP if name in buttons]
        if price := helps and self.price_of_help():
            for button in helps:
                button.about = f"{button.about} {price}".strip()

    @property
    def has_finale(self) -> bool:
        """Whether its win leads to the finale, in place of a win show and a result."""
        return False

    def loss_advice(self) -> str:
        """What to say of going back after a loss, if it has rules of its own."""
        return ""

    def go_home(self) -> None:
        """To where its games are chosen."""
        self.routes.select()

    def ways_on(self, outcome: Outcome, looks_back: Iterable[Choice]) -> list[Choice]:
        """A result's buttons. The last two are `again` and `next`."""
        return [
            Choice("select", _("Games"), "back", self.routes.select),
            *looks_back,
            Choice("again", _("Same deal"), "restart", self.again),
            Choice("next", _("Next deal"), "next", self.next),
        ]
