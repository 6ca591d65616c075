"""What stands on the cabinet's shelves, drawer by drawer."""

from typing import NamedTuple

from game.engine.graphics.canvas import WHITE
from game.progress import feats, journey, traders, unlocks
from game.progress.career import Career
from game.progress.keepsakes import KEEPSAKES
from game.progress.stalls import STREETS
from game.progress.unlocks import Kind
from game.rules import MODES, Mode
from game.rules.haggle import SECOND_EDITION
from game.rules.run import Charm, Rarity, Rounds, every_charm
from game.scenes.base.designs import POSTER_ASPECT, Design, designs, drawer_for
from game.text import N_, _, ngettext
from game.text.titles import mode_name
from game.text.traders import knack_sentence, trader_name, trader_sprite
from game.text.wares import rarity_name, ware_name, ware_sentence
from game.ui.layout import Box
from game.ui.widgets import Picture

_SHADOW = (70, 66, 132)
DRAWERS = {
    "rugs": N_("Rugs"),
    "boards": N_("Boards"),
    # Translators: the backs of the cards. These nine are short labels on drawers.
    "backs": N_("Backs"),
    "deals": N_("Dealing"),
    "shows": N_("Win shows"),
    "keepsakes": N_("Keepsakes"),
    "charms": N_("Charms"),
    "goods": N_("Goods"),
    "traders": N_("Traders"),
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
    return shelves | {
        "keepsakes": _keepsakes(career),
        "charms": _charms(career),
        "goods": _goods(career),
        "traders": [_trader(name, career) for name in traders.NAMES],
    }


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
        name, sold = charm.name, _as_sold(charm.name)
        # Where editions differ, it shows as the furthest that is open has it, and says which.
        opened = [mode for mode in sold if mode in feats.open_levels(career.feats, mode)]
        mode = opened[-1] if opened else next(iter(sold))
        label = rarity_name(sold[mode].rarity)
        if len(sold) == 1 or len(set(sold.values())) > 1:
            label = f"{label} · {mode_name(mode)}"
        words = _("Not found yet"), label, _where_to_buy(name)
        if name in found:
            words = ware_name(name), label, ware_sentence(sold[mode])
        shelf.append(Exhibit(name, *words, f"charms/{name}", name in found))
    return shelf


def _as_sold(charm: str) -> dict[Mode, Charm]:
    """By the first mode of each edition that has it."""
    return {
        mode.levels[0]: mode.format.edition.charms[charm]
        for mode in MODES.values()
        if isinstance(mode.format, Rounds) and charm in mode.format.edition.charms
    }


def _where_to_buy(charm: str) -> str:
    for name, trader in SECOND_EDITION.traders.items():
        if charm in trader.own:
            return _("{trader} alone is offered it.", trader=trader_name(name))
    return _("Buy it in a run of Haggle.")


def _goods(career: Career) -> list[Exhibit]:
    found, shelf = feats.goods(career.feats), []
    for name, good in SECOND_EDITION.goods.items():
        label = _("Used once")
        words = _("Not found yet"), label, _("Buy it or win it in Haggle, as a trader.")
        if name in found:
            words = ware_name(name), label, ware_sentence(good)
        shelf.append(Exhibit(name, *words, f"goods/{name}", name in found))
    return shelf


def _trader(name: str, career: Career) -> Exhibit:
    title, sprite = trader_name(name), trader_sprite(name)
    if not traders.is_earned(name, career.feats):
        about, progress = traders.feat_sentence(name), traders.progress(name, career.feats)
        return Exhibit(name, title, _("Trader"), about, sprite, False, progress)
    level = traders.level_won(name, career.feats)
    label = _("Won at level {level}", level=level) if level else _("Trader")
    return Exhibit(
        name, title, label, _("Knack: {knack}", knack=knack_sentence(name)), sprite, True
    )
