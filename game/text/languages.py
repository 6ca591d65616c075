"""The languages that there are, how people name them, and the one in use."""

import json
import os
import re
import sys
import unicodedata
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from gettext import GNUTranslations, NullTranslations
from pathlib import Path

FOLDER = Path(__file__).parent / "catalogues"
CONVENTIONS = FOLDER / "conventions.json"


@dataclass(frozen=True, slots=True)
class Language:
    """A language's names, and how it writes numbers and dates. All of it comes from CLDR.

    `regions.in_region` gives it the forms of another country.
    """

    code: str  # such as pt_BR
    name: str  # in the language itself
    aliases: list[str]
    group_mark: str
    decimal_mark: str
    group_size: int  # of those before the last three digits: 2 in India's 12,34,567
    percent: str
    months: list[str]
    short_months: list[str]
    weekdays: list[str]  # from Monday
    short_weekdays: list[str]
    first_weekday: int
    dates: dict[str, str]


LANGUAGES = {
    code: Language(code, **conventions)
    for code, conventions in json.loads(CONVENTIONS.read_bytes()).items()
}
ENGLISH = LANGUAGES["en"]

_current = ENGLISH
_catalogue = NullTranslations()


def current_language() -> Language:
    return _current


def current_catalogue() -> NullTranslations:
    return _catalogue


def use_language(language: Language, catalogue: NullTranslations | None = None) -> None:
    """Only the window calls this, so the commands and the Python API stay in English."""
    global _current, _catalogue
    _current, _catalogue = language, catalogue or read_catalogue(language)


def read_catalogue(language: Language) -> NullTranslations:
    if language.code == ENGLISH.code:
        return NullTranslations()
    with (FOLDER / f"{language.code}.mo").open("rb") as file:
        return GNUTranslations(file)


def find_language(text: str) -> Language | None:
    """By a tag, a locale or a name: `de`, `pt-br`, `fr_CA.UTF-8`, `Español`, `German`.

    A region that has no catalogue of its own gets its language's.
    """
    locale = re.split(r"(?<=\w)[.@]", text)[0]
    words = _words(locale)
    if words in (["c"], ["posix"]):
        return ENGLISH
    names = {
        "".join(_words(name)): language
        for language in LANGUAGES.values()
        for name in (*language.aliases, language.name, language.code)
    }
    for count in range(len(words), 0, -1):
        start, rest = "".join(words[:count]), words[count:]
        # Only a script or a region follows a code: "en español" doesn't mean English.
        if start in names and (len(start) > 3 or all(len(word) <= 4 for word in rest)):
            return names[start]
    return None


def _words(text: str) -> list[str]:
    """Without case, accents, punctuation, or the invisible marks that pasting adds."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    plain = "".join(sign for sign in letters if unicodedata.category(sign) not in ("Mn", "Cf"))
    return re.findall(r"[^\W_]+", plain)


def system_language(desktop_tags: Callable[[], Iterable[str]]) -> Language:
    """The first of the player's languages that we have. Windows and macOS tell the desktop."""
    tags = desktop_tags() if sys.platform in ("win32", "darwin") else _posix_tags()
    return next(filter(None, map(find_language, tags)), ENGLISH)


def _posix_tags() -> list[str]:
    # In gettext's order. SDL would put LANG before LANGUAGE, and overlook the two between.
    locales = filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG")))
    return [*os.environ.get("LANGUAGE", "").split(":"), next(locales, "")]
