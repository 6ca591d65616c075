"""Kills the real game at random moments: `python -m tests.benchmarks.kills [N]`."""

import json
import os
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import closing
from pathlib import Path
from random import Random

from game.progress.occasion import FreePlay
from game.progress.puzzles.catalogue import puzzles
from game.progress.puzzles.occasion import Attempt
from game.rules import LAST_DEAL, MODES
from game.rules.run import LEAVE
from game.session.session import Session
from game.storage import Store
from game.storage.database import FILE_NAME
from tests.storage.trading import TRADERS, low_prices, onward

ROOT = Path(__file__).parents[2]
# When a kill may come: the line of the child's to wait for, and the most seconds after it.
MOMENTS = {
    "creation": ("opening", 0.012),
    "start-up": ("opening", 0.15),
    "play": ("playing", 0.6),
    "shop": ("playing", 0.02),
    "puzzle": ("playing", 0.3),
}
# And just after each step of a run with a trader.
STEPS = "trader", "level", "accept", "raise", "lower", "swap", "use", "shift", "stay", "retire"
MOMENTS |= dict.fromkeys(STEPS, ("playing", 0.02))
PATIENCE = 120  # seconds
HAGGLE = "four-by-ten/haggle"


def play_for_ever(folder: str, trace: str, key: str, seed: str, moment: str) -> None:
    """The child. It never undoes, so each position shown is the start of all later ones."""
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    from game.app.trace import Trace
    from tests.driver import Driver

    rng = Random(seed)
    print("opening", flush=True)
    game = Driver(Path(folder), key, seed=seed, trace=Trace(Path(trace))).stop_painting()
    if moment in STEPS:
        game.app.routes.resume(just_before(moment, rng))
    if moment == "puzzle":
        game.app.routes.next_puzzle()
    print("playing", flush=True)
    while True:
        if game.session.status != "playing" and moment == "puzzle":
            game.app.routes.next_puzzle()
        elif game.session.status != "playing":
            game.app.routes.play(FreePlay(MODES[key]))
        elif game.session.mode == TRADERS:  # many of its moves take several clicks, and a question
            run = game.session.state
            game.scene._attempt(rng.choice(of_kind(run, moment) or [onward(run)]))
        elif moves := [
            m for m in game.session.state.legal_moves() if (m, moment) != (LEAVE, "shop")
        ]:
            names = str(rng.choice(moves)).replace("draw", "stock")
            for name in names.split("+"):
                if name in game.scene.targets():
                    game.tap(name)
        game.wait(0.6 if moment == "shop" else 0.3)  # a shop opens only once the clicks pause


def of_kind(run, word: str) -> list:
    return [move for move in run.legal_moves() if getattr(move, "word", "") == word]


def just_before(step: str, rng: Random) -> Session:
    """A run in which that step is legal."""
    run = Session(TRADERS, rng.randint(1, LAST_DEAL))
    while not of_kind(run.state, step):
        wanted = of_kind(run.state, "buy") if step == "shift" else []
        charms = [move for move in wanted if move.name in run.state.edition.charms]
        run.play(charms[0] if charms else onward(run.state))
        if run.status != "playing":
            run = Session(TRADERS, rng.randint(1, LAST_DEAL))
    return run


def traced(trace: Path) -> list[dict]:
    lines = trace.read_text(encoding="utf-8").split("\n")[:-1] if trace.exists() else []
    return [line for line in map(json.loads, lines) if "moves" in line]


def shown(trace: Path) -> dict[int, list[str]]:
    """The latest moves that the screen showed, for each deal."""
    return {line["deal"]: line["moves"] for line in traced(trace)}


def reached(moment: str, trace: Path) -> bool:
    """Whether the screen has shown a move, or for the shop a trade, or the step."""
    if moment in STEPS:
        return any(move.startswith(moment) for moves in shown(trace).values() for move in moves)
    latest = [moves[-1] for moves in shown(trace).values() if moves]
    return any(moment != "shop" or move.startswith(("buy", "sell", "reroll")) for move in latest)


def check(folder: Path, key: str, games: dict[int, list[str]]) -> None:
    store = Store(folder)
    store.saves.unfinished(FreePlay(MODES[key]))
    won = store.records.statistics(MODES[key]).won
    store.database.close()
    closed = [moves for moves in games.values() if {"stay", "retire"} & set(moves)]
    assert won >= len(closed), "a win was lost"
    assert not store.database.notices, store.database.notices
    with closing(sqlite3.connect(folder / FILE_NAME)) as connection:
        assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        for deal, moves in games.items():
            query = "SELECT moves, cursor FROM games WHERE mode = ? AND deal = ?"
            lines = [
                [timed.partition("@")[0] for timed in text.split()[:cursor]]
                for text, cursor in connection.execute(query, (key, deal))
            ]
            assert any(line[: len(moves)] == moves for line in lines), (key, deal, moves, lines)


def check_puzzles(folder: Path, trace: Path) -> None:
    """Each verdict shown is stored, and a try that had none goes on with its moves."""
    store = Store(folder)
    query = "SELECT outcome FROM results WHERE occasion = ? ORDER BY number DESC LIMIT 1"
    for name, line in {line["puzzle"]: line for line in traced(trace) if "puzzle" in line}.items():
        attempt = Attempt.at(puzzles()[name])
        stored = [outcome for (outcome,) in store.database.read(query, attempt.key)]
        if line["solved"] is not None:
            assert stored == [line["status"]], line
        elif not stored:
            left = store.saves.unfinished(attempt)
            assert [*map(str, left.moves)][: len(line["moves"])] == line["moves"], line
    store.database.close()


def kill(folder: Path, trace: Path, moment: str, rng: Random) -> int:
    """Start the game, kill it and check the data. Returns how many moves had been shown."""
    key, (cue, longest) = HAGGLE if moment == "shop" else rng.choice(list(MODES)), MOMENTS[moment]
    key = TRADERS.key if moment in STEPS else key
    words = ["--child", str(folder), str(trace), key, str(rng.random()), moment]
    command = [sys.executable, "-m", "tests.benchmarks.kills", *words]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as child:
        try:
            assert f"{cue}\n" in child.stdout, "the game didn't start"
            deadline = time.monotonic() + PATIENCE
            while cue == "playing" and child.poll() is None and not reached(moment, trace):
                assert time.monotonic() < deadline, f"no move was made in {moment}"
                time.sleep(0.02)
            time.sleep(rng.uniform(0, longest))
            assert child.poll() is None, "the game ended by itself"
        finally:
            child.kill()
    games = shown(trace)
    with low_prices():
        check(folder, key, {} if moment == "puzzle" else games)
        check_puzzles(folder, trace)
    return sum(map(len, games.values()))


def run(count: int, place: Path) -> Counter[str]:
    rng, totals = Random(1), Counter[str]()
    for number in range(count):
        step = STEPS[number // 6 % len(STEPS)]
        moment = ("creation", "play", "start-up", "shop", step, "puzzle")[number % 6]
        folder = place / f"data-{number // 6}"
        totals["moves shown"] += kill(folder, place / f"trace-{number}", moment, rng)
        totals[f"kills in {moment}"] += 1
    return totals


def main() -> None:
    if sys.argv[1:2] == ["--child"]:
        with low_prices():
            play_for_ever(*sys.argv[2:])
    with tempfile.TemporaryDirectory() as place:
        totals = run(int(sys.argv[1]) if sys.argv[1:] else 120, Path(place))
    print(", ".join(f"{count:,} {what}" for what, count in sorted(totals.items())))
    print("Every move shown was stored, and the data was sound after every kill.")


if __name__ == "__main__":
    main()
