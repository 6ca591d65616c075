"""What stands on the cabinet's shelves, drawer by drawer."""

from typing import NamedTuple

from game.engine.graphics.canvas import WHITE
from game.progress import feats, journey, unlocks
from game.progress.career import Career
from game.progress.keepsakes import KEEPSAKES
from game.progress.stalls import STREETS
from game.progress.unlocks import Kind
from game.rules import MODES
from game.rules.run import Rarity, every_charm
from game.scenes.base.designs import POSTER_ASPECT, Design, designs, drawer_for
from game.text import N_, _, ngettext
from game.text.wares import rarity_name, ware_name, ware_sentence
from game.ui.layout import Box
from game.ui.widgets import Picture

_SHADOW = (70, 66, 132)
DRAWERS = {
    "rugs": N_("Rugs"),
    "boards": N_("Boards"),
    # Translators: the backs of the cards. These seven are short labels on drawers.
    "backs": N_("Backs"),
    "deals": N_("Dealing"),
    "shows": N_("Win shows"),
    "keepsakes": N_("Keepsakes"),
    "charms": N_("Charms"),
}
_USES = {
    Kind.RUG: N_("Carpet is played on it."),
    Kind.BOARD: N_("Four by Ten is played on it."),
    Kind.BACK: N_("For the cards in every game."),
    Kind.DEAL: N_("How the cards reach the table."),
    Kind.SHOW: N_("Your shows take turns after a win."),
}


class Exhibit(NamedTuple):
    """One thing on a shelf. Its words are in the player's language."""

    name: str
    title: str
    label: str  # what sort of thing it is
    about: str
    sprite: str
    owned: bool
    progress: tuple[int, int] | None = None  # toward it: so far, and needed
    design: Design | None = None
    is_finale: bool = False  # it has a poster among the shows, but takes no turn with them

    @property
    def aspect(self) -> float:
        return self.design.aspect if self.design else POSTER_ASPECT if self.is_finale else 1.0

    def picture(self, box: Box) -> Picture:
        """A locked design shows in full, to tempt. Anything else that isn't owned is a shadow."""
        if self.design:
            return self.design.picture(box)
        return Picture(box.shaped(self.aspect), self.sprite, WHITE if self.owned else _SHADOW)


def exhibits(career: Career) -> dict[str, list[Exhibit]]:
    stars = unlocks.stars(career)
    shelves = {drawer_for(kind): [_design(each, stars) for each in designs(kind)] for kind in Kind}
    shelves[drawer_for(Kind.SHOW)].append(_finale(career))
    return shelves | {"keepsakes": _keepsakes(career), "charms": _charms(career)}


def _design(design: Design, stars: int) -> Exhibit:
    lacking = design.stars - stars
    about, progress = _(_USES[design.kind]), None
    if lacking > 0:
        progress = stars, design.stars
        about = ngettext("Earn {count} more star.", "Earn {count} more stars.", lacking)
    words = design.title, design.kind_title, about
    return Exhibit(design.name, *words, design.sprite, lacking <= 0, progress, design)


def _finale(career: Career) -> Exhibit:
    owned, about = journey.is_finished(career.earned), _("The six streets light in turn.")
    if not owned:
        about = _("Win the Journey’s last stall, “{stall}”.", stall=STREETS[-1].road[-1].name)
    return Exhibit(
        "finale", _("The Finale"), _("Journey"), about, "finale/poster", owned, is_finale=True
    )


def _keepsakes(career: Career) -> list[Exhibit]:
    shelf = []
    for name, keepsake in KEEPSAKES.items():
        owned = keepsake.is_earned(career)
        counted = keepsake.target > 1 and not owned
        progress = (keepsake.progress(career), keepsake.target) if counted else None
        words = keepsake.name, _("Keepsake"), keepsake.sentence
        shelf.append(Exhibit(name, *words, f"keepsakes/{name}", owned, progress))
    return shelf


def _charms(career: Career) -> list[Exhibit]:
    found, shelf = feats.charms(career.feats), []
    charms = every_charm(mode.format for mode in MODES.values())
    for charm in sorted(charms.values(), key=lambda charm: list(Rarity).index(charm.rarity)):
        name, label = charm.name, rarity_name(charm.rarity)
        words = _("Not found yet"), label, _("Buy it in a run of Haggle.")
        if name in found:
            words = ware_name(name), label, ware_sentence(charm)
        shelf.append(Exhibit(name, *words, f"charms/{name}", name in found))
    return shelf
