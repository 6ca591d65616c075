"""What 100,000 stored games cost: `python -m tests.benchmarks.storage`."""

import os
import platform
import sqlite3
import statistics
import tempfile
import time
from collections.abc import Callable
from datetime import timedelta
from pathlib import Path
from random import Random

from game.rules import MODES, Mode
from game.session.session import Session
from game.storage import Store, rows
from game.storage.database import FILE_NAME
from tests.driver import TODAY, Driver
from tests.storage.games import CARPET, RUSH, begun, play, won

GAMES, RUNS = 100_000, 3
MIXED = ("won", "won", "lost", "left", "skipped")
HISTORIES = {
    "none": None,
    "one mode": ([CARPET], MIXED),
    "one mode, all won": ([CARPET], ("won",)),
    "one mode, all put aside": ([CARPET], ("left", "skipped")),
    "every mode": (list(MODES.values()), MIXED),
}


def fill(folder: Path, modes: list[Mode], outcomes: tuple[str, ...]) -> None:
    """A third are dailies, over ten years that end today."""
    rng = Random(1)
    finished = rows.to_row(won(), rows.MoveText(), "won")
    left = {mode: rows.to_row(begun(mode), rows.MoveText(), "left") for mode in modes}

    def row(number: int) -> rows.Row:
        mode, outcome = rng.choice(modes), rng.choice(outcomes)
        day = TODAY - timedelta(number // 3 % 3650)
        return (finished if outcome in ("won", "lost") else left[mode]) | {
            "id": f"{rng.getrandbits(128):032x}",
            "mode": mode.key,
            "deal": rng.randint(1, GAMES),
            "daily": None if number % 3 else day.isoformat(),
            "played_at": 1e9 + number,
            "ms": rng.randrange(3000, 30_000),
            "outcome": outcome,
            "ranked": outcome == "won",
            "score": rng.randrange(9000),
        }

    names = list(row(0))
    insert = f"INSERT INTO games ({', '.join(names)}) VALUES (:{', :'.join(names)})"
    store = Store(folder)
    store.database.write("fill", lambda db: db.executemany(insert, map(row, range(GAMES))))
    store.database.close()
    assert not store.database.notices


def ms(action: Callable[[], object]) -> float:
    began = time.thread_time()
    action()
    return 1000 * (time.thread_time() - began)


def scenes(folder: Path) -> list[float]:
    """From opening the store to the title's first frame, and then to each scene's."""
    began = time.thread_time()
    with Driver(folder) as game:
        game.frame()
        launch = 1000 * (time.thread_time() - began)
        routes = game.app.routes
        return [
            launch,
            ms(lambda: (routes.select(), game.frame())),
            ms(lambda: (routes.statistics(CARPET), game.frame())),
            ms(lambda: (routes.earlier(CARPET), game.frame())),
            ms(lambda: game.store.records.keepsakes_from("")),
        ]


def moves(folder: Path, mode: Mode, count: int) -> str:
    """A Rush run here never ends."""
    store, game, saves, log = Store(folder), Session(mode, 1), [], 0
    for number in range(count):
        if game.status != "playing":
            game = Session(mode, number)
        play(game, 1, ms=10)
        saves.append(ms(lambda game=game: store.saves.save(game)))
        log = max(log, (folder / f"{FILE_NAME}-wal").stat().st_size)
        time.sleep(0.01)
    store.saves.put_aside(game)
    store.database.close()
    assert not store.database.notices
    slow = statistics.quantiles(saves, n=100)[-1]
    return f"{statistics.median(saves):.2f} | {slow:.2f} | {log / 1024:,.0f}"


def main() -> None:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    print(f"Python {platform.python_version()}, SQLite {sqlite3.sqlite_version}. Main thread, ms\n")
    print("| Stored games | Launch | Select | Statistics | Earlier games | Keepsakes |")
    print("|---|--:|--:|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as place:
        for name, history in HISTORIES.items():
            if history:
                fill(Path(place, name), *history)
        # Other programs only add time, so the histories take turns and each shows its best.
        rounds = [[scenes(Path(place, name)) for name in HISTORIES] for _ in range(RUNS)]
        for name, runs in zip(HISTORIES, zip(*rounds, strict=True), strict=True):
            best = (f"{min(times):.0f}" for times in zip(*runs, strict=True))
            print(f"| {name} | {' | '.join(best)} |", flush=True)
        print("\n| Saving | Median | p99 | Longest log, KB |")
        print("|---|--:|--:|--:|")
        for name in ("none", "every mode"):
            for what, mode, count in (("Carpet", CARPET, 1000), ("one Rush run", RUSH, 1000)):
                figures = moves(Path(place, name), mode, count)
                print(f"| {what}, {count:,} moves; stored: {name} | {figures} |", flush=True)


if __name__ == "__main__":
    main()
