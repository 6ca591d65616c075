"""Export, import, backup and repair with 100,000 games: `python -m tests.benchmarks.moving`.

Each game is as long as a win at Carpet. A command is timed from starting Python to its exit, with
the backup that follows an import. The target is 10 s.
"""

import os
import subprocess
import sys
import tempfile
import time
from itertools import pairwise
from pathlib import Path
from random import Random

import pygame

from game.rules import MODES
from game.storage import Store, rows, writes
from game.storage.database import FILE_NAME
from tests.driver import Driver
from tests.storage.children import ROOT
from tests.storage.games import won

GAMES, MOST_SECONDS = 100_000, 10


def fill(folder: Path, seed: int) -> None:
    """Games as long as a win at Carpet, each with times of its own, since those pack worst."""
    rng, model = Random(seed), rows.to_row(won(), rows.MoveText())
    moves = [timed.partition("@")[0] for timed in model["moves"].split()]

    def add(connection) -> None:
        for number in range(GAMES):
            line, ms = f"{rng.getrandbits(128):032x}", 0
            timed = " ".join(f"{move}@{(ms := ms + rng.randrange(300, 4000))}" for move in moves)
            row = model | {"id": line, "game": line, "moves": timed, "ms": ms, "day": "2027-03-14"}
            row |= {"mode": rng.choice(list(MODES)), "deal": rng.randint(1, 2**31 - 1)}
            row |= {"outcome": rng.choice(("won", "won", "lost")), "seen_at": 1e9 + number}
            connection.execute(
                f"INSERT INTO games ({', '.join(row)}) VALUES (:{', :'.join(row)})", row
            )
            writes.store_result(connection, line, "YOU")

    store = Store(folder)
    store.database.write("fill", add)
    store.database.close()
    assert not store.database.notices


def clocks() -> tuple[float, float]:
    """Wall time, and the CPU time of this process and its children."""
    return time.perf_counter(), sum(os.times()[:4])


def report(name: str, began: tuple[float, float], frame: str = "") -> float:
    wall, cpu = (now - then for now, then in zip(clocks(), began, strict=True))
    print(f"| {name} | {wall:.1f} | {cpu:.1f} | {frame} |", flush=True)
    return wall


def command(name: str, *words: object) -> float:
    """From starting Python to its exit, so with the backup that follows an import."""
    began = clocks()
    done = subprocess.run(
        [sys.executable, "main.py", *map(str, words)], cwd=ROOT, capture_output=True, text=True
    )
    assert done.returncode == 0 and "%" in done.stderr, done.stderr
    return report(name, began)


def in_the_game(name: str, game: Driver) -> float:
    began, frames = clocks(), [time.perf_counter()]
    while len(frames) < 3 or not game.app.stack.still:
        time.sleep(max(0, frames[-1] + 1 / game.fps - time.perf_counter()))
        game.frame()
        frames.append(time.perf_counter())
    longest = max(after - before for before, after in pairwise(frames))
    return report(name, began, f"{1000 * longest:.0f}")


def backup_and_repair(folder: Path) -> None:
    store = Store(folder)
    store.preferences.change(mirror=True)
    began = clocks()
    store.database.close()
    report("backup, on quitting", began)
    with (folder / FILE_NAME).open("r+b") as file:
        file.write(bytes(16))
    began = clocks()
    store = Store(folder)
    report("repair, at launch", began)
    assert store.database.read("SELECT count(*) FROM results") == [(GAMES,)]
    store.database.close()


def main() -> None:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    with tempfile.TemporaryDirectory() as place:
        one, other, file = (Path(place, name) for name in ("one", "other", "export"))
        fill(one, 1), fill(other, 2)
        print(
            "| With 100,000 games | Seconds | CPU seconds | Longest frame, ms |\n|---|--:|--:|--:|"
        )
        times = [
            command("`export`", "export", file, "--data-dir", one),
            command("`import`, into none", "import", file, "--data-dir", Path(place, "new")),
            command("`import`, into 100,000 others", "import", file, "--data-dir", other),
            command("`import`, again", "import", file, "--data-dir", other),
        ]
        with Driver(Path(place, "game"), fps=60) as game:
            game.settle()
            game.send(pygame.DROPFILE, file=str(file))
            times.append(in_the_game("import in the game, into none", game))
            assert game.store.database.read("SELECT count(*) FROM games") == [(GAMES,)]
            game.app.export()
            times.append(in_the_game("export in the game", game))
        backup_and_repair(one)
        sizes = (path.stat().st_size // 10**6 for path in (one / FILE_NAME, file))
        print("\nThe database has {} MB, and its export {} MB.".format(*sizes))
    if max(times) > MOST_SECONDS:
        sys.exit(f"An export or an import took over {MOST_SECONDS} s.")


if __name__ == "__main__":
    main()
