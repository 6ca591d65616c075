"""Which language the window speaks: the one asked for this run, the setting, or the system's."""

import pygame

from game.text.languages import LANGUAGES, Language, system_language


def choose_language(code: str | None) -> Language:
    """A code that this release lacks may be a later one's, and counts as no choice."""
    return LANGUAGES.get(code or "") or system_language(_desktop_tags)


def _desktop_tags() -> list[str]:
    locales = pygame.system.get_pref_locales()
    return [f"{locale['language']}_{locale['country'] or ''}" for locale in locales]
