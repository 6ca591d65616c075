"""What a solver has to say."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum

from game.rules import Move

Line = tuple[Move, ...]


class Verdict(str, Enum):
    WINNABLE = "winnable"
    UNWINNABLE = "unwinnable"
    UNKNOWN = "unknown"


@dataclass(frozen=True, slots=True)
class Answer:
    """`solution` leads from the position to the win, and is None unless it is winnable."""

    verdict: Verdict
    solution: Line | None = None


@dataclass(frozen=True, slots=True)
class Advice:
    """A move that keeps the win alive, why, and a winning line that starts with it.

    `reason` is in English. `code` and `facts` say the same for other languages.
    """

    move: Move
    reason: str
    solution: Line
    code: str = field(default="", compare=False, repr=False)
    facts: Mapping[str, object] = field(default_factory=dict, compare=False, repr=False)


@dataclass(frozen=True, slots=True)
class Odds:
    """Chances from 0 to 1, with good play and no sight of the stock.

    `moves` has the chance after each legal move. `best` is None once the game is over.
    """

    chance: float
    best: Move | None
    moves: Mapping[Move, float] = field(hash=False)


def points(chance: float) -> int:
    """The percentage that a player sees. Only a proved result shows as 0 or 100."""
    return round(100 * (chance if chance in (0, 1) else min(max(chance, 0.01), 0.99)))


@dataclass(frozen=True, slots=True)
class Tip:
    """The move with the best odds, and why. Unlike `Advice`, it promises no win."""

    move: Move
    code: str
    facts: Mapping[str, object] = field(hash=False)
