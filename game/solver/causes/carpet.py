"""Why a move lost a face-up game of Carpet: the low card that ends up buried, and what by."""

from collections.abc import Collection

from game.rules import DRAW, Card, Refilled, State
from game.rules.cause import Cause
from game.rules.jobs import Job
from game.rules.moves import WordMove
from game.rules.twists import JAR, Jar
from game.solver.answers import Line
from game.solver.causes import digging
from game.solver.causes.futures import futures
from game.solver.causes.slip import Slip, played
from game.solver.methods import DEFAULT_BUDGET, is_small


def cause(slip: Slip) -> Job[Cause | None]:
    found = yield from (_small_try if is_small(slip.after) else _full_try)(slip.after)
    if found is None:
        return None
    line, for_good = found
    end = played(slip.after, line)
    card = _most_wanted(end, for_good)
    cards, covers = (card, *_waiting_for(end, card)), end.waste[: end.waste.index(card)]
    code, clog = _blame(slip, end, card in for_good, card)
    if clog is None:
        return Cause(line, cards, covers, code, {"card": card})
    cards = tuple(other for other in cards if other != clog)
    return Cause(line, cards, (*covers, clog), code, {"card": card, "incoming": clog})


def _blame(slip: Slip, end: State, for_good: bool, card: Card) -> tuple[str, Card | None]:
    """The code, and the card that the move put where it is still in the way at the end."""
    if slip.move == JAR and isinstance(end, Jar) and end.jar == slip.before.waste[0]:
        return "corks_jar", end.jar
    if isinstance(slip.move, WordMove) and slip.move != JAR:  # a tool that has one use
        return f"spends_{slip.move.word}", None
    for event in slip.before.apply(slip.move)[1]:
        if isinstance(event, Refilled) and event.card in end.cells:
            return "clogs", event.card
    if not for_good:
        return "jams", None
    return "drawn_over" if slip.move == DRAW and card in slip.before.waste else "never_out", None


def _full_try(after: State) -> Job[tuple[Line, Collection[Card]] | None]:
    """A line to the jam, and the cards that no line gets out of the waste."""
    if lid := digging.lid(after):
        return digging.dig(after, lid), after.waste[after.waste.index(lid) + 1 :]
    return (yield from digging.good_try(after)), ()


def _small_try(after: State) -> Job[tuple[Line, Collection[Card]] | None]:
    found = yield from futures(after, DEFAULT_BUDGET)
    if found is None:
        return None
    for_good = {*after.stock, *after.waste}
    for state in found.lines:
        for_good.intersection_update((*state.stock, *state.waste))
    return found.best(lambda state: -sum(top.rank for top in state.foundations)), for_good


def _most_wanted(end: State, for_good: Collection[Card]) -> Card:
    """The buried card that holds up most of the carpet: the lowest of its suit that is buried."""
    buried = [card for card in end.waste[1:] if card in for_good] or end.waste[1:]
    return min(buried, key=lambda card: (-len(_waiting_for(end, card)), card.rank))


def _waiting_for(state: State, card: Card) -> list[Card]:
    suit = (other for other in state.cells if other and other.suit == card.suit)
    return [other for other in suit if other.rank > card.rank]
