"""What the map says about its places."""

from game.progress.stalls import STREETS, StallKind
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
}


def why_shut(place: Place, progress: MapProgress) -> str:
    """Empty if it is open."""
    if progress.is_open(place):
        return ""
    street = place.street
    if street.number > progress.open_streets:
        master = STREETS[street.number - 2].road[-1]
        return _("Win “{stall}” to open this street.", stall=master.name)
    if place.stall and place.in_alley:
        return _("Win “{stall}” to open this alley.", stall=street.turning(place.stall).name)
    return _("Light more of the road to open this stall.")
