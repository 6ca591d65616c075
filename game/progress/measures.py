"""What goals count. A measure reads the steps that stand, the first being the stall's start."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple, TypeVar

from game.rules import DRAW, Card, Played, Refilled, Removed, State, Suit
from game.rules.cards import KING, TEN
from game.rules.scoring import LOW_RANK, QUICK_MS
from game.rules.twists import JAR
from game.session.session import Step

Steps = Sequence[Step]
_E = TypeVar("_E")
_MOST_BENDS = 2


class Count(NamedTuple):
    """A count that only grows, and a bound on what it can reach by the win."""

    now: int
    most: int


class Combo(NamedTuple):
    """Moves in a row: those that lead up to now, the most so far, and a bound on the most."""

    present: int
    best: int
    most: int


Measure = Callable[[Steps], Count]
ComboMeasure = Callable[[Steps, float], Combo]  # from the steps and the clock


# Carpet. Once the stock is out every win is one long chain, so some counts stop there.


def chain(steps: Steps, clock_ms: float) -> Combo:
    """Plays with no draw between them, while the stock lasts."""
    best, state = longest_chain(steps), steps[-1].state
    if not state.stock:
        return Combo(0, best, best)
    present = steps[-1].tally.combo
    # Each play takes one card from the waste or the stock.
    return Combo(present, best, max(best, present + len(state.waste) + len(state.stock)))


def longest_chain(steps: Steps) -> int:
    return max((step.tally.combo for step in _while_stocked(steps)), default=0)


def suit_combo(steps: Steps, clock_ms: float) -> Combo:
    """Plays in a row in one suit. A draw doesn't come between them."""
    suits = [play.card.suit for play in _events(steps[1:], Played)]
    combos = [(suit, len(list(plays))) for suit, plays in groupby(suits)]
    latest, present = combos[-1] if combos else (None, 0)
    best = max((length for _, length in combos), default=0)
    reach = (
        KING - top.rank + (present if top.suit == latest else 0)
        for top in steps[-1].state.foundations
    )
    return Combo(present, best, max(best, *reach))


def low_fills(steps: Steps) -> Count:
    """Gaps filled with a low card from the waste, while the stock lasts."""
    fills = _events(_while_stocked(steps), Refilled)
    now = sum(fill.from_waste and fill.card.rank <= LOW_RANK for fill in fills)
    state = steps[-1].state
    to_come = (*state.waste, *state.stock) if state.stock else ()
    return Count(now, now + sum(card.rank <= LOW_RANK for card in to_come))


def waste_plays(steps: Steps) -> Count:
    now = sum(play.cell is None for play in _events(steps[1:], Played))
    return Count(now, now + len(steps[-1].state.waste) + len(steps[-1].state.stock))


def deepest_waste(steps: Steps) -> Count:
    now, state = max(len(step.state.waste) for step in steps), steps[-1].state
    return Count(now, max(now, len(state.waste) + len(state.stock)))


def draws(steps: Steps) -> Count:
    now = sum(step.move == DRAW for step in steps[1:])
    return Count(now, now + len(steps[-1].state.stock))


def jars(steps: Steps) -> Count:
    now, state = sum(step.move == JAR for step in steps[1:]), steps[-1].state
    return Count(now, now + len(state.stock) + len(state.waste))


def home_while_stocked(steps: Steps, suit: Suit) -> int:
    """The rank that a foundation reached while the stock lasted."""
    return [steps[0], *_while_stocked(steps)][-1].state.foundations[suit].rank


def _while_stocked(steps: Steps) -> list[Step]:
    return [step for before, step in pairwise(steps) if before.state.stock]


# Four by Ten and Blockade


def suited_pairs(steps: Steps) -> Count:
    now = sum(first.suit == second.suit for first, second in _pairs(steps))
    left = set(number_cards(steps[-1].state))
    whole = sum(card.rank < 5 and Card(TEN - card.rank, card.suit) in left for card in left)
    return Count(now, now + whole)


def mixed_pairs(steps: Steps) -> Count:
    """Pairs of a red card and a black one."""
    now = sum(first.suit.is_red != second.suit.is_red for first, second in _pairs(steps))
    return Count(now, now + _pairs_left(steps[-1].state))


def plain_pairs(steps: Steps) -> Count:
    """Pairs of two red cards or two black ones."""
    now = len(_pairs(steps)) - mixed_pairs(steps).now
    return Count(now, now + _pairs_left(steps[-1].state))


def early_tens(steps: Steps) -> Count:
    """Tens that were taken while a pair was still to come."""
    now = sum(
        len(step.move.cards) == 1 and _pairs_left(step.state) > 0 for step in steps[1:] if step.move
    )
    state = steps[-1].state
    tens = sum(card.rank == TEN for card in number_cards(state))
    return Count(now, now + tens if _pairs_left(state) else now)


def repeats(steps: Steps) -> Count:
    """Removals of the same ranks as the one before."""
    ranks = [step.move.cards[0].rank for step in steps[1:] if step.move]
    now = sum(first == second for first, second in pairwise(ranks))
    return Count(now, now + _removals_left(steps[-1].state))


def quick_removals(steps: Steps, clock_ms: float) -> Combo:
    """Removals that each come soon after the last."""
    tally, best = steps[-1].tally, max(step.tally.combo for step in steps)
    present = tally.combo if int(clock_ms) - tally.last_ms <= QUICK_MS else 0
    return Combo(present, best, max(best, present + _removals_left(steps[-1].state)))


def bends(steps: Steps) -> Count:
    now = sum(len(removal.path[2:]) for removal in _events(steps[1:], Removed))
    return Count(now, now + _MOST_BENDS * _pairs_left(steps[-1].state))


def bounces(steps: Steps) -> Count:
    """Turns of a beam, which can meet each side of each mirror once."""
    state = steps[-1].state
    mirrors = sum(card.is_face for card in state.cells if card)
    now = bends(steps).now
    return Count(now, now + 2 * mirrors * _pairs_left(state))


def straight_joins(steps: Steps) -> Count:
    now = sum(len(removal.path) == 2 for removal in _events(steps[1:], Removed))
    return Count(now, now + _pairs_left(steps[-1].state))


def lane_joins(steps: Steps) -> Count:
    """Paths that ran along the lane round the board."""
    state = steps[-1].state
    now = sum(
        any(not (0 <= x < state.columns and 0 <= y < state.rows) for x, y in removal.path)
        for removal in _events(steps[1:], Removed)
    )
    return Count(now, now + _pairs_left(state))


def _pairs(steps: Steps) -> list[tuple[Card, ...]]:
    return [step.move.cards for step in steps[1:] if step.move and len(step.move.cards) == 2]


def number_cards(state: State) -> list[Card]:
    return [card for card in (*state.cells, *state.stock) if card and card.rank <= TEN]


def _pairs_left(state: State) -> int:
    return sum(card.rank < TEN for card in number_cards(state)) // 2


def _removals_left(state: State) -> int:
    return len(number_cards(state)) - _pairs_left(state)


def _events(steps: Iterable[Step], kind: type[_E]) -> Iterator[_E]:
    return (event for step in steps for event in step.events if isinstance(event, kind))
