"""The words and pictures of How to play."""

from typing import NamedTuple

from game.rules import Blockade, Carpet, FourByTen, Mode, scoring


class Topic(NamedTuple):
    """A picture is rows of `7H`, `KS*` (stone), `back`, `ten`, `star`, icon names or `.` (gap)."""

    heading: str
    picture: str
    text: str
    path: tuple[tuple[int, int], ...] = ()  # (column, row) corners of a beam over the picture


CONTROLS = (
    ("Click or drag", "Play a card, or pick a pair"),
    ("Arrows, Tab", "Move the focus"),
    ("Enter, Space", "Use what has the focus"),
    ("D", "Draw from the stock"),
    ("Ctrl+Z, Ctrl+Y", "Undo, redo"),
    ("H", "Hint"),
    ("B", "Take me back, when offered"),
    ("F", "Finish, when offered"),
    ("N", "New deal"),
    ("Ctrl+C", "Copy the deal’s code"),
    ("M", "Sound on or off"),
    ("F11, Alt+Enter", "Full screen on or off"),
    ("F1", "How to play"),
    ("Esc", "Back one step, or the menu"),
)


def rules(mode: Mode) -> tuple[Topic, ...]:
    if mode.countdown:
        return (_PAIRS, _FACES, _clock(mode))
    size = f"{mode.rows} rows of {mode.columns}"
    return tuple(topic._replace(text=topic.text.format(size)) for topic in _RULES[mode.rules])


def score(mode: Mode) -> tuple[Topic, ...]:
    two, three = mode.pars
    win = "Each cleared board adds" if mode.countdown else "A win adds"
    stars = Topic(
        "Stars",
        "star star star",
        f"{win} {scoring.WIN_POINTS:,} and earns a star. Two stars take {two:,} points,"
        f" and three take {three:,}.",
    )
    return (_POINTS[mode.rules], stars, _NO_COACH if mode.countdown else _COACH)


def _clock(mode: Mode) -> Topic:
    clock = mode.countdown
    assert clock
    return Topic(
        "Beat the clock",
        "6C plus 4H next clock",
        f"You start with {clock.start_ms // 1000} seconds. Each removal buys"
        f" {clock.removal_ms / 1000:g} more on the first board, and {1 - clock.decay:.0%} less on"
        " each new one. The run ends with the clock, and counts as won if you cleared a board.",
    )


_PAIRS = Topic(
    "Make ten",
    "7H plus 3S next ten",
    "Click two cards that add up to ten, or drag one onto the other. Suits don’t matter, and an"
    " ace is one. A ten goes alone, with one click.",
)
_FACES = Topic(
    "Faces stay",
    "JC* QH* KS*",
    "Jacks, queens and kings never leave. The stock fills gaps in reading order, and play goes on"
    " when it runs out. Clear all but the twelve faces.",
)
_RULES = {
    Carpet: (
        Topic(
            "Build the suits",
            "AH next 2H next 3H",
            "The carpet is {}. Each arch takes its suit in order, up to the king. Click a card in"
            " the carpet or on top of the waste to send it home. Get all 52 there to win.",
        ),
        Topic(
            "Draw and refill",
            "back next 5D next .",
            "Click the stock to turn a card onto the waste; there is no redeal. A gap fills at"
            " once from the waste or, if that is empty, the stock. With no stock and no play, the"
            " game is lost.",
        ),
        Topic(
            "Hold a play back",
            "KS close 4C check",
            "Every play pulls the waste’s top card into the carpet, where a king sits for ages."
            " So keep a playable card waiting, and draw until the top card is a 6 or lower.",
        ),
    ),
    FourByTen: (
        _PAIRS,
        _FACES,
        Topic(
            "A race",
            "TD next ten",
            "There is always a move, so this game can’t be lost. Play it for score and time, or"
            " try Blockade and Rush for some danger.",
        ),
    ),
    Blockade: (
        _PAIRS,
        Topic(
            "Find a path",
            "8D KS* 2C\n. . .",
            "A pair must be joined by straight lines with at most two bends, across empty cells"
            " and the lane round the board. Cards that share a side always join, and a ten needs"
            " no path.",
            path=((0, 0), (0, 1), (2, 1), (2, 0)),
        ),
        Topic(
            "Place the walls",
            "QD next . next QD*",
            "Faces never leave. The stock is face up and fills gaps in reading order, so choose"
            " where its faces land. Clear all the rest to win; with no move left, you lose.",
        ),
    ),
}

_PAIR_POINTS = (
    f"Each card is worth {scoring.CARD_POINTS}, and a pair in one suit {scoring.SUIT_POINTS} more."
)
_POINTS = {
    Carpet: Topic(
        "Timing and chains",
        "4C next 5C next flame",
        f"A play is worth {scoring.PLAY_POINTS}. While the stock lasts, pulling in a"
        f" {scoring.LOW_RANK} or lower from the waste adds {scoring.TIMING_POINTS}.\nPlays with no"
        f" draw between form a chain. Each link adds {scoring.LINK_POINTS} more than the last, or"
        f" {scoring.LINK_POINTS * scoring.WASTE_FACTOR} if the waste has cards, up to link"
        f" {scoring.CHAIN_CAP}.",
    ),
    FourByTen: Topic(
        "Be quick",
        "9D plus AD next flame",
        f"{_PAIR_POINTS} Each removal within {scoring.QUICK_MS // 1000} seconds of the last raises"
        f" the multiplier, up to ×{scoring.MULTIPLIER_CAP}. A refused pair costs only time.",
    ),
    Blockade: Topic(
        "Take your time",
        "9D plus AD next ten",
        f"{_PAIR_POINTS} Each bend in a path adds {scoring.BEND_POINTS}. Time doesn’t count.",
    ),
}
_COACH = Topic(
    "The coach",
    "hint back rewind",
    "Hints know the order of the stock, and show a move that keeps the win alive. After a loss,"
    " Take me back rewinds to where there was another way. A game with a hint or an undo still"
    " counts, marked as assisted.",
)
_NO_COACH = Topic(
    "On your own",
    "back clock back",
    "A run has no undo and no hints, and pausing hides the cards.",
)
