"""All that can be had back: the newest sound backup, and what is newer in the damaged file.

The header and the tables are checked at launch. Deeper damage is mended when a query or a backup
reaches it, even in mid-game. Every row that can be read is salvaged, the backup is added, and lost
feats are found again by replay. The damaged file is kept, with its journals.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from game.progress import feats
from game.rules.jobs import finish
from game.storage import merge, rows, schema
from game.storage.file import backups
from game.storage.file.connections import attached, connect, reader
from game.storage.file.salvage import salvage
from game.storage.work import complete
from game.storage.writes import store_feats

_REPLAYED_AT_ONCE = 500  # about a second's worth. The backlog reads the rest
_KEY = "line, outcome, cursor, score"
_MAY_CHANGE = {
    "winnable": "coalesce(ours.winnable, theirs.winnable)",
    "initials": "coalesce(nullif(ours.initials, ''), theirs.initials)",
    "erased": "coalesce(ours.erased, theirs.erased)",
    **{name: f"coalesce(ours.{name}, theirs.{name})" for name in merge.REVIEWED},
}


def mended(path: Path) -> sqlite3.Connection:
    """A database in memory. Raises `TooNew` or one of `FAULTS`."""
    connection, has_all_feats = salvage(path)
    if backup := backups.newest_sound(path.parent):
        with _up_to_date(backup) as readable:
            _add_backup(connection, readable)
    if not has_all_feats:
        _replay_for_feats(connection)
    return connection


@contextmanager
def _up_to_date(backup: Path) -> Iterator[Path]:
    """Only an older one is copied, so that a full disk hides no other."""
    with closing(reader(backup)) as source:
        if schema.version_of(source) == len(schema.MIGRATIONS):
            yield backup
            return
        with TemporaryDirectory() as scratch:
            with closing(connect(path := Path(scratch, backup.name))) as twin:
                source.backup(twin)
                schema.migrate(twin)
            yield path


def _add_backup(connection: sqlite3.Connection, backup: Path) -> None:
    with attached(connection, backup), connection:
        connection.execute("BEGIN")
        connection.execute("INSERT OR IGNORE INTO settings SELECT name, value FROM other.settings")
        if _share_a_history(connection):
            _restore_results(connection)
            complete(merge.games(connection, revive=False))
            merge.feats(connection)
            merge.helps(connection)
        else:
            complete(merge.everything(connection, backup))


def _share_a_history(connection: sqlite3.Connection) -> bool:
    """Whether each result that both have has the same number in both."""
    ours, theirs = (
        ", ".join(f"{side}.{c}" for c in _KEY.split(", ")) for side in ("ours", "theirs")
    )
    pairs = "SELECT 1 FROM other.results AS theirs JOIN main.results AS ours"
    return not connection.execute(
        f"{pairs} USING (number) WHERE ({ours}) != ({theirs}) UNION ALL"
        f" {pairs} USING ({_KEY}) WHERE ours.number != theirs.number LIMIT 1"
    ).fetchall()


def _restore_results(connection: sqlite3.Connection) -> None:
    """The backup's were checked, so they stand, with whatever has been filled in since."""
    connection.execute(
        """REPLACE INTO main.carried SELECT mode, last, streak, best FROM other.carried AS theirs
        WHERE mode NOT IN (SELECT mode FROM main.carried WHERE last >= theirs.last)
        AND mode NOT IN (
            SELECT ours.mode FROM main.results AS ours JOIN other.results AS old USING (number)
            WHERE ours.erased > old.erased)"""  # a reset since then took it away
    )
    names = "number", "line", *merge.FACTS
    values = ", ".join(_MAY_CHANGE.get(name, f"theirs.{name}") for name in names)
    connection.execute(
        f"REPLACE INTO main.results ({', '.join(names)}) SELECT {values}"
        " FROM other.results AS theirs LEFT JOIN main.results AS ours USING (number)"
    )


def _replay_for_feats(connection: sqlite3.Connection) -> None:
    """At once, or a level would be locked meanwhile. Each mode's latest games come first."""
    latest = """SELECT rowid FROM games WHERE recorded = 1 AND moves != '' ORDER BY
        row_number() OVER (PARTITION BY mode, outcome IS 'won' ORDER BY seen_at DESC) LIMIT ?"""
    for outcome, *values in connection.execute(
        f"SELECT outcome, {rows.REPLAYED} FROM games WHERE rowid IN ({latest}) ORDER BY seen_at",
        (_REPLAYED_AT_ONCE,),
    ).fetchall():
        with suppress(*rows.UNSOUND):
            game, won = finish(rows.replay(*values)), outcome == "won"
            store_feats(connection, game.id, feats.of(game, won), feats.unaided(game, won))
