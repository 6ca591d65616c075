"""How long Haggle's cards take to score and to draw: `python -m tests.benchmarks.previews`."""

import gc
import statistics
import tempfile
import time
from dataclasses import replace
from pathlib import Path
from random import Random

from game.rules import ALL_MODES
from game.rules.haggle import SECOND_EDITION
from game.rules.run import ACCEPT, Held, choose_level, choose_trader
from game.table.games.haggle.board.prospects import Prospects
from game.table.games.haggle.board.reading import at_rest
from game.table.games.haggle.board.trail import signs_of
from tests.driver import Driver

KEY, BOARDS, CHARMS, FRAMES = "four-by-ten/traders", 50, 7, 300


def board(trader, deal):
    run = ALL_MODES[KEY].deal(deal)
    for move in (choose_trader(trader), choose_level(1), ACCEPT):
        run, _ = run.apply(move)
    charms = Random(deal).sample(sorted(run.edition.charms.keys() - run.never_offered), CHARMS)
    return replace(run, held=tuple(map(Held, charms)))


def milliseconds(work, *given):
    began = time.thread_time()
    work(*given)
    return 1000 * (time.thread_time() - began)


def read(run):
    return at_rest(Prospects(run), shows_all=True), signs_of(run)


def main():
    gc.freeze()  # as the game does after start-up
    for trader in SECOND_EDITION.traders:
        times = [milliseconds(read, board(trader, deal)) for deal in range(1, BOARDS + 1)]
        print(f"{trader}: median {statistics.median(times):.1f} ms, at most {max(times):.1f} ms")
    with (
        tempfile.TemporaryDirectory() as data,
        Driver(Path(data), f"{KEY}/1", (1920, 1080)) as game,
    ):
        run = board("cook", 1)
        game.session.steps[0] = replace(game.session.step, state=replace(run, held=run.held[:5]))
        game.app.routes.resume(game.session)
        for shown in (True, False):
            game.app.change(show_best_scores=shown)
            game.settle()
            times = []
            for _ in range(FRAMES):
                game.app.ui.timeline.request_redraw()
                times.append(milliseconds(game.frame))
            print(f"a frame, with scores {shown}: median {statistics.median(times):.2f} ms")


if __name__ == "__main__":
    main()
