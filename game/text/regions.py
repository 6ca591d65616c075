"""Where the player lives, which decides how a language writes figures and dates."""

import json
import os
import re
from dataclasses import replace
from functools import cache
from typing import Any, NamedTuple

from game.text.languages import FOLDER, Language

REGIONS = FOLDER / "regions.json"
WORLD = "001"  # CLDR's territory for whatever has no forms of its own
# A territory follows the language and any script. macOS adds `@rg=dezzzz` for one that was chosen.
_TAG = re.compile(r"\W*([a-z]{2,3})(?:[-_ ][a-z]{4})?[-_ ]([a-z]{2}|[0-9]{3})(?![a-z0-9])")
_CHOSEN = re.compile(r"\brg[=-]([a-z]{2})")


class Locale(NamedTuple):
    language: str = ""
    territory: str = ""  # such as MX, or 419 for Latin America


class Region(NamedTuple):
    figures: Locale = Locale()
    dates: Locale = Locale()
    own_figures: bool = False  # they were set apart from the system's language, so hold in any


def parse_locale(tag: str) -> Locale:
    """Such as `es_MX.UTF-8` or `zh-Hant-TW`. One that names no territory is empty."""
    found, chosen = _TAG.match(tag.lower()), _CHOSEN.search(tag.lower())
    return Locale(found[1], (chosen[1] if chosen else found[2]).upper()) if found else Locale()


def posix_region() -> Region:
    """The locales need not be installed. With none, LANGUAGE may still name a territory."""

    def locale(category: str) -> Locale:
        tag = next(filter(None, map(os.environ.get, ("LC_ALL", category, "LANG"))), "")
        named = parse_locale(tag)
        return named if named.territory else parse_locale(os.environ.get("LANGUAGE", ""))

    figures = locale("LC_NUMERIC")
    return Region(figures, locale("LC_TIME"), figures != locale("LANG"))


def desktop_region(formats: str, language: str) -> Region:
    """Windows and macOS have one locale for `formats`, and a first language beside it."""
    spoken, locale = parse_locale(language), parse_locale(formats)
    locale = locale if locale.territory else spoken
    return Region(locale, locale, not language.lower().startswith(locale.language))


def in_region(language: Language, region: Region) -> Language:
    """The language as it is written there. Where it isn't, only the week follows the region."""
    figures, dates, code = region.figures, region.dates, language.code.partition("_")[0]
    if not (figures.territory or dates.territory):
        return language
    locales = [f"{code}_{figures.territory}"]
    if region.own_figures or figures.language == code:
        locales[:0] = "_".join(figures), f"und_{figures.territory}"
    forms = {**_forms("marks", *locales), **_forms("percent", f"{code}_{figures.territory}")}
    if dates.territory:
        forms |= _forms("dates", f"{code}_{dates.territory}")
        forms |= _forms("weeks", dates.territory, WORLD)
    return replace(language, **forms)


def _forms(kind: str, *places: str) -> dict[str, Any]:
    """Those of the first place that CLDR knows."""
    rows = _table()[kind]
    return next((forms for place in places for names, forms in rows if place in names.split()), {})


@cache
def _table() -> Any:
    return json.loads(REGIONS.read_bytes())
