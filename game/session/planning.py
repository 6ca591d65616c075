"""What a Carpet player can work out from the cards in view. The table shows it."""

from game.rules import Card, State
from game.rules.cards import KING
from game.solver.carpet.position import Position, stuck_cards
from game.solver.carpet.rule import LOW, WIN_RATES, wait_is_short, waits_for

__all__ = [
    "LOW",
    "WIN_RATES",
    "buried_and_wanted",
    "free_room",
    "stuck_cards",
    "wait_is_short",
    "waits_for",
]


def free_room(state: State) -> int:
    """The places in the carpet that hold no stuck card."""
    return Position.of(state).free + state.cells.count(None)


def buried_and_wanted(state: State) -> set[Card]:
    """The cards under the waste's top one that the arches are asking for."""
    wanted = {Card(top.rank + 1, top.suit) for top in state.foundations if top.rank < KING}
    return wanted.intersection(state.waste[1:])
