"""Prints each scene's time on one folder of saved data, as JSON.

`storage.py` also runs this file in other checkouts, so it uses only what every release has.
"""

import json
import sys
import time
from pathlib import Path

from game.rules import MODES
from game.solver import solve
from tests.driver import Driver

WINNABLE_DEAL = 12345


def ms(action) -> float:
    began = time.thread_time()
    action()
    return 1000 * (time.thread_time() - began)


def win(session) -> None:
    for move in solve(session.state).solution:
        session.pass_time(3000)
        session.play(move)
    session.pass_time(10**7)


def lose(session) -> None:
    while session.status == "playing":
        session.pass_time(10**7)
        if session.status == "playing":
            session.play(session.state.legal_moves()[0])


def scenes(folder: Path, key: str) -> dict[str, float]:
    """From opening the store to the title's first frame, and then to each scene's."""
    began, mode = time.thread_time(), MODES[key]
    with Driver(folder) as game:
        game.frame()
        times, routes = {"Launch": 1000 * (time.thread_time() - began)}, game.app.routes

        def visit(name, route, *values):
            times[name] = ms(lambda: (route(*values), game.frame()))

        visit("Select", routes.select)
        visit("Statistics", routes.statistics, mode)
        visit("Earlier", routes.earlier, mode)
        visit("Collection", routes.collection)
        visit("Calendar", routes.calendar)
        visit("Journey", routes.journey)
        for name, end in (("Result", win), ("Loss", lose)):
            visit("Table", routes.deal, mode, WINNABLE_DEAL)
            end(game.session)
            game.store.saves.save(game.session)
            visit(name, routes.result, game.session, game.scene)
        return times


if __name__ == "__main__":
    runs = [scenes(Path(sys.argv[1]), sys.argv[2]) for _ in range(3)]  # the first one imports
    print(json.dumps({name: min(run[name] for run in runs) for name in runs[0]}))
