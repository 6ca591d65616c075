"""Reads cards, moves, deal numbers and codes the way that people write them."""

import re
import unicodedata
from collections.abc import Iterable
from functools import partial
from itertools import groupby

from game.rules.cards import DECK, LAST_DEAL, Card
from game.rules.modes import ALL_MODES, GAMES, Mode
from game.rules.moves import DRAW, Move, MoveKind, WordMove

LONGEST_NAME = 80
LONGEST_MOVES = 4000
NUMERALS = {"2": "II", "3": "III"}  # a level, as a code and as a title write it

_CARDS = {str(card).lower(): card for card in DECK}
_CARD = "(?:10|[2-9atjqk]) ?[cdhs]"
_SIGNS = str.maketrans(
    dict(zip("♣♦♥♠♧♢♡♤", "cdhscdhs", strict=True))
    | dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-")  # dashes
    | dict.fromkeys("\u2018\u2019\u201c\u201d\u201e«»", "'")  # curly quotes
    | dict.fromkeys("\ufe0e\ufe0f", "")  # what makes a suit sign an emoji
)
_QUOTES = " \"'`"
_CONTROLS = "".join(map(chr, range(33)))
# What a byte in the wrong encoding becomes: a control code, an escape or the replacement mark.
_UNDECODED = re.compile(r"[\x80-\x9f\ud800-\udfff\ufffd]")
_GAME_NICKNAMES = {"4x10": "four-by-ten", "4×10": "four-by-ten", "4by10": "four-by-ten"}
_LIST_MARK = re.compile(r"(?<!:)\b\d+[.)](?= ?['\"]?\w)|->|[→>•]|(?<!\S)[-*](?!\S)")
_SPACED_CARD = re.compile(r"\b(10|[2-9atjqk]) ([cdhs])\b")
_WHOLE_NUMBER = re.compile(r"\d+|\d{1,3}([,.' _\u066c])\d{3}(\1\d{3})*|\d\d?(,\d\d)+,\d{3}")


class NotationError(ValueError):
    """Text that names no card, move, deal or mode.

    The message says why in English. `code` and `facts` say it for any language.
    """

    def __init__(self, reason: str = "", code: str = "", **facts: object) -> None:
        super().__init__(reason)
        self.code = code
        self.facts = facts


def tidy(text: str, what: str, longest: int = LONGEST_NAME) -> str:
    """Lower case and single spaces, without the quotes and invisible marks that pasting adds."""
    if len(text) > longest:
        raise NotationError(
            f"{what} can't be longer than {longest:,} characters", "too-long", longest=longest
        )
    if bad := _UNDECODED.search(text):
        place = bad.start() + 1
        raise NotationError(
            f"{what} has a byte that isn't valid text, at character {place}: type it again",
            "undecodable",
            place=place,
        )
    plain = " ".join(_plain_forms(text).translate(_SIGNS).lower().split())
    return "".join(map(_shown, plain.strip(_CONTROLS))).strip(_QUOTES)


def _plain_forms(text: str) -> str:
    """Wide letters and the like as ordinary ones. `²` and `½` stay, or `12²` would be 122."""
    runs = groupby(text, key=lambda letter: unicodedata.category(letter) == "No")
    return "".join(
        "".join(run) if stays else unicodedata.normalize("NFKC", "".join(run))
        for stays, run in runs
    )


def _shown(letter: str) -> str:
    """Only formatting marks are dropped. Dropping anything else could join two numbers."""
    if unicodedata.category(letter) == "Cf":
        return ""
    return letter if letter.isprintable() else "?"


def parse_card(text: str) -> Card:
    name = tidy(text, "a card")
    card = _CARDS.get(name.replace(" ", "").replace("10", "t"))
    if card is None:
        raise NotationError(f"'{name}' is not a card: write rank then suit, like 2H, 10S or QD")
    return card


def parse_move(text: str) -> Move:
    """`draw`, cards joined by `+`, or a word with any name and cards after colons."""
    written = _close_up(tidy(text, "a move"))
    if written == "draw":
        return DRAW
    word, *rest = re.split("[ :]+", written.strip(":"), maxsplit=1)
    if kind := _move_kinds().get(word.replace("-", "")):
        return _parse_word_move(kind, "".join(rest))
    return Move(*_parse_cards(written))


def _parse_cards(text: str) -> tuple[Card, ...]:
    return tuple(map(parse_card, text.split("+")))


def _parse_word_move(kind: MoveKind, text: str) -> Move:
    name, cards = "", text
    if kind.noun:
        name, _, cards = text.partition(":")
        names = _names(kind.noun)
        if not name:
            raise NotationError(f"{kind.word} needs a {kind.noun}, like {kind.word}:{names[0]}")
        if name not in names:
            raise NotationError(f"'{name}' is not a {kind.noun}: `show` lists the legal moves")
    if cards and not kind.takes_cards:
        raise NotationError(f"{kind.word} takes no cards")
    return WordMove(kind.word, name, _parse_cards(cards) if cards else ())


def _move_kinds() -> dict[str, MoveKind]:
    return {kind.word: kind for mode in ALL_MODES.values() for kind in mode.rules.move_kinds}


def _names(noun: str, with_cards: bool = False) -> list[str]:
    named = (mode.format.names(noun, with_cards) for mode in ALL_MODES.values())
    return list(dict.fromkeys(name for names in named for name in names))


def _close_up(text: str) -> str:
    """Rewrites each move in tidied text as one word: `buy pepper mill` as `buy:pepper-mill`."""
    for kind in _move_kinds().values():
        if kind.word not in text:
            continue
        if kind.noun:
            names = {_squeezed(name): name for name in _names(kind.noun)}
            any_name = "|".join(name.replace("-", "[ _-]?") for name in names.values())
            named = rf"\b({kind.word})[ :=_-]*['\"]?(?:the )?({any_name})\b['\"]?"
            text = re.sub(named, partial(_with_colon, names), text)
        if kind.takes_cards:
            # After a name that takes none, cards are the next move.
            takers = "|".join(_names(kind.noun, with_cards=True))
            head = rf"{kind.word}:(?:{takers})" if kind.noun else kind.word
            gap = "[ :=]+(?:on )?" if kind.noun else "[ :=_-]*['\"]?"
            text = re.sub(rf"\b({head}){gap}(?={_CARD}\b)", r"\1:", text)
            text = re.sub(rf"\b({head}:{_CARD}) (?:with|and) (?={_CARD}\b)", r"\1+", text)
    return text.replace("stay till dawn", "stay")  # as its button says


def _with_colon(names: dict[str, str], found: re.Match[str]) -> str:
    return f"{found[1]}:{names[_squeezed(found[2])]}"


def _squeezed(name: str) -> str:
    return re.sub("[ _-]", "", name)


def parse_moves(text: str) -> list[Move]:
    """Moves separated by spaces, commas or the like. JSON and numbered lists are read too."""
    written = _close_up(tidy(text, "a list of moves", LONGEST_MOVES))
    written = _SPACED_CARD.sub(r"\1\2", _LIST_MARK.sub(" ", written))
    words = re.findall(r"[^ ,;.|\[\]\"'`]+", re.sub(r" ?\+ ?", "+", written))
    moves = []
    for count, word in enumerate(words, 1):
        try:
            moves.append(parse_move(word))
        except NotationError as error:
            raise NotationError(f"move {count}: {error}") from None
    return moves


def parse_initials(text: str, room: int) -> str:
    """Capitals and digits, without the dots and spaces of `J. R. T.`."""
    letters = re.sub("[ .-]", "", tidy(text, "initials"))
    is_name = all(letter.isalpha() or letter.isdecimal() for letter in letters)
    is_gap = re.fullmatch(r"[\s.-]+", text)
    if not (is_gap or (is_name and 0 < len(letters) <= room)):
        raise NotationError("initials are one to three letters or digits", "initials")
    return "".join(letter if len(letter.upper()) > 1 else letter.upper() for letter in letters)


def whole_number(text: str) -> int | None:
    """A number with or without marks between its thousands, or None if the text isn't one."""
    if not _WHOLE_NUMBER.fullmatch(text.removeprefix("-")):
        return None
    return int(re.sub(r"[^\d-]", "", text))


def parse_deal(text: str) -> int:
    """A deal number, such as `12345` or `#12,345`."""
    written = tidy(text, "a deal number")
    digits = re.sub(r"^(deal|n\.?[or°]\.?)? ?#? ?", "", written).rstrip(".")
    if not digits:
        raise NotationError("the deal number is missing", "no-deal")
    number = whole_number(digits)
    if number is None:
        raise NotationError(
            f"'{written}' is not a deal number: write a whole number, like 617",
            "not-a-deal",
            text=written,
        )
    if not 1 <= number <= LAST_DEAL:
        raise NotationError(
            f"deal numbers run from 1 to {LAST_DEAL:,}, not {number:,}",
            "deal-range",
            last=LAST_DEAL,
            number=number,
        )
    return number


def find_mode(game: str, mode: str = "classic") -> Mode:
    """A mode by its names, such as `Four by Ten` and `Rush`."""
    game_name = _choose(game, "game", "not-a-game", GAMES)
    names = [known.name for known in ALL_MODES.values() if known.game == game_name]
    mode_name = _choose(mode, f"{GAMES[game_name]} mode", "not-a-mode", names)
    return ALL_MODES[f"{game_name}/{mode_name}"]


def parse_code(text: str, default: Mode) -> tuple[Mode, int]:
    """`carpet/doormat/408`, `carpet/408`, or a bare number, which is a deal of `default`."""
    *names, number = re.split(r"[/\\]", tidy(text, "a deal code").strip("/"))
    if len(names) > 2:
        raise NotationError("a code has three parts, like carpet/doormat/408", "code-parts")
    return (find_mode(*names) if names else default), parse_deal(number)


def _choose(text: str, what: str, code: str, names: Iterable[str]) -> str:
    written = tidy(text, f"a {what}")
    known = {name.replace("-", ""): name for name in names}
    squeezed = _squeezed(written)
    for digit, numeral in NUMERALS.items():
        squeezed = re.sub(f"(?<!i){numeral.lower()}$", digit, squeezed)
    name = known.get(_GAME_NICKNAMES.get(squeezed, squeezed).replace("-", ""))
    if name is None:
        choices = ", ".join(known.values())
        message = f"'{written}' is not a {what}: choose from {choices}"
        raise NotationError(message, code, text=written, choices=choices)
    return name
