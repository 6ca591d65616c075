"""What each stall asks of the miner: a mode, a size, a difficulty and two goals."""

from typing import NamedTuple

from game.rules import MODES, Mode

Wanted = str | tuple[str, int]  # a goal's kind, with its target unless the miner is to choose it


class Recipe(NamedTuple):
    """What the miner is to find for one stall."""

    mode: Mode
    goals: tuple[Wanted, Wanted]
    size: int  # cards left in a puzzle's stock, or number cards left; 0 for a whole deal
    hasty: float | None = None  # the share of tries that this player should win
    good: float | None = None


def _deal(mode: str, hasty: float, good: float, second: Wanted, third: Wanted) -> Recipe:
    return Recipe(MODES[f"carpet/{mode}"], (second, third), 0, hasty, good)


def _puzzle(mode: str, stock: int, good: float, second: Wanted, third: Wanted) -> Recipe:
    return Recipe(MODES[f"carpet/{mode}"], (second, third), stock, good=good)


def _blockade(cards: int, hasty: float, second: Wanted, third: Wanted) -> Recipe:
    return Recipe(MODES["four-by-ten/blockade"], (second, third), cards, hasty)


def _race(second: Wanted, third: Wanted, cards: int = 40) -> Recipe:
    return Recipe(MODES["four-by-ten/classic"], (second, third), cards)


RECIPES = {
    # The weavers: one idea at a time.
    "first-thread": _race(("time", 60), "tens-last", cards=16),
    "wool-basket": _deal("classic", 1, 1, ("waste-plays", 4), ("suit-run", 5)),
    "shuttle": _blockade(12, 0.85, "suited", "rank-last"),
    "indigo-vat": _deal("classic", 0.9, 1, ("low-fills", 5), "suit-run"),
    "spinning-wheel": _race(("streak", 6), ("time", 60)),
    "tangled-skein": _puzzle("runner", 11, 0.85, "waste-plays", "suit-run"),
    "warp-and-weft": _blockade(14, 0.7, "tens-last", "straight"),
    "long-fringe": _deal("classic", 0.9, 0.95, ("chain", 8), "low-fills"),
    "matching-yarns": _race(("suited", 9), ("timed-score", 5500)),
    "hidden-knot": _puzzle("runner", 12, 0.85, "suit-run", "score"),
    "great-loom": _deal("runner", 0.6, 0.95, "low-fills", "chain"),
    # The tilers: paths, and the order of moves.
    "wet-clay": _blockade(16, 0.68, "straight", "suited"),
    "cracked-tile": _puzzle("runner", 13, 0.8, "waste-plays", "low-fills"),
    "chalk-line": _blockade(16, 0.64, "lane", "rank-last"),
    "hot-kiln": _race("no-repeats", ("time", 55)),
    "cobalt-glaze": _deal("classic", 0.6, 0.9, "waste", "low-fills"),
    "narrow-border": _blockade(16, 0.6, "tens-last", "bends"),
    "missing-piece": _puzzle("runner", 13, 0.75, "chain", "suit-run"),
    "chequered-floor": _race("two-colours", ("streak", 9)),
    "corner-stone": _blockade(18, 0.58, "no-repeats", "lane"),
    "eight-point-star": _deal("runner", 0.5, 0.85, "waste-plays", "chain"),
    "mosaic-fountain": _blockade(20, 0.58, "straight", "tens-last"),
    # The spice sellers: suits and colours.
    "pinch-of-salt": _race(("suited", 12), ("time", 50)),
    "red-sumac": _deal("runner", 0.65, 0.8, "waste", "suit-home"),
    "locked-caddy": _puzzle("runner", 14, 0.65, "suit-run", "score"),
    "pepper-mill": _race("one-colour", ("streak", 12)),
    "cinnamon-quills": _blockade(20, 0.32, "suited", "one-colour"),
    "cardamom-pods": _deal("runner", 0.25, 0.75, "suit-run", "suit-home"),
    "brass-scales": _puzzle("runner", 13, 0.6, "waste-plays", "suit-run"),
    "chilli-string": _race("two-colours", ("time", 48)),
    "star-anise": _blockade(20, 0.25, "rank-last", "two-colours"),
    "secret-blend": _puzzle("runner", 15, 0.55, "low-fills", "suit-home"),
    "saffron-mountain": _race(("suited", 16), ("timed-score", 7500)),
    # The lantern makers: chains and timing.
    "slow-wick": _deal("classic", 0.2, 0.7, "low-fills", "chain"),
    "flint-and-spark": _race("tens-last", ("streak", 15)),
    "paper-moon": _puzzle("runner", 15, 0.55, "chain", "score"),
    "oil-jar": _deal("runner", 0.15, 0.7, "suit-run", "score"),
    "pierced-tin": _blockade(22, 0.18, "no-repeats", "bends"),
    "moth-dance": _race(("rank-last", 5), ("timed-score", 7800)),
    "shadow-play": _puzzle("classic", 15, 0.5, "low-fills", "chain"),
    "string-of-lights": _deal("runner", 0.1, 0.65, "waste-plays", "chain"),
    "stained-glass": _blockade(22, 0.13, "suited", "tens-last"),
    "last-candle": _puzzle("runner", 17, 0.45, "chain", "suit-run"),
    "thousand-lamps": _deal("runner", 0.05, 0.6, "chain", "score"),
    # The coppersmiths: thrift.
    "thin-sheet": _puzzle("runner", 16, 0.4, "waste-plays", "waste"),
    "bent-spout": _blockade(24, 0.09, "lane", "suited"),
    "scrap-bin": _deal("runner", 0.05, 0.55, "waste-plays", "draws"),
    "ringing-hammers": _race("no-repeats", ("time", 44)),
    "tight-lid": _puzzle("runner", 17, 0.35, "draws", "suit-run"),
    "coiled-wire": _blockade(24, 0.07, "straight", "rank-last"),
    "coffee-pot": _deal("doormat", 0.05, 0.5, "suit-run", "draws"),
    "seven-rivets": _puzzle("doormat", 17, 0.3, "waste-plays", "waste"),
    "bellows": _race("one-colour", ("streak", 18)),
    "engraved-tray": _blockade(24, 0.06, "no-repeats", "lane"),
    "great-cauldron": _puzzle("doormat", 18, 0.25, "low-fills", "draws"),
    # The astronomers: everything, planned to the end.
    "star-chart": _blockade(24, 0.03, "suited", "bends"),
    "evening-star": _puzzle("runner", 18, 0.22, "suit-run", "chain"),
    "clouded-sky": _deal("doormat", 0, 0.4, "low-fills", "suit-run"),
    "meteor-shower": _race("two-colours", ("streak", 22)),
    "astrolabe": _blockade(24, 0.03, "no-repeats", "straight"),
    "eclipse": _puzzle("doormat", 18, 0.18, "waste-plays", "score"),
    "new-moon": _deal("doormat", 0, 0.3, "waste-plays", "score"),
    "wandering-planet": _blockade(24, 0.025, "rank-last", "lane"),
    "water-clock": _race(("suited", 14), ("time", 42)),
    "pole-star": _puzzle("doormat", 18, 0.14, "low-fills", "suit-run"),
    "observatory": _blockade(0, 0.02, "suited", "no-repeats"),
}
