"""Looking a message up in the current catalogue, and filling in its fields."""

import re
from collections.abc import Callable, Mapping
from datetime import date
from string import Formatter

from game.rules import Card, Suit
from game.rules.cards import ACE, JACK, KING, QUEEN
from game.text.formats import number, short_date
from game.text.languages import current_catalogue
from game.text.nouns import read_noun

_SENTENCE_OPENS = re.compile(r"(^|[.!?]\s|\n)[¡¿«„“\s]*$")

_wording: Mapping[str, str] = {}
_controls: Callable[[], Mapping[str, str]] = dict


def use_wording(wording: Mapping[str, str], controls: Callable[[], Mapping[str, str]]) -> None:
    """One of the tables in `devices`, and the keys or buttons that its sentences name."""
    global _wording, _controls
    _wording, _controls = wording, controls


def N_(message: str) -> str:
    return message


def _(message: str, /, **fields: object) -> str:
    if message in _wording:
        reworded, controls = _wording[message], _controls()
        # An action may have been left with no key.
        if all(key for name, key in controls.items() if f"{{{name}}}" in reworded):
            message, fields = reworded, {**controls, **fields}
    return _fill(current_catalogue().gettext(message), fields) if message else ""


def ngettext(one: str, many: str, count: int, /, **fields: object) -> str:
    """The count is the field `count`."""
    return _fill(current_catalogue().ngettext(one, many, count), {"count": count, **fields})


def pgettext(context: str, message: str, /, **fields: object) -> str:
    """For a message whose English has two meanings."""
    return _fill(current_catalogue().pgettext(context, message), fields)


def card_name(card: Card, form: str = "") -> str:
    """Such as "the 7 of hearts". In a sentence, pass the card itself, so that it can decline."""
    noun = read_noun(_(CARD_NAMES.get(card.rank, NUMBER_CARD)))
    return noun.form(form).format(rank=card.rank, suit=suit_name(card.suit))


def suit_name(suit: Suit, form: str = "") -> str:
    return read_noun(_(SUIT_NAMES[suit])).form(form)


def _fill(message: str, fields: dict[str, object]) -> str:
    if not fields:
        return message
    text = ""
    for words, name, form, _conversion in Formatter().parse(message):
        text += words
        if name is None:
            continue
        written = _written(fields[name], form or "")
        if isinstance(fields[name], Card | Suit) and _SENTENCE_OPENS.search(text):
            written = written[:1].upper() + written[1:]
        text += written
    return text


def _written(value: object, form: str) -> str:
    match value:
        case Card():
            return card_name(value, form)
        case Suit():
            return suit_name(value, form)
        case int() | float():
            return number(value)
        case date():
            return short_date(value)
    return str(value)


SUIT_NAMES = (N_("clubs"), N_("diamonds"), N_("hearts"), N_("spades"))
# Translators: a card's name may have further forms. See "Cards" in catalogues/README.md.
NUMBER_CARD = N_("the {rank} of {suit}")
CARD_NAMES = {
    ACE: N_("the ace of {suit}"),
    JACK: N_("the jack of {suit}"),
    QUEEN: N_("the queen of {suit}"),
    KING: N_("the king of {suit}"),
}
