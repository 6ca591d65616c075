"""What the map says about its places."""

from game.progress import journey
from game.progress.stalls import StallKind
from game.scenes.journey.places import MapProgress, Place
from game.text import N_, _, ngettext

KIND_ICONS = {
    StallKind.DEAL: "cards",
    StallKind.PUZZLE: "puzzle",
    StallKind.ENDGAME: "flag",
    StallKind.RACE: "bolt",
}
KIND_NAMES = {
    StallKind.DEAL: N_("Full deal"),
    StallKind.PUZZLE: N_("Puzzle"),
    StallKind.ENDGAME: N_("Endgame"),
    StallKind.RACE: N_("Race"),
}


def stars_to_open(needed: int) -> str:
    return ngettext("Opens at {count} star", "Opens at {count} stars", needed)


def why_shut(place: Place, progress: MapProgress) -> str:
    """Empty if it is open."""
    if progress.is_open(place):
        return ""
    if place.street.number <= progress.open_streets:
        return _("Light more of this street to open this stall.")
    return ngettext(
        "Win {count} more star to open this street.",
        "Win {count} more stars to open this street.",
        journey.stars_needed(place.street.number) - progress.total,
    )
