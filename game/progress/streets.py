"""The Journey's streets and stalls, in words. The cards for each id are in stalls.json."""

from enum import Enum
from typing import NamedTuple

from game.text import N_


class StallKind(str, Enum):
    DEAL = "deal"  # a whole deal, with goals
    PUZZLE = "puzzle"  # a late Carpet position, stock face up, that playing at once loses
    ENDGAME = "endgame"  # a late Blockade position
    RACE = "race"  # Four by Ten, with a goal against the clock
    TWIST = "twist"  # a small table, face up, from a book


class Sign(NamedTuple):
    """What is written over a stall. Stored games name the id, so it can never change."""

    id: str
    kind: StallKind
    name: str
    lesson: str = ""
    on_road: bool = True


DEAL, PUZZLE, ENDGAME, RACE, TWIST = StallKind


def _alley(*signs: Sign) -> list[Sign]:
    """It turns off the road at the stall listed before it."""
    return [sign._replace(on_road=False) for sign in signs]


_WEAVERS = (
    Sign(
        "first-thread",
        RACE,
        N_("The First Thread"),
        N_("Click two cards that add up to ten. An ace is one, and a ten goes alone."),
    ),
    Sign(
        "loose-ends",
        TWIST,
        N_("Loose Ends"),
        N_("Now a pair needs a clear path, with two bends at most. Courts are walls."),
    ),
    Sign(
        "selvedge",
        TWIST,
        N_("The Selvedge"),
        N_("A path may run along the lane round the board. Who can reach the corner?"),
    ),
    Sign(
        "crossed-threads",
        TWIST,
        N_("Crossed Threads"),
        N_("The nearest partner may belong to another card. Undo is free."),
    ),
    *_alley(
        Sign(
            "shuttle",
            ENDGAME,
            N_("The Shuttle"),
            N_("Here a pair needs a clear path, with two bends at most. The outer lane counts."),
        ),
        Sign(
            "warp-and-weft",
            ENDGAME,
            N_("Warp and Weft"),
            N_("Find the card that is most walled in, and save it a partner that it can reach."),
        ),
        Sign(
            "spinning-wheel",
            RACE,
            N_("The Spinning Wheel"),
            N_("Each removal within three seconds of the last raises the multiplier, up to ×5."),
        ),
        Sign(
            "matching-yarns",
            RACE,
            N_("Matching Yarns"),
            N_("A pair in one suit scores double, so wait for each card’s own. Fives have none."),
        ),
    ),
    Sign(
        "first-stitch",
        TWIST,
        N_("The First Stitch"),
        N_("Build each suit up from its ace. With no card to play, click the stock."),
    ),
    Sign(
        "slip-knot",
        TWIST,
        N_("The Slip Knot"),
        N_("A gap takes the top of the waste, and so uncovers the card below."),
    ),
    Sign(
        "dropped-stitch",
        TWIST,
        N_("The Dropped Stitch"),
        N_("Hold a play back until the waste shows the card that should fill its gap."),
    ),
    Sign(
        "wool-basket",
        DEAL,
        N_("The Wool Basket"),
        N_("Build each suit up from its ace. With no waste, or no card to play, click the stock."),
    ),
    *_alley(
        Sign(
            "indigo-vat",
            DEAL,
            N_("The Indigo Vat"),
            N_(
                "A gap takes the top of the waste. Draw until that card is a 6 or lower, then play."
            ),
        ),
        Sign(
            "tangled-skein",
            PUZZLE,
            N_("The Tangled Skein"),
            N_("The stock is face up, so read it. No win here comes without holding a play back."),
        ),
        Sign(
            "long-fringe",
            DEAL,
            N_("The Long Fringe"),
            N_("Plays with no draw between them form a chain. Save them up, then spend them."),
        ),
        Sign(
            "hidden-knot",
            PUZZLE,
            N_("The Hidden Knot"),
            N_("Undo is free, so try a line and take it back. A hint costs no star."),
        ),
        Sign("great-loom", DEAL, N_("The Great Loom")),
    ),
    Sign("master-weaver", TWIST, N_("The Master Weaver")),
)

_TILERS = (
    Sign(
        "first-tile",
        TWIST,
        N_("The First Tile"),
        N_("Cards and courts fall into gaps, and there is no lane."),
    ),
    Sign(
        "spirit-level",
        TWIST,
        N_("The Spirit Level"),
        N_("A wall falls too, when you take the card that holds it up."),
    ),
    Sign("keystone", TWIST, N_("The Keystone")),
    *_alley(
        Sign("wet-clay", ENDGAME, N_("Wet Clay")),
        Sign("hot-kiln", RACE, N_("The Hot Kiln")),
        Sign("cobalt-glaze", DEAL, N_("Cobalt Glaze")),
    ),
    Sign("chalk-line", ENDGAME, N_("The Chalk Line")),
    Sign("wet-grout", TWIST, N_("Wet Grout")),
    Sign("landslip", TWIST, N_("The Landslip")),
    *_alley(
        Sign("narrow-border", ENDGAME, N_("The Narrow Border")),
        Sign("missing-piece", PUZZLE, N_("The Missing Piece")),
        Sign("chequered-floor", RACE, N_("The Chequered Floor")),
    ),
    Sign("cracked-tile", PUZZLE, N_("The Cracked Tile")),
    Sign("herringbone", TWIST, N_("Herringbone")),
    *_alley(
        Sign("corner-stone", ENDGAME, N_("The Cornerstone")),
        Sign("eight-point-star", DEAL, N_("The Eight-Point Star")),
        Sign("mosaic-fountain", ENDGAME, N_("The Mosaic Fountain")),
    ),
    Sign("master-tiler", TWIST, N_("The Master Tiler")),
)

_SPICE_SELLERS = (
    Sign(
        "three-seeds",
        TWIST,
        N_("Three Seeds"),
        N_("Two or three cards make ten, in clear straight lines from one of them."),
    ),
    Sign("mortar", TWIST, N_("The Mortar")),
    Sign("bitter-orange", TWIST, N_("Bitter Orange")),
    *_alley(
        Sign("pinch-of-salt", RACE, N_("A Pinch of Salt")),
        Sign("red-sumac", DEAL, N_("Red Sumac")),
        Sign("pepper-mill", RACE, N_("The Pepper Mill")),
    ),
    Sign(
        "empty-jar",
        TWIST,
        N_("The Empty Jar"),
        N_("The jar holds one card from the waste, until you can play it."),
    ),
    Sign("tight-cork", TWIST, N_("The Tight Cork")),
    Sign("second-helping", TWIST, N_("A Second Helping")),
    *_alley(
        Sign("cinnamon-quills", ENDGAME, N_("Cinnamon Quills")),
        Sign("cardamom-pods", DEAL, N_("Cardamom Pods")),
        Sign("brass-scales", PUZZLE, N_("The Brass Scales")),
    ),
    Sign("stacked-sacks", TWIST, N_("Stacked Sacks")),
    Sign("locked-caddy", PUZZLE, N_("The Locked Caddy")),
    Sign("seven-spices", TWIST, N_("Seven Spices")),
    *_alley(
        Sign("chilli-string", RACE, N_("The Chilli String")),
        Sign("star-anise", ENDGAME, N_("Star Anise")),
        Sign("secret-blend", PUZZLE, N_("The Secret Blend")),
        Sign("saffron-mountain", RACE, N_("The Saffron Mountain")),
    ),
    Sign("master-of-spices", TWIST, N_("The Master of Spices")),
)

_LANTERN_MAKERS = (
    Sign(
        "first-light",
        TWIST,
        N_("First Light"),
        N_("Partners join by a straight beam, and courts are mirrors that turn it."),
    ),
    Sign("round-the-corner", TWIST, N_("Round the Corner")),
    Sign("long-way-round", TWIST, N_("The Long Way Round")),
    *_alley(
        Sign("slow-wick", DEAL, N_("The Slow Wick")),
        Sign("flint-and-spark", RACE, N_("Flint and Spark")),
        Sign("paper-moon", PUZZLE, N_("The Paper Moon")),
    ),
    Sign("lamp-oil", TWIST, N_("Lamp Oil")),
    Sign("hall-of-mirrors", TWIST, N_("The Hall of Mirrors")),
    Sign("stained-glass", ENDGAME, N_("Stained Glass")),
    *_alley(
        Sign("oil-jar", DEAL, N_("The Oil Jar")),
        Sign("pierced-tin", ENDGAME, N_("Pierced Tin")),
        Sign("moth-dance", RACE, N_("The Moth Dance")),
    ),
    Sign("three-wicks", TWIST, N_("Three Wicks")),
    Sign("lighthouse", TWIST, N_("The Lighthouse")),
    *_alley(
        Sign("shadow-play", PUZZLE, N_("Shadow Play")),
        Sign("string-of-lights", DEAL, N_("A String of Lights")),
        Sign("last-candle", PUZZLE, N_("The Last Candle")),
        Sign("thousand-lamps", DEAL, N_("A Thousand Lamps")),
    ),
    Sign("master-of-lanterns", TWIST, N_("The Master of Lanterns")),
)

_COPPERSMITHS = (
    Sign(
        "first-blow",
        TWIST,
        N_("The First Blow"),
        N_("A ten breaks one court beside it, and there is no lane."),
    ),
    Sign("anvil", TWIST, N_("The Anvil")),
    Sign("stayed-hand", TWIST, N_("The Stayed Hand")),
    *_alley(
        Sign("thin-sheet", PUZZLE, N_("The Thin Sheet")),
        Sign("scrap-bin", DEAL, N_("The Scrap Bin")),
        Sign("ringing-hammers", RACE, N_("Ringing Hammers")),
    ),
    Sign(
        "tongs",
        TWIST,
        N_("The Tongs"),
        N_("The tongs swap the waste’s top with a card in the carpet. Use them before you draw."),
    ),
    Sign("fair-exchange", TWIST, N_("A Fair Exchange")),
    Sign("old-for-new", TWIST, N_("Old for New")),
    *_alley(
        Sign("tight-lid", PUZZLE, N_("The Tight Lid")),
        Sign("coiled-wire", ENDGAME, N_("Coiled Wire")),
        Sign("coffee-pot", DEAL, N_("The Coffee Pot")),
    ),
    Sign("polished-pan", TWIST, N_("The Polished Pan")),
    Sign("bent-spout", ENDGAME, N_("The Bent Spout")),
    Sign("two-hammers", TWIST, N_("Two Hammers")),
    *_alley(
        Sign("seven-rivets", PUZZLE, N_("Seven Rivets")),
        Sign("bellows", RACE, N_("The Bellows")),
        Sign("engraved-tray", ENDGAME, N_("The Engraved Tray")),
        Sign("great-cauldron", PUZZLE, N_("The Great Cauldron")),
    ),
    Sign("master-smith", TWIST, N_("The Master Smith")),
)

_ASTRONOMERS = (
    Sign(
        "rising-star",
        TWIST,
        N_("The Rising Star"),
        N_("The stock fills your gaps in reading order, so you choose where its cards land."),
    ),
    Sign("conjunction", TWIST, N_("The Conjunction")),
    Sign("dark-body", TWIST, N_("The Dark Body")),
    *_alley(
        Sign("star-chart", ENDGAME, N_("The Star Chart")),
        Sign("evening-star", PUZZLE, N_("The Evening Star")),
        Sign("clouded-sky", DEAL, N_("A Clouded Sky")),
        Sign("meteor-shower", RACE, N_("The Meteor Shower")),
    ),
    Sign("sand-glass", TWIST, N_("The Sandglass"), N_("Once, the sandglass turns the waste over.")),
    Sign("solstice", TWIST, N_("The Solstice")),
    Sign("retrograde", TWIST, N_("Retrograde")),
    *_alley(
        Sign("astrolabe", ENDGAME, N_("The Astrolabe")),
        Sign("eclipse", PUZZLE, N_("The Eclipse")),
        Sign("new-moon", DEAL, N_("The New Moon")),
    ),
    Sign(
        "shooting-star",
        TWIST,
        N_("The Shooting Star"),
        N_("Partners join by a beam, and they and the mirrors fall."),
    ),
    Sign("comets-tail", TWIST, N_("The Comet’s Tail")),
    Sign("return-of-the-comet", TWIST, N_("The Comet Returns")),
    *_alley(
        Sign("wandering-planet", ENDGAME, N_("The Wandering Planet")),
        Sign("water-clock", RACE, N_("The Water Clock")),
        Sign("pole-star", PUZZLE, N_("The Pole Star")),
        Sign("observatory", DEAL, N_("The Observatory")),
    ),
    Sign("master-astronomer", TWIST, N_("The Master Astronomer")),
)

# Each street's name, its idea, and its stalls.
STREET_SIGNS = (
    (N_("Street of the Weavers"), N_("Learn the games, one thread at a time."), _WEAVERS),
    (N_("Street of the Tilers"), N_("Here everything falls."), _TILERS),
    (
        N_("Street of the Spice Sellers"),
        N_("Three cards can make ten, and a jar keeps one for later."),
        _SPICE_SELLERS,
    ),
    (
        N_("Street of the Lantern Makers"),
        N_("Light joins the cards, and mirrors turn it."),
        _LANTERN_MAKERS,
    ),
    (
        N_("Street of the Coppersmiths"),
        N_("A ten breaks stone, and tongs swap a card."),
        _COPPERSMITHS,
    ),
    (
        N_("Street of the Astronomers"),
        N_("Steer what is to come, turn the glass, and watch the mirrors fall."),
        _ASTRONOMERS,
    ),
)
