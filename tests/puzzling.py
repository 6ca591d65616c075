"""Puzzles picked by their properties, since no test may rest on an id."""

from functools import cache

from game.progress.puzzles.catalogue import puzzles
from game.progress.puzzles.occasion import Attempt
from game.solver import Verdict, finish, odds, solve

FACE_UP, FACE_DOWN = ("carpet/classic", True), ("carpet/runner", False)
BLOCKADE = "four-by-ten/blockade", True
KINDS = FACE_UP, FACE_DOWN, BLOCKADE, ("carpet/jar", True), ("four-by-ten/steer", True)


@cache
def wrong_move(puzzle):
    """One that fails it at once, if there is any."""
    state = puzzle.start
    if not puzzle.open_stock:
        chances = finish(odds(state)).moves
        worst = min(chances, key=chances.get)
        return worst if chances[worst] < chances[puzzle.proof[0]] - 0.05 else None
    moves = state.legal_moves()
    return next((m for m in moves if solve(state.apply(m)[0]).verdict is Verdict.UNWINNABLE), None)


def pick(key, open_stock, longest=99, shortest=1):
    """The easiest of a kind whose first move can go wrong."""
    return next(
        each
        for each in puzzles().values()
        if (each.mode.key, each.open_stock) == (key, open_stock)
        and shortest <= each.length <= longest
        and wrong_move(each)
    )


def sit(game, puzzle, theme=""):
    game.app.routes.play(Attempt.at(puzzle, theme))
    game.settle()
    return puzzle
