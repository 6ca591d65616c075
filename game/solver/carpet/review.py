"""Splits every change in the chance to win into the player's choice and the stock's luck."""

from collections.abc import Sequence
from itertools import groupby
from math import prod

from game.rules import DRAW, Card, Move, State
from game.rules.jobs import Job
from game.rules.planning import stuck_cards
from game.solver.answers import Odds, points
from game.solver.carpet.position import Position
from game.solver.carpet.tips import explain
from game.solver.carpet.winnable import fair_odds
from game.solver.choices import Choice, as_one
from game.solver.reviews import Moment, Review

SHOWN = 3  # mistakes, and as many swings
NOISE = 0.005  # a smaller cost may be the net's error
MISTAKE, SWING = 0.03, 0.05  # the least changes that are worth showing
BLUNDER = 0.25  # of the chance that there was
_BLAMELESS = 0.9  # of the chance: if the player's moves kept this much, a loss was the stock's
_LONG_SHOT = 0.2  # below this, throwing a chance away counts for less and less
_LATE = 4  # cards from the end of the stock

_Summary = tuple[str, dict[str, object]]


def review(states: Sequence[State], moves: Sequence[Move], proved: bool) -> Job[Review]:
    found: list[Odds] = []
    for state in states:
        found.append((yield from fair_odds(state, states[0] if proved else None)))
        yield
    expected = tuple(found[step].moves[move] for step, move in enumerate(moves))
    slips, draws, tips = [], [], {}
    for step, move in enumerate(moves):
        here = found[step]
        if _is_slip(here.chance, expected[step]) and (
            tip := (yield from explain(states[step], here))
        ):
            slips.append(Moment(step, move, here.chance, expected[step], tip.move))
            tips[step] = tip
        if len(states[step + 1].stock) < len(states[step].stock):
            turned = states[step].stock[:1]
            draws.append(Moment(step, move, expected[step], found[step + 1].chance, cards=turned))
    slips.sort(key=lambda moment: moment.change)
    draws.sort(key=lambda moment: -abs(moment.change))
    choices = _choices(states, moves, found)
    chances = tuple(each.chance for each in found)
    if states[-1].is_won:
        code, facts = _sum_up_win(chances, slips, choices)
    elif chances[-1] > 0:
        code, facts = "unfinished", {"chance": chances[-1]}
    else:
        code, facts = _sum_up_loss(states, slips, draws)
    missed = {choice.step for choice in choices if not choice.found}
    mistakes = tuple(moment for moment in slips if moment.step in missed)[:SHOWN]
    swings = tuple(moment for moment in draws if abs(moment.change) >= SWING)
    return Review(
        chances, code, facts, mistakes, swings[:SHOWN], True, expected, tips, choices=choices
    )


def is_obvious(state: State) -> bool:
    """With an empty waste one draws to see the card, and a card that won't stick always goes."""
    return not state.waste or not Position.of(state).top_sticks


def _choices(
    states: Sequence[State], moves: Sequence[Move], found: Sequence[Odds]
) -> tuple[Choice, ...]:
    """The question is always whether to draw, and it is a new one when its answer changes.

    An obvious move earns nothing, but to miss one is a choice missed.
    """
    asked = []
    for step, (state, move, here) in enumerate(zip(states, moves, found, strict=False)):
        is_found = here.chance - here.moves[move] < MISTAKE
        stake = here.chance - min(here.moves.values())
        if not is_found or (stake > NOISE and not is_obvious(state)):
            asked.append((here.best == DRAW, Choice(step, move, is_found, stake)))
    questions = groupby(asked, key=lambda each: each[0])
    choices = (as_one(choice for _, choice in question) for _, question in questions)
    return tuple(choice for choice in choices if choice.stake >= MISTAKE)


def _is_slip(best: float, chosen: float) -> bool:
    """Whether the player can see a cost, and it is more than the net's error or ends all hope."""
    return points(chosen) < points(best) and (best - chosen > NOISE or chosen == 0)


def is_blunder(moment: Moment) -> bool:
    return moment.better is not None and _share_lost(moment) >= BLUNDER


def _share_lost(moment: Moment) -> float:
    return -moment.change / max(moment.before, _LONG_SHOT)


def _blunder(slips: list[Moment]) -> dict[str, object] | None:
    worst = next(filter(is_blunder, slips), None)
    if worst is None:
        return None
    return {"number": worst.step + 1, "before": worst.before, "after": worst.after}


def _sum_up_win(
    chances: Sequence[float], slips: list[Moment], choices: Sequence[Choice]
) -> _Summary:
    if blunder := _blunder(slips):
        return "won_despite", blunder
    if not all(choice.found for choice in choices):
        return "won_loosely", {}
    if min(chances) < min(chances[0] / 2, chances[0] - SWING):
        return "comeback", {"chance": min(chances)}
    return "won_well" if choices else "no_choice", {}


def _sum_up_loss(states: Sequence[State], slips: list[Moment], draws: list[Moment]) -> _Summary:
    if blunder := _blunder(slips):
        return "blunder", blunder
    falls = [moment for moment in draws if points(moment.after) < points(moment.before)]
    if not (slips or falls):
        return "no_win", {}
    if prod(1 - _share_lost(moment) for moment in slips) < _BLAMELESS or not falls:
        return "slips", {"count": len(slips)}
    worst = min(falls, key=lambda moment: moment.change)
    then = states[worst.step + 1]
    awaited = _most_awaited(then)
    # Only a player who went on to the end has seen where it lay.
    if awaited and not states[-1].stock and awaited in then.stock[-_LATE:]:
        after = len(then.stock) - 1 - then.stock.index(awaited)
        return "came_late" if after else "came_last", {"card": awaited, "count": after}
    return "bad_draw", {"card": worst.cards[0], "before": worst.before, "after": worst.after}


def _most_awaited(state: State) -> Card | None:
    """The unseen card that the most stuck cards wait for, if several do."""
    stuck = stuck_cards(state)
    waiting = {
        card: sum(other.suit == card.suit and other.rank > card.rank for other in stuck)
        for card in sorted(state.stock)
    }
    return max(
        (card for card in waiting if waiting[card] > 2), key=waiting.__getitem__, default=None
    )
