"""Hints that follow the odds. Each reason is a fact of the position, and none reads the stock."""

from game.rules import DRAW, Card, State
from game.rules.jobs import Job
from game.solver.answers import Odds, Tip, points
from game.solver.carpet import net
from game.solver.carpet.odds import best_stop
from game.solver.carpet.position import Position
from game.solver.carpet.winnable import fair_odds

CLOSE = 0.01  # the net can't tell choices apart that are closer than this

_Reason = tuple[str, dict[str, object]]


def tip(state: State, proved_from: State | None) -> Job[Tip | None]:
    """The best move and why, or None if no order of the stock can win."""
    found = yield from fair_odds(state, proved_from)
    return (yield from explain(state, found))


def explain(state: State, found: Odds) -> Job[Tip | None]:
    """Beside its own facts, a tip has `chance`, and `other` if there was a choice to make."""
    if found.best is None or found.chance == 0:
        return None
    facts: dict[str, object] = {"chance": found.chance}
    others = [found.moves[move] for move in found.moves if (move == DRAW) != (found.best == DRAW)]
    if others:
        facts["other"] = others[0]
    if found.best == DRAW:
        code, more = _why_draw(state) if others else ("must_draw", {})
    else:
        facts["card"] = found.best.cards[0]
        code, more = yield from _why_play(state, found.best.cards[0])
    if others and code != "cant_lose" and points(found.chance) == points(others[0]):
        code, more = "either_draw" if found.best == DRAW else "either_play", {}
    elif code in ("sticks", "last_place", "digs", "buries") and found.chance - others[0] < CLOSE:
        code, more = "close_draw" if found.best == DRAW else "close_play", {}
    return Tip(found.best, code, facts | more)


def _why_draw(state: State) -> _Reason:
    if not state.waste:
        return "look_first", {}
    free = Position.of(state).popped().free
    return "sticks" if free else "last_place", {"incoming": state.waste[0], "count": free}


def _why_play(state: State, card: Card) -> Job[_Reason]:
    if not state.waste:
        return "cant_lose" if state.stock else "all_open", {}
    position, incoming = Position.of(state), state.waste[0]
    if not state.stock:
        return "straight_up" if card == incoming else "empty_waste", {"incoming": incoming}
    if not position.top_sticks:
        freed = position.popped().free - position.free
        if card == incoming:
            return "goes_up_and_frees" if freed else "goes_up", {"incoming": card, "count": freed}
        code = "frees" if freed else "stays_free"
        return code, {"incoming": incoming, "count": freed}
    lowest = yield from worth_digging_for(state)
    if lowest != incoming:
        return "digs", {"target": lowest, "count": state.waste.index(lowest)}
    return "buries", {"incoming": incoming}


def worth_digging_for(state: State) -> Job[Card]:
    """The lowest card that the odds would take off the waste before drawing, or else its top."""
    yield from net.load()
    _, size = yield from best_stop(Position.of(state))
    taken = state.waste[: len(state.waste) - size]
    return min(taken, key=lambda card: card.rank, default=state.waste[0])
