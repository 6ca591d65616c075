"""Ratings for puzzles, from the tries of model players of graded strength.

Each grader rules out the wrong moves that it can see through in its 1 to 128 glances, and picks
among the rest as they tempt it. Ratings are the likeliest fit to all their tries.
"""

from collections.abc import Sequence
from math import log
from random import Random
from statistics import fmean

from game.tools.players.readers import Choice, Option, Reader
from game.tools.puzzles.sight import effort, temptation
from game.tools.puzzles.tree import Node

GRADERS = tuple(Reader(2.0**power) for power in range(8))
_TRIES = 120  # by each
_MEAN = 1200  # of the puzzles. It only fixes the scale's zero
_ROUNDS = 30
_ELO = 400


def as_read(node: Node) -> Choice:
    """Raises `Unfit` if some wrong move is too hard to see through."""
    state = node.state
    right = (Option(temptation(state, move), then=as_read(it)) for move, it in node.right.items())
    return *right, *(Option(temptation(state, it), effort(node, it)) for it in node.wrong)


def shares_solved(choice: Choice, rng: Random) -> list[float]:
    """By each grader."""
    return [fmean(it.solves(choice, rng) for _ in range(_TRIES)) for it in GRADERS]


def ratings(shares: Sequence[Sequence[float]]) -> list[int]:
    """Those under which these shares are likeliest, fitted in turn with the graders' own."""
    puzzles, graders = [0.0] * len(shares), [0.0] * len(GRADERS)
    solved = [sum(column) for column in zip(*shares, strict=True)]
    for _ in range(_ROUNDS):
        graders = [_nearer(it, puzzles, won) for it, won in zip(graders, solved, strict=True)]
        failed = (len(GRADERS) - sum(row) for row in shares)
        puzzles = [_nearer(it, graders, won) for it, won in zip(puzzles, failed, strict=True)]
    shift = _MEAN - fmean(puzzles)
    return [round(rating + shift) for rating in puzzles]


def _nearer(rating: float, opponents: Sequence[float], wins: float) -> float:
    """One step of Newton's method toward the rating at which these wins are expected."""
    chances = [1 / (1 + 10 ** ((other - rating) / _ELO)) for other in opponents]
    step = (wins - sum(chances)) / sum(chance * (1 - chance) for chance in chances)
    return rating + max(-1.0, min(step, 1.0)) * _ELO / log(10)
