"""What a charm or a house rule may know when it judges a removal: only what the player sees."""

from typing import NamedTuple

from game.rules.cards import Card
from game.rules.haggle.removal import Removal


class Sight(NamedTuple):
    cells: tuple[Card | None, ...]  # None for a card that lies face down
    stock: tuple[Card, ...]
    earlier: tuple[Removal, ...]  # this round's
    last: Removal | None
    refilled: int  # the cells whose cards came from the stock
    by_rank: tuple[int, ...]  # the cells that show each rank
    left: int  # removals, counting the one to come
    coins: int
    fired: int = 0  # charms so far, for one that reads the others

    def landing(self, removal: Removal) -> tuple[Card, ...]:
        """The cards that will take this removal's cells, in the same order."""
        return self.stock[: len(removal.cells)]

    @property
    def just_landed(self) -> int:
        # A cell that the stock could not fill is empty, so no removal can name it.
        return self.last.place if self.last else 0
