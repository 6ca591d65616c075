"""The cost of a frame in the real scenes: `python -m tests.benchmarks.frames [NAME ...]`.

"Submit" is the CPU time to handle input, update and queue the draws at full detail, which is what
a machine with a GPU pays. The draws are then clipped away, or filling their pixels would empty the
processor's caches as no GPU does. "Whole" is the time on the clock with SDL's software driver
drawing too, and effects thinned as for a player. Set SDL_VIDEODRIVER=x11 to include a real window.
"""

import gc
import os
import statistics
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

from game.rules import MODES
from game.solver import solve
from game.table.shows import SHOWS
from tests import tour
from tests.driver import Driver

FULL_HD, UHD = (1920, 1080), (3840, 2160)


class Bench(Driver):
    """A scenario sets `recording` once its cards are rasterised."""

    def __init__(self, folder, size, thinning):
        super().__init__(folder, size=size, fps=60)
        self.app.change(taught=" ".join(MODES))
        gc.freeze()  # as `App.run` does
        self.recording = False
        self.submit, self.whole = [], []
        self._presenting = 0.0
        canvas, detail = self.app.stage.canvas, self.app.stage.detail
        self._present, canvas.present = canvas.present, self._timed_present
        self.app.paint = lambda: self.recording and type(self.app).paint(self.app)
        if not thinning:
            detail.level, detail.measure = 1.0, lambda seconds: None
            canvas.__class__ = type("Clipped", (type(canvas),), {"size": size})
            canvas._renderer.set_viewport((0, 0, 1, 1))

    def _timed_present(self):
        began = time.thread_time()
        self._present()
        self._presenting = time.thread_time() - began

    def frame(self):
        began, cpu = time.perf_counter(), time.thread_time()
        super().frame()
        if self.recording and self.app.drew:
            self.submit.append(1000 * (time.thread_time() - cpu - self._presenting))
            self.whole.append(1000 * (time.perf_counter() - began))

    def tap(self, target):
        """A finger takes longer than a frame to press and let go."""
        spot = self.spot(target)
        self.press(spot)
        self.frame()
        self.release(spot)

    def seat(self, key):
        tour.deal(self, key)
        self.settle()
        self.until(lambda: not self.app.stage.chores)
        type(self.app).paint(self.app)
        self._present()


def still_table(game):
    game.seat("four-by-ten/classic")
    game.recording = True
    for _ in range(300):
        game.app.stage.timeline.stir()
        game.frame()


def drag(game):
    game.seat("four-by-ten/classic")
    card = next(card for card in game.session.state.cells if card.rank < 10)
    board = game.table.layout.mat
    game.press(str(card))
    game.recording = True
    for step in range(300):
        game.point((board.left + abs(step % 100 - 50) * board.width // 50, board.centery))
        game.frame()


def moves(key, game):
    game.seat(key)
    game.recording = True
    game.play(*solve(game.session.state).solution[:20])


def deals(key, game):
    game.seat(key)
    game.recording = True
    for _ in range(3):
        game.app.routes.new_deal(game.session.mode)
        game.settle()


def show(name, game):
    game.seat(tour.SHOW_TABLES[name])
    tour.begin_show(game, name)
    game.recording = True
    view = game.scene.view
    game.until(lambda: not view.showing)


SCENARIOS = {
    "still table": still_table,
    "drag": drag,
    "Carpet moves": partial(moves, "carpet/classic"),
    "Rush moves": partial(moves, "four-by-ten/rush"),
    "Blockade moves": partial(moves, "four-by-ten/blockade"),
    "Carpet deal": partial(deals, "carpet/classic"),
    "Four by Ten deal": partial(deals, "four-by-ten/classic"),
    **{f"show: {name}": partial(show, name) for name in SHOWS},
}


def measure(scenario, size, thinning):
    with tempfile.TemporaryDirectory() as folder, Bench(Path(folder), size, thinning) as game:
        scenario(game)
    gc.unfreeze()
    return game


def submit_p99(scenario, size):
    """The median of three runs, since one busy moment on the machine can decide a percentile."""
    runs = (measure(scenario, size, False).submit for _ in range(3))
    return statistics.median(statistics.quantiles(times, n=100)[-1] for times in runs)


def main():
    os.environ["SDL_RENDER_DRIVER"] = "software"
    print("| Scene | Submit p99, 1080p | Submit p99, 4K | Whole median, 1080p |\n|---|--:|--:|--:|")
    for name, scenario in SCENARIOS.items():
        if any(word in name for word in sys.argv[1:] or [""]):
            submit = [submit_p99(scenario, size) for size in (FULL_HD, UHD)]
            whole = statistics.median(measure(scenario, FULL_HD, True).whole)
            print(f"| {name} | {submit[0]:.1f} | {submit[1]:.1f} | {whole:.1f} |", flush=True)


if __name__ == "__main__":
    main()
