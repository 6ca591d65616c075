"""The words of Haggle's table: its house rules, readouts and shop."""

from game.rules.haggle import ONE_SUIT, Haggle
from game.rules.haggle.content.house_rules import LONG_REACH, SHORT_REACH
from game.rules.run import BASE, Charm, Effect, HouseRule, Paid, ScoreStep
from game.text.formats import number
from game.text.messages import N_, _, card_name, ngettext
from game.text.traders import MERCHANT_WORDS, TRADER_WORDS, merchant_name
from game.text.wares import ware_name, ware_sentence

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
    "still-table": (N_("Still Table"), N_("You start with no swaps.")),
    "fixed-price": (N_("Fixed Price"), N_("The price can’t be raised or lowered.")),
    "off-day": (N_("Off Day"), N_("Your knack gives nothing.")),
}

_SOURCES = {BASE: N_("Removal"), ONE_SUIT: N_("One suit")}


def rule_name(name: str) -> str:
    return _(RULE_WORDS[name][0])


def rule_sentence(name: str) -> str:
    return _(RULE_WORDS[name][1], near=SHORT_REACH, far=LONG_REACH)


def source_name(source: str) -> str:
    """Whatever made a step of a score."""
    if source in _SOURCES:
        return _(_SOURCES[source])
    if people := TRADER_WORDS.get(source) or MERCHANT_WORDS.get(source):
        return _(people[0])
    return rule_name(source) if source in RULE_WORDS else ware_name(source)


def amount_text(effect: Effect, amount: int) -> str:
    return f"{'×' if effect is Effect.TIMES else '+'}{number(amount)}"


def step_text(step: ScoreStep) -> str:
    """What a charm has just done."""
    return effect_text(step.effect, step.amount)


def effect_text(effect: Effect, amount: int) -> str:
    match effect:
        case Effect.POINTS:
            return ngettext("+{count} point", "+{count} points", amount)
        case Effect.MULTIPLIER:
            return _("+{amount} multiplier", amount=amount)
        case Effect.COINS:
            return ngettext("+{count} coin", "+{count} coins", amount)
        case Effect.SWAPS:
            return ngettext("+{count} swap", "+{count} swaps", amount)
        case Effect.GROWS:
            return _("It grows!")
        case Effect.FREE:
            return _("Free removal!")
    return amount_text(effect, amount)


def earnings(paid: Paid) -> list[tuple[str, int]]:
    """Where a round's coins came from."""
    lines = [(_("Price met"), paid.wage), (_("Removals left"), paid.spare)]
    lines += [(ware_name(name), coins) for name, coins in paid.income]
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
        "merchant": (merchant_name(run.merchant), _("This round’s merchant, who names the price.")),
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
    return f"{ware_sentence(charm)}\n{note}"


def about_earnings(paid: Paid) -> tuple[str, str]:
    label = ngettext("+{count} coin", "+{count} coins", paid.coins)
    return label, _("The coins that the last round paid.")


def about_buying(charm: Charm) -> tuple[str, str]:
    offer = ngettext(
        "Buy {charm} for {count} coin",
        "Buy {charm} for {count} coins",
        charm.cost,
        charm=ware_name(charm.name),
    )
    return f"{offer}\n{ware_sentence(charm)}", f"{offer}\n{_how_it_works(charm)}"


def sell_labels(charm: Charm) -> tuple[str, str]:
    """Before the first click, and before the second."""
    name = ware_name(charm.name)
    offer = ngettext(
        "Sell {charm} for {count} coin", "Sell {charm} for {count} coins", charm.resale, charm=name
    )
    return offer, "\n".join((offer, _("Click again, or press Enter.")))


def about_reroll(cost: int) -> tuple[str, str]:
    said = ngettext("See other charms for {count} coin", "See other charms for {count} coins", cost)
    return said, "\n".join((said, _("Each time in one shop costs a coin more.")))
