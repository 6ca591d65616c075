"""Every charm. Its sentence is in `game/text/haggle` and its drawing in `sprites/charms`.

A charm is in play only where an edition names it. Once that is released, it never changes.
"""

from collections.abc import Callable
from typing import Any

from game.rules.cards import JACK, KING, QUEEN, TEN, Suit
from game.rules.haggle.charm import RemovalCharm, Trigger
from game.rules.haggle.grid import INNER, around
from game.rules.haggle.removal import Removal, streak
from game.rules.haggle.sight import Sight
from game.rules.run import Effect, Rarity

CHARMS: dict[str, RemovalCharm] = {}

COMMON, UNCOMMON, RARE = Rarity
POINTS, MULTIPLIER, TIMES = Effect.POINTS, Effect.MULTIPLIER, Effect.TIMES


def charm(rarity: Rarity, effect: Effect, amount: int, **bends: Any) -> Callable[[Trigger], None]:
    """Registers a function that says how often the charm of its name fires."""

    def register(trigger: Trigger) -> None:
        name = trigger.__name__.replace("_", "-")
        CHARMS[name] = RemovalCharm(name, rarity, effect, amount, trigger, **bends)

    return register


# Suits


@charm(COMMON, POINTS, 30)
def pomegranate(removal: Removal, sight: Sight) -> int:
    return removal.suits.count(Suit.HEARTS)


@charm(COMMON, MULTIPLIER, 4)
def pepper_mill(removal: Removal, sight: Sight) -> int:
    return removal.suits.count(Suit.SPADES)


@charm(COMMON, MULTIPLIER, 7)
def mint_tea(removal: Removal, sight: Sight) -> int:
    return sight.last is not None and Suit.CLUBS in sight.last.suits


@charm(COMMON, Effect.COINS, 2)
def topaz(removal: Removal, sight: Sight) -> int:
    return removal.suits.count(Suit.DIAMONDS) == len(removal.cards) > 1


@charm(UNCOMMON, MULTIPLIER, 5)
def silk_thread(removal: Removal, sight: Sight) -> int:
    return streak(removal, sight.earlier, lambda before, after: before.shared & after.shared)


@charm(UNCOMMON, MULTIPLIER, 4, by_colour=True)
def henna_cone(removal: Removal, sight: Sight) -> int:
    return removal.is_one_suit


@charm(UNCOMMON, POINTS, 3, grows=True)
def indigo_vat(removal: Removal, sight: Sight) -> int:
    return removal.is_one_suit


@charm(RARE, TIMES, 3)
def peacock_feather(removal: Removal, sight: Sight) -> int:
    return removal.is_one_suit and sight.last is not None and sight.last.is_one_suit


# Rows, columns and neighbours


@charm(COMMON, MULTIPLIER, 5)
def carpet_runner(removal: Removal, sight: Sight) -> int:
    return removal.is_pair and removal.rows_apart == 0


@charm(COMMON, POINTS, 100)
def plumb_line(removal: Removal, sight: Sight) -> int:
    return removal.is_pair and removal.columns_apart == 0


@charm(UNCOMMON, MULTIPLIER, 8)
def tea_glasses(removal: Removal, sight: Sight) -> int:
    return removal.is_pair and removal.columns_apart <= 1 and removal.rows_apart <= 1


@charm(RARE, TIMES, 3)
def loom(removal: Removal, sight: Sight) -> int:
    return removal.is_pair and 0 in (removal.columns_apart, removal.rows_apart)


# Distance and the edge


@charm(COMMON, POINTS, 7)
def spyglass(removal: Removal, sight: Sight) -> int:
    return max(removal.columns_apart - 1, 0)


@charm(COMMON, MULTIPLIER, 4)
def tassel(removal: Removal, sight: Sight) -> int:
    return not removal.place & INNER


@charm(UNCOMMON, TIMES, 3)
def camel_bell(removal: Removal, sight: Sight) -> int:
    return removal.columns_apart >= 6


@charm(RARE, TIMES, 3)
def astrolabe(removal: Removal, sight: Sight) -> int:
    return sight.last is not None and removal.columns_apart > sight.last.columns_apart


# Courts


@charm(COMMON, POINTS, 6)
def signet_ring(removal: Removal, sight: Sight) -> int:
    return (removal.around & ~removal.place & sight.courts).bit_count()


@charm(COMMON, MULTIPLIER, 2)
def ostrich_fan(removal: Removal, sight: Sight) -> int:
    return (removal.around & ~removal.place & sight.by_rank[QUEEN]).bit_count()


@charm(COMMON, MULTIPLIER, 8)
def trumpet(removal: Removal, sight: Sight) -> int:
    return sum(face.is_court for face in sight.landing(removal))


@charm(UNCOMMON, POINTS, 130, pairs=((JACK, JACK), (QUEEN, QUEEN), (KING, KING)))
def palace_key(removal: Removal, sight: Sight) -> int:
    return removal.is_pair and removal.low >= JACK


@charm(RARE, TIMES, 3)
def crown(removal: Removal, sight: Sight) -> int:
    kings = sight.by_rank[KING] & ~removal.place
    return all(around(cell) & kings for cell in removal.cells)


# Fives and tens


@charm(COMMON, MULTIPLIER, 8)
def hamsa(removal: Removal, sight: Sight) -> int:
    return removal.ranks.count(5)


@charm(COMMON, POINTS, 160)
def abacus(removal: Removal, sight: Sight) -> int:
    return not removal.is_pair


@charm(UNCOMMON, POINTS, 30, pairs=((1, 10), (2, 9), (3, 8), (4, 7), (5, 6)))
def loaded_dice(removal: Removal, sight: Sight) -> int:
    return removal.is_pair and sum(removal.ranks) == 11


@charm(UNCOMMON, MULTIPLIER, 2, grows=True)
def amber_beads(removal: Removal, sight: Sight) -> int:
    return removal.ranks == (5, 5)


@charm(UNCOMMON, TIMES, 4)
def scales(removal: Removal, sight: Sight) -> int:
    return 5 in removal.ranks or TEN in removal.ranks


@charm(RARE, TIMES, 6, frees=lambda removal: removal.ranks == (TEN,))
def magic_lamp(removal: Removal, sight: Sight) -> int:
    return sight.last is not None and sight.last.ranks == (TEN,)


# The order of kinds


@charm(COMMON, MULTIPLIER, 7)
def goblet_drum(removal: Removal, sight: Sight) -> int:
    return sight.last is not None and removal.low == sight.last.low


@charm(COMMON, MULTIPLIER, 3)
def rope_ladder(removal: Removal, sight: Sight) -> int:
    return streak(removal, sight.earlier, lambda before, after: after.low > before.low)


@charm(UNCOMMON, POINTS, 5, grows=True)
def snake_flute(removal: Removal, sight: Sight) -> int:
    return sight.last is not None and removal.low > sight.last.low


@charm(UNCOMMON, TIMES, 6)
def last_lantern(removal: Removal, sight: Sight) -> int:
    return sight.left == 1


@charm(RARE, TIMES, 3)
def nesting_bowls(removal: Removal, sight: Sight) -> int:
    return streak(removal, sight.earlier, lambda before, after: after.low == before.low)


@charm(RARE, TIMES, 4)
def oud(removal: Removal, sight: Sight) -> int:
    return sight.last is not None and removal.low == sight.last.low + 1


# Trails


@charm(COMMON, POINTS, 30)
def slippers(removal: Removal, sight: Sight) -> int:
    return sight.last is not None and bool(removal.place & sight.last.around)


@charm(RARE, MULTIPLIER, 2)
def ball_of_twine(removal: Removal, sight: Sight) -> int:
    return streak(removal, sight.earlier, lambda before, after: after.place & before.around)


@charm(RARE, TIMES, 3)
def flying_carpet(removal: Removal, sight: Sight) -> int:
    return sight.last is not None and not removal.place & ~sight.last.around


# Refills


@charm(COMMON, MULTIPLIER, 6)
def warm_bread(removal: Removal, sight: Sight) -> int:
    return (removal.place & sight.just_landed).bit_count()


@charm(COMMON, POINTS, 40)
def fig_basket(removal: Removal, sight: Sight) -> int:
    return (removal.place & sight.refilled).bit_count()


@charm(UNCOMMON, TIMES, 2)
def coffee_cup(removal: Removal, sight: Sight) -> int:
    landing = zip(removal.cards, sight.landing(removal), strict=False)
    return sum(card.suit in face.suits for card, face in landing)


@charm(RARE, TIMES, 3)
def falcon(removal: Removal, sight: Sight) -> int:
    return bool(removal.place & sight.just_landed)


# Coins, time and the other charms


@charm(COMMON, Effect.COINS, 3, income=3)
def clay_bank(removal: Removal, sight: Sight) -> int:
    return 0


@charm(UNCOMMON, MULTIPLIER, 1)
def coin_purse(removal: Removal, sight: Sight) -> int:
    return sight.coins // 2


@charm(UNCOMMON, MULTIPLIER, 1, turns=1)
def hourglass(removal: Removal, sight: Sight) -> int:
    return len(sight.earlier)


@charm(RARE, TIMES, 3, reads_others=True)
def kaleidoscope(removal: Removal, sight: Sight) -> int:
    return sight.fired >= 3
