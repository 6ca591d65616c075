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
# Each twist's, by the name of its mode.
RULES = {
    "paths": N_("A pair needs a clear path, with two bends at most."),
    "sampler": N_("Build each suit up from its ace, with every card in view."),
    "tiles": N_("Cards and courts fall into the gaps."),
    "blend": N_("Two or three cards make ten, in straight lines from one of them."),
    "jar": N_("A jar holds one card from the waste, until it is played."),
    "mirrors": N_("A beam joins a pair, and courts are mirrors that turn it."),
    "hammer": N_("A ten breaks one court beside it."),
    "swap": N_("Once, swap the waste’s top card with one in the carpet."),
    "steer": N_("The stock is face up, and fills the gaps that you make."),
    "turn": N_("Once, turn the waste over."),
    "comets": N_("A beam joins a pair, and both cards and mirrors fall."),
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
