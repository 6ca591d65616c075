"""What a goal's few words leave unsaid."""

from game.text import N_, _

_BENDS = N_("A bend is a corner in the path that joins a pair.")
_MEANINGS = {
    "chain": N_("A chain is plays in a row with no draw between them."),
    "suit-run": N_("Playing another suit starts the count again. A draw doesn’t."),
    "low-fills": N_("Play a card of the carpet while a low card is on top of the waste."),
    "waste-plays": N_("Only cards that go straight from the waste to an arch count."),
    "suit-home": N_("The whole suit must be in its arch before the stock is empty."),
    "bends": _BENDS,
    "straight": _BENDS,
    "lane": N_("The lane is the line of studs round the board."),
}


def goal_meaning(kind: str) -> str:
    """For a goal of this kind."""
    star = _("Win the game for this star.") if kind == "win" else _("Do this and win, for a star.")
    return f"{star} {_(_MEANINGS[kind])}" if kind in _MEANINGS else star
