"""How boards make a game. Shared code asks a mode's format, and never which one it is."""

from collections.abc import Callable, Collection
from dataclasses import dataclass

from game.rules.cards import board_deal
from game.rules.state import State, Status
from game.rules.tableau import Tableau

Dealer = Callable[[int], Tableau]


@dataclass(frozen=True, slots=True)
class Format:
    """One board, which is won or lost. Other formats override what differs."""

    def opening(self, rules: type[State], dealer: Dealer, deal: int) -> State:
        return rules(*dealer(deal))

    def next_deal(self, deal: int, boards_cleared: int) -> int | None:
        """The board that follows a cleared one, unless that was the game."""
        return None

    @property
    def limit_ms(self) -> int | None:
        """How long a game may last, before any move has bought it time."""
        return None

    def bought_ms(self, boards_cleared: int) -> int:
        """What one move adds to the limit."""
        return 0

    @property
    def allows_help(self) -> bool:
        """Undo and hints."""
        return True

    def is_ranked(self, status: Status, score: int) -> bool:
        """Whether a game that ended so may enter the top ten."""
        return status is Status.WON

    def if_stopped(self, state: State, boards_cleared: int) -> Status:
        """What a game counts as if it is left, or its time runs out."""
        return Status.LOST

    @property
    def choices(self) -> int:
        """The first moves, which only set a game up. Until they are past, it counts as nothing."""
        return 0

    @property
    def most_score(self) -> int:
        """A stored score above this is damage."""
        return 10**9

    @property
    def series(self) -> str:
        """Modes of one series are its levels: they share their deals, and each opens the next."""
        return ""

    def names(self, noun: str, with_cards: bool = False) -> Collection[str]:
        """Those that a move may give, for a `MoveKind`'s noun, or only those that cards follow."""
        return ()


@dataclass(frozen=True, slots=True)
class Marathon(Format):
    """Many boards, with no way back. The score stands, however the game ends."""

    @property
    def allows_help(self) -> bool:
        return False

    def is_ranked(self, status: Status, score: int) -> bool:
        return score > 0


@dataclass(frozen=True, slots=True)
class Countdown(Marathon):
    """Boards against the clock. Saved runs replay by these numbers, so they never change."""

    start_ms: int = 40_000
    removal_ms: int = 2_000
    decay: float = 0.85  # of the time that a removal buys, from each board to the next

    def next_deal(self, deal: int, boards_cleared: int) -> int:
        return board_deal(deal, boards_cleared)

    @property
    def limit_ms(self) -> int:
        return self.start_ms

    def bought_ms(self, boards_cleared: int) -> int:
        return round(self.removal_ms * self.decay**boards_cleared)

    def if_stopped(self, state: State, boards_cleared: int) -> Status:
        return Status.WON if boards_cleared else Status.LOST
