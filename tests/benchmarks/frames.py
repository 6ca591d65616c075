"""The frames of one run from a cold start: `python -m tests.benchmarks.frames`.

"Submit" is the main thread's CPU time to handle input, update and queue the draws at full detail,
which is what a machine with a GPU pays. Each draw is shrunk to a speck, or filling its pixels would
empty the processor's caches as no GPU does. "Whole" is the time on the clock with SDL's software
driver drawing too, and effects thinned as for a player. First visits are counted, and so are the
background jobs' slices.

The guide for "submit" is 4 ms in play and 8 in a show: it is reported, and not chased.
"""

import gc
import os
import statistics
import tempfile
import time
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from game.engine.graphics.canvas import Canvas
from game.solver import solve
from game.table.shows import SHOWS
from tests import tour
from tests.driver import Driver

FPS = 60


class Specks(Canvas):
    """Clipping would not do: the software driver turns a whole card before it clips it."""

    def _submit(self, calls):
        super()._submit([(image, ink, part, (0, 0, 1, 1), 0) for image, ink, part, _, _ in calls])


class Bench(Driver):
    """Runs in real time, so that the rasteriser has as long as it would for a player."""

    def __init__(self, folder, submit_only):
        super().__init__(folder, size=(1920, 1080), fps=FPS)
        self.part = None  # frames count toward the part that is named here
        self.times = defaultdict(list)
        self._clock = time.thread_time if submit_only else time.perf_counter
        ui = self.app.ui
        if submit_only:
            ui.detail.level, ui.detail.measure = 1.0, lambda seconds: None
            ui.canvas.__class__ = Specks
        self.frame()
        ui.images.blocking = False
        gc.freeze()  # as the game does once it runs

    def frame(self):
        due, began = time.perf_counter() + 1 / FPS, self._clock()
        super().frame()
        if self.part and self.app.drew:
            self.times[self.part].append(1000 * (self._clock() - began))
        if self.part or self.app.ui.images.busy:
            time.sleep(max(0, due - time.perf_counter()))


def play_through(game):
    game.part = "title, select and help"
    game.wait(1)
    game.click("play", "help:carpet/classic", "score", "close")
    game.part = "the map"
    game.click("back", "journey")
    for _ in range(30):
        game.wheel(down=1)
        game.wait(0.1)
    for key, name in (
        ("carpet/classic", "Carpet"),
        ("four-by-ten/blockade", "Blockade"),
        ("four-by-ten/rush", "Rush"),
    ):
        game.part = f"{name} deal"
        tour.deal(game, key)
        game.wait(0.5)
        game.settle()
        game.part = f"{name} moves"
        game.play(*solve(game.session.state).solution[:14])
    for name in SHOWS:
        game.part = None
        tour.begin_show(game, name)
        game.part = f"show: {name}"
        game.until(lambda: game.scene.name != "play")
        game.part = "results"
        game.wait(2)
    game.part = None
    tour.begin_finale(game)
    game.part = "the finale"
    game.until(lambda: game.scene.still, seconds=60)


def measure(submit_only):
    with tempfile.TemporaryDirectory() as folder, Bench(Path(folder), submit_only) as game:
        play_through(game)
    return dict(game.times)


def figures(times):
    p99 = statistics.quantiles(times, n=100, method="inclusive")[-1]
    return " | ".join(f"{ms:.1f}" for ms in (statistics.median(times), p99, max(times)))


def main():
    os.environ["SDL_RENDER_DRIVER"] = "software"
    runs = []
    for submit_only in (True, False):
        with ProcessPoolExecutor(1) as cold:
            runs.append(cold.submit(measure, submit_only).result())
    print("| Part | Submit: median | p99 | worst | Whole: median | p99 | worst |")
    print("|---|--:|--:|--:|--:|--:|--:|")
    for part in runs[0]:
        print(f"| {part} | {' | '.join(figures(run[part]) for run in runs)} |")


if __name__ == "__main__":
    main()
