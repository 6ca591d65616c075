"""The traders, in the order in which they are earned. Each knack reads the table its own way."""

from typing import Any

from game.rules.haggle.charm import RemovalCharm, Trigger, innate
from game.rules.haggle.grid import BOTTOM_ROW, between
from game.rules.haggle.removal import Removal
from game.rules.haggle.sight import Sight
from game.rules.run import Effect, Trader


def _knack(name: str, fits: Trigger, **bends: Any) -> RemovalCharm:
    """×2 the first time in a round, then ×3, and so on."""

    def trigger(removal: Removal, sight: Sight) -> int:
        return sight.knacks + 1 if fits(removal, sight) else 0

    return innate(name, Effect.TIMES, 2, trigger, **bends)


def _side_by_side(removal: Removal, sight: Sight) -> int:
    return removal.columns_apart + removal.rows_apart == 1


def _swoops(removal: Removal, sight: Sight) -> int:
    in_line = removal.is_pair and 0 in (removal.columns_apart, removal.rows_apart)
    return in_line and removal.place & sight.just_landed


def _round_a_court(removal: Removal, sight: Sight) -> int:
    cells = removal.cells
    return len(cells) == 2 and between(*cells) & sight.courts


def _in_one_bed(removal: Removal, sight: Sight) -> int:
    return removal.is_one_suit and removal.columns_apart <= 1


def _from_the_bottom(removal: Removal, sight: Sight) -> int:
    return not removal.place & ~BOTTOM_ROW


def _three(removal: Removal, sight: Sight) -> int:
    return len(removal.cards) == 3


_FAR = "spyglass", "camel-bell", "astrolabe"
TRADERS = {
    trader.name: trader
    for trader in (
        Trader(
            _knack("tailor", _side_by_side),
            ("thimble", "tape-measure"),
            ("gold-leaf",),
            113,
            shuns=(*_FAR, "tea-glasses", "loom", "short-reach"),
        ),
        Trader(
            _knack("storyteller", _round_a_court),
            ("shadow-puppet", "painted-scroll"),
            ("soap",),
            138,
            shuns=("tea-glasses", "loom", "short-reach"),
        ),
        Trader(
            _knack("flower-seller", _in_one_bed),
            ("rose-water", "garland"),
            ("madder", "woad"),
            165,
            shuns=(*_FAR, "short-reach"),
        ),
        Trader(
            _knack("well-digger", _from_the_bottom, falls=True),
            ("bucket", "pickaxe"),
            ("shears",),
            98,
            shuns=("tassel", "plumb-line", "falcon", "warm-bread", "fig-basket"),
        ),
        Trader(
            _knack("falconer", _swoops),
            ("hawking-glove", "feather-lure"),
            ("stencil",),
            76,
            shuns=("falcon", "loom"),
        ),
        Trader(
            _knack("cook", _three, triples=True),
            ("skewer", "spice-tin"),
            ("pumice",),
            76,
            shuns=(*_FAR, "mortar", "short-reach"),
        ),
    )
}
