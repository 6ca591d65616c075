"""The choices that mattered in a game. One question, asked on several moves running, is one."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from game.rules import Move, State
from game.rules.jobs import Job
from game.solver.answers import Answer, Verdict

Search = Callable[[Any, int], Job[Answer]]
Obvious = Callable[[State], bool]  # whether finding the best move here takes no thought

FLAWLESS = 3  # choices, all found
_GLANCE = 300  # positions, for each move that wasn't made


@dataclass(frozen=True, slots=True)
class Choice:
    """It was put to the player in the position numbered `step`, counting from 0."""

    step: int
    move: Move  # that was made
    found: bool
    stake: float  # the chance that the wrong answer costs: 1 with every card in view
    only: bool = False  # with every card in view: one move kept the win, and all others lost


class Tally(NamedTuple):
    found: int
    choices: int

    @property
    def is_flawless(self) -> bool:
        return self.found == self.choices >= FLAWLESS


def as_one(asked: Iterable[Choice]) -> Choice:
    """Of one question's moves, the one to remember it by: the worst miss, or else the hardest."""
    return max(asked, key=lambda choice: (not choice.found, choice.stake, choice.only))


def proved_choices(
    search: Search, states: Sequence[State], moves: Sequence[Move], lost: bool, obvious: Obvious
) -> Job[tuple[Choice, ...]]:
    """Each of `moves` kept the win, but for the last if `lost`. A trap left lying is one choice."""
    questions: list[list[Choice]] = []
    traps: set[Move] = set()
    for step, move in enumerate(moves):
        state, missed = states[step], lost and step == len(moves) - 1
        others = [other for other in state.legal_moves() if other != move]
        if not missed and (not others or obvious(state)):
            continue
        losing = {move} if missed else set()
        for other in others:
            yield
            if (yield from search(state.apply(other)[0], _GLANCE)).verdict is Verdict.UNWINNABLE:
                losing.add(other)
        if losing and losing.isdisjoint(traps):
            questions.append([])
        if losing:
            questions[-1].append(Choice(step, move, not missed, 1.0, len(losing) == len(others)))
        traps = losing
    return tuple(map(as_one, questions))
