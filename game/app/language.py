"""Which language the window speaks: the one asked for this run, the setting, or the system's."""

import sys

import pygame

from game.engine.desktop.region import formats_locale
from game.text.languages import Language, find_language, system_language
from game.text.regions import Region, desktop_region, in_region, parse_locale, posix_region


def choose_language(tag: str | None) -> Language:
    """In the system's region, unless the tag names another than its catalogue's, as `es_MX` does.

    A language that this release lacks may be a later one's, and counts as no choice.
    """
    chosen, named = find_language(tag or ""), parse_locale(tag or "")
    if chosen and named.territory and tag != chosen.code:
        return in_region(chosen, Region(named, named))
    return in_region(chosen or system_language(_desktop_tags), system_region())


def system_region() -> Region:
    if sys.platform in ("win32", "darwin"):
        return desktop_region(formats_locale(), next(iter(_desktop_tags()), ""))
    return posix_region()


def _desktop_tags() -> list[str]:
    locales = pygame.system.get_pref_locales()
    return [f"{locale['language']}_{locale['country'] or ''}" for locale in locales]
