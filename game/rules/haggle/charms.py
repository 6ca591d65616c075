"""Every charm. Its sentence is in `game/text/haggle.py` and its drawing in `sprites/charms`.

Shops draw from this list in this order, so a change here changes what a deal number means.
"""

from collections.abc import Callable
from typing import Any

from game.rules.cards import JACK, KING, QUEEN, TEN, Suit
from game.rules.haggle.charm import Charm, Effect, Rarity, Trigger
from game.rules.haggle.removal import INNER, Removal, around, streak
from game.rules.haggle.table import Table

CHARMS: dict[str, Charm] = {}

COMMON, UNCOMMON, RARE = Rarity
POINTS, MULTIPLIER, TIMES = Effect.POINTS, Effect.MULTIPLIER, Effect.TIMES


def charm(rarity: Rarity, effect: Effect, amount: int, **bends: Any) -> Callable[[Trigger], None]:
    """Registers a function that says how often the charm of its name fires."""

    def register(trigger: Trigger) -> None:
        name = trigger.__name__.replace("_", "-")
        CHARMS[name] = Charm(name, rarity, effect, amount, trigger, **bends)

    return register


# Suits


@charm(COMMON, POINTS, 30)
def pomegranate(removal: Removal, table: Table) -> int:
    return removal.suits.count(Suit.HEARTS)


@charm(COMMON, MULTIPLIER, 4)
def pepper_mill(removal: Removal, table: Table) -> int:
    return removal.suits.count(Suit.SPADES)


@charm(COMMON, MULTIPLIER, 7)
def mint_tea(removal: Removal, table: Table) -> int:
    return table.last is not None and Suit.CLUBS in table.last.suits


@charm(COMMON, Effect.COINS, 2)
def topaz(removal: Removal, table: Table) -> int:
    return removal.suits.count(Suit.DIAMONDS) == 2


@charm(UNCOMMON, MULTIPLIER, 5)
def silk_thread(removal: Removal, table: Table) -> int:
    if removal.suit is None:
        return 0
    return streak(removal, table.earlier, lambda before, after: before.suit == after.suit)


@charm(UNCOMMON, MULTIPLIER, 4, by_colour=True)
def henna_cone(removal: Removal, table: Table) -> int:
    return removal.is_one_suit


@charm(UNCOMMON, POINTS, 3, grows=True)
def indigo_vat(removal: Removal, table: Table) -> int:
    return removal.is_one_suit


@charm(RARE, TIMES, 3)
def peacock_feather(removal: Removal, table: Table) -> int:
    return removal.is_one_suit and table.last is not None and table.last.is_one_suit


# Rows, columns and neighbours


@charm(COMMON, MULTIPLIER, 5)
def carpet_runner(removal: Removal, table: Table) -> int:
    return removal.is_pair and removal.rows_apart == 0


@charm(COMMON, POINTS, 100)
def plumb_line(removal: Removal, table: Table) -> int:
    return removal.is_pair and removal.columns_apart == 0


@charm(UNCOMMON, MULTIPLIER, 8)
def tea_glasses(removal: Removal, table: Table) -> int:
    return removal.is_pair and removal.columns_apart <= 1 and removal.rows_apart <= 1


@charm(RARE, TIMES, 3)
def loom(removal: Removal, table: Table) -> int:
    return removal.is_pair and 0 in (removal.columns_apart, removal.rows_apart)


# Distance and the edge


@charm(COMMON, POINTS, 7)
def spyglass(removal: Removal, table: Table) -> int:
    return max(removal.columns_apart - 1, 0)


@charm(COMMON, MULTIPLIER, 4)
def tassel(removal: Removal, table: Table) -> int:
    return not removal.place & INNER


@charm(UNCOMMON, TIMES, 3)
def camel_bell(removal: Removal, table: Table) -> int:
    return removal.columns_apart >= 6


@charm(RARE, TIMES, 3)
def astrolabe(removal: Removal, table: Table) -> int:
    return table.last is not None and removal.columns_apart > table.last.columns_apart


# Courts


@charm(COMMON, POINTS, 6)
def signet_ring(removal: Removal, table: Table) -> int:
    courts = table.by_rank[JACK] | table.by_rank[QUEEN] | table.by_rank[KING]
    return (removal.around & ~removal.place & courts).bit_count()


@charm(COMMON, MULTIPLIER, 2)
def ostrich_fan(removal: Removal, table: Table) -> int:
    return (removal.around & ~removal.place & table.by_rank[QUEEN]).bit_count()


@charm(COMMON, MULTIPLIER, 8)
def trumpet(removal: Removal, table: Table) -> int:
    return sum(card.is_face for card in table.landing(removal))


@charm(UNCOMMON, POINTS, 130, pairs=((JACK, JACK), (QUEEN, QUEEN), (KING, KING)))
def palace_key(removal: Removal, table: Table) -> int:
    return removal.low >= JACK


@charm(RARE, TIMES, 3)
def crown(removal: Removal, table: Table) -> int:
    kings = table.by_rank[KING] & ~removal.place
    return all(around(cell) & kings for cell in removal.cells)


# Fives and tens


@charm(COMMON, MULTIPLIER, 8)
def hamsa(removal: Removal, table: Table) -> int:
    return sum(card.rank == 5 for card in removal.cards)


@charm(COMMON, POINTS, 160)
def abacus(removal: Removal, table: Table) -> int:
    return not removal.is_pair


@charm(UNCOMMON, POINTS, 30, pairs=((1, 10), (2, 9), (3, 8), (4, 7), (5, 6)))
def loaded_dice(removal: Removal, table: Table) -> int:
    return removal.low + max(removal.cards).rank == 11


@charm(UNCOMMON, MULTIPLIER, 2, grows=True)
def amber_beads(removal: Removal, table: Table) -> int:
    return removal.low == 5 == max(removal.cards).rank


@charm(UNCOMMON, TIMES, 4)
def scales(removal: Removal, table: Table) -> int:
    return removal.cards[0].rank in (5, TEN) or removal.cards[-1].rank in (5, TEN)


@charm(RARE, TIMES, 6, frees=lambda removal: not removal.is_pair)
def magic_lamp(removal: Removal, table: Table) -> int:
    return table.last is not None and not table.last.is_pair


# The order of kinds


@charm(COMMON, MULTIPLIER, 7)
def goblet_drum(removal: Removal, table: Table) -> int:
    return table.last is not None and removal.low == table.last.low


@charm(COMMON, MULTIPLIER, 3)
def rope_ladder(removal: Removal, table: Table) -> int:
    return streak(removal, table.earlier, lambda before, after: after.low > before.low)


@charm(UNCOMMON, POINTS, 5, grows=True)
def snake_flute(removal: Removal, table: Table) -> int:
    return table.last is not None and removal.low > table.last.low


@charm(UNCOMMON, TIMES, 6)
def last_lantern(removal: Removal, table: Table) -> int:
    return table.left == 1


@charm(RARE, TIMES, 3)
def nesting_bowls(removal: Removal, table: Table) -> int:
    return streak(removal, table.earlier, lambda before, after: after.low == before.low)


@charm(RARE, TIMES, 4)
def oud(removal: Removal, table: Table) -> int:
    return table.last is not None and removal.low == table.last.low + 1


# Trails


@charm(COMMON, POINTS, 30)
def slippers(removal: Removal, table: Table) -> int:
    return table.last is not None and bool(removal.place & table.last.around)


@charm(RARE, MULTIPLIER, 2)
def ball_of_twine(removal: Removal, table: Table) -> int:
    return streak(removal, table.earlier, lambda before, after: after.place & before.around)


@charm(RARE, TIMES, 3)
def flying_carpet(removal: Removal, table: Table) -> int:
    return table.last is not None and not removal.place & ~table.last.around


# Refills


@charm(COMMON, MULTIPLIER, 6)
def warm_bread(removal: Removal, table: Table) -> int:
    return (removal.place & table.just_landed).bit_count()


@charm(COMMON, POINTS, 40)
def fig_basket(removal: Removal, table: Table) -> int:
    return (removal.place & table.refilled).bit_count()


@charm(UNCOMMON, TIMES, 2)
def coffee_cup(removal: Removal, table: Table) -> int:
    landing = zip(removal.suits, table.landing(removal), strict=False)
    return sum(suit == card.suit for suit, card in landing)


@charm(RARE, TIMES, 3)
def falcon(removal: Removal, table: Table) -> int:
    return bool(removal.place & table.just_landed)


# Coins, time and the other charms


@charm(COMMON, Effect.COINS, 3, income=3)
def clay_bank(removal: Removal, table: Table) -> int:
    return 0


@charm(UNCOMMON, MULTIPLIER, 1)
def coin_purse(removal: Removal, table: Table) -> int:
    return table.coins // 2


@charm(UNCOMMON, MULTIPLIER, 1, removals=1)
def hourglass(removal: Removal, table: Table) -> int:
    return len(table.earlier)


@charm(RARE, TIMES, 3, reads_others=True)
def kaleidoscope(removal: Removal, table: Table) -> int:
    return table.fired >= 3
