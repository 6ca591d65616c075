"""The cost of a frame in the real scenes: `python -m tests.benchmarks.frames [NAME ...]`.

"Submit" is the CPU time to handle input, update and queue the draws at full detail, which is what
a machine with a GPU pays. Each draw is shrunk to a speck, or filling its pixels would empty the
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

from game.engine.canvas import Canvas
from game.rules import MODES
from game.solver import solve
from game.table.shows import SHOWS
from tests import tour
from tests.driver import Driver

FULL_HD, UHD = (1920, 1080), (3840, 2160)
ROUNDS = 5


class Specks(Canvas):
    """Clipping would not do: the software driver turns a whole card before it clips it."""

    def _submit(self, calls):
        super()._submit([(image, ink, part, (0, 0, 1, 1), 0) for image, ink, part, _, _ in calls])


class Bench(Driver):
    """A scenario sets `recording` once its cards are rasterised."""

    def __init__(self, folder, size, thinning):
        super().__init__(folder, size=size, fps=60)
        self.app.change(taught=" ".join(MODES))
        self.recording = False
        self.submit, self.whole = [], []
        self._presenting = 0.0
        canvas, detail = self.app.ui.canvas, self.app.ui.detail
        self._present, canvas.present = canvas.present, self._timed_present
        self.app.paint = lambda: self.recording and type(self.app).paint(self.app)
        if not thinning:
            detail.level, detail.measure = 1.0, lambda seconds: None
            canvas.__class__ = Specks

    def _timed_present(self):
        self.app.ui.canvas.flush()  # which is part of submitting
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
        self.until(lambda: not self.app.ui.jobs)
        type(self.app).paint(self.app)
        self._present()


def still_table(game):
    game.seat("four-by-ten/classic")
    game.recording = True
    for _ in range(300):
        game.app.ui.timeline.request_redraw()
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


def drops(game):
    game.seat("four-by-ten/blockade")
    game.recording = True
    for move in solve(game.session.state).solution[:20]:
        game.settle()
        (game.drag if len(move.cards) == 2 else game.click)(*map(str, move.cards))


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
    "Blockade moves, dragged": drops,
    "Carpet deal": partial(deals, "carpet/classic"),
    "Four by Ten deal": partial(deals, "four-by-ten/classic"),
    **{f"show: {name}": partial(show, name) for name in SHOWS},
}


def measure(scenario, size, thinning):
    with tempfile.TemporaryDirectory() as folder, Bench(Path(folder), size, thinning) as game:
        scenario(game)
    gc.unfreeze()
    return game


def figures(scenario):
    """One run for each column of the table."""
    submits = (measure(scenario, size, False).submit for size in (FULL_HD, UHD))
    worst = [statistics.quantiles(times, n=100)[-1] for times in submits]
    return *worst, statistics.median(measure(scenario, FULL_HD, True).whole)


def yardstick():
    """The ms that a fixed loop takes, which shows how far the machine's own speed varies."""
    began = time.thread_time()
    sum(number * number for number in range(200_000))
    return 1000 * (time.thread_time() - began)


def main():
    os.environ["SDL_RENDER_DRIVER"] = "software"
    runs = {name: [] for name in SCENARIOS if any(word in name for word in sys.argv[1:] or [""])}
    yards = []
    for _ in range(ROUNDS):  # scenes take turns, so that a slow minute can't spoil all runs of one
        for name, done in runs.items():
            done.append(figures(SCENARIOS[name]))
            yards.append(yardstick())
    print(f"The best of {ROUNDS} runs, with their median in brackets.")
    print(f"A fixed loop took from {min(yards):.1f} to {max(yards):.1f} ms between them.\n")
    print("| Scene | Submit p99, 1080p | Submit p99, 4K | Whole median, 1080p |\n|---|--:|--:|--:|")
    for name, done in runs.items():
        cells = (f"{min(ms):.2f} ({statistics.median(ms):.2f})" for ms in zip(*done, strict=True))
        print(f"| {name} | {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
