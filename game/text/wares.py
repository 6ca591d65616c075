"""The names and sentences of Haggle's charms and goods, found by the names that its rules use."""

from game.rules.run import Charm, Good, Rarity
from game.text.messages import N_, _

CHARM_WORDS = {
    "pomegranate": (N_("Pomegranate"), N_("+{amount} points for each heart.")),
    "pepper-mill": (N_("Pepper Mill"), N_("+{amount} multiplier for each spade.")),
    "mint-tea": (N_("Mint Tea"), N_("+{amount} multiplier if the last removal had a club.")),
    "topaz": (N_("Topaz"), N_("A pair of diamonds pays {amount} coins.")),
    "silk-thread": (
        N_("Silk Thread"),
        N_("Stay in one suit from removal to removal: +{amount} multiplier for each repeat."),
    ),
    "henna-cone": (
        N_("Henna Cone"),
        N_("A pair of one colour counts as one suit, and gets +{amount} multiplier."),
    ),
    "indigo-vat": (
        N_("Indigo Vat"),
        N_("Gains +{amount} points for good with each pair of one suit."),
    ),
    "peacock-feather": (
        N_("Peacock Feather"),
        N_("×{amount} for a pair of one suit straight after another."),
    ),
    "carpet-runner": (N_("Carpet Runner"), N_("+{amount} multiplier for a pair in one row.")),
    "plumb-line": (N_("Plumb Line"), N_("+{amount} points for a pair in one column.")),
    "tea-glasses": (N_("Tea Glasses"), N_("+{amount} multiplier for two cards that touch.")),
    "loom": (N_("Loom"), N_("×{amount} for a pair in one row or one column.")),
    "spyglass": (N_("Spyglass"), N_("+{amount} points for each column between the two cards.")),
    "tassel": (N_("Tassel"), N_("+{amount} multiplier if every card taken lies on the edge.")),
    "camel-bell": (N_("Camel Bell"), N_("×{amount} for a pair at least six columns apart.")),
    "astrolabe": (
        N_("Astrolabe"),
        N_("×{amount} for a pair more columns apart than the last removal."),
    ),
    "signet-ring": (N_("Signet Ring"), N_("+{amount} points for each court that the cards touch.")),
    "ostrich-fan": (
        N_("Ostrich Fan"),
        N_("+{amount} multiplier for each queen that the cards touch."),
    ),
    "trumpet": (
        N_("Trumpet"),
        N_("+{amount} multiplier for each court about to land from the stock."),
    ),
    "palace-key": (
        N_("Palace Key"),
        N_("Two courts of one rank can leave as a pair, for +{amount} points."),
    ),
    "crown": (N_("Crown"), N_("×{amount} if every card taken touches a king.")),
    "hamsa": (N_("Hamsa"), N_("+{amount} multiplier for each five.")),
    "abacus": (N_("Abacus"), N_("+{amount} points for a lone ten.")),
    "loaded-dice": (
        N_("Loaded Dice"),
        N_("Pairs that make eleven can leave too, for +{amount} points."),
    ),
    "amber-beads": (
        N_("Amber Beads"),
        N_("Gains +{amount} multiplier for good with each pair of fives."),
    ),
    "scales": (N_("Scales"), N_("×{amount} for a removal with a five or a ten.")),
    "magic-lamp": (
        N_("Magic Lamp"),
        N_("A lone ten uses up no removal, and the next removal gets ×{amount}."),
    ),
    "goblet-drum": (
        N_("Goblet Drum"),
        N_("+{amount} multiplier if the low card is the same as last time."),
    ),
    "rope-ladder": (
        N_("Rope Ladder"),
        N_("Keep raising the low card: +{amount} multiplier for each step of the climb."),
    ),
    "snake-flute": (
        N_("Snake Flute"),
        N_("Gains +{amount} points for good when the low card is higher than last time."),
    ),
    "last-lantern": (N_("Last Lantern"), N_("×{amount} when only one removal is left.")),
    "nesting-bowls": (
        N_("Nesting Bowls"),
        N_("×{amount} if the low card is the same as last time, then ×5, then ×7."),
    ),
    "oud": (N_("Oud"), N_("×{amount} if the low card is exactly one higher than last time.")),
    "slippers": (
        N_("Slippers"),
        N_("+{amount} points if a card is on or next to the last removal’s place."),
    ),
    "ball-of-twine": (
        N_("Ball of Twine"),
        N_("Stay on or next to the last removal’s place: +{amount} multiplier for each step."),
    ),
    "flying-carpet": (
        N_("Flying Carpet"),
        N_("×{amount} if every card is on or next to the last removal’s place."),
    ),
    "warm-bread": (
        N_("Warm Bread"),
        N_("+{amount} multiplier for each card that has just landed."),
    ),
    "fig-basket": (
        N_("Fig Basket"),
        N_("+{amount} points for each card that came from the stock."),
    ),
    "coffee-cup": (
        N_("Coffee Cup"),
        N_("×{amount} if a card is replaced by one of its own suit, and ×3 if both are."),
    ),
    "falcon": (N_("Falcon"), N_("×{amount} for taking a card that has just landed.")),
    "clay-bank": (N_("Clay Bank"), N_("Pays {amount} coins after each round.")),
    "coin-purse": (N_("Coin Purse"), N_("+{amount} multiplier for every two coins that you hold.")),
    "hourglass": (
        N_("Hourglass"),
        N_("One more removal a round, and +{amount} multiplier for each already made."),
    ),
    "kaleidoscope": (N_("Kaleidoscope"), N_("×{amount} if at least three other charms fire.")),
    "hand-mirror": (
        N_("Hand Mirror"),
        N_("Scores as the next charm does, unless that one copies too."),
    ),
    "parrot": (N_("Parrot"), N_("For a pair of one suit, the charms that add fire again.")),
    "loupe": (N_("Loupe"), N_("Gold leaf, enamel, crystals and sequins fire again.")),
    "dagger": (N_("Dagger"), N_("×{amount}, but you have one removal fewer.")),
    "iron-weight": (N_("Iron Weight"), N_("+{amount} points, but you have two swaps fewer.")),
    "pawn-ticket": (
        N_("Pawn Ticket"),
        N_("+{amount} multiplier, but it costs two coins after each round."),
    ),
    "sherbet": (
        N_("Sherbet"),
        N_("+{amount} points at first, and {melts} fewer after each round."),
    ),
    "spindle": (N_("Spindle"), N_("Gains +{amount} points for good with each swap.")),
    "juggling-balls": (
        N_("Juggling Balls"),
        N_("×{amount} for taking a card that you have swapped, and ×{second} for two."),
    ),
    "monkey": (
        N_("Monkey"),
        N_("One more swap a round, and +{amount} multiplier for each already made."),
    ),
    "incense-burner": (
        N_("Incense Burner"),
        N_("Gains +{amount} multiplier for good each time you use one of your goods."),
    ),
    "magpie": (N_("Magpie"), N_("×{amount} for taking a marked card, and ×{second} for two.")),
    "gavel": (N_("Gavel"), N_("Gains +{amount} multiplier for good whenever you raise a price.")),
    "brass-gong": (N_("Brass Gong"), N_("×{amount} in a round whose price you raised.")),
    "patched-cloak": (
        N_("Patched Cloak"),
        N_("Gains +{amount} points for good whenever you lower a price."),
    ),
    "mortar": (
        N_("Mortar"),
        N_("Three cards that touch and make ten can leave as a pair, for ×{amount}."),
    ),
    "thimble": (N_("Thimble"), N_("+{amount} to your swaps for a pair in one column.")),
    "tape-measure": (
        N_("Tape Measure"),
        N_("×{amount} for a pair in a row after one in a column, or the other way round."),
    ),
    "hawking-glove": (
        N_("Hawking Glove"),
        N_("×{amount} for a card that has just landed, with a partner in its row."),
    ),
    "feather-lure": (
        N_("Feather Lure"),
        N_("Gains +{amount} points for good with each card taken just after it lands."),
    ),
    "shadow-puppet": (
        N_("Shadow Puppet"),
        N_("+{amount} points for each court between a pair in one row or column."),
    ),
    "painted-scroll": (
        N_("Painted Scroll"),
        N_("×{amount} for a pair with both a king and a queen in line between them."),
    ),
    "rose-water": (
        N_("Rose Water"),
        N_("×{amount} for taking a dyed card, and ×{second} for two."),
    ),
    "garland": (
        N_("Garland"),
        N_("+{amount} multiplier for each suit that has made a pair of its own in this round."),
    ),
    "bucket": (
        N_("Bucket"),
        N_("×{amount} for taking a card that has just fallen, and ×{second} for two."),
    ),
    "pickaxe": (
        N_("Pickaxe"),
        N_("A court in the bottom row can leave alone, for +{amount} points."),
    ),
    "skewer": (N_("Skewer"), N_("×{amount} for three cards in a straight line.")),
    "spice-tin": (N_("Spice Tin"), N_("+{amount} points for each ace or two.")),
}

GOOD_WORDS = {
    "gold-leaf": (N_("Gold Leaf"), N_("Gild a card: +{amount} points whenever it leaves.")),
    "enamel": (N_("Enamel"), N_("Enamel a card: +{amount} multiplier whenever it leaves.")),
    "crystal": (N_("Crystal"), N_("Set a crystal in a card: ×{amount} whenever it leaves.")),
    "sequin": (
        N_("Sequin"),
        N_("Sew a sequin on a card: it pays {amount} coins whenever it leaves."),
    ),
    "madder": (N_("Madder"), N_("Dye every card of one rank, to count as hearts too.")),
    "turmeric": (N_("Turmeric"), N_("Dye every card of one rank, to count as diamonds too.")),
    "verdigris": (N_("Verdigris"), N_("Dye every card of one rank, to count as clubs too.")),
    "woad": (N_("Woad"), N_("Dye every card of one rank, to count as spades too.")),
    "quill": (N_("Quill"), N_("A card from ace to nine counts one higher from now on.")),
    "pumice": (N_("Pumice"), N_("A card from two to ten counts one lower from now on.")),
    "stencil": (N_("Stencil"), N_("One card, even a court, counts as a {amount} from now on.")),
    "shears": (N_("Shears"), N_("Take a card out of the deck. The stock fills its gap.")),
    "whetstone": (
        N_("Whetstone"),
        N_("Improve your first charm by half, or by one if it multiplies."),
    ),
    "brass-hook": (N_("Brass Hook"), N_("Hold one more charm.")),
    "almanac": (N_("Almanac"), N_("Every removal gets +{amount} points from now on.")),
    "candle": (N_("Candle"), N_("{amount} more removals in this round.")),
    "soap": (N_("Soap"), N_("{amount} more swaps in this round.")),
    "lodestone": (N_("Lodestone"), N_("Swap any two cards on the table, using no swap.")),
    "firecracker": (N_("Firecracker"), N_("×{amount} for your next removal.")),
    "honey-cake": (
        N_("Honey Cake"),
        N_("Take {amount}% off what is still to score in this round."),
    ),
}

_RARITIES = {Rarity.COMMON: N_("Common"), Rarity.UNCOMMON: N_("Uncommon"), Rarity.RARE: N_("Rare")}


def ware_name(name: str) -> str:
    return _((GOOD_WORDS.get(name) or CHARM_WORDS[name])[0])


def ware_sentence(ware: Charm | Good) -> str:
    if isinstance(ware, Good):
        return _(GOOD_WORDS[ware.name][1], amount=ware.amount)
    second = 2 * ware.amount - 1  # for two firings of a charm that multiplies
    return _(CHARM_WORDS[ware.name][1], amount=ware.amount, second=second, melts=ware.melts)


def rarity_name(rarity: Rarity) -> str:
    return _(_RARITIES[rarity])
