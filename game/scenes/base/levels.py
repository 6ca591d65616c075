"""Which levels of a series are open, and which of Haggle's its doors lead to."""

from game.progress import feats, traders
from game.progress.occasion import FreePlay
from game.rules import Mode
from game.storage import Store
from game.text import _
from game.text.titles import mode_name


def why_locked(store: Store, mode: Mode) -> str:
    if mode in feats.open_levels(store.records.feats(), mode):
        return ""
    if mode is traders.MODE:
        return traders.feat_sentence(traders.NAMES[0])
    before = mode.levels[mode.levels.index(mode) - 1]
    return _("Win a run of {level} to open this level.", level=mode_name(before))


def current_level(store: Store) -> Mode:
    """The one with a run to continue, or else the furthest that is open."""
    best = store.records.feats()
    levels = [mode for mode in reversed(traders.HAGGLE) if mode in feats.open_levels(best, mode)]
    return max(levels, key=lambda mode: store.saves.has_unfinished(FreePlay(mode), begun=True))
