"""The model players that grade a stall. None chooses a move by a face-down card."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple

from game.progress.goals import Goal, GoalState
from game.progress.measures import Steps
from game.rules import DRAW, Card, Mode, Move, State, Status
from game.rules.scoring import LOW_RANK
from game.session.session import Step
from game.solver import Verdict, solve
from game.tools.mining.tactics import TACTICS, narrowed, outcome

# The median time for a move, as docs/solver.md assumes it.
BEGINNER_MS, DECENT_MS, VERY_GOOD_MS = 3500, 2200, 1700
_PACE_SPREAD = 0.4
_SLIPS = 0.1  # how often a Carpet player draws when their habit says play, or the reverse
_DOUBTS = 0.3  # how often an imagined line departs from habit
_LAPSES = 0.02  # how often a player forgets a goal for one move
_QUICK_BUDGET = 400

Habit = Callable[[State], bool]  # in Carpet, whether to play when one could also draw


def at_once(state: State) -> bool:
    return True


def never(state: State) -> bool:
    return False


def by_the_book(state: State) -> bool:
    """Only for a 6 or lower."""
    return bool(state.waste) and state.waste[0].rank <= LOW_RANK


def patiently(state: State) -> bool:
    """For a 6 or lower, for a card that won't get stuck, or when the stock is nearly out."""
    if len(state.stock) <= 1 or by_the_book(state):
        return True
    return any(
        all(
            Card(rank, top.suit) in state.cells
            for rank in range(state.foundations[top.suit].rank + 1, top.rank)
        )
        for top in state.waste[:1]
    )


class Table(NamedTuple):
    """Where a try starts."""

    mode: Mode
    start: State
    open_stock: bool


class Player(NamedTuple):
    """A model player."""

    habit: Habit
    pace_ms: int = BEGINNER_MS
    slips: float = _SLIPS
    plans: bool = False  # with every card in view, imagines one line before each move
    undoes: bool = False  # takes back any move that loses, and so always wins
    goals: tuple[Goal, ...] = ()  # those that it plays for


CARELESS = Player(at_once)
GOOD = Player(patiently, DECENT_MS, plans=True)


def keen(street: int, *goals: Goal) -> Player:
    """The good player with undo, playing for these goals. From the third street on, it hurries."""
    pace_ms = DECENT_MS if street <= 2 else VERY_GOOD_MS
    return Player(patiently, pace_ms, undoes=True, goals=goals)


def play(table: Table, player: Player, rng: Random) -> list[Step]:
    """One try, to its end."""
    steps = [Step(table.start, ())]
    while (state := steps[-1].state).status is Status.PLAYING:
        if player.plans and table.open_stock:
            line = _imagine(table.mode, steps, player, rng)
            if meets(line):
                return line
        moves = list(_legal_moves(state))
        move = _choose(steps, moves, player, rng)
        while player.undoes and len(moves) > 1 and not can_be_won(outcome(state, move)[0]):
            moves.remove(move)
            move = _choose(steps, moves, player, rng)
        steps.append(_step(table.mode, steps[-1], move, player, rng))
    return steps


@lru_cache(20_000)
def can_be_won(state: State) -> bool:
    """Whether a win is found so soon that a hint would be instant."""
    return state.plays_itself or solve(state, _QUICK_BUDGET).verdict is Verdict.WINNABLE


def meets(steps: Steps, *goals: Goal) -> bool:
    """Whether a finished try won and met these goals."""
    last = steps[-1]
    return last.state.is_won and all(
        goal.status(steps, last.ms).state is GoalState.MET for goal in goals
    )


def _choose(steps: Steps, moves: Sequence[Move], player: Player, rng: Random) -> Move:
    state = steps[-1].state
    if state.plays_itself:
        return min(moves, key=lambda move: move.cards)  # as the table plays them
    for goal in player.goals:
        if len(moves) == 1 or rng.random() < _LAPSES:
            continue
        if goal.status(steps, steps[-1].ms).state is GoalState.OPEN:
            moves = narrowed(moves, TACTICS[goal.kind](steps, goal.target))
    plays = [move for move in moves if move.cards]
    if len(plays) == len(moves):
        return rng.choice(plays)
    wants_to_play = player.habit(state) != (rng.random() < player.slips)
    return rng.choice(plays) if plays and wants_to_play else DRAW


def _imagine(mode: Mode, steps: Steps, player: Player, rng: Random) -> list[Step]:
    line, dreamer = list(steps), player._replace(slips=_DOUBTS)
    while line[-1].state.status is Status.PLAYING:
        move = _choose(line, _legal_moves(line[-1].state), dreamer, rng)
        line.append(_step(mode, line[-1], move, player, rng))
    return line


def _step(mode: Mode, before: Step, move: Move, player: Player, rng: Random) -> Step:
    ms = before.ms + round(player.pace_ms * rng.lognormvariate(0, _PACE_SPREAD))
    state, events = outcome(before.state, move)
    return Step(state, events, move, ms, mode.scoring.after(before.tally, before.state, events, ms))


_legal_moves = lru_cache(20_000)(State.legal_moves)
