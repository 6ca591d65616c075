"""A game as a row of the `games` table, and back again by replaying it through the rules."""

from dataclasses import dataclass
from typing import Any

from game.progress import goals
from game.progress.occasions import occasion_of
from game.rules import ALL_MODES, Status, parse_move
from game.rules.jobs import Job
from game.session.session import Session, Step

Row = dict[str, Any]

REPLAYED = (
    "id, mode, deal, occasion, opening, open_stock, moves, cursor, ms,"
    " assisted, coached, untimed, winnable, proved"
)
UNSOUND = (ValueError, TypeError, LookupError, OverflowError)
LONGEST_MS = 10**12


@dataclass(slots=True)
class MoveText:
    """A game's timed moves. Writing them all afresh would slow the late moves of a long game."""

    text: str = ""
    count: int = 0
    last: Step | None = None

    def of(self, steps: list[Step]) -> str:
        if self.count >= len(steps) or steps[self.count] is not self.last:
            self.text, self.count = "", 0
        added = "".join(f" {step.move}@{step.ms}" for step in steps[self.count + 1 :])
        self.text, self.count, self.last = (self.text + added).lstrip(), len(steps) - 1, steps[-1]
        return self.text


def to_row(session: Session, moves: MoveText) -> Row:
    occasion, is_over = occasion_of(session), session.status is not Status.PLAYING
    outcome = outcome_of(session)
    return {
        "id": session.id,
        "mode": session.mode.key,
        "deal": session.deal,
        "occasion": session.occasion,
        "recorded": occasion.is_recorded,
        "opening": " ".join(map(str, session.opening)),
        "open_stock": session.open_stock,
        "proved": session.proved,
        "winnable": session.winnable,
        "place": "over" if is_over else "table",
        "outcome": outcome,
        "ranked": session.is_ranked or outcome == "won",
        "score": session.score,
        "goals": goals.earned(occasion.goals, session),
        "cursor": session.cursor,
        "ms": int(session.clock_ms),
        "assisted": session.assisted,
        "coached": session.coached,
        "untimed": session.untimed,
        "moves": moves.of(session.steps),
    }


def outcome_of(session: Session) -> str | None:
    """What the game would count as, were it to end here. Before any play, that is nothing."""
    if len(session.steps) <= 1 + session.mode.format.choices:
        return None
    if session.status is not Status.PLAYING:
        return "won" if session.status is Status.WON else "lost"
    return "won" if session.if_stopped is Status.WON else "left"


def replay(*values: Any) -> Job[Session]:
    """A game from its `REPLAYED` columns, a move in each slice. Raises one of `UNSOUND`."""
    key, mode, deal, occasion, opening, open_stock, moves, cursor, ms, *flags = values
    assisted, coached, untimed, winnable, proved = flags
    kinds = tuple(map(type, (key, deal, occasion, opening, moves, cursor)))
    if kinds != (str, int, str, str, str, int) or not key.isascii():
        raise TypeError("a column holds the wrong kind of value")
    played = tuple(map(parse_move, opening.split()))
    session = Session(ALL_MODES[mode], deal, occasion, opening=played, open_stock=bool(open_stock))
    for timed in moves.split():
        move, at = timed.split("@")
        session.clock_ms = _clock(int(at))
        session.play(parse_move(move))
        yield
    session.go_to(cursor)
    session.id, session.clock_ms = key, _clock(ms)
    session.assisted, session.coached, session.proved = bool(assisted), bool(coached), bool(proved)
    session.untimed = bool(untimed)
    session.winnable = bool(winnable) if winnable in (0, 1) else None
    return session


def _clock(ms: int) -> float:
    if not 0 <= ms <= LONGEST_MS:
        raise ValueError("no game lasts that long")
    return float(ms)
