"""A game, described once. Shared code asks these, and never which game it is."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from game.table.director import Director
from game.table.gestures import Gestures
from game.table.setup import Setup
from game.table.table import Table, TablePart


@dataclass(frozen=True, kw_only=True)
class TableSpec(Setup):
    """All that makes one mode's table its own: its setup, and what acts on it."""

    gestures: type[Gestures]
    parts: tuple[Callable[[Table], TablePart], ...]  # readouts and fixtures, from back to front
    director: type[Director] = Director
    blurb: str = ""
    difficulty: str = ""
    emblem: str = ""  # a square sprite that tells its picture from its neighbours'
    default_target: str = ""  # what Enter means before any arrow key


@dataclass(frozen=True)
class GameSpec:
    """A game. A mode that `modes` leaves out gets `table`."""

    tagline: str
    table: TableSpec
    modes: Mapping[str, TableSpec] = field(default_factory=dict)
