"""A small table's review: the move that lost the game, and what was to be done instead."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from game.rules import Move, State
from game.rules.jobs import Job
from game.solver import plain
from game.solver.answers import Advice, Line, Tip
from game.solver.reviews import Review, exact_review
from game.solver.small import carpet, tens


def review_tens(states: Sequence[State], moves: Sequence[Move], proved: bool) -> Job[Review]:
    found = yield from _with_reason(tens.advise, states, moves)
    if found.code != "losing_move":
        return found
    mistake = found.mistakes[0]
    cards = yield from tens.walled_in(states[mistake.step + 1])
    return found.blaming("walls_in", cards) if cards else found


def review_carpet(states: Sequence[State], moves: Sequence[Move], proved: bool) -> Job[Review]:
    return _with_reason(carpet.advise, states, moves)


def _with_reason(
    advise: Callable[[Any, Line], Job[Advice]], states: Sequence[State], moves: Sequence[Move]
) -> Job[Review]:
    found = yield from exact_review(plain.search, states, moves)
    for mistake in found.mistakes:
        advice = yield from advise(states[mistake.step], found.line)
        return replace(found, tips={mistake.step: Tip(advice.move, advice.code, advice.facts)})
    return found
