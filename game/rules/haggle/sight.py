"""What a charm or a house rule may know when it judges a removal: only what the player sees."""

from typing import NamedTuple

from game.rules.haggle.faces import Face
from game.rules.haggle.removal import Removal


class Sight(NamedTuple):
    faces: tuple[Face | None, ...]  # of each cell; None for a card that lies face down
    stock: tuple[Face, ...]
    earlier: tuple[Removal, ...]  # this round's
    last: Removal | None
    left: int  # removals, counting the one to come
    coins: int
    knacks: int  # so far in this round
    swaps_made: int  # in this round
    is_raised: bool
    used: tuple[str, ...]  # goods, in this run
    just_used: tuple[str, ...]  # since the last removal
    # Sets of cells
    by_rank: tuple[int, ...]
    courts: int
    refilled: int  # whose cards came from the stock
    just_landed: int
    just_fell: int
    swapped: int  # in this round
    fired: int = 0  # charms so far, for one that reads the others

    def landing(self, removal: Removal) -> tuple[Face, ...]:
        """The cards that will come from the stock for this removal's, in the same order."""
        return self.stock[: len(removal.cells)]
