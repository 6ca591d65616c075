"""What a move did, from its events, and what taking it back did."""

from collections.abc import Iterator, Sequence

from game.rules import Card, Drawn, Event, Move, Played, Refilled, Removed, Shuffled, SuitFinished
from game.rules.gravity import Fell
from game.rules.moves import WordMove
from game.rules.twists import Broken, Jarred, Swapped, Turned
from game.text.messages import _, ngettext, suit_name
from game.text.spoken.phrases import listed, short_name
from game.text.spoken.sight import Sight

_FALLS_NAMED = 2


def happened(sight: Sight, events: Sequence[Event]) -> Iterator[str]:
    """`sight` is of the position that they led to. A board that was cleared away is not told."""
    is_cleared = any(isinstance(event, Shuffled) for event in events)
    came = tuple(it.card for it in events if isinstance(it, Refilled) and not is_cleared)
    for event in events:
        match event:
            case Drawn(card):
                yield _("Drew {cards}.", cards=sight.name(card))
            case Played(card) if came:
                # Translators: spoken. One card went to its foundation, and one took its place.
                yield _("{gone} home, {new} in.", gone=short_name(card), new=sight.names(came))
            case Played(card):
                yield _("{gone} home.", gone=short_name(card))
            case Removed(cards) if came and len(came) <= len(cards):
                # Translators: spoken. Cards left the board, and others took their places.
                yield _("{gone} out, {new} in.", gone=_gone(cards), new=sight.names(came))
            case Removed(cards):
                yield _("{gone} out.", gone=_gone(cards))
            case Broken(card):
                yield _("Broke {cards}.", cards=short_name(card))
            case Jarred(card):
                yield sight.placed(card)
            case Swapped(card, incoming):
                yield _("{gone} out, {new} in.", gone=sight.name(card), new=sight.name(incoming))
            case Turned():
                yield _("You turned the waste over.")
            case SuitFinished(suit):
                yield _("Complete: {suits}.", suits=suit_name(suit))
    if fell := [event for event in events if isinstance(event, Fell) and not is_cleared]:
        yield _falls(sight, fell)


def _gone(cards: tuple[Card, ...]) -> str:
    *others, last = map(short_name, cards)
    return _("{some} and {last}", some=listed(others), last=last) if others else last


def _falls(sight: Sight, fell: list[Fell]) -> str:
    if len(fell) <= _FALLS_NAMED:
        return _("Fell: {cards}.", cards="; ".join(sight.placed(each.card) for each in fell))
    columns = sorted({each.cell % sight.state.columns + 1 for each in fell})
    return ngettext(
        "{cards} cards fell in column {columns}.",
        "{cards} cards fell in columns {columns}.",
        len(columns),
        cards=len(fell),
        columns=listed(map(str, columns)),
    )


def finished(cards: int) -> str:
    return ngettext("The last card is cleared.", "The last {count} cards are cleared.", cards)


def undone(sight: Sight, moves: Sequence[Move]) -> str:
    """`sight` is of the position that is back."""
    if len(moves) > 1 or isinstance(moves[0], WordMove):
        return ngettext("{count} move undone.", "{count} moves undone.", len(moves))
    if not moves[0].cards:
        return _("Draw undone.")
    return _("Back again: {cards}.", cards="; ".join(map(sight.placed, moves[0].cards)))


def in_the_way(sight: Sight, cards: tuple[Card, ...]) -> str:
    return _("In the way: {cards}.", cards="; ".join(map(sight.placed, cards))) if cards else ""
