"""What is still to be worked out about stored games, as a job to run between frames."""

from contextlib import suppress
from functools import partial

from game.progress import feats
from game.rules import ALL_MODES
from game.rules.jobs import Job
from game.session import dealer
from game.storage import rows
from game.storage.counting import WEIGH
from game.storage.database import Database
from game.storage.reviews import Reviews
from game.storage.schema import COUNTED
from game.storage.writes import store_feats

UNDECIDED = -1  # as `winnable`: the solver gave up, so it isn't asked again
_ROWS_AT_ONCE = 100
# A verdict that comes after the next win would take back a streak that the player has seen.
_VERDICT = f"""UPDATE results SET winnable = CASE WHEN EXISTS (
    SELECT 1 FROM results AS later INDEXED BY history WHERE {COUNTED}
    AND mode = results.mode AND number > results.number AND outcome = 'won'
) THEN {UNDECIDED} ELSE ? END WHERE number = ? AND winnable IS NULL"""


class Backlog:
    """Work on stored games that can wait for a lull."""

    def __init__(self, database: Database, reviews: Reviews) -> None:
        self._database, self._reviews = database, reviews
        self.due = True  # whether `work` may have anything to do

    def work(self) -> Job[None]:
        """Runs in slices. Whatever a quit cuts short is taken up at the next launch."""
        self.due = False
        yield from self._settle_verdicts()
        yield from self._weigh_results()
        yield from self._read_feats()

    def work_and_review(self) -> Job[None]:
        """No record waits for a review, and each is slow, so they give way to any newer work."""
        yield from self.work()
        while not self.due and (yield from self._reviews.review_next()):
            yield

    def _settle_verdicts(self) -> Job[None]:
        """Find out whether the deals that were lost or left too soon to tell could be won."""
        for mode in ALL_MODES.values():
            for number, deal in self._database.read(
                "SELECT number, deal FROM results INDEXED BY unjudged WHERE mode = ?"
                " AND winnable IS NULL AND outcome != 'won' AND recorded = 1",
                mode.key,
            ):
                verdict = None
                with suppress(*rows.UNSOUND):
                    verdict = yield from dealer.is_winnable(mode, deal)
                known = UNDECIDED if verdict is None else verdict
                self._database.execute(("verdict", number), _VERDICT, known, number)
                yield

    def _weigh_results(self) -> Job[None]:
        """No record waits for this. It only makes them quicker to read."""
        query = (
            f"SELECT number FROM results INDEXED BY unweighed WHERE stands IS NULL AND {COUNTED}"
            " AND number > ? ORDER BY number LIMIT ?"
        )
        last = 0
        while batch := self._database.read(query, last, _ROWS_AT_ONCE):
            first, last = batch[0][0], batch[-1][0]
            self._database.execute("weigh", WEIGH, first, last)
            yield

    def _read_feats(self) -> Job[None]:
        """Replay the games that an earlier release stored, or that were salvaged."""
        marks = self._database.read("SELECT last FROM feats_read WHERE typeof(last) = 'integer'")
        last = marks[0][0] if marks else 0
        query = (
            f"SELECT rowid, recorded, outcome, mode, {rows.REPLAYED} FROM games"
            " WHERE rowid > ? ORDER BY rowid LIMIT ?"
        )
        while batch := self._database.read(query, last, _ROWS_AT_ONCE):
            for _, recorded, outcome, mode, *values in batch:
                won = outcome == "won"
                if (
                    recorded
                    and mode in ALL_MODES
                    and (won or feats.come_on_the_way(ALL_MODES[mode]))
                ):
                    yield from self._read(values)
            last = batch[-1][0]
            self._database.execute(
                "feats read", "INSERT OR REPLACE INTO feats_read (rowid, last) VALUES (1, ?)", last
            )
            yield

    def _read(self, values: list[object]) -> Job[None]:
        try:
            session = yield from rows.replay(*values)
        except rows.UNSOUND:
            return
        best = dict(self._database.read("SELECT name, max(value) FROM feats GROUP BY name"))
        won = rows.outcome_of(session) == "won"  # the row's word for it may be damaged
        done = feats.of(session, won)
        unaided = {} if session.assisted else feats.unaided(session, won)
        figures = (done | unaided).items()
        if any(not isinstance(best.get(n), int) or best[n] < value for n, value in figures):
            change = partial(store_feats, line=session.id, done=done, unaided=unaided)
            self._database.write(("feats", session.id), change)
