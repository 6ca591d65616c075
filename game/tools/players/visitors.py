"""Players who slip, plan, undo and play for goals. They grade the stalls."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from random import Random

from game.progress.goals import Goal, GoalState
from game.rules import Move, State
from game.rules.planning import patiently
from game.session.session import Session
from game.solver import Verdict, solve
from game.tools.players.habits import Habit, at_once
from game.tools.players.player import BEGINNER_MS, DECENT_MS, VERY_GOOD_MS, Player, is_won, think
from game.tools.players.tactics import TACTICS, applied, narrowed

_SLIPS = 0.1  # how often a Carpet player draws when their habit says play, or the reverse
_DOUBTS = 0.3  # how often an imagined line departs from habit
_LAPSES = 0.02  # how often a player forgets a goal for one move
_QUICK_BUDGET = 400


@dataclass(frozen=True)
class Visitor(Player):
    habit: Habit
    pace_ms: int = BEGINNER_MS
    slips: float = _SLIPS
    plans: bool = False  # with every card in view, imagines one line before each move
    undoes: bool = False  # takes back any move that loses, and so always wins
    goals: tuple[Goal, ...] = ()  # those that it plays for

    def take_turn(self, session: Session, rng: Random) -> None:
        if self.plans and session.open_stock:
            imagined = replace(self, slips=_DOUBTS, plans=False, undoes=False).play(session, rng)
            if is_won(imagined):
                _follow(session, imagined)
                return
        state = session.state
        moves = list(_legal_moves(state))
        move = self._choose(session, moves, rng)
        while self.undoes and len(moves) > 1 and not can_be_won(applied(state, move)[0]):
            moves.remove(move)
            move = self._choose(session, moves, rng)
        think(session, self.pace_ms, rng)
        session.play(move)

    def _choose(self, session: Session, moves: Sequence[Move], rng: Random) -> Move:
        if session.state.plays_itself:
            return min(moves, key=lambda move: move.cards)  # lowest first, whatever its goals
        for goal in self.goals:
            if len(moves) == 1 or rng.random() < _LAPSES:
                continue
            if goal.status(session.steps, session.clock_ms).state is GoalState.OPEN:
                moves = narrowed(moves, TACTICS[goal.kind](session.steps, goal.target))
        plays = [move for move in moves if move.cards]
        if len(plays) == len(moves):
            return rng.choice(plays)
        wants_to_play = self.habit(session.state) != (rng.random() < self.slips)
        if plays and wants_to_play:
            return rng.choice(plays)
        return next(move for move in moves if not move.cards)  # a draw, before any tool


HASTY = Visitor(at_once)
HASTY_WITH_UNDO = Visitor(at_once, undoes=True)
GOOD = Visitor(patiently, DECENT_MS, plans=True)


def keen(street: int, *goals: Goal) -> Visitor:
    """The good player with undo, playing for these goals. From the third street on, it hurries."""
    pace_ms = DECENT_MS if street <= 2 else VERY_GOOD_MS
    return Visitor(patiently, pace_ms, undoes=True, goals=goals)


@lru_cache(20_000)
def can_be_won(state: State) -> bool:
    """Whether a win is found so soon that a hint would be instant."""
    return state.plays_itself or solve(state, _QUICK_BUDGET).verdict is Verdict.WINNABLE


def meets(session: Session, *goals: Goal) -> bool:
    """Whether a finished try won and met these goals."""
    return is_won(session) and all(
        goal.status(session.steps, session.clock_ms).state is GoalState.MET for goal in goals
    )


def _follow(session: Session, imagined: Session) -> None:
    for step in imagined.steps[session.cursor + 1 :]:
        assert step.move
        session.pass_time(step.ms - session.clock_ms)
        session.play(step.move)


_legal_moves = lru_cache(20_000)(State.legal_moves)
