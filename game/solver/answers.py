"""What a solver has to say."""

from dataclasses import dataclass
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
    """A move that keeps the win alive, why, and a winning line that starts with it."""

    move: Move
    reason: str
    solution: Line
