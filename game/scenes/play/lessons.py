"""The captions and marks with which a first game teaches itself."""

from game.progress.occasions import occasion_of
from game.rules import ALL_MODES, Mode, Move, Status
from game.session.blame import blameless_moves
from game.session.session import Session
from game.table.games.registry import spec_for
from game.table.setup import Teaching
from game.text import _

_MOVES_A_LESSON = 2


def lesson(session: Session, taught: str) -> str:
    """`taught` is the setting that lists the modes whose first game is over."""
    if session.status is not Status.PLAYING:
        return ""
    if (own := occasion_of(session).caption(session)) is not None:
        return own
    teaching = spec_for(session.mode).teaching
    known = _known(taught)
    if teaching.tutor and _has_a_new_tutor(teaching, known):
        return teaching.tutor(session)
    new = [text for text in teaching.lessons if all(text not in other.lessons for other in known)]
    index = (session.cursor + 1) // _MOVES_A_LESSON
    return _(new[index]) if index < len(new) else ""


def marked_moves(session: Session, taught: str) -> frozenset[Move]:
    """What a first game points at until its first few plays are made."""
    teaching = spec_for(session.mode).teaching
    is_early = sum(bool(move.cards) for move in session.moves) < teaching.marked_moves
    # To point at a good move would give a puzzle away.
    is_a_puzzle = session.open_stock or occasion_of(session).is_judged
    if is_early and not is_a_puzzle and _has_a_new_tutor(teaching, _known(taught)):
        return blameless_moves(session.state)
    return frozenset()


def _known(taught: str) -> list[Teaching]:
    return [spec_for(ALL_MODES[key]).teaching for key in taught.split() if key in ALL_MODES]


def _has_a_new_tutor(teaching: Teaching, known: list[Teaching]) -> bool:
    return all(other.tutor is not teaching.tutor for other in known)


def now_taught(taught: str, mode: Mode) -> str:
    return " ".join(dict.fromkeys([*taught.split(), mode.key]))
