"""Goals for small tables. Each names a card or a deed, and so asks for another plan.

A card is a target by its place in `DECK`, and two by `both`.
"""

from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import NamedTuple

from game.progress.measures import Steps
from game.rules import DECK, Card, Event, Played, Refilled, Removed, State
from game.rules.twists import Broken, Fell, Jarred, Swapped, Turned
from game.text import _, ngettext


class Deed(NamedTuple):
    """Something that a goal asks for, or forbids."""

    text: Callable[[int], str]
    is_done: Callable[[int, State, Event], bool]  # by an event, from the position before its move
    is_possible: Callable[[int, State], bool]
    is_forbidden: bool = False

    def was_done(self, target: int, steps: Steps) -> bool:
        return any(self.is_done(target, *each) for each in _events(steps))


def both(first: Card, second: Card) -> int:
    return DECK.index(first) * len(DECK) + DECK.index(second)


def _two(target: int) -> list[Card]:
    return [DECK[place] for place in divmod(target, len(DECK))]


def _events(steps: Steps) -> Iterator[tuple[State, Event]]:
    for before, step in pairwise(steps):
        yield from ((before.state, event) for event in step.events)


def _is_in_play(target: int, state: State) -> bool:
    return DECK[target] in (*state.cells, *state.stock)


def _is_to_come(target: int, state: State) -> bool:
    return DECK[target] in (*state.stock, *state.waste)


def _is(kind: type[Fell | Broken | Jarred | Swapped]) -> Callable[[int, State, Event], bool]:
    return lambda target, state, event: isinstance(event, kind) and event.card == DECK[target]


def _pairs(target: int, state: State, event: Event) -> bool:
    return isinstance(event, Removed) and set(_two(target)) <= set(event.cards)


def _goes_before(target: int, state: State, event: Event) -> bool:
    first, second = _two(target)
    if not (isinstance(event, Removed) and first in event.cards):
        return False
    return second not in (*state.removed, *event.cards)


def _both_in_play(target: int, state: State) -> bool:
    return not state.removed.intersection(_two(target))


def _ends(target: int, state: State, event: Event) -> bool:
    if not (isinstance(event, Removed) and DECK[target] in event.cards):
        return False
    return all(card.is_face or card in event.cards for card in (*state.cells, *state.stock) if card)


def _enters(target: int, state: State, event: Event) -> bool:
    if isinstance(event, Swapped):
        return event.incoming == DECK[target]
    return isinstance(event, Refilled) and event.card == DECK[target]


def _goes_early(target: int, state: State, event: Event) -> bool:
    return isinstance(event, Played) and event.card == DECK[target] and bool(state.stock)


def _can_go_early(target: int, state: State) -> bool:
    return bool(state.stock) and state.foundations[DECK[target].suit] < DECK[target]


def _has(tool: str) -> Callable[[int, State], bool]:
    """Whether a move that is made only once is still to be had."""
    return lambda target, state: bool(state.details[tool] and (state.stock or state.waste))


def _pair_text(target: int) -> str:
    first, second = _two(target)
    return _("Take {first} with {second}", first=first, second=second)


def _before_text(target: int) -> str:
    first, second = _two(target)
    return _("Take {first} before {second}", first=first, second=second)


def _turn_text(count: int) -> str:
    return ngettext(
        "Turn a waste of {count} card or more", "Turn a waste of {count} cards or more", count
    )


# The keys are in stalls.json and in the command line's output, so they never change.
DEEDS = {
    "pair": Deed(_pair_text, _pairs, _both_in_play),
    "before": Deed(_before_text, _goes_before, _both_in_play),
    "card-last": Deed(lambda n: _("End with {card}", card=DECK[n]), _ends, _is_in_play),
    "break": Deed(lambda n: _("Break {card}", card=DECK[n]), _is(Broken), _is_in_play),
    "no-fall": Deed(
        lambda n: _("Never let {card} fall", card=DECK[n]), _is(Fell), _is_in_play, True
    ),
    "kept-out": Deed(
        lambda n: _("Keep {card} out of the carpet", card=DECK[n]), _enters, _is_to_come, True
    ),
    "let-in": Deed(lambda n: _("Let {card} into the carpet", card=DECK[n]), _enters, _is_to_come),
    "home-early": Deed(
        lambda n: _("Play {card} while the stock lasts", card=DECK[n]), _goes_early, _can_go_early
    ),
    "jar": Deed(lambda n: _("Put {card} in the jar", card=DECK[n]), _is(Jarred), _is_to_come),
    "swap": Deed(
        lambda n: _("Swap {card} out of the carpet", card=DECK[n]), _is(Swapped), _has("swaps_left")
    ),
    "late-turn": Deed(
        _turn_text,
        lambda n, state, event: isinstance(event, Turned) and len(state.waste) >= n,
        _has("turns_left"),
    ),
}
