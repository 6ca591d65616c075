"""The player's settings, one row each, so that a bad value or a second copy costs no others."""

import json
import sqlite3
from collections.abc import Container
from contextlib import suppress
from dataclasses import dataclass, fields, replace
from typing import Any

from game.session.dealer import NEW_DEALS, WINNABLE
from game.storage.database import Database

LOUDEST = 10
SPEEDS = {"relaxed": 0.7, "normal": 1.0, "brisk": 1.5, "swift": 2.5}


@dataclass(frozen=True, slots=True)
class Settings:
    effects_volume: int = 8
    music_volume: int = 7
    muted: bool = False
    language: str = ""  # a code; empty follows the system
    speed: str = "normal"
    reduced_motion: bool = False
    rumble: bool = True
    # The keys and buttons that the player chose, such as ("keys/hint", "j"). Each has its own row.
    bindings: tuple[tuple[str, str], ...] = ()
    four_colour: bool = False
    # Looks, by their names in `table/themes`, where an unknown one stands for the default.
    back: str = "star"
    faces: str = ""
    rug: str = ""
    board: str = ""
    deal: str = ""
    mirror: bool = False
    untimed: bool = False  # a clock that counts moves only when the player does, and captions wait
    show_clock: bool = True
    show_score: bool = True
    show_best_scores: bool = True  # on Haggle's cards
    show_playable: bool = False
    coach_panel: bool = False
    coach_offer: str = ""  # of that panel: "due" after a loss that it explains, and then "made"
    new_deals: str = WINNABLE
    knows_testing: bool = False  # such deals were offered, or the player has chosen among the three
    fullscreen: bool = True
    window_width: int = 0  # 0 until the player resizes the window
    window_height: int = 0
    window_x: int = 0  # from its monitor's corner
    window_y: int = 0
    window_monitor: str = ""
    window_maximised: bool = False
    initials: str = "YOU"
    signed: bool = False  # whether the player has given them, even if as they were
    taught: str = ""  # the modes whose first-game captions have been seen, space-separated
    last_show: str = ""
    resting_shows: str = ""  # those that the player has left out, space-separated


_ALLOWED: dict[str, Container[object]] = {
    "effects_volume": range(LOUDEST + 1),
    "music_volume": range(LOUDEST + 1),
    "speed": SPEEDS,
    "new_deals": NEW_DEALS,
    "window_width": range(16385),
    "window_height": range(16385),
    "window_x": range(-32768, 32768),
    "window_y": range(-32768, 32768),
}
_TYPES = {field.name: field.type for field in fields(Settings)}


def _is_sound(name: str, value: object) -> bool:
    if isinstance(value, str) and not value.isprintable():
        return False  # half a surrogate pair, say, could be neither drawn nor stored
    return type(value) is _TYPES.get(name) and value in _ALLOWED.get(name, (value,))


def _is_binding(name: object, key: object) -> bool:
    """Whether the action and the key exist is for `engine.bindings` to say."""
    return isinstance(name, str) and "/" in name and isinstance(key, str)


class Preferences:
    """The current `Settings`, and their storage."""

    def __init__(self, database: Database) -> None:
        self._database = database
        stored, bindings = {}, []
        for name, text in database.read("SELECT name, value FROM settings ORDER BY rowid"):
            with suppress(ValueError, TypeError, RecursionError):
                value = json.loads(text)
                if _is_sound(name, value):
                    stored[name] = value
                elif _is_binding(name, value):
                    bindings.append((name, value))
        self.current = Settings(**stored, bindings=tuple(bindings))

    def change(self, **values: Any) -> None:
        before, self.current = self.current, replace(self.current, **values)
        for name, value in values.items():
            if name == "bindings":
                self._write_bindings(dict(before.bindings), dict(value))
            elif value != getattr(before, name):
                self._write(name, json.dumps(value))

    def _write_bindings(self, before: dict[str, str], after: dict[str, str]) -> None:
        """In one write, so that no kill can leave half a swap."""
        names = sorted({name for name, _ in before.items() ^ after.items()})

        def write(connection: sqlite3.Connection) -> None:
            for name in names:
                connection.execute("DELETE FROM settings WHERE name = ?", (name,))
                if name in after:
                    row = name, json.dumps(after[name])
                    connection.execute("INSERT INTO settings VALUES (?, ?)", row)

        if names:
            self._database.write(tuple(names), write)

    def _write(self, name: str, text: str) -> None:
        query = "INSERT OR REPLACE INTO settings VALUES (?, ?)"
        self._database.write(name, lambda connection: connection.execute(query, (name, text)))
