"""Haggle's traders, merchants and levels, found by the names that its rules use."""

from game.rules.haggle import Haggle
from game.rules.run import Level, Merchant
from game.text.formats import percent
from game.text.messages import N_, _

# Each one's name, knack, and a line about the trade.
TRADER_WORDS = {
    # Translators: the storyteller, flower seller and falconer are drawn as women, the rest as men.
    "tailor": (
        N_("The tailor"),
        N_("A pair whose cards share a side."),
        N_("Swaps close the seam."),
    ),
    "storyteller": (
        N_("The storyteller"),
        N_("A pair in one row or column, with a court between."),
        N_("Every tale needs a king in the way."),
    ),
    "flower-seller": (
        N_("The flower seller"),
        N_("A pair of one suit, at most one column apart."),
        N_("Like grows best near like."),
    ),
    "well-digger": (
        N_("The well digger"),
        N_("A removal that lies wholly in the bottom row."),
        N_("Cards fall into gaps, and the stock lands on top."),
    ),
    "falconer": (
        N_("The falconer"),
        N_("A card that has just landed, with a partner in its row or column."),
        N_("Read the stock, and choose where it lands."),
    ),
    "cook": (
        N_("The cook"),
        N_("Three cards at once."),
        N_("Three cards that touch and make ten can leave as a pair."),
    ),
}

# Each one's name, quirk, and what they say as they name a price.
MERCHANT_WORDS = {
    # Translators: the baker, dyer, perfumer and jeweller are drawn as women, the rest as men.
    "water-seller": (
        N_("The water seller"),
        N_("Lowers the price for next to nothing."),
        N_("It is only water. Twist my arm."),
    ),
    "baker": (
        N_("The baker"),
        N_("Raise the price, and get one more removal."),
        N_("Order big, and I throw in one more."),
    ),
    "spice-seller": (
        N_("The spice seller"),
        N_("Raising doubles the price, for a rich prize."),
        N_("Can you take the heat?"),
    ),
    "potter": (
        N_("The potter"),
        N_("Pays {swap_pay} coins for each swap that you don’t use."),
        N_("Please don’t move things about."),
    ),
    "dyer": (
        N_("The dyer"),
        N_("×2 for a red card with a black one."),
        N_("Nothing sells like a contrast."),
    ),
    "coppersmith": (
        N_("The coppersmith"),
        N_("Lowering costs more, but takes off {off}."),
        N_("Speak up! Was that an offer?"),
    ),
    "perfumer": (
        N_("The perfumer"),
        N_("Pays {spare_pay} coins for each removal left."),
        N_("Be quick, before the scent fades."),
    ),
    "carpet-dealer": (
        N_("The carpet dealer"),
        N_("×2 within the four middle columns."),
        N_("The worth of a rug is in its middle."),
    ),
    "jeweller": (
        N_("The jeweller"),
        N_("Accept the price, and get one more swap."),
        N_("I don’t haggle, and I reward those who don’t."),
    ),
}

# The rule that each level adds to those before it.
LEVEL_WORDS = {
    "": (N_("Open Market"), N_("House rules hold in rounds 3, 6 and 9.")),
    "busy-courts": (N_("Busy Courts"), N_("House rules hold in rounds 3, 5, 7 and 9.")),
    "heavy-crowns": (N_("Heavy Crowns"), N_("Courts can’t be swapped.")),
    "word-gets-round": (
        N_("Word Gets Round"),
        N_("Lowering a price costs {rise} coins more each time."),
    ),
    "no-slips": (N_("No Slips"), N_("A removal without your knack starts its count again.")),
}


def trader_name(name: str) -> str:
    return _(TRADER_WORDS[name][0])


def knack_sentence(name: str) -> str:
    """What it fires on. `knack_terms` says what it gives."""
    return _(TRADER_WORDS[name][1])


def knack_terms() -> str:
    return _("Your knack gives ×2, then ×3, and one more each time in a round.")


def trader_line(name: str) -> str:
    return _(TRADER_WORDS[name][2])


def trader_sprite(name: str) -> str:
    return f"haggle/trader-{name}"


def merchant_name(merchant: Merchant) -> str:
    return _(MERCHANT_WORDS[merchant.name][0])


def merchant_sprite(merchant: Merchant) -> str:
    return f"haggle/merchant-{list(MERCHANT_WORDS).index(merchant.name) + 1}"


def quirk_sentence(run: Haggle) -> str:
    merchant = run.merchant
    if run.rule and merchant.is_overruled_by(run.rule):
        return _("The house rule leaves no room for favours.")
    return _(
        MERCHANT_WORDS[merchant.name][1],
        swap_pay=merchant.swap_pay,
        spare_pay=merchant.spare_pay,
        off=percent(1 - merchant.lower_percent / 100),
    )


def merchant_line(merchant: Merchant) -> str:
    return _(MERCHANT_WORDS[merchant.name][2])


def level_name(level: Level) -> str:
    return _(LEVEL_WORDS[level.name][0])


def level_sentence(level: Level) -> str:
    return _(LEVEL_WORDS[level.name][1], rise=level.lower_rise)
