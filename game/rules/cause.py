"""Why a move was wrong, as something to show on the table."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from game.rules.cards import Card
from game.rules.moves import Move


@dataclass(frozen=True, slots=True)
class Cause:
    """`cards` and `walls` are to be pointed at once `line` has been played."""

    line: tuple[Move, ...]  # the moves that follow the wrong one, unless the harm is plain already
    cards: tuple[Card, ...]  # the culprit, and then any that it needs, or that wait for it
    walls: tuple[Card, ...]  # what is in its way
    code: str
    facts: Mapping[str, object] = field(default_factory=dict, hash=False)
