"""`records`: what the player has earned."""

import json
import os
from collections.abc import Iterator
from contextlib import closing
from dataclasses import asdict
from datetime import date
from pathlib import Path
from typing import Any

from game.app import console
from game.cli.arguments import PROGRAM, Parser, UsageError, _data_folder
from game.progress import dailies, journey, keepsakes, traders
from game.progress.puzzles.standing import Standing
from game.rules import MODES, Mode
from game.rules.jobs import finish
from game.storage import Store
from game.storage.database import FILE_NAME
from game.storage.file import backups
from game.storage.notices import TOO_NEW
from game.storage.records import Records

_MARKS = "assisted", "untimed"


def run(words: list[str]) -> None:
    parser = Parser(prog=f"{PROGRAM} records", description="Print the player's records.")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.add_argument("--data-dir", metavar="DIR", help="read the saved data there")
    args = parser.parse_args(words)
    found = _read(Path(_data_folder(args.data_dir)))
    print(json.dumps(found) if args.json else "\n".join(_lines(found)))


def _read(folder: Path) -> dict[str, Any]:
    if os.path.isfile(folder):  # Windows would only say that nothing is there
        raise UsageError(f"can't read the saved data in {folder}: it is a file")
    try:
        (folder / FILE_NAME).open("rb").close()
        has_data = True
    except FileNotFoundError:
        has_data = bool(backups.newest_first(folder))
    except OSError as error:
        raise UsageError(f"can't read the saved data in {folder}: {error.strerror}") from error
    store = Store(folder if has_data else None)
    with closing(store.database):
        if TOO_NEW in store.database.notices:
            raise UsageError(f"the saved data in {folder} is from a newer Night Bazaar")
        finish(store.backlog.work())  # an earlier release's games may hold keepsakes
        found = _fields(store.records, store.puzzles.standing(), date.today())
        for notice in store.database.notices if has_data else ():
            console.say(notice)
    return found


def _fields(records: Records, standing: Standing, today: date) -> dict[str, Any]:
    career = records.career()
    return {
        "stars": journey.stars(career.earned),
        "keepsakes": [keepsake.id for keepsake in keepsakes.owned(career)],
        "dailies": {
            daily.id: records.daily_streak(mode, today)[0]
            for daily, mode in dailies.modes(today).items()
        },
        "modes": {key: _mode_fields(records, mode) for key, mode in MODES.items()},
        "traders": {
            name: {"earned": traders.is_earned(name, career.feats), **asdict(record)}
            for name, record in records.by_trader().items()
        },
        "most_prices_met": career.feats.get(traders.FURTHEST, 0),
        "puzzles": {
            "rating": round(standing.rating.value),
            "tried": standing.tried,
            "solved": standing.solved,
        },
    }


def _mode_fields(records: Records, mode: Mode) -> dict[str, Any]:
    totals = records.statistics(mode)
    return {
        "played": totals.played,
        "won": totals.won,
        "streak": totals.streak,
        "best_streak": totals.best_streak,
        "top_ten": [
            {name: getattr(result, name) for name in ("deal", "score", *_MARKS)}
            for result in records.top_ten(mode)
        ],
    }


def _lines(found: dict[str, Any]) -> Iterator[str]:
    yield f"Stars: {sum(found['stars'].values())} of {journey.MOST_STARS}"
    yield f"Keepsakes: {', '.join(found['keepsakes']) or 'none'}"
    yield "Daily streaks: " + ", ".join(f"{name} {days}" for name, days in found["dailies"].items())
    if found["puzzles"]["tried"]:
        yield "Puzzles: rating {rating}, tried {tried}, solved {solved}".format_map(
            found["puzzles"]
        )
    for key, mode in found["modes"].items():
        if mode["played"]:
            totals = "played {played}, won {won}, streak {streak}, best streak {best_streak}"
            yield f"\n{key}: {totals.format_map(mode)}"
        for place, entry in enumerate(mode["top_ten"], 1):
            mark = "".join(f" ({name})" for name in _MARKS if entry[name])
            yield f"{place:4}. {entry['score']:7,}  deal {entry['deal']}{mark}"
    if met := [(name, it) for name, it in found["traders"].items() if it["earned"] or it["runs"]]:
        yield f"\nTraders: most prices met {found['most_prices_met']}"
    for name, trader in met:
        yield "  {}: runs {runs}, wins {wins}, best level {best_level}".format(name, **trader)
