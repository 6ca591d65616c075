"""The captions with which a first game teaches itself."""

from game.progress.occasions import occasion_of
from game.rules import ALL_MODES, Mode, Status
from game.session.session import Session
from game.table.games import spec_for
from game.text import _

_MOVES_A_LESSON = 2


def lesson(session: Session, taught: str) -> str:
    """`taught` is the setting that lists the modes whose first game is over."""
    if session.status is not Status.PLAYING:
        return ""
    if (own := occasion_of(session).caption(session)) is not None:
        return own
    teaching = spec_for(session.mode).teaching
    known = [spec_for(ALL_MODES[key]).teaching for key in taught.split() if key in ALL_MODES]
    if teaching.tutor and all(other.tutor is not teaching.tutor for other in known):
        return teaching.tutor(session)
    new = [text for text in teaching.lessons if all(text not in other.lessons for other in known)]
    index = (session.cursor + 1) // _MOVES_A_LESSON
    return _(new[index]) if index < len(new) else ""


def now_taught(taught: str, mode: Mode) -> str:
    return " ".join(dict.fromkeys([*taught.split(), mode.key]))
