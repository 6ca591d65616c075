"""Checks every puzzle, and the ratings: `python -m tests.benchmarks.puzzles`."""

import gc
import sys
from collections import Counter
from functools import cache
from itertools import pairwise
from random import Random
from statistics import fmean, median

from game.progress.puzzles.catalogue import puzzles
from game.progress.puzzles.choosing import next_puzzle
from game.progress.puzzles.standing import PLACING, Standing, Try
from game.rules import ALL_MODES
from game.tools.players.readers import Imaginer, Reader
from game.tools.puzzles.grading import as_read
from game.tools.puzzles.tree import grow
from tests.benchmarks.twists import Stopwatch
from tests.puzzles.checks import check

TRIES, PARTS, WITHIN = 150, 3, 150
# None of them graded a puzzle. In each family the weakest comes first.
READERS = [Reader(glances, spread=0.7, slips=0.02) for glances in (3, 7, 14, 28, 56)]
IMAGINERS = [Imaginer(lines) for lines in (1, 4, 16)]


@cache
def choice_of(puzzle):
    return as_read(grow(puzzle.start, puzzle.open_stock))


def career(player, pool, rng):
    """Puzzles come as in the game. Those outside the pool count as seen, and are unrated."""
    tries = [Try(name, True, helped=True) for name in puzzles() if name not in pool]
    for _ in range(TRIES):
        puzzle = next_puzzle(Standing(tuple(tries)), ALL_MODES)
        tries.append(Try(puzzle.id, player.solves(choice_of(puzzle), rng)))
    return Standing(tries).history


def pools():
    """Thirds of them at random, and then each game's."""
    names = Random(0).sample(list(puzzles()), len(puzzles()))
    games = ("carpet", "four-by-ten")
    by_game = ({it.id for it in puzzles().values() if it.mode.game == game} for game in games)
    return [*(set(names[part::PARTS]) for part in range(PARTS)), *by_game]


def settle(players, judged):
    """Whether the players' ratings agree over the first so many pools, and come in order."""
    rows = []
    for player in players:
        careers = [career(player, pool, Random(f"{player}{n}")) for n, pool in enumerate(pools())]
        settled = [history[-1][1].value for history in careers]
        early = fmean(abs(it[PLACING - 1][1].value - it[-1][1].value) for it in careers)
        solved = fmean(each.solved for history in careers for each, _ in history[PLACING:])
        print(player, *map(round, settled), f"off by {early:.0f} after ten, solves {solved:.0%}")
        rows.append(settled[:judged])
    agree = all(abs(rating - fmean(row)) <= WITHIN for row in rows for rating in row)
    return agree and all(a < b for pair in pairwise(rows) for a, b in zip(*pair, strict=True))


def main():
    watch, causes = Stopwatch(), Counter()
    gc.disable()  # or a slice would pay for going through the maker's caches
    for puzzle in puzzles().values():
        try:
            causes.update(cause.code for cause in check(puzzle, watch.run))
        except AssertionError:
            print(f"Puzzle {puzzle.id} is unsound")
            raise
    print(f"{len(puzzles())} puzzles are sound. Causes of their wrong moves: {dict(causes)}")
    times = median(watch.jobs), max(watch.jobs), max(watch.slices)
    print("A ruling, in ms: median {:.1f}, worst {:.0f}, longest slice {:.1f}".format(*times))
    print("\nRatings over three random thirds, Carpet's puzzles, and Four by Ten's:")
    agreed = [settle(READERS, len(pools())), settle(IMAGINERS, PARTS)]
    sys.exit(0 if all(agreed) else "The ratings don't settle")


if __name__ == "__main__":
    main()
