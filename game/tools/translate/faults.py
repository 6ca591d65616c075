"""What can be wrong with one translation."""

from collections.abc import Iterable
from string import Formatter

from babel.messages import Catalog, Message

from game.text.messages import CARD_NAMES, NUMBER_CARD, SUIT_NAMES
from game.text.nouns import read_noun

MISSING = "not translated"
_CARDS = (NUMBER_CARD, *CARD_NAMES.values())


def texts(part: str | Iterable[str] | None) -> list[str]:
    """A message's English or its translation, which is several texts if it has plural forms."""
    return [part or ""] if part is None or isinstance(part, str) else list(part)


def noun_forms(catalogue: Catalog) -> set[str]:
    """The forms that this language gives any card or suit."""
    forms: set[str] = set()
    for english in (*_CARDS, *SUIT_NAMES):
        if message := catalogue.get(english):
            lines = texts(message.string)[0].strip().split("\n")[1:]
            forms |= {line.partition(":")[0].strip() for line in lines}
    return forms - {"gender"}


def fault(message: Message, plural_forms: int, forms: set[str]) -> str:
    """Why the game can't use this translation, or nothing if it can."""
    english, translated = texts(message.id), texts(message.string)
    if not all(map(str.strip, translated)):
        return MISSING
    if message.fuzzy:
        return "marked fuzzy"
    if len(translated) != (plural_forms if message.pluralizable else 1):
        return f"has {len(translated)} plural forms"
    wanted = {name for text in english for name in _fields(text)}
    try:
        if message.id in (*_CARDS, *SUIT_NAMES):
            noun = read_noun(translated[0])
            translated = [noun.plain, *noun.forms.values()]
        for place, text in enumerate(translated):
            # A singular may say "a card" for "1 card".
            optional = {"count"} if message.pluralizable and place < plural_forms - 1 else set()
            _match_fields(text, wanted, optional, forms)
    except ValueError as error:
        return str(error)
    return ""


def _fields(text: str) -> list[str]:
    return [name for _, name, _, _ in Formatter().parse(text) if name is not None]


def _match_fields(text: str, wanted: set[str], optional: set[str], forms: set[str]) -> None:
    shown = set()
    for _, name, form, conversion in Formatter().parse(text):
        if name is None:
            continue
        if conversion or name not in wanted | optional:
            raise ValueError(f"the English has no field {{{name}}}")
        if form and "|" in form:
            continue  # a word that agrees with the field doesn't show it
        if form and form not in forms:
            raise ValueError(f"no card or suit has the form `{form}`")
        shown.add(name)
    if lacking := sorted(wanted - optional - shown):
        raise ValueError(f"lacks the field {{{lacking[0]}}}")
