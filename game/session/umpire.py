"""Judges a try at a puzzle. Any move is right that keeps the win, or face down the odds."""

from itertools import pairwise
from typing import NamedTuple

from game.rules import Move, State, Status
from game.rules.jobs import Job
from game.session.session import Session
from game.solver import Verdict, odds, search
from game.solver.answers import Line
from game.solver.carpet.review import NOISE
from game.solver.methods import is_by_odds


class Ruling(NamedTuple):
    right: int  # how many of the moves are, from the first
    solved: bool | None  # None while there is more to find
    rest: Line = ()  # of a solved game that hides no card: the moves that play themselves


def rule(session: Session, length: int) -> Job[Ruling]:
    """On the game as it stands, of which `length` right moves solve it."""
    steps = session.steps[: min(session.cursor, length) + 1]
    by_odds = is_by_odds(session.state, session.open_stock)
    rest: Line = ()
    for right, (before, step) in enumerate(pairwise(steps)):
        assert step.move
        if by_odds:
            is_right = yield from keeps_the_odds(before.state, step.move)
        elif rest[:1] == (step.move,):
            is_right, rest = True, rest[1:]
        else:
            answer = yield from search(step.state)
            is_right, rest = answer.verdict is not Verdict.UNWINNABLE, answer.solution or ()
        if not is_right:
            return Ruling(right, False)
    right = len(steps) - 1
    is_solved = right == length or steps[-1].state.status is not Status.PLAYING
    return Ruling(right, True, rest) if is_solved else Ruling(right, None)


def keeps_the_odds(state: State, move: Move) -> Job[bool]:
    found = yield from odds(state)
    return found.chance - found.moves[move] <= NOISE


def settle(session: Session, ruling: Ruling) -> None:
    """Ends a try that is decided: at its wrong move, or with the rest played."""
    if ruling.solved is None:
        return
    session.go_to(ruling.right if ruling.solved else ruling.right + 1)
    del session.steps[session.cursor + 1 :]  # made while the umpire was still thinking
    for move in ruling.rest:
        session.play(move)
    session.call(Status.WON if ruling.solved else Status.LOST)
