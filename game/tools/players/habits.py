"""When a Carpet player plays, if they could also draw."""

from collections.abc import Callable

from game.rules import State
from game.rules.planning import waits_for
from game.rules.scoring import LOW_RANK

Habit = Callable[[State], bool]


def at_once(state: State) -> bool:
    return True


def never(state: State) -> bool:
    return False


def for_a_low_card(state: State) -> bool:
    """A 6 or lower."""
    return bool(state.waste) and state.waste[0].rank <= LOW_RANK


def for_a_free_card(state: State) -> bool:
    """One that won't get stuck."""
    return bool(state.waste) and not waits_for(state, state.waste[0])
