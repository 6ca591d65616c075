"""The charms that came with the traders. They are registered beside those of `charms.py`."""

from game.rules.cards import ACE, KING, QUEEN
from game.rules.haggle.charm import Lineup
from game.rules.haggle.content.charms import (
    COMMON,
    MULTIPLIER,
    POINTS,
    RARE,
    TIMES,
    UNCOMMON,
    charm,
)
from game.rules.haggle.grid import BOTTOM_ROW, between
from game.rules.haggle.removal import Removal
from game.rules.haggle.sight import Sight
from game.rules.run import Deed, Effect

# Copies


def _to_the_right(left: Lineup, right: Lineup, marks: Lineup) -> Lineup:
    return [(other, grown) for other, grown in right[:1] if not other.copies]


def _that_add(left: Lineup, right: Lineup, marks: Lineup) -> Lineup:
    return [each for each in (*left, *right) if each[0].effect in (POINTS, MULTIPLIER)]


@charm(RARE, Effect.COPIES, 0, copies=_to_the_right)
def hand_mirror(removal: Removal, sight: Sight) -> int:
    return 1


@charm(UNCOMMON, Effect.COPIES, 0, copies=_that_add)
def parrot(removal: Removal, sight: Sight) -> int:
    return removal.is_one_suit


@charm(COMMON, Effect.COPIES, 0, copies=lambda left, right, marks: marks)
def loupe(removal: Removal, sight: Sight) -> int:
    return 1


# Large gains, with a drawback


@charm(RARE, TIMES, 3, turns=-1)
def dagger(removal: Removal, sight: Sight) -> int:
    return 1


@charm(UNCOMMON, POINTS, 90, swaps=-2)
def iron_weight(removal: Removal, sight: Sight) -> int:
    return 1


@charm(UNCOMMON, MULTIPLIER, 7, income=-2)
def pawn_ticket(removal: Removal, sight: Sight) -> int:
    return 1


@charm(UNCOMMON, POINTS, 100, melts=25)
def sherbet(removal: Removal, sight: Sight) -> int:
    return 1


# Swaps


@charm(UNCOMMON, POINTS, 7, grows=True, feeds_on=Deed.SWAP)
def spindle(removal: Removal, sight: Sight) -> int:
    return 0


@charm(UNCOMMON, TIMES, 2)
def juggling_balls(removal: Removal, sight: Sight) -> int:
    return (removal.place & sight.swapped).bit_count()


@charm(UNCOMMON, MULTIPLIER, 2, swaps=1)
def monkey(removal: Removal, sight: Sight) -> int:
    return sight.swaps_made


# Goods and marks


@charm(UNCOMMON, MULTIPLIER, 2, grows=True, feeds_on=Deed.USE)
def incense_burner(removal: Removal, sight: Sight) -> int:
    return 0


@charm(UNCOMMON, TIMES, 2)
def magpie(removal: Removal, sight: Sight) -> int:
    return sum(face.is_marked for face in removal.faces)


# Bargains


@charm(UNCOMMON, MULTIPLIER, 3, grows=True, feeds_on=Deed.RAISE)
def gavel(removal: Removal, sight: Sight) -> int:
    return 0


@charm(UNCOMMON, TIMES, 2)
def brass_gong(removal: Removal, sight: Sight) -> int:
    return sight.is_raised


@charm(COMMON, POINTS, 40, grows=True, feeds_on=Deed.LOWER)
def patched_cloak(removal: Removal, sight: Sight) -> int:
    return 0


# Three cards


@charm(UNCOMMON, TIMES, 5, triples=True)
def mortar(removal: Removal, sight: Sight) -> int:
    return len(removal.cards) == 3


# The tailor's


@charm(UNCOMMON, Effect.SWAPS, 1)
def thimble(removal: Removal, sight: Sight) -> int:
    return removal.is_pair and removal.columns_apart == 0


@charm(UNCOMMON, TIMES, 3)
def tape_measure(removal: Removal, sight: Sight) -> int:
    last = sight.last
    if not (last and last.is_pair and removal.is_pair):
        return 0
    return (
        last.rows_apart == removal.columns_apart == 0
        or last.columns_apart == removal.rows_apart == 0
    )


# The falconer's


@charm(UNCOMMON, TIMES, 2)
def hawking_glove(removal: Removal, sight: Sight) -> int:
    return bool(removal.place & sight.just_landed) and removal.is_pair and removal.rows_apart == 0


@charm(UNCOMMON, POINTS, 6, grows=True)
def feather_lure(removal: Removal, sight: Sight) -> int:
    return (removal.place & sight.just_landed).bit_count()


# The storyteller's


@charm(UNCOMMON, POINTS, 45)
def shadow_puppet(removal: Removal, sight: Sight) -> int:
    return (
        between(removal.cells[0], removal.cells[-1]) & ~removal.place & sight.courts
    ).bit_count()


@charm(UNCOMMON, TIMES, 4)
def painted_scroll(removal: Removal, sight: Sight) -> int:
    parting = between(removal.cells[0], removal.cells[-1])
    return bool(parting & sight.by_rank[KING] and parting & sight.by_rank[QUEEN])


# The flower seller's


@charm(UNCOMMON, TIMES, 2)
def rose_water(removal: Removal, sight: Sight) -> int:
    return sum(face.dye is not None for face in removal.faces)


@charm(UNCOMMON, MULTIPLIER, 3)
def garland(removal: Removal, sight: Sight) -> int:
    pairs = (each.shared for each in (*sight.earlier, removal) if each.is_pair)
    return len(frozenset().union(*pairs))


# The well digger's


@charm(UNCOMMON, TIMES, 2)
def bucket(removal: Removal, sight: Sight) -> int:
    return (removal.place & sight.just_fell).bit_count()


@charm(UNCOMMON, POINTS, 120, lone_courts=BOTTOM_ROW)
def pickaxe(removal: Removal, sight: Sight) -> int:
    return not removal.is_pair and removal.faces[0].is_court


# The cook's


@charm(UNCOMMON, TIMES, 3)
def skewer(removal: Removal, sight: Sight) -> int:
    cells = removal.cells
    return len(cells) == 3 and cells[1] - cells[0] == cells[2] - cells[1]


@charm(COMMON, POINTS, 45)
def spice_tin(removal: Removal, sight: Sight) -> int:
    return sum(rank <= ACE + 1 for rank in removal.ranks)
