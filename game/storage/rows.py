"""A game as a row of the `games` table, and back again by replaying it through the rules."""

from collections.abc import Generator
from dataclasses import dataclass
from datetime import date
from typing import Any

from game.progress import goals
from game.progress.stalls import stall_of
from game.rules import MODES, SCORING_VERSION, Status, parse_move
from game.session.session import Session, Step

Row = dict[str, Any]

REPLAYED = (
    "id, mode, deal, daily, moves, cursor, ms, assisted, winnable, played_at,"
    " stall, opening, open_stock, coached, outcome IN ('won', 'lost') AND NOT banked"
)
UNSOUND = (ValueError, TypeError, LookupError, OverflowError)
LONGEST_MS = 10**12


@dataclass(slots=True)
class MoveText:
    """A game's timed moves. Writing them all afresh would slow the late moves of a long run."""

    text: str = ""
    count: int = 0
    last: Step | None = None

    def of(self, steps: list[Step]) -> str:
        if self.count >= len(steps) or steps[self.count] is not self.last:
            self.text, self.count = "", 0
        added = "".join(f" {step.move}@{step.ms}" for step in steps[self.count + 1 :])
        self.text, self.count, self.last = (self.text + added).lstrip(), len(steps) - 1, steps[-1]
        return self.text


def to_row(session: Session, moves: MoveText, outcome: str | None) -> Row:
    stall = stall_of(session)
    return {
        "id": session.id,
        "mode": session.mode.key,
        "deal": session.deal,
        "daily": session.daily and session.daily.isoformat(),
        "moves": moves.of(session.steps),
        "cursor": session.cursor,
        "ms": int(session.clock_ms),
        "assisted": session.assisted,
        "winnable": session.winnable,
        "initials": session.initials,
        "outcome": outcome,
        "ranked": session.is_ranked,
        "score": session.score,
        "scoring": SCORING_VERSION,
        "stall": session.stall,
        "opening": " ".join(map(str, session.opening)),
        "open_stock": session.open_stock,
        "goals": goals.earned(stall, session) if stall else 0,
        "coached": session.coached,
        "erased": False,
    }


def replay(*values: Any) -> Session:
    """A game from its `REPLAYED` columns. Raises one of `UNSOUND`."""
    job = replaying(*values)
    try:
        while True:
            next(job)
    except StopIteration as end:
        session: Session = end.value
        return session


def replay_unfinished(*values: Any) -> Session:
    session = replay(*values)
    if session.status is not Status.PLAYING:
        raise ValueError("the game is over")
    return session


def replaying(*values: Any) -> Generator[None, None, Session]:
    """Any game from those columns, a move in each slice."""
    key, mode, deal, daily, moves, cursor, ms, assisted, winnable, played_at, *rest = values
    stall, opening, open_stock, coached, over = rest
    kinds = tuple(map(type, (key, deal, moves, cursor, played_at, opening)))
    if kinds != (str, int, str, int, float, str) or not key.isascii():
        raise TypeError("a column holds the wrong kind of value")
    session = Session(
        MODES[mode],
        deal,
        date.fromisoformat(daily) if daily else None,
        stall=stall,
        opening=tuple(map(parse_move, opening.split())),
        open_stock=bool(open_stock),
    )
    for timed in moves.split():
        move, at = timed.split("@")
        session.clock_ms = _clock(int(at))
        session.play(parse_move(move))
        yield
    session.go_to(cursor)
    session.id, session.clock_ms = key, _clock(ms)
    session.assisted, session.coached = bool(assisted), bool(coached)
    session.winnable = bool(winnable) if winnable in (0, 1) else None
    if over and session.mode.countdown:
        session.end_run()
    return session


def _clock(ms: int) -> float:
    if not 0 <= ms <= LONGEST_MS:
        raise ValueError("no game lasts that long")
    return float(ms)
