"""What each mode is called and how it is introduced."""

import re
from typing import NamedTuple

from game.rules import GAMES, Mode, parse_card
from game.ui.text import sentence


class Blurb(NamedTuple):
    line: str
    difficulty: str
    featured: bool = False


NO_WIN_AT_ALL = "Nobody could win this deal, so it won’t break your streak."

TAGLINES = {
    "carpet": "Build four suits from ace to king. Timing is everything.",
    "four-by-ten": "Clear the board in pairs that make ten.",
}

# In the order of the select screen
BLURBS = {
    "carpet/classic": Blurb("Twenty cards, and room for a mistake or two.", "Gentle"),
    "carpet/runner": Blurb("Sixteen cards. Patience pays.", "Tricky"),
    "carpet/doormat": Blurb("Twelve cards, and mostly luck.", "Harsh"),
    "four-by-ten/rush": Blurb("Board after board. Every ten buys time.", "Frantic", featured=True),
    "four-by-ten/classic": Blurb("Can’t be lost: a race for score and time.", "Easy"),
    "four-by-ten/blockade": Blurb("Pairs need a clear path, and faces are walls.", "Hard"),
}


def mode_title(mode: Mode) -> str:
    return f"{GAMES[mode.game]} · {mode.name.title()}"


def spoken(reason: str) -> str:
    """A reason from the rules as a sentence, with its cards in words."""
    name = r"\b[A2-9TJQK][CDHS]\b"
    return sentence(re.sub(name, lambda found: f"the {parse_card(found[0]).words}", reason))


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
