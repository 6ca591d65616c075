"""Exports and imports, run to their ends, and all that a player would miss after one."""

import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from game.rules import MODES
from game.storage import schema
from game.storage.moving.transfer import export_to, import_from
from game.storage.work import complete


def export(store, path):
    complete(export_to(path, store))
    return path


def take_in(store, path):
    return complete(import_from(path, lambda: store))


def move(source, target):
    """Export one store, and import that into another. Returns the `Gains`."""
    with TemporaryDirectory() as place:
        return take_in(target, export(source, Path(place, "moved")))


def contents(store):
    """Every row of every table."""
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as model:
        schema.migrate(model)
        tables = set(schema.names(model, "table")) - {"feats_read"}
    return {table: set(store.database.read(f"SELECT * FROM {table}")) for table in sorted(tables)}


def records(store):
    """All that was earned, as the player sees it."""
    read = store.records
    return [read.career(), *((read.statistics(m), read.top_ten(m)) for m in MODES.values())]
