"""Reads back whatever the game prints as a deal, in any of its languages."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from gettext import NullTranslations

from game.rules import ALL_MODES, GAMES, Mode, NotationError, parse_code, parse_deal
from game.rules.notation import NUMERALS, tidy
from game.text.languages import LANGUAGES, read_catalogue
from game.text.titles import english_family, english_name

LONGEST_MESSAGE = 1000  # that a code is looked for in, such as a shared result

_BETWEEN = r"(?:[ /\\·•,:'\"]| - )*"  # the names, and the number
# It must end where its number plainly does: `12 34`, `12.5` and `12-34` are not deal 12.
_CODE = r"(?<![\w/-])(?:{})/\d+(?=[.,!?)'\"`*]*(?:$| (?=\W*[^\W\d])(?!to \d)| \D*$))"
# What follows the number on a receipt, and in the commands' headings.
_TAIL = re.compile(r"(#\d+|, deal \d+)(?: · |,? after |: ).*")


def codes_in(message: str) -> list[str]:
    tidy(message, "a deal", LONGEST_MESSAGE)
    code = _CODE.format("|".join(map(re.escape, ALL_MODES)))
    lines = (tidy(line, "a line", LONGEST_MESSAGE) for line in message.splitlines())
    lines = (line for line in lines if "No" not in map(unicodedata.category, line))  # such as ²
    return list(dict.fromkeys(found for line in lines for found in re.findall(code, line)))


def deal_in(message: str) -> str:
    """The deal that a longer text gives, or else the text itself, on one line."""
    codes = codes_in(message)
    if len(codes) > 1:
        raise two_deals(*codes[:2])
    return codes[0] if codes else _TAIL.sub(r"\1", re.sub(r"\s+", " ", message))


def read_deal(text: str, default: Mode) -> tuple[Mode, int]:
    """A code, or names and a number such as `Vier mal Zehn · Feilschen II #1.017`.

    A bare number is a deal of `default`, and so is `Classic #17` of its game.
    """
    written = tidy(deal_in(text), "a deal code")
    starts, readings = list(_modes_named(written, default)), {}
    for mode, rest in starts:
        with suppress(NotationError):
            number = parse_deal(rest)
            readings[mode.code(number)] = mode, number
    if len(readings) > 1:
        raise two_deals(*list(readings)[:2])
    if readings:
        return readings.popitem()[1]
    if not starts:
        return parse_code(written, default)
    mode, rest = min(starts, key=lambda start: len(start[1]))
    if re.search(r"[/\\]", rest):  # an unknown mode, or too many parts
        is_bare = _after(written, spellings(mode.game, GAMES[mode.game])) == {rest}
        return parse_code(f"{mode.game if is_bare else mode.key}/{rest}", default)
    return mode, parse_deal(rest)


def names_a_mode(text: str, default: Mode) -> bool:
    return any(_modes_named(tidy(deal_in(text), "a deal"), default))


def two_deals(one: str, other: str) -> NotationError:
    reason = f"that could be {one} or {other}: give one code"
    return NotationError(reason, "two-deals", one=one, other=other)


def _modes_named(text: str, default: Mode) -> Iterator[tuple[Mode, str]]:
    """Each way in which the text starts with names, and what is left of it."""
    if not re.search(r"[^\W\d]", text):
        return
    games = [(game, rest) for game in GAMES for rest in _after(text, spellings(game, GAMES[game]))]
    for game, rest in games or [("", text)]:
        found = [
            (mode, left)
            for mode in ALL_MODES.values()
            if game in ("", mode.game)
            for left in _after(rest, _names(mode))
        ]
        yield from [each for each in found if each[0].game == default.game] or found
        if game and not found:
            yield next(mode for mode in ALL_MODES.values() if mode.game == game), rest


def _names(mode: Mode) -> set[str]:
    """Patterns for what its table calls it, and what a daily deal or a release does."""
    name, _, level = mode.name.rpartition("-")
    if level not in NUMERALS:
        name, level = mode.name, ""
    names = spellings(mode.name, name.title(), level)
    if family := english_family(mode):
        shown = spellings(mode.name, english_name(mode.levels[0]), level)
        shelf = spellings(family.lower(), family)
        return names | {f"(?:(?:{'|'.join(shelf)}){_BETWEEN})?{each}" for each in shown}
    return names


def _after(text: str, names: Iterable[str]) -> set[str]:
    """What follows any of these names at the start."""
    plain = unaccented(text)
    matches = (re.match(rf"{_BETWEEN}{name}(?![\w-]){_BETWEEN}", plain) for name in names)
    return {text[match.end() :].rstrip("/") for match in matches if match}


@cache
def spellings(name: str, title: str, level: str = "") -> set[str]:
    """Patterns for a name in every language. Any may leave out its accents and spaces."""
    ends = (f" {level}", f" {NUMERALS[level]}") if level else ("",)
    titles = {name, *(each.gettext(title) + end for each in _catalogues() for end in ends)}
    plain = {unaccented(form) for each in titles for form in (each.lower(), each.casefold())}
    return {"[ _-]?".join(map(re.escape, re.split("[ -]", each))) for each in plain}


@cache
def _catalogues() -> list[NullTranslations]:
    return list(map(read_catalogue, LANGUAGES.values()))


def unaccented(text: str) -> str:
    """Letter for letter, so that places in it are places in the text."""
    return "".join(unicodedata.normalize("NFD", letter)[0] for letter in text)
