"""How hard a small table is."""

from dataclasses import fields, replace
from functools import cache

from game.rules import Carpet, State


def random_wins(start: State) -> float:
    """The exact share of games that random play wins."""

    @cache
    def chance(state: State) -> float:
        if state.is_won or state.plays_itself:
            return 1.0
        chances = [chance(_plainest(state._apply(move)[0])) for move in state.legal_moves()]
        return sum(chances) / max(1, len(chances))

    return chance(_pathless(type(start))(*(getattr(start, each.name) for each in fields(start))))


@cache
def _pathless(rules: type[State]) -> type[State]:
    """Finding the path to draw takes most of a removal's time, and a legal move has one."""
    return type(rules.__name__, (rules,), {"_corners": lambda state, cells: ()})


def _plainest(state: State) -> State:
    """A carpet's places are all alike."""
    if isinstance(state, Carpet):
        return replace(state, cells=tuple(sorted(filter(None, state.cells))))
    return state
