"""Splits every change in the chance to win into the player's choice and the stock's luck."""

from collections.abc import Sequence
from math import prod

from game.rules import Card, Move, State
from game.rules.jobs import Job
from game.rules.planning import stuck_cards
from game.solver.answers import Odds, points
from game.solver.carpet.tips import explain
from game.solver.carpet.winnable import fair_odds
from game.solver.reviews import Moment, Review

SHOWN = 3  # mistakes, and as many swings
NOISE = 0.005  # a smaller cost may be the net's error
MISTAKE, SWING = 0.03, 0.05  # the least changes that are worth showing
BLUNDER = 0.25  # of the chance that there was
WELL_PLAYED = 0.9
_LONG_SHOT = 0.2  # below this, throwing a chance away counts for less and less
_LATE = 4  # cards from the end of the stock

_Summary = tuple[str, dict[str, object]]


def review(states: Sequence[State], moves: Sequence[Move], proved: bool) -> Job[Review]:
    found: list[Odds] = []
    for state in states:
        found.append((yield from fair_odds(state, states[0] if proved else None)))
        yield
    expected = tuple(found[step].moves[move] for step, move in enumerate(moves))
    choices, draws, tips = [], [], {}
    for step, move in enumerate(moves):
        here = found[step]
        if _is_slip(here.chance, expected[step]) and (
            tip := (yield from explain(states[step], here))
        ):
            choices.append(Moment(step, move, here.chance, expected[step], tip.move))
            tips[step] = tip
        if len(states[step + 1].stock) < len(states[step].stock):
            turned = states[step].stock[:1]
            draws.append(Moment(step, move, expected[step], found[step + 1].chance, cards=turned))
    choices.sort(key=lambda moment: moment.change)
    draws.sort(key=lambda moment: -abs(moment.change))
    accuracy = prod((1 - _share_lost(moment) for moment in choices), start=1.0)
    chances = tuple(each.chance for each in found)
    if states[-1].is_won:
        code, facts = _sum_up_win(chances, choices, accuracy)
    elif chances[-1] > 0:
        code, facts = "unfinished", {"chance": chances[-1]}
    else:
        code, facts = _sum_up_loss(states, choices, draws, accuracy)
    mistakes = tuple(moment for moment in choices if -moment.change >= MISTAKE)
    swings = tuple(moment for moment in draws if abs(moment.change) >= SWING)
    return Review(chances, code, facts, mistakes[:SHOWN], swings[:SHOWN], accuracy, expected, tips)


def _is_slip(best: float, chosen: float) -> bool:
    """Whether the player can see a cost, and it is more than the net's error or ends all hope."""
    return points(chosen) < points(best) and (best - chosen > NOISE or chosen == 0)


def is_blunder(moment: Moment) -> bool:
    return moment.better is not None and _share_lost(moment) >= BLUNDER


def _share_lost(moment: Moment) -> float:
    return -moment.change / max(moment.before, _LONG_SHOT)


def _blunder(choices: list[Moment]) -> dict[str, object] | None:
    worst = next(filter(is_blunder, choices), None)
    if worst is None:
        return None
    return {"number": worst.step + 1, "before": worst.before, "after": worst.after}


def _sum_up_win(chances: Sequence[float], choices: list[Moment], accuracy: float) -> _Summary:
    if blunder := _blunder(choices):
        return "won_despite", blunder
    if accuracy < WELL_PLAYED:
        return "won_loosely", {}
    if min(chances) < min(chances[0] / 2, chances[0] - SWING):
        return "comeback", {"chance": min(chances)}
    return "won_well", {}


def _sum_up_loss(
    states: Sequence[State], choices: list[Moment], draws: list[Moment], accuracy: float
) -> _Summary:
    if blunder := _blunder(choices):
        return "blunder", blunder
    falls = [moment for moment in draws if points(moment.after) < points(moment.before)]
    if not (choices or falls):
        return "no_win", {}
    if accuracy < WELL_PLAYED or not falls:
        return "slips", {"count": len(choices)}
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
