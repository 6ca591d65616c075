"""What 100,000 stored games cost: `python -m tests.benchmarks.storage [CHECKOUT]`.

With a checkout of a release that stores version 2, its scenes are timed on the same games.

A scene's time is the main thread's CPU time for its first frame, drawn in software at 800×600, and
is the best of several. The games are over every mode, and a third of them are dailies.
"""

import json
import os
import platform
import shutil
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing
from datetime import timedelta
from pathlib import Path
from random import Random

from game.rules import MODES, Mode
from game.session.session import Session
from game.storage import Store, rows, schema, writes
from game.storage.database import FILE_NAME
from game.storage.file.connections import connect
from tests.benchmarks import scene_times
from tests.benchmarks.scene_times import ms
from tests.driver import TODAY
from tests.storage.games import CARPET, RUSH, begun, catch_up, occasion, play, put_aside, won

ROOT = Path(__file__).parents[2]
GAMES, RUNS = 100_000, 2
MIXED = ("won", "won", "lost", "left", "skipped")
HISTORIES = {
    "none": ([CARPET], ()),
    "Carpet": ([CARPET], MIXED),
    "Carpet, all won": ([CARPET], ("won",)),
    "Carpet, all put aside": ([CARPET], ("left", "skipped")),
    "Rush": ([RUSH], MIXED),
    "every mode": (list(MODES.values()), MIXED),
}


def history(modes: list[Mode], outcomes: tuple[str, ...]) -> Iterator[rows.Row]:
    """As version 2's rows. A third are dailies, over ten years that end today."""
    rng, finished = Random(1), rows.MoveText().of(won().steps)
    left = {mode: rows.MoveText().of(begun(mode).steps) for mode in modes}
    for number in range(GAMES if outcomes else 0):
        mode, outcome = rng.choice(modes), rng.choice(outcomes)
        moves = {"skipped": "", "left": left[mode]}.get(outcome, finished)
        yield {
            "id": f"{rng.getrandbits(128):032x}",
            "mode": mode.key,
            "deal": rng.randint(1, GAMES),
            "daily": None if number % 3 else TODAY - timedelta(number // 3 % 3650),
            "played_at": 1e9 + number,
            "moves": moves,
            "cursor": len(moves.split()),
            "ms": rng.randrange(3000, 30_000),
            "winnable": True,
            "outcome": outcome,
            "ranked": outcome == "won",
            "score": rng.randrange(9000),
        }


def write_version_2(folder: Path, games: list[rows.Row]) -> None:
    folder.mkdir()
    with closing(connect(folder / FILE_NAME)) as connection:
        schema.migrate(connection, 2)
        connection.execute("BEGIN")
        for game in games:
            query = f"INSERT INTO games ({', '.join(game)}) VALUES (:{', :'.join(game)})"
            connection.execute(query, game | {"daily": game["daily"] and str(game["daily"])})
        connection.execute("INSERT INTO feats_read VALUES (?)", (len(games),))
        connection.execute("COMMIT")


def write_as_played(folder: Path, games: list[rows.Row]) -> None:
    """Through the writes that saving makes. A won Rush has a result at its first board too."""
    blank = rows.to_row(begun(), rows.MoveText()) | {"writer": "", "winnable": True}

    def store_all(connection: sqlite3.Connection) -> None:
        for game in games:
            outcome = None if game["outcome"] == "skipped" else game["outcome"]
            row = {name: game.get(name, value) for name, value in blank.items()} | {
                "occasion": occasion(game["daily"]),
                "outcome": outcome,
                "place": "over" if outcome in ("won", "lost") else "aside",
                "day": str(game["daily"] or TODAY),
                "sat_at": game["played_at"],
            }
            first_board = row | {"cursor": 22, "score": row["score"] // 2}
            for each in (first_board, row) if game["mode"] == RUSH.key and row["ranked"] else [row]:
                write = writes.Write(each, "", MODES[row["mode"]], initials="", branch="")
                writes.store_moves(connection, write, takes_place=False)
                writes.store_result(connection, row["id"], "")
        connection.execute("INSERT INTO feats_read VALUES (?)", (len(games),))

    store = Store(folder)
    store.database.write("fill", store_all)
    catch_up(store)
    store.database.close()
    assert not store.database.notices


def migrate(folder: Path) -> float:
    """Seconds of CPU."""
    return ms(lambda: Store(folder).database.close()) / 1000


def scenes(checkout: Path, folder: Path, mode: Mode) -> dict[str, float]:
    command = [sys.executable, scene_times.__file__, str(folder), mode.key]
    # The script's own folder has no package of these names to hide the checkout's.
    variables = os.environ | {"PYTHONPATH": str(checkout), "PYTHONDONTWRITEBYTECODE": "1"}
    return json.loads(subprocess.check_output(command, env=variables).splitlines()[-1])


def compare(place: Path, name: str, release: Path | None) -> None:
    modes, outcomes = HISTORIES[name]
    games = list(history(modes, outcomes))
    write_version_2(place / "release", games)
    shutil.copytree(place / "release", place / "migrated")
    seconds = migrate(place / "migrated")
    write_as_played(place / "as played", games)
    ways = {"release": release, "migrated": ROOT, "as played": ROOT}
    ways = {way: checkout for way, checkout in ways.items() if checkout}
    # Other programs only add time, so the ways take turns and each shows its best.
    rounds = [[scenes(ways[way], place / way, modes[0]) for way in ways] for _ in range(RUNS)]
    if not outcomes:
        print(f"| Stored games | {' | '.join(rounds[0][0])} |\n|---|{'--:|' * len(rounds[0][0])}")
    for way, runs in zip(ways, zip(*rounds, strict=True), strict=True):
        best = (f"{min(run[scene] for run in runs):.0f}" for scene in runs[0])
        note = f" in {seconds:.1f} s" if way == "migrated" else ""
        print(f"| {name}; {way}{note} | {' | '.join(best)} |", flush=True)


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
    put_aside(store, game)
    store.database.close()
    assert not store.database.notices
    slow = statistics.quantiles(saves, n=100)[-1]
    return f"{statistics.median(saves):.2f} | {slow:.2f} | {log / 1024:,.0f}"


def main() -> None:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    release = Path(sys.argv[1]).resolve() if sys.argv[1:] else None
    print(f"Python {platform.python_version()}, SQLite {sqlite3.sqlite_version}. Main thread, ms\n")
    saving = ["\n| Saving 1,000 moves | Median | p99 | Longest log, KB |", "|---|--:|--:|--:|"]
    for name in HISTORIES:
        with tempfile.TemporaryDirectory() as place:
            compare(Path(place), name, release)
            if name in ("none", "every mode"):
                for what, mode in (("Carpet", CARPET), ("one Rush run", RUSH)):
                    figures = moves(Path(place, "as played"), mode, 1000)
                    saving.append(f"| {what}; stored: {name} | {figures} |")
    print("\n".join(saving))


if __name__ == "__main__":
    main()
