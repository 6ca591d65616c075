"""Reads back a puzzle's code or name, in any of the game's languages."""

import re

from game.progress.puzzles.catalogue import Puzzle, puzzles
from game.progress.puzzles.occasion import PUZZLE
from game.rules import NotationError
from game.rules.notation import LONGEST_NAME, tidy
from game.text.deals import LONGEST_MESSAGE, codes_in, spellings, two_deals, unaccented

_ID = r"[a-z]\d[a-z]{2}\d"  # as the maker writes them
_MARKS = "\"'`*_.,!?()[]<> "  # that a message puts round one


def code_in(message: str) -> str:
    """The puzzle's code that a text gives, if any. The puzzle needn't exist."""
    text = unaccented(tidy(message, "a deal", LONGEST_MESSAGE))
    name = f"(?:{'|'.join(spellings(PUZZLE, 'Puzzle'))})"
    whole = re.fullmatch(rf"(?:{name}[ /\\:#-]+|#? ?(?={_ID}))(\w+)/?", text.strip(_MARKS))
    # Inside a message, `puzzle #2` may be any puzzle at all, so there it must look like an id.
    inside = rf"(?<![^\W_]){name}(?:/(?=\w)|[ /\\:#'*`]+(?={_ID}))([^\W_]+)"
    names = [whole[1]] if whole else re.findall(inside, text)
    codes = list(dict.fromkeys(f"{PUZZLE}/{each}" for each in names))
    if codes and len(every := codes + codes_in(message)) > 1:
        raise two_deals(*every[:2])
    return codes[0] if codes else ""


def puzzle_in(message: str) -> Puzzle | None:
    """None if it names no puzzle. Raises `NotationError` if it names one that there isn't."""
    code = code_in(message)
    return _known(code.partition("/")[2]) if code else None


def read_id(text: str) -> Puzzle:
    """Where nothing but a puzzle can be meant."""
    plain = tidy(text, "a puzzle's id", LONGEST_MESSAGE)
    return puzzle_in(text) or _known(plain[:LONGEST_NAME])


def _known(name: str) -> Puzzle:
    if not name:
        raise NotationError("the puzzle's id is missing")
    if name not in puzzles():
        raise NotationError(f"there is no puzzle with the id '{name}'", "no-puzzle", text=name)
    return puzzles()[name]
