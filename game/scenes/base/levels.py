"""Which levels of a series are open, and which of Haggle's its doors lead to."""

from game.progress import feats
from game.progress.occasion import FreePlay
from game.rules import MODES, Mode
from game.storage import Store
from game.table.games import mode_name
from game.text import _

_FIRST_LEVEL = "four-by-ten/haggle"


def why_locked(store: Store, mode: Mode) -> str:
    if mode in feats.open_levels(store.records.feats(), mode):
        return ""
    before = mode.levels[mode.levels.index(mode) - 1]
    return _("Win a run of {level} to open this level.", level=mode_name(before))


def current_level(store: Store) -> Mode:
    """The one with a run to continue, or else the dearest that is open."""
    levels = reversed(feats.open_levels(store.records.feats(), MODES[_FIRST_LEVEL]))
    return max(levels, key=lambda mode: store.saves.has_unfinished(FreePlay(mode)))
