"""What a program can see of the game, as JSON.

`pins.json` was recorded from commit 699e5e6, and must never be made again from later code.
"""

import dataclasses
import hashlib
import inspect
import json
import subprocess
import sys
from datetime import date
from pathlib import Path
from random import Random

from game import rules, solver

MODES = (
    *(f"carpet/{name}" for name in ("classic", "runner", "doormat")),
    *(f"four-by-ten/{name}" for name in ("classic", "blockade", "rush")),
)
DEALS = (1, 2, 617, 12345, 2_147_483_647)
# Each is asked in a process of its own, so there are few.
QUESTIONS = (
    "show --deal carpet/classic/12345 --moves draw,draw,draw,2H",
    "show --deal four-by-ten/blockade/2",
    "solve --deal carpet/doormat/408",
)


def names():
    """Each export, with a function's parameters or a class's fields and public members."""

    def parts(thing):
        if inspect.isfunction(thing):
            return list(inspect.signature(thing).parameters)
        if not inspect.isclass(thing):
            return []
        fields = (
            [f.name for f in dataclasses.fields(thing)] if dataclasses.is_dataclass(thing) else []
        )
        ours = [base for base in thing.__mro__ if base.__module__.startswith("game.")]
        members = {name for base in ours for name in vars(base) if not name.startswith("_")}
        return fields + sorted(members - set(fields))

    return {
        f"{module.__name__}.{name}": parts(getattr(module, name))
        for module in (rules, solver)
        for name in module.__all__
    }


def digest(value):
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()[:16]


def figures(tally):
    """The first release's `astuple(tally)`, which the pins hold."""
    lines = ("cards", "chains", "timing", "suits", "bends", "speed", "wins")
    return (*map(tally.points, lines), tally.combo, tally.last_ms)


def random_game(key, deal):
    """The legal moves, in order, and the score at each turn of a seeded game."""
    mode, rng = rules.MODES[key], Random(deal)
    state, tally, ms, turns = mode.deal(deal), rules.Tally(), 0, []
    while moves := state.legal_moves():
        ms += rng.choice((400, 2900, 3100))
        after, events = state.apply(rng.choice(moves))
        state, tally = after, mode.scoring.after(tally, state, events, ms)
        turns.append([[str(move) for move in moves], figures(tally)])
    return {"turns": digest(turns), "score": tally.total, "status": state.status.value}


def mode_facts(key):
    mode = rules.MODES[key]
    days = (1, 14) if mode.name == "classic" else ()
    return {
        "pars": list(mode.pars),
        "countdown": mode.countdown and list(dataclasses.astuple(mode.countdown)),
        "dailies": [solver.daily_deal(mode, date(2027, 3, day)) for day in days],
        "games": [random_game(key, deal) for deal in DEALS],
        "solution": " ".join(map(str, solver.solve(mode.deal(2)).solution)),
    }


def answer(question):
    main = Path(rules.__file__).parents[2] / "main.py"
    words = [sys.executable, "-X", "utf8", main, *question.split()]
    text, data = (
        subprocess.check_output(words + flags, encoding="utf-8") for flags in ([], ["--json"])
    )
    return {"text": text, "json": json.loads(data)}
