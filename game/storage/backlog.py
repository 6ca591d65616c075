"""What is still to be worked out about stored games, as a job to run between frames."""

from collections.abc import Generator, Iterator
from contextlib import suppress
from functools import partial

from game.progress import feats
from game.rules import MODES
from game.session import dealer
from game.storage import rows
from game.storage.database import Database
from game.storage.progress import record_feats

UNDECIDED = -1  # as `winnable`: the solver gave up, so it isn't asked again
_ROWS_AT_ONCE = 100


class Backlog:
    """Work on stored games that can wait for a lull."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self.due = True  # whether `work` may have anything to do

    def work(self) -> Iterator[None]:
        """Runs in slices. Whatever a quit cuts short is taken up at the next launch."""
        self.due = False
        yield from self._settle_verdicts()
        yield from self._read_feats()

    def _settle_verdicts(self) -> Iterator[None]:
        """Find out whether the deals that were lost or left too soon to tell could be won."""
        for mode in MODES.values():
            for rowid, deal in self._database.read(
                "SELECT rowid, deal FROM games INDEXED BY unjudged WHERE mode = ?"
                " AND winnable IS NULL AND outcome IN ('lost', 'left') AND stall IS NULL",
                mode.key,
            ):
                verdict = None
                with suppress(*rows.UNSOUND):
                    verdict = yield from dealer.is_winnable(mode, deal)
                self._database.execute(
                    ("verdict", rowid),
                    "UPDATE games SET winnable = ? WHERE rowid = ? AND winnable IS NULL",
                    UNDECIDED if verdict is None else verdict,
                    rowid,
                )
                yield

    def _read_feats(self) -> Iterator[None]:
        """Replay the games that an earlier release stored, or that were salvaged."""
        marks = self._database.read("SELECT last FROM feats_read WHERE typeof(last) = 'integer'")
        last = marks[0][0] if marks else 0
        query = (
            f"SELECT rowid, outcome, mode, {rows.REPLAYED} FROM games"
            " WHERE rowid > ? ORDER BY rowid LIMIT ?"
        )
        while batch := self._database.read(query, last, _ROWS_AT_ONCE):
            for _, outcome, mode, *values in batch:
                if outcome == "won" or mode in feats.RUNS:
                    yield from self._read(values)
            last = batch[-1][0]
            self._database.execute(
                "feats read", "INSERT OR REPLACE INTO feats_read (rowid, last) VALUES (1, ?)", last
            )
            yield

    def _read(self, values: list[object]) -> Generator[None, None, None]:
        try:
            session = yield from rows.replaying(*values)
        except rows.UNSOUND:
            return
        best = dict(self._database.read("SELECT name, max(value) FROM feats GROUP BY name"))
        done = feats.of(session)
        if any(not isinstance(best.get(n), int) or best[n] < value for n, value in done.items()):
            change: partial[None] = partial(record_feats, game=session.id, done=done)
            self._database.write(("feats", session.id), change)
