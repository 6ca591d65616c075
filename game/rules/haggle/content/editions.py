"""Haggle's editions. Each is frozen once released, the order of its names included."""

from dataclasses import replace

from game.rules.haggle.charm import innate
from game.rules.haggle.content import merchants, trade_charms  # noqa: F401 (it registers them)
from game.rules.haggle.content.charms import CHARMS
from game.rules.haggle.content.goods import GOODS
from game.rules.haggle.content.house_rules import HOUSE_RULES
from game.rules.haggle.content.traders import TRADERS
from game.rules.haggle.score import ONE_SUIT
from game.rules.run import Edition, Effect, Level
from game.rules.run.edition import two_figures

_ONE_SUIT = innate(ONE_SUIT, Effect.MULTIPLIER, 1, lambda removal, sight: removal.is_one_suit)

_FIRST_CHARMS = """
    pomegranate pepper-mill mint-tea topaz silk-thread henna-cone indigo-vat peacock-feather
    carpet-runner plumb-line tea-glasses loom spyglass tassel camel-bell astrolabe signet-ring
    ostrich-fan trumpet palace-key crown hamsa abacus loaded-dice amber-beads scales magic-lamp
    goblet-drum rope-ladder snake-flute last-lantern nesting-bowls oud slippers ball-of-twine
    flying-carpet warm-bread fig-basket coffee-cup falcon clay-bank coin-purse hourglass
    kaleidoscope
"""
_FIRST_RULES = """
    free-sample long-reach no-repeats short-reach follow-suit rising-price no-hearts veiled-row
    short-day toll forfeit blockade
"""
FIRST_EDITION = Edition(
    "haggle",
    {name: CHARMS[name] for name in _FIRST_CHARMS.split()},
    {name: HOUSE_RULES[name] for name in _FIRST_RULES.split()},
    (
        (120, 240, 800, 2000, 4000, 7000, 11000, 17000, 26000),
        (160, 280, 1000, 2600, 5500, 10000, 16000, 25000, 40000),
        (200, 360, 1300, 3400, 7000, 13000, 22000, 36000, 60000),
    ),
    turns=7,
    wages=(3, 5),
    innate=(_ONE_SUIT,),
    merchants=merchants.PLAIN,
)

_SECOND_CHARMS = """
    pomegranate pepper-mill mint-tea topaz silk-thread indigo-vat peacock-feather carpet-runner
    plumb-line tea-glasses loom spyglass tassel camel-bell astrolabe signet-ring ostrich-fan trumpet
    palace-key crown hamsa loaded-dice amber-beads magic-lamp goblet-drum rope-ladder snake-flute
    last-lantern oud slippers ball-of-twine flying-carpet warm-bread fig-basket falcon clay-bank
    hourglass kaleidoscope
    hand-mirror parrot loupe dagger iron-weight pawn-ticket sherbet spindle juggling-balls monkey
    incense-burner magpie gavel brass-gong patched-cloak mortar thimble tape-measure hawking-glove
    feather-lure shadow-puppet painted-scroll rose-water garland bucket pickaxe skewer spice-tin
"""
_RETUNED = {
    "magic-lamp": 4,
    "last-lantern": 3,
    "hamsa": 9,
    "palace-key": 200,
    "signet-ring": 10,
    "slippers": 40,
    "plumb-line": 70,
    "silk-thread": 7,
    "goblet-drum": 9,
    "spyglass": 10,
    "indigo-vat": 4,
}  # amounts
_SECOND_RULES = {  # each with its share of the price
    "free-sample": 90,
    "still-table": 65,
    "no-repeats": 95,
    "short-reach": 70,
    "follow-suit": 85,
    "rising-price": 85,
    "no-hearts": 70,
    "fixed-price": 80,
    "short-day": 55,
    "toll": 100,
    "forfeit": 60,
    "off-day": 35,
}
_PRICES = 2400, 6400, 14000, 36000, 70000, 110000, 160000, 220000, 290000
_LEVEL_PERCENTS = 100, 110, 120, 130, 140
_SECOND_LEVEL = Level("busy-courts", rule_rounds=(3, 5, 7, 9))
_THIRD_LEVEL = replace(_SECOND_LEVEL, name="heavy-crowns", fixed_courts=True)
_FOURTH_LEVEL = replace(_THIRD_LEVEL, name="word-gets-round", lower_rise=2)
_FIFTH_LEVEL = replace(_FOURTH_LEVEL, name="no-slips", knack_breaks=True)
SECOND_EDITION = Edition(
    "traders",
    {
        name: replace(CHARMS[name], amount=_RETUNED.get(name, CHARMS[name].amount))
        for name in _SECOND_CHARMS.split()
    },
    {name: replace(HOUSE_RULES[name], price_percent=it) for name, it in _SECOND_RULES.items()},
    tuple(tuple(two_figures(it * share // 100) for it in _PRICES) for share in _LEVEL_PERCENTS),
    turns=7,
    wages=(4, 6),
    base=(40, 3),
    innate=(replace(_ONE_SUIT, effect=Effect.TIMES, amount=2),),
    goods=GOODS,
    traders=TRADERS,
    merchants=merchants.WITH_QUIRKS,
    levels=(Level(), _SECOND_LEVEL, _THIRD_LEVEL, _FOURTH_LEVEL, _FIFTH_LEVEL),
    round_off=two_figures,
    offers=(3, 2),
    purse=3,
    swaps=2,
    bargains=True,
    is_endless=True,
    charms_shift=True,
)
