"""A Carpet position as a player knows it: which cards are unseen, but not their order."""

from typing import NamedTuple

from game.rules import State
from game.solver.carpet.bits import ALL, BIT, stuck


class Position(NamedTuple):
    """What a player can know of a game, as far as it bears on the odds."""

    unseen: int
    waste: tuple[int, ...]  # bottom card first
    room: int

    @classmethod
    def of(cls, state: State) -> "Position":
        waste = tuple(BIT[card] for card in reversed(state.waste))
        room = len(state.cells) - state.cells.count(None)
        return cls(sum(BIT[card] for card in state.stock), waste, room)

    @property
    def stuck(self) -> int:
        return stuck(ALL ^ self.unseen ^ sum(self.waste))

    @property
    def free(self) -> int:
        """The places in the carpet that hold no stuck card."""
        return self.room - self.stuck.bit_count()

    @property
    def top_sticks(self) -> bool:
        return bool(self.popped().stuck & self.waste[-1])

    def popped(self) -> "Position":
        return Position(self.unseen, self.waste[:-1], self.room)
