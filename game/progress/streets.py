"""The Journey's streets and stalls, in words. The cards for each id are in stalls.json."""

from enum import Enum
from typing import NamedTuple

from game.text import N_


class StallKind(str, Enum):
    DEAL = "deal"  # a whole deal, with goals
    PUZZLE = "puzzle"  # a late Carpet position, stock face up, that playing at once loses
    ENDGAME = "endgame"  # a late Blockade position
    RACE = "race"  # Four by Ten, with a goal against the clock


class Sign(NamedTuple):
    """What is written over a stall. Stored games name the id, so it can never change."""

    id: str
    kind: StallKind
    name: str
    lesson: str = ""


DEAL, PUZZLE, ENDGAME, RACE = StallKind

_WEAVERS = (
    Sign(
        "first-thread",
        RACE,
        N_("The First Thread"),
        N_("Click two cards that add up to ten. An ace is one, and a ten goes alone."),
    ),
    Sign(
        "wool-basket",
        DEAL,
        N_("The Wool Basket"),
        N_("Build each suit up from its ace. With no waste, or no card to play, click the stock."),
    ),
    Sign(
        "shuttle",
        ENDGAME,
        N_("The Shuttle"),
        N_("Here a pair needs a clear path, with two bends at most. The outer lane counts."),
    ),
    Sign(
        "indigo-vat",
        DEAL,
        N_("The Indigo Vat"),
        N_("A gap takes the top of the waste. Draw until that card is a 6 or lower, then play."),
    ),
    Sign(
        "spinning-wheel",
        RACE,
        N_("The Spinning Wheel"),
        N_("Each removal within three seconds of the last raises the multiplier, up to ×5."),
    ),
    Sign(
        "tangled-skein",
        PUZZLE,
        N_("The Tangled Skein"),
        N_("The stock is face up, so read it. No win here comes without holding a play back."),
    ),
    Sign(
        "warp-and-weft",
        ENDGAME,
        N_("Warp and Weft"),
        N_("Find the card that is most walled in, and save it a partner that it can reach."),
    ),
    Sign(
        "long-fringe",
        DEAL,
        N_("The Long Fringe"),
        N_("Plays with no draw between them form a chain. Save them up, then spend them."),
    ),
    Sign(
        "matching-yarns",
        RACE,
        N_("Matching Yarns"),
        N_("A pair in one suit scores double, so wait for each card’s own. Fives have none."),
    ),
    Sign(
        "hidden-knot",
        PUZZLE,
        N_("The Hidden Knot"),
        N_("Undo is free, so try a line and take it back. After a hint, only the win counts."),
    ),
    Sign("great-loom", DEAL, N_("The Great Loom")),
)

_TILERS = (
    Sign("wet-clay", ENDGAME, N_("Wet Clay")),
    Sign("cracked-tile", PUZZLE, N_("The Cracked Tile")),
    Sign("chalk-line", ENDGAME, N_("The Chalk Line")),
    Sign("hot-kiln", RACE, N_("The Hot Kiln")),
    Sign("cobalt-glaze", DEAL, N_("Cobalt Glaze")),
    Sign("narrow-border", ENDGAME, N_("The Narrow Border")),
    Sign("missing-piece", PUZZLE, N_("The Missing Piece")),
    Sign("chequered-floor", RACE, N_("The Chequered Floor")),
    Sign("corner-stone", ENDGAME, N_("The Cornerstone")),
    Sign("eight-point-star", DEAL, N_("The Eight-Point Star")),
    Sign("mosaic-fountain", ENDGAME, N_("The Mosaic Fountain")),
)

_SPICE_SELLERS = (
    Sign("pinch-of-salt", RACE, N_("A Pinch of Salt")),
    Sign("red-sumac", DEAL, N_("Red Sumac")),
    Sign("locked-caddy", PUZZLE, N_("The Locked Caddy")),
    Sign("pepper-mill", RACE, N_("The Pepper Mill")),
    Sign("cinnamon-quills", ENDGAME, N_("Cinnamon Quills")),
    Sign("cardamom-pods", DEAL, N_("Cardamom Pods")),
    Sign("brass-scales", PUZZLE, N_("The Brass Scales")),
    Sign("chilli-string", RACE, N_("The Chilli String")),
    Sign("star-anise", ENDGAME, N_("Star Anise")),
    Sign("secret-blend", PUZZLE, N_("The Secret Blend")),
    Sign("saffron-mountain", RACE, N_("The Saffron Mountain")),
)

_LANTERN_MAKERS = (
    Sign("slow-wick", DEAL, N_("The Slow Wick")),
    Sign("flint-and-spark", RACE, N_("Flint and Spark")),
    Sign("paper-moon", PUZZLE, N_("The Paper Moon")),
    Sign("oil-jar", DEAL, N_("The Oil Jar")),
    Sign("pierced-tin", ENDGAME, N_("Pierced Tin")),
    Sign("moth-dance", RACE, N_("The Moth Dance")),
    Sign("shadow-play", PUZZLE, N_("Shadow Play")),
    Sign("string-of-lights", DEAL, N_("A String of Lights")),
    Sign("stained-glass", ENDGAME, N_("Stained Glass")),
    Sign("last-candle", PUZZLE, N_("The Last Candle")),
    Sign("thousand-lamps", DEAL, N_("A Thousand Lamps")),
)

_COPPERSMITHS = (
    Sign("thin-sheet", PUZZLE, N_("The Thin Sheet")),
    Sign("bent-spout", ENDGAME, N_("The Bent Spout")),
    Sign("scrap-bin", DEAL, N_("The Scrap Bin")),
    Sign("ringing-hammers", RACE, N_("Ringing Hammers")),
    Sign("tight-lid", PUZZLE, N_("The Tight Lid")),
    Sign("coiled-wire", ENDGAME, N_("Coiled Wire")),
    Sign("coffee-pot", DEAL, N_("The Coffee Pot")),
    Sign("seven-rivets", PUZZLE, N_("Seven Rivets")),
    Sign("bellows", RACE, N_("The Bellows")),
    Sign("engraved-tray", ENDGAME, N_("The Engraved Tray")),
    Sign("great-cauldron", PUZZLE, N_("The Great Cauldron")),
)

_ASTRONOMERS = (
    Sign("star-chart", ENDGAME, N_("The Star Chart")),
    Sign("evening-star", PUZZLE, N_("The Evening Star")),
    Sign("clouded-sky", DEAL, N_("A Clouded Sky")),
    Sign("meteor-shower", RACE, N_("The Meteor Shower")),
    Sign("astrolabe", ENDGAME, N_("The Astrolabe")),
    Sign("eclipse", PUZZLE, N_("The Eclipse")),
    Sign("new-moon", DEAL, N_("The New Moon")),
    Sign("wandering-planet", ENDGAME, N_("The Wandering Planet")),
    Sign("water-clock", RACE, N_("The Water Clock")),
    Sign("pole-star", PUZZLE, N_("The Pole Star")),
    Sign("observatory", DEAL, N_("The Observatory")),
)

# Each street's name, its idea, and its stalls.
STREET_SIGNS = (
    (N_("Street of the Weavers"), N_("Learn the games, one thread at a time."), _WEAVERS),
    (N_("Street of the Tilers"), N_("Order matters: clear a path before you need it."), _TILERS),
    (
        N_("Street of the Spice Sellers"),
        N_("Mind suits and colours: most stalls pay for them."),
        _SPICE_SELLERS,
    ),
    (
        N_("Street of the Lantern Makers"),
        N_("In Carpet, hold plays back, then light them in a chain."),
        _LANTERN_MAKERS,
    ),
    (
        N_("Street of the Coppersmiths"),
        N_("Waste nothing: one careless move can cost a star."),
        _COPPERSMITHS,
    ),
    (
        N_("Street of the Astronomers"),
        N_("Look as far ahead as the cards will let you."),
        _ASTRONOMERS,
    ),
)
