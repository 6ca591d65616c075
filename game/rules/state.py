"""A position, and what every game must be able to say about one."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from typing import ClassVar

from game.rules.cards import Card
from game.rules.events import Dealt, Event, Founded, Lost, Shuffled, Won
from game.rules.moves import IllegalMove, Move, MoveKind, WordMove
from game.rules.tableau import Tableau


class Status(str, Enum):
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"


_ENDINGS: dict[Status, tuple[Event, ...]] = {
    Status.PLAYING: (),
    Status.WON: (Won(),),
    Status.LOST: (Lost(),),
}


@dataclass(frozen=True)
class State(ABC):
    """An immutable, hashable position. Cells are in reading order, and piles top card first."""

    columns: int
    cells: tuple[Card | None, ...]
    stock: tuple[Card, ...] = ()
    waste: tuple[Card, ...] = ()
    foundations: tuple[Card, ...] = ()  # the top card of each, in suit order
    removed: frozenset[Card] = frozenset()

    starters: ClassVar[tuple[Card, ...]] = ()  # the cards that begin on foundations
    move_kinds: ClassVar[tuple[MoveKind, ...]] = ()  # beside playing cards and drawing
    can_be_searched: ClassVar[bool] = True  # whether trying every line is any use

    @classmethod
    def dealt(cls, deck: tuple[Card, ...], columns: int, rows: int) -> "State":
        """The opening position from a shuffled deck."""
        return cls(*Tableau.dealt(deck, columns, rows, cls.starters))

    def deal_events(self) -> tuple[Event, ...]:
        """The events that lay out this opening position."""
        dealt = [Dealt(card, cell) for cell, card in enumerate(self.cells) if card]
        deck = (*self.foundations, *(event.card for event in dealt), *self.stock)
        return (Shuffled(deck), *map(Founded, self.foundations), *dealt)

    @property
    def rows(self) -> int:
        return len(self.cells) // self.columns

    @property
    def piles(self) -> dict[str, tuple[Card, ...]]:
        """The piles that this game uses, by name."""
        return {"stock": self.stock}

    @property
    def details(self) -> dict[str, object]:
        """What else a program needs to know of the position, as JSON values."""
        return {}

    @property
    def face_down(self) -> frozenset[Card]:
        """The cards in cells that the player may not see."""
        return frozenset()

    @cached_property
    def status(self) -> Status:
        if self.is_won:
            return Status.WON
        return Status.PLAYING if any(self._moves()) else Status.LOST

    def apply(self, move: Move) -> tuple["State", tuple[Event, ...]]:
        """The next position and how it came about. Raises `IllegalMove`."""
        if self.is_won:
            raise IllegalMove("the game is already won", code="won")
        if isinstance(move, WordMove) and all(move.word != kind.word for kind in self.move_kinds):
            raise IllegalMove(f"this game has no move called {move.word}", code="no-such-move")
        after, events = self._apply(move)
        return after, (*events, *_ENDINGS[after.status])

    def legal_moves(self) -> tuple[Move, ...]:
        """Every move that `apply` accepts, each once."""
        return tuple(self._moves())

    @property
    @abstractmethod
    def is_won(self) -> bool: ...

    @abstractmethod
    def _moves(self) -> Iterator[Move]:
        """Lazy, because `status` needs only the first."""

    @abstractmethod
    def _apply(self, move: Move) -> tuple["State", list[Event]]: ...

    def needs_partner(self, card: Card) -> bool:
        """Whether this card is only ever half of a move."""
        return False

    def are_partners(self, first: Card, second: Card) -> bool:
        """Whether these cards belong together, even if something lies between them."""
        return False

    def is_blocker(self, card: Card) -> bool:
        """Whether this card stays in its cell for good."""
        return False

    @property
    def is_settled(self) -> bool:
        """Whether no real decision is left, so that the game could be finished for the player."""
        return False

    @property
    def plays_itself(self) -> bool:
        """Whether no choice is left, so that any legal moves lead to the win."""
        return False
