"""Looking a message up in the current catalogue, and filling in its fields."""

from datetime import date
from gettext import NullTranslations

from game.rules import Card, Suit
from game.rules.cards import ACE, JACK, KING, QUEEN

_catalogue = NullTranslations()


def use_catalogue(catalogue: NullTranslations) -> None:
    global _catalogue
    _catalogue = catalogue


def N_(message: str) -> str:
    return message


def _(message: str, /, **fields: object) -> str:
    return _fill(_catalogue.gettext(message), fields) if message else ""


def ngettext(one: str, many: str, count: int, /, **fields: object) -> str:
    """The count is the field `count`."""
    return _fill(_catalogue.ngettext(one, many, count), {"count": count, **fields})


def pgettext(context: str, message: str, /, **fields: object) -> str:
    """For a message whose English has two meanings."""
    return _fill(_catalogue.pgettext(context, message), fields)


def _fill(message: str, fields: dict[str, object]) -> str:
    if not fields:
        return message
    text = message.format_map({name: _written(value) for name, value in fields.items()})
    opens_with_a_card = message.startswith("{") and message.endswith((".", "!", "?"))
    return text[:1].upper() + text[1:] if opens_with_a_card else text


def _written(value: object) -> object:
    match value:
        case Card():
            rank = _CARDS.get(value.rank, _NUMBER_CARD)
            return _(rank, rank=value.rank, suit=value.suit)
        case Suit():
            return _(_SUITS[value])
        case int():
            return number(value)
        case date():
            return _("{day} {month}", day=value.day, month=month_name(value, short=True))
    return value


def number(value: float, places: int = 0) -> str:
    # Translators: 1,234.5 as your language writes it. Only the two marks are read.
    sample = _("1,234.5")
    return f"{value:,.{places}f}".translate({ord(","): sample[1], ord("."): sample[-2]})


def month_name(day: date, short: bool = False) -> str:
    if short:
        return _("Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec").split("|")[day.month - 1]
    return _(
        "January|February|March|April|May|June|July|August|September|October|November|December"
    ).split("|")[day.month - 1]


_SUITS = (N_("clubs"), N_("diamonds"), N_("hearts"), N_("spades"))
_NUMBER_CARD = N_("the {rank} of {suit}")
_CARDS = {
    ACE: N_("the ace of {suit}"),
    JACK: N_("the jack of {suit}"),
    QUEEN: N_("the queen of {suit}"),
    KING: N_("the king of {suit}"),
}
