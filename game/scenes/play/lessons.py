"""The captions with which a first game teaches itself."""

from collections.abc import Callable

from game.rules import DRAW, Blockade, Carpet, FourByTen, Mode, State, Status
from game.session.session import Session

_MARKED_MOVES = 3
_WORTH_HAVING, _WORTH_AVOIDING = 6, 9


def _carpet(session: Session) -> str:
    state = session.state
    plays = [move.cards[0] for move in state.legal_moves() if move != DRAW]
    played = sum(top.rank - 1 for top in state.foundations)
    if not state.stock:
        return "The stock is out, so there is nothing to wait for. Play all that you can."
    if not plays:
        return "Each arch shows the card that it wants next. None is here, so click the stock."
    if not state.waste:
        if played:
            return "With no waste, a gap fills from the stock, unseen. Draw to look first."
        return "Build each suit up from its ace. Click a card that an arch is asking for."
    top = state.waste[0]
    if top in plays:
        return f"The {top.words} can go straight from the waste to its arch."
    if top.rank >= _WORTH_AVOIDING:
        return (
            f"A play now would pull the {top.words} into the carpet."
            " If room is tight, hold it back and draw for a lower card."
        )
    if top.rank <= _WORTH_HAVING:
        return (
            f"A good moment to play: the gap will take the {top.words}, and low cards leave soon."
        )
    return "Each play pulls the top of the waste into the gap. Play now, or draw for a lower card."


def _four_by_ten(session: Session) -> str:
    lessons = (
        "Click two cards that add up to ten. An ace is one, and a ten goes alone.",
        "Every removal buys time." if session.mode.countdown else "The stock fills the gaps.",
        "Jacks, queens and kings stay. Clear all the rest.",
        "Quick removals raise the multiplier, and a pair in one suit is worth more.",
    )
    return _in_turn(lessons, session)


def _blockade(session: Session) -> str:
    lessons = (
        "Click two cards that make ten and can be joined: neighbours, or round the outer lane.",
        "A path may bend twice, and crosses only empty cells and the lane.",
        "The stock fills gaps in the order shown. Steer its face cards to where they block least.",
        "Faces never leave, so keep a way open to every number card.",
    )
    return _in_turn(lessons, session)


def _in_turn(lessons: tuple[str, ...], session: Session) -> str:
    index = (session.cursor + 1) // 2
    return lessons[index] if index < len(lessons) else ""


_TEACHERS: dict[type[State], Callable[[Session], str]] = {
    Carpet: _carpet,
    FourByTen: _four_by_ten,
    Blockade: _blockade,
}


def lesson(session: Session, taught: str) -> str:
    """`taught` is the setting that lists the modes whose first game is over."""
    teacher = _TEACHERS.get(session.mode.rules)
    due = session.status is Status.PLAYING and session.mode.key not in taught.split()
    return teacher(session) if teacher and due else ""


def points_at_cards(session: Session) -> bool:
    """Whether the lesson marks what can be played. In a game of pairs that is nearly every card."""
    return session.cursor < _MARKED_MOVES and bool(session.state.foundations)


def now_taught(taught: str, mode: Mode) -> str:
    return " ".join(dict.fromkeys([*taught.split(), mode.key]))
