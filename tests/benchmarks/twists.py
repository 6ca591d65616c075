"""CPU time for the small tables' verdicts: `python -m tests.benchmarks.twists`.

It takes every layout of every book, and every position of one random game on each.
"""

import platform
import time
from collections import Counter
from statistics import median

from game.rules.jobs import Job
from game.rules.modes import TWISTS
from game.solver import Verdict, search
from tests.positions import random_game

MEDIAN_MS, WORST_MS = 50, 2000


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


def main() -> None:
    print(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}\n")
    print("| Mode | A layout | Positions in play | Lost | A position | Longest slice |")
    print("|---|--:|--:|--:|--:|--:|")
    for key, mode in TWISTS.items():
        layouts, positions, verdicts = Stopwatch(), Stopwatch(), Counter()
        for deal in range(1, mode.deals.count + 1):
            start, *later = random_game(mode, deal)
            assert layouts.run(search(start)).verdict is Verdict.WINNABLE, mode.code(deal)
            verdicts.update(positions.run(search(state)).verdict for state in later[:-1])
        count, longest = verdicts.total(), max(layouts.slices + positions.slices)
        lost = verdicts[Verdict.UNWINNABLE] / count
        print(f"| `{key}` | {layouts} | {count:,} | {lost:.0%} | {positions} | {longest:.1f} |")
        assert not verdicts[Verdict.UNKNOWN]
        for watch in (layouts, positions):
            assert median(watch.jobs) < MEDIAN_MS and max(watch.jobs) < WORST_MS


if __name__ == "__main__":
    main()
