"""The rule that each court figure sets. It is in play only where an edition names it."""

from game.rules.cards import JACK, KING, QUEEN, Card, Suit
from game.rules.haggle.grid import COLUMNS, row_cells
from game.rules.haggle.removal import Removal
from game.rules.haggle.rule import RemovalRule
from game.rules.haggle.sight import Sight
from game.rules.paths import is_joined

CLUBS, DIAMONDS, HEARTS, SPADES = Suit
SHORT_REACH, LONG_REACH = 3, 4  # in columns


def _has_heart(removal: Removal, sight: Sight) -> bool:
    return HEARTS in removal.suits


def _follows_suit(removal: Removal, sight: Sight) -> bool:
    return sight.last is None or any(suit in sight.last.suits for suit in removal.suits)


def _has_path(removal: Removal, sight: Sight) -> bool:
    return not removal.is_pair or is_joined(sight.faces, COLUMNS, *removal.cells)


def _is_near(removal: Removal, sight: Sight) -> bool:
    return removal.columns_apart <= SHORT_REACH


def _is_far(removal: Removal, sight: Sight) -> bool:
    return not removal.is_pair or removal.columns_apart >= LONG_REACH


def _repeats(removal: Removal, sight: Sight) -> bool:
    return any(removal.low == before.low for before in sight.earlier[-1:])


def _is_first(removal: Removal, sight: Sight) -> bool:
    return not sight.earlier


HOUSE_RULES = {
    rule.name: rule
    for rule in (
        RemovalRule("free-sample", Card(JACK, CLUBS), 95, voids=_is_first),
        RemovalRule(
            "long-reach",
            Card(JACK, DIAMONDS),
            75,
            _is_far,
            f"partners must be at least {LONG_REACH} columns apart",
            "too-near",
        ),
        RemovalRule("no-repeats", Card(JACK, HEARTS), 90, voids=_repeats),
        RemovalRule(
            "short-reach",
            Card(JACK, SPADES),
            80,
            _is_near,
            f"partners must be at most {SHORT_REACH} columns apart",
            "too-far",
        ),
        RemovalRule(
            "follow-suit",
            Card(QUEEN, CLUBS),
            90,
            _follows_suit,
            "a removal must share a suit with the one before",
            "off-suit",
        ),
        RemovalRule("rising-price", Card(QUEEN, DIAMONDS), 85, rise_percent=5),
        RemovalRule("no-hearts", Card(QUEEN, HEARTS), 80, voids=_has_heart),
        RemovalRule("veiled-row", Card(QUEEN, SPADES), 90, face_down=row_cells(1)),
        RemovalRule("short-day", Card(KING, CLUBS), 60, turns=-2),
        RemovalRule("toll", Card(KING, DIAMONDS), 100, toll=1),
        RemovalRule("forfeit", Card(KING, HEARTS), 45, sleepers=1),
        RemovalRule(
            "blockade",
            Card(KING, SPADES),
            50,
            _has_path,
            "no clear path with at most two bends joins them",
            "no-path",
            needs_path=True,
        ),
        RemovalRule("still-table", Card(JACK, DIAMONDS), 70, no_swaps=True),
        RemovalRule("fixed-price", Card(QUEEN, SPADES), 80, no_bargain=True),
        RemovalRule("off-day", Card(KING, SPADES), 30, no_knack=True),
    )
}
