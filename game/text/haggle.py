"""The words of Haggle's table: its house rules, readouts and shop."""

from collections.abc import Collection
from dataclasses import replace

from game.rules.haggle import ONE_SUIT, Haggle
from game.rules.haggle.content.house_rules import LONG_REACH, SHORT_REACH
from game.rules.run import BASE, RAISE, Charm, Effect, Good, HouseRule, Paid, ScoreStep, terms
from game.text.formats import number
from game.text.messages import N_, _, card_name, ngettext
from game.text.traders import MERCHANT_WORDS, TRADER_WORDS, merchant_name, quirk_sentence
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


def rule_sentence(name: str, rise: int = 0) -> str:
    """`rise` is what the rule adds to the price, where that is known."""
    if rise:
        return _("The price rises by {rise} after each removal that falls short.", rise=rise)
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


def amounts_text(effect: Effect, amounts: Collection[int]) -> str:
    least, most = amount_text(effect, min(amounts)), max(amounts)
    return least if min(amounts) == most else f"{least}–{number(most)}"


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


def signed(coins: int) -> str:
    return f"{'+' if coins > 0 else '–'}{number(abs(coins))}"


def earnings(paid: Paid) -> list[tuple[str, int]]:
    """Where a round's coins came from."""
    lines = [(_("Price met"), paid.wage), (_("Removals left"), paid.spare)]
    lines += [(_("Swaps left"), paid.swaps), (_("Prize"), paid.prize)]
    lines += [(ware_name(name), coins) for name, coins in paid.income]
    return [line for line in lines if line[1]]


def round_of(run: Haggle) -> str:
    if run.round > run.rounds:
        return _("Dawn: round {round}", round=run.round)
    return _("Round {round} of {rounds}", round=run.round, rounds=run.rounds)


def rounds_in_view(run: Haggle) -> range:
    """Those that make a win, or at dawn as many, from the last that a house rule closed."""
    first = 1 if run.round <= run.rounds else run.round - (run.round - 1) % 3
    return range(first, first + run.rounds)


def coming_rule(run: Haggle) -> tuple[str, HouseRule, str] | None:
    """The house rule in force, or else the next one: when it holds, the rule, and its sentence."""
    for due in range(run.round, rounds_in_view(run).stop):
        if rule := run.rule_of(due):
            when = _("House rule") if due == run.round else _("In round {round}", round=due)
            return when, rule, rule_sentence(rule.name, replace(run, round=due).rise)
    return None


def coming_prices(run: Haggle) -> str:
    """A line for each round ahead: its number, merchant, price and any house rule."""
    lines = []
    for due in range(run.round + 1, rounds_in_view(run).stop):
        facts = [number(due), merchant_name(run.merchant_of(due)), number(run.price_of(due))]
        rule = run.rule_of(due)
        lines.append(" · ".join([*facts, rule_name(rule.name)] if rule else facts))
    return "\n".join([_("Coming prices"), *lines]) if lines else ""


def about_rounds(run: Haggle) -> str:
    about = _("Meet every round’s price to win. A crown marks a house rule.")
    if run.round > run.rounds:
        about = _("The win is yours, whatever comes next.")
    return f"{about}\n\n{coming_prices(run)}".strip()


def prize_of(run: Haggle) -> Good | int:
    """For meeting a raised price: a good, or coins if there is none or no room for it."""
    offer = terms(run)
    is_good = offer.prize_good and run.has_room_for(offer.prize_good)
    return run.edition.goods[offer.prize_good] if is_good else offer.prize_coins


def prize_sentence(run: Haggle) -> str:
    """The last round's is paid only to one who stays."""
    prize = prize_of(run)
    if run.round == run.rounds:
        won = (
            ware_name(prize.name)
            if isinstance(prize, Good)
            else ngettext("{count} coin", "{count} coins", prize)
        )
        return _("Prize, only if you stay till dawn: {prize}.", prize=won)
    if isinstance(prize, Good):
        return _(
            "Prize: {good}. {sentence}", good=ware_name(prize.name), sentence=ware_sentence(prize)
        )
    return ngettext("Prize: {count} coin.", "Prize: {count} coins.", prize)


def readouts(run: Haggle, best: int | None) -> dict[str, tuple[str, str]]:
    """What each readout shows, and what it means. Only the shop shows the `best` removal."""
    said = {
        "merchant": (merchant_name(run.merchant), _("This round’s merchant, who names the price.")),
        "round": (round_of(run), about_rounds(run)),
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
    if run.edition.bargains:
        said["merchant"] = merchant_name(run.merchant), quirk_sentence(run)
    if run.bargain == RAISE:
        label, about = said["price"]
        said["price"] = label, "\n".join((about, prize_sentence(run)))
    if coming := coming_rule(run):
        when, rule, sentence = coming
        about = _("A house rule changes play for one round. A harsh one lowers the price.")
        said["rule"] = "\n".join((when, rule_name(rule.name), sentence)), about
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


def _how_it_works(ware: Charm | Good) -> str:
    if isinstance(ware, Good):
        return _("It goes in your pouch, and is used once.")
    return ngettext(
        "It works by itself, and sells for {count} coin.",
        "It works by itself, and sells for {count} coins.",
        ware.resale,
    )


def too_late(ware: Charm | Good, run: Haggle) -> tuple[str, str] | None:
    """In the shop before the last round, why a charm may not pay: a tag, and a sentence."""
    if isinstance(ware, Good) or not (run.in_shop and run.round == run.rounds - 1):
        return None
    goes_on = run.edition.is_endless
    if ware.effect is Effect.COINS and goes_on:
        return _("Only for dawn"), _("Its coins are of use only if you stay till dawn.")
    if ware.effect is Effect.COINS:
        return _("Too late to pay"), _("No shop is left to spend its coins in.")
    if ware.grows and goes_on:
        return _("Little time to grow"), _("Unless you stay till dawn, it has one round to grow.")
    return (
        (_("Little time to grow"), _("It has only one round left to grow.")) if ware.grows else None
    )


def about_charm(name: str, run: Haggle, asleep: bool, copied: Collection[str]) -> str:
    """Of one that is held."""
    charm = run.charm(name)
    lines = [ware_sentence(charm)]
    if charm.amount != run.edition.charms[name].amount:
        lines.append(_("You have improved it."))
    if charm.effect is Effect.COPIES and copied:
        lines.append(_("It copies: {charms}", charms=", ".join(map(ware_name, copied))))
    if late := too_late(charm, run):
        lines.append(late[1])
    sleeps = _("It sleeps through this round, under the house rule.")
    return "\n".join((*lines, sleeps if asleep else _how_it_works(charm)))


def about_earnings(paid: Paid) -> tuple[str, str]:
    label = ngettext("+{count} coin", "+{count} coins", paid.coins)
    lines = [_("The coins that the last round paid.")]
    lines += [f"{source} {signed(coins)}" for source, coins in earnings(paid)]
    return label, "\n".join(lines)


def about_buying(charm: Charm | Good, run: Haggle) -> tuple[str, str]:
    offer = ngettext(
        "Buy {charm} for {count} coin",
        "Buy {charm} for {count} coins",
        charm.cost,
        charm=ware_name(charm.name),
    )
    late = too_late(charm, run)
    note = late[1] if late else _how_it_works(charm)
    return f"{offer}\n{ware_sentence(charm)}", "\n".join((offer, ware_sentence(charm), note))


def asked_again(about: str) -> str:
    """Of a button that waits for its second click."""
    return "\n".join((about, _("Click again, or press Enter.")))


def sell_labels(charm: Charm | Good) -> tuple[str, str]:
    """Before the first click, and before the second."""
    name = ware_name(charm.name)
    offer = ngettext(
        "Sell {charm} for {count} coin", "Sell {charm} for {count} coins", charm.resale, charm=name
    )
    return offer, asked_again(offer)


def about_shifting(name: str, is_first: bool) -> str:
    said = _("Move {charm} one place forward", charm=ware_name(name))
    if is_first:
        said = _("Move {charm} to the last place", charm=ware_name(name))
    return "\n".join((said, _("Order matters only where a sentence says “first” or “next”.")))


def about_reroll(cost: int) -> tuple[str, str]:
    said = ngettext("See other charms for {count} coin", "See other charms for {count} coins", cost)
    return said, "\n".join((said, _("Each time in one shop costs a coin more.")))
