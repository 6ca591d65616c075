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
    covers = end.waste[: end.waste.index(card)]
    facts = {"card": card}
    if slip.move == JAR and isinstance(end, Jar) and end.jar == slip.before.waste[0]:
        return Cause(line, (card,), (*covers, end.jar), "corks_jar", facts | {"incoming": end.jar})
    if isinstance(slip.move, WordMove) and slip.move != JAR:  # the tool that has one use
        return Cause(line, (card,), covers, f"spends_{slip.move.word}", facts)
    for event in slip.before.apply(slip.move)[1]:
        if isinstance(event, Refilled) and event.card in end.cells:
            facts["incoming"] = event.card
            return Cause(line, (card,), (*covers, event.card), "clogs", facts)
    if card not in for_good:
        return Cause(line, (card,), covers, "jams", facts)
    is_buried_now = slip.move == DRAW and card in slip.before.waste
    return Cause(line, (card,), covers, "drawn_over" if is_buried_now else "never_out", facts)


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

    def waiting(card: Card) -> int:
        above = (other for other in end.cells if other and other.suit == card.suit)
        return sum(other.rank > card.rank for other in above)

    return min(buried, key=lambda card: (-waiting(card), card.rank))
