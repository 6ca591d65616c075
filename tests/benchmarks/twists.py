"""CPU time for the small tables' verdicts: `python -m tests.benchmarks.twists`.

It takes every layout of every book, and every position of one random game on each. Then it
times the search for a hint that keeps a stall's goals, from each start and after three first moves.

It fails at a median of 50 ms, a worst of 2 s, or a slice as long as a frame.
"""

import gc
import platform
import time
from collections import Counter
from statistics import median

from game.progress.aims import Aimer
from game.progress.stalls import STALLS
from game.rules.jobs import Job
from game.rules.modes import TWISTS
from game.solver import Verdict, search
from tests.positions import random_game

MEDIAN_MS, WORST_MS, FRAME_MS = 50, 2000, 1000 / 60
FIRST_MOVES = 3


class Stopwatch:
    """The CPU time of whole jobs and of their slices, in milliseconds."""

    def __init__(self):
        self.jobs, self.slices = [], []

    def run(self, job: Job):
        first = len(self.slices)
        try:
            while True:
                start = time.process_time()
                try:
                    next(job)
                finally:
                    self.slices.append(1000 * (time.process_time() - start))
        except StopIteration as end:
            self.jobs.append(sum(self.slices[first:]))
            return end.value

    def __str__(self):
        return f"{median(self.jobs):.1f}, {max(self.jobs):,.0f}"


def verdicts() -> None:
    print("| Mode | A layout | Positions in play | Lost | A position | Longest slice |")
    print("|---|--:|--:|--:|--:|--:|")
    every = Stopwatch()
    for key, mode in TWISTS.items():
        layouts, positions, found = Stopwatch(), Stopwatch(), Counter()
        for deal in range(1, mode.deals.count + 1):
            start, *later = random_game(mode, deal)
            assert layouts.run(search(start)).verdict is Verdict.WINNABLE, mode.code(deal)
            found.update(positions.run(search(state)).verdict for state in later[:-1])
        count, longest = found.total(), max(layouts.slices + positions.slices)
        lost = found[Verdict.UNWINNABLE] / count
        print(f"| `{key}` | {layouts} | {count:,} | {lost:.0%} | {positions} | {longest:.1f} |")
        assert not found[Verdict.UNKNOWN] and longest < FRAME_MS
        for watch in (layouts, positions):
            assert median(watch.jobs) < MEDIAN_MS and max(watch.jobs) < WORST_MS
        every.jobs += layouts.jobs
    print(f"\nAll {len(every.jobs):,} layouts: {every}")


def first_hint(session, stall) -> Job:
    aimer = Aimer(session, stall.proof)
    yield from aimer.aim(stall.goals[1:])
    yield from aimer.setback(stall.goals[1:])


def hints() -> None:
    for name, is_twist in (("twists' stalls", True), ("other stalls", False)):
        watch = Stopwatch()
        for stall in STALLS.values():
            if (stall.mode.key in TWISTS) == is_twist:
                session = stall.start()
                watch.run(first_hint(session, stall))
                for move in session.state.legal_moves()[:FIRST_MOVES]:
                    session = stall.start()
                    session.play(move)
                    if session.state.legal_moves():
                        watch.run(first_hint(session, stall))
        print(
            f"{len(watch.jobs)} hints at the {name}: {watch}; longest slice {max(watch.slices):.1f}"
        )


def main() -> None:
    print(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}\n")
    gc.freeze()  # as the game does once it has started
    verdicts()
    hints()


if __name__ == "__main__":
    main()
