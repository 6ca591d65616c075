"""The player's own figures, from what is stored of their games at the stalls."""

from collections.abc import Mapping
from typing import NamedTuple

from game.progress import journey
from game.progress.career import Career, Effort
from game.progress.stalls import STALLS
from game.scenes.base.seal import SEAL, about_seal
from game.text import _, ngettext
from game.text.formats import clock, out_of


class Figure(NamedTuple):
    """Its words are in the player's language."""

    name: str
    sprite: str
    value: str
    label: str
    about: str


def figures(career: Career, efforts: Mapping[str, Effort]) -> list[Figure]:
    """Time and tries are left out where there is nothing to tell."""
    earned, tried = career.earned, {each: efforts[each] for each in STALLS if each in efforts}
    stars = out_of(journey.total_stars(earned), journey.MOST_STARS)
    lit = out_of(len(journey.stars(earned)), len(STALLS))
    seals = out_of(len(career.seals.intersection(STALLS)), len(STALLS))
    found = [
        Figure("stars", "ui/star", stars, _("Stars"), _("Stars add up over tries.")),
        Figure(
            "stalls", "icons/stall", lit, _("Stalls lit"), _("On the road and in the side alleys.")
        ),
        Figure("seals", SEAL, seals, _("Gilt seals"), about_seal()),
    ]
    if ms := sum(effort.ms for effort in tried.values()):
        about = _("All your tries at the stalls, added up.")
        found.append(Figure("time", "icons/clock", clock(ms), _("Time on the road"), about))
    hardest = max(tried, key=lambda each: (tried[each].tries, tried[each].ms), default=None)
    if hardest and tried[hardest].tries > 1:
        tries = ngettext("{count} try", "{count} tries", tried[hardest].tries)
        about = _("The stall that took you most tries.")
        found.append(Figure("tries", "icons/restart", tries, STALLS[hardest].name, about))
    return found
