"""What the map says about its places."""

from game.progress.stalls import StallKind
from game.scenes.journey.places import MapProgress, Place
from game.text import N_, _

KIND_ICONS = {
    StallKind.DEAL: "cards",
    StallKind.PUZZLE: "puzzle",
    StallKind.ENDGAME: "flag",
    StallKind.RACE: "bolt",
    StallKind.TWIST: "puzzle",
}
KIND_NAMES = {
    StallKind.DEAL: N_("Full deal"),
    StallKind.PUZZLE: N_("Puzzle"),
    StallKind.ENDGAME: N_("Endgame"),
    StallKind.RACE: N_("Race"),
    StallKind.TWIST: N_("Puzzle"),
}


def why_shut(place: Place, progress: MapProgress) -> str:
    """Empty if it is open."""
    if progress.is_open(place):
        return ""
    if place.street.number <= progress.open_streets:
        return _("Light more of this street to open this stall.")
    return _("Win the master’s stall before this gate to open it.")
