"""Haggle's editions. Each is frozen once released, the order of its names included."""

from game.rules.haggle.charms import CHARMS
from game.rules.haggle.house_rules import HOUSE_RULES
from game.rules.run import Edition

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
)
