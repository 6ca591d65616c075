"""The rule that each court figure sets. Runs draw from this list in this order."""

from collections.abc import Callable
from typing import NamedTuple

from game.rules.cards import JACK, KING, QUEEN, Card, Suit
from game.rules.haggle.removal import COLUMNS, Removal, row_cells
from game.rules.haggle.table import Table
from game.rules.paths import is_joined

Test = Callable[[Removal, Table], bool]
CLUBS, DIAMONDS, HEARTS, SPADES = Suit
SHORT_REACH, LONG_REACH = 3, 4  # in columns


class HouseRule(NamedTuple):
    name: str
    court: Card
    price_percent: int  # a harsher rule comes with a kinder price
    allows: Test | None = None  # it relents whenever it would allow nothing
    reason: str = ""  # for a removal that it doesn't allow
    code: str = ""  # of that refusal
    voids: Test | None = None  # such a removal scores nothing, and no charm fires
    needs_path: bool = False
    face_down: int = 0  # cells, each until a card that touches it leaves
    removals: int = 0  # more in the round
    toll: int = 0  # coins for each removal, while there are any
    rise_percent: int = 0  # of the opening price, after each removal that falls short
    sleepers: int = 0  # charms that do nothing, from the left


def _has_heart(removal: Removal, table: Table) -> bool:
    return HEARTS in removal.suits


def _follows_suit(removal: Removal, table: Table) -> bool:
    return table.last is None or any(suit in table.last.suits for suit in removal.suits)


def _has_path(removal: Removal, table: Table) -> bool:
    return not removal.is_pair or is_joined(table.cells, COLUMNS, *removal.cells)


def _is_near(removal: Removal, table: Table) -> bool:
    return removal.columns_apart <= SHORT_REACH


def _is_far(removal: Removal, table: Table) -> bool:
    return not removal.is_pair or removal.columns_apart >= LONG_REACH


def _repeats(removal: Removal, table: Table) -> bool:
    return any(removal.low == before.low for before in table.earlier[-1:])


def _is_first(removal: Removal, table: Table) -> bool:
    return not table.earlier


HOUSE_RULES = {
    rule.name: rule
    for rule in (
        HouseRule("free-sample", Card(JACK, CLUBS), 95, voids=_is_first),
        HouseRule(
            "long-reach",
            Card(JACK, DIAMONDS),
            75,
            _is_far,
            f"partners must be at least {LONG_REACH} columns apart",
            "too-near",
        ),
        HouseRule("no-repeats", Card(JACK, HEARTS), 90, voids=_repeats),
        HouseRule(
            "short-reach",
            Card(JACK, SPADES),
            80,
            _is_near,
            f"partners must be at most {SHORT_REACH} columns apart",
            "too-far",
        ),
        HouseRule(
            "follow-suit",
            Card(QUEEN, CLUBS),
            90,
            _follows_suit,
            "a removal must share a suit with the one before",
            "off-suit",
        ),
        HouseRule("rising-price", Card(QUEEN, DIAMONDS), 85, rise_percent=5),
        HouseRule("no-hearts", Card(QUEEN, HEARTS), 80, voids=_has_heart),
        HouseRule("veiled-row", Card(QUEEN, SPADES), 90, face_down=row_cells(1)),
        HouseRule("short-day", Card(KING, CLUBS), 60, removals=-2),
        HouseRule("toll", Card(KING, DIAMONDS), 100, toll=1),
        HouseRule("forfeit", Card(KING, HEARTS), 45, sleepers=1),
        HouseRule(
            "blockade",
            Card(KING, SPADES),
            50,
            _has_path,
            "no clear path with at most two bends joins them",
            "no-path",
            needs_path=True,
        ),
    )
}
