"""The pieces that spoken sentences are made of."""

from collections.abc import Iterable, Sequence

from game.rules import Card
from game.text.messages import _, card_name, ngettext

_STOPS = tuple(".!?…:")


def short_name(card: Card) -> str:
    """With no article. English has no catalogue, and so no bare form."""
    return card_name(card, "bare").removeprefix("the ")


def sentences(*parts: str) -> str:
    """Each line ends in a stop, at which a voice pauses."""
    lines = filter(None, (line.strip() for part in parts for line in part.split("\n")))
    return " ".join(
        line if line.rstrip("»”“\u00a0").endswith(_STOPS) else f"{line}." for line in lines
    )


def listed(parts: Iterable[str]) -> str:
    return ", ".join(filter(None, parts))


def first_few(parts: Sequence[str], most: int) -> str:
    said, rest = "; ".join(parts[:most]), len(parts) - most
    if rest <= 0:
        return said
    return ngettext("{some}, and {count} more", "{some}, and {count} more", rest, some=said)


def place_in_list(index: int, count: int) -> str:
    # Translators: spoken after a thing in a list, such as the second of five.
    return _("{number} of {count}", number=index + 1, count=count)
