"""Why a choice in Carpet had the worse odds. Nothing here reads a card of the stock."""

from game.rules import DRAW, Move, State
from game.rules.cause import Cause
from game.rules.jobs import Job
from game.rules.planning import free_room
from game.solver.answers import points
from game.solver.carpet.position import Position
from game.solver.carpet.tips import worth_digging_for
from game.solver.carpet.winnable import fair_odds


def cause(before: State, move: Move, proved_from: State | None) -> Job[Cause | None]:
    found = yield from fair_odds(before, proved_from)
    if points(found.moves[move]) >= points(found.chance):
        return None
    chances = {"before": found.chance, "after": found.moves[move]}
    if not before.waste:
        return Cause((), move.cards, (), "plays_blind", chances)
    if move == DRAW:
        card = yield from worth_digging_for(before)
        covers = before.waste[: before.waste.index(card)]
        return Cause((), (card,), covers, "draw_buries", {"card": card, **chances})
    card, free = before.waste[0], free_room(before.apply(move)[0])
    assert Position.of(before).top_sticks  # or taking it would cost nothing
    code = "takes_a_place" if free else "takes_last_place"
    return Cause((), (card,), (), code, {"card": card, "count": free, **chances})
