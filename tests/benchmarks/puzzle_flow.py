"""How puzzles flow at the table: `python -m tests.benchmarks.puzzle_flow [COUNT] [--tries N]`.

It plays a seeded sample in real time at 1920×1080, and fails every third. A move is timed from its
click to its ruling, and Next from its key until the new table is whole and still. A frame's time
is the main thread's CPU, with the draws shrunk as in `frames`, and includes the umpire's slices.
"""

import argparse
import statistics
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from random import Random

from game.progress.puzzles.catalogue import puzzles
from tests.benchmarks.frames import Bench
from tests.driver import clicks
from tests.puzzling import sit, wrong_move
from tests.storage.tries import store_many

JUDGED, EXPLAINED, NEXT = "a move is judged", "a failure's cause is found", "the next puzzle is up"
FRAME = "a frame while the umpire works"


class Table(Bench):
    def __init__(self, folder):
        super().__init__(folder, submit_only=True)
        self.waits = defaultdict(list)

    def wait_for(self, name, began, condition):
        self.until(condition)
        self.waits[name].append(1000 * (time.perf_counter() - began))

    def make(self, move):
        *first, last = clicks(move)
        self.part = "other"
        self.click(*first)
        self.wait(0.6)
        trial, began, self.part = self.scene.trial, time.perf_counter(), FRAME
        before = trial.ruling
        self.tap(last)
        self.wait_for(JUDGED, began, lambda: trial.ruling is not before)
        if trial.solved is False:
            self.wait_for(EXPLAINED, began, lambda: not trial.thinking)
        self.part = "other"

    def go_on(self):
        self.wait(0.5)
        began = time.perf_counter()
        self.key("return")
        self.wait_for(NEXT, began, lambda: self.app.stack.still)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("count", nargs="?", type=int, default=30)
    parser.add_argument("--tries", type=int, default=0, help="stored before it starts")
    args = parser.parse_args()
    sample = Random(1).sample(list(puzzles().values()), args.count)
    with tempfile.TemporaryDirectory() as folder, Table(Path(folder)) as game:
        if args.tries:
            store_many(game.store.database, args.tries)
        for number, puzzle in enumerate(sample, 1):
            wrong = wrong_move(puzzle) if number % 3 == 0 else None
            sit(game, puzzle)
            for move in [wrong] if wrong else puzzle.proof:
                game.make(move)
            assert game.scene.trial.solved is not bool(wrong), puzzle.id
            game.go_on()
    for name, times in {**game.waits, FRAME: game.times[FRAME]}.items():
        middle, most = statistics.median(times), max(times)
        print(f"{name}: median {middle:.0f} ms, longest {most:.0f} ms, of {len(times)}")


if __name__ == "__main__":
    main()
