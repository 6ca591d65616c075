"""The words of Haggle, found by the names that its rules use."""

from game.rules.haggle import ONE_SUIT, Haggle
from game.rules.haggle.house_rules import LONG_REACH, SHORT_REACH
from game.rules.run import BASE, Charm, Effect, HouseRule, Paid, Rarity, ScoreStep
from game.text.formats import number
from game.text.messages import N_, _, card_name, ngettext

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
}

RULE_WORDS = {
    "free-sample": (N_("Free Sample"), N_("The first removal scores nothing.")),
    "long-reach": (N_("Long Reach"), N_("Partners must be at least {far} columns apart.")),
    "no-repeats": (
        N_("No Repeats"),
        N_("A removal with the same low card as the last scores nothing."),
    ),
    "short-reach": (N_("Short Reach"), N_("Partners must be at most {near} columns apart.")),
    "follow-suit": (N_("Follow Suit"), N_("Each removal must share a suit with the one before.")),
    "rising-price": (
        N_("Rising Price"),
        N_("The price rises after each removal that falls short."),
    ),
    "no-hearts": (N_("No Hearts"), N_("A removal with a heart scores nothing.")),
    "veiled-row": (
        N_("Veiled Row"),
        N_("One row lies face down, each card until one that touches it leaves."),
    ),
    "short-day": (N_("Short Day"), N_("You have two removals fewer.")),
    "toll": (N_("Toll"), N_("Each removal costs a coin.")),
    "forfeit": (N_("Forfeit"), N_("Your first charm sleeps through the round.")),
    "blockade": (N_("Blockade"), N_("Partners need a clear path with at most two bends.")),
}

MERCHANTS = (
    # Translators: the baker, dyer, perfumer and jeweller are drawn as women, the rest as men.
    N_("The water seller"),
    N_("The baker"),
    N_("The spice seller"),
    N_("The potter"),
    N_("The dyer"),
    N_("The coppersmith"),
    N_("The perfumer"),
    N_("The carpet dealer"),
    N_("The jeweller"),
)

_SOURCES = {BASE: N_("Removal"), ONE_SUIT: N_("One suit")}
_RARITIES = {Rarity.COMMON: N_("Common"), Rarity.UNCOMMON: N_("Uncommon"), Rarity.RARE: N_("Rare")}


def charm_name(name: str) -> str:
    return _(CHARM_WORDS[name][0])


def charm_sentence(charm: Charm) -> str:
    return _(CHARM_WORDS[charm.name][1], amount=charm.amount)


def rarity_name(rarity: Rarity) -> str:
    return _(_RARITIES[rarity])


def rule_name(name: str) -> str:
    return _(RULE_WORDS[name][0])


def rule_sentence(name: str) -> str:
    return _(RULE_WORDS[name][1], near=SHORT_REACH, far=LONG_REACH)


def merchant_name(round_: int) -> str:
    return _(MERCHANTS[round_ - 1])


def source_name(source: str) -> str:
    """Whatever made a step of a score."""
    if source in _SOURCES:
        return _(_SOURCES[source])
    return charm_name(source) if source in CHARM_WORDS else rule_name(source)


def amount_text(effect: Effect, amount: int) -> str:
    return f"{'×' if effect is Effect.TIMES else '+'}{number(amount)}"


def step_text(step: ScoreStep) -> str:
    """What a charm has just done."""
    match step.effect:
        case Effect.POINTS:
            return ngettext("+{count} point", "+{count} points", step.amount)
        case Effect.MULTIPLIER:
            return _("+{amount} multiplier", amount=step.amount)
        case Effect.COINS:
            return ngettext("+{count} coin", "+{count} coins", step.amount)
        case Effect.GROWS:
            return _("It grows!")
        case Effect.FREE:
            return _("Free removal!")
    return amount_text(step.effect, step.amount)


def earnings(paid: Paid) -> list[tuple[str, int]]:
    """Where a round's coins came from."""
    lines = [(_("Price met"), paid.wage), (_("Removals left"), paid.spare)]
    lines += [(charm_name(name), coins) for name, coins in paid.income]
    return [line for line in lines if line[1]]


def round_of(run: Haggle) -> str:
    return _("Round {round} of {rounds}", round=run.round, rounds=run.rounds)


def coming_rule(run: Haggle) -> tuple[str, HouseRule] | None:
    """The house rule in force, or else the next one, with when it holds."""
    for due in range(run.round, run.rounds + 1):
        if rule := run.rule_of(due):
            return _("House rule") if due == run.round else _("In round {round}", round=due), rule
    return None


def readouts(run: Haggle, best: int | None) -> dict[str, tuple[str, str]]:
    """What each readout shows, and what it means. Only the shop shows the `best` removal."""
    said = {
        "merchant": (merchant_name(run.round), _("This round’s merchant, who names the price.")),
        "round": (round_of(run), _("Meet every round’s price to win. A crown marks a house rule.")),
        "price": (
            _("{points} scored of a price of {price}", points=run.points, price=run.price),
            _("Score the price before your removals run out, or the run ends."),
        ),
        "tally": (
            _("Points × multiplier"),
            _("A removal scores its points times its multiplier. Point at a partner to see both."),
        ),
        "left": (
            ngettext("{count} removal left", "{count} removals left", run.left),
            _("Each pair or lone ten uses one. Any left when you meet the price pay a coin each."),
        ),
        "coins": (
            ngettext("{count} coin", "{count} coins", run.coins),
            _("Coins buy charms in the shop between rounds. You keep what you don’t spend."),
        ),
    }
    if coming := coming_rule(run):
        when, rule = coming
        about = _("A house rule changes play for one round. A harsh one lowers the price.")
        said["rule"] = "\n".join((when, rule_name(rule.name), rule_sentence(rule.name))), about
    if best is not None:
        label = _("Best removal: {score}", score=best)
        said["tally"] = label, _("The most that one removal has scored in this run.")
    elif run.earlier:
        cards = map(card_name, run.earlier[-1].cards)
        about = _(
            "Your last removal. Flags on the board mark its place, and some charms look there."
        )
        said["last"] = "\n".join((_("Last removal"), *cards)), about
    return said


def _how_it_works(charm: Charm) -> str:
    return ngettext(
        "It works by itself, and sells for {count} coin.",
        "It works by itself, and sells for {count} coins.",
        charm.resale,
    )


def about_charm(charm: Charm, asleep: bool) -> str:
    note = _how_it_works(charm)
    if asleep:
        note = _("It sleeps through this round, under the house rule.")
    return f"{charm_sentence(charm)}\n{note}"


def about_earnings(paid: Paid) -> tuple[str, str]:
    label = ngettext("+{count} coin", "+{count} coins", paid.coins)
    return label, _("The coins that the last round paid.")


def about_buying(charm: Charm) -> tuple[str, str]:
    offer = ngettext(
        "Buy {charm} for {count} coin",
        "Buy {charm} for {count} coins",
        charm.cost,
        charm=charm_name(charm.name),
    )
    return f"{offer}\n{charm_sentence(charm)}", f"{offer}\n{_how_it_works(charm)}"


def sell_labels(charm: Charm) -> tuple[str, str]:
    """Before the first click, and before the second."""
    name = charm_name(charm.name)
    offer = ngettext(
        "Sell {charm} for {count} coin", "Sell {charm} for {count} coins", charm.resale, charm=name
    )
    return offer, "\n".join((offer, _("Click again, or press Enter.")))


def about_reroll(cost: int) -> tuple[str, str]:
    said = ngettext("See other charms for {count} coin", "See other charms for {count} coins", cost)
    return said, "\n".join((said, _("Each time in one shop costs a coin more.")))
