"""Carpet's hints. A play is shown whenever one keeps the win, so a draw always has a reason.

They name the same cards as the tips, which a player may read about the same move in the review.
"""

from game.rules import DRAW, Card, Carpet, Move, State
from game.rules.jobs import Job
from game.solver.answers import Advice, Line, Verdict
from game.solver.carpet.odds import usual_play
from game.solver.carpet.search import search
from game.solver.carpet.tips import worth_digging_for
from game.solver.reasons import because
from game.solver.reviews import Search

_BUDGET = 50_000  # for a small table's search


def advise(state: Carpet, solution: Line) -> Job[Advice]:
    plays = [move for move in state.legal_moves() if move != DRAW]
    if not plays:
        return because(solution, "nothing_fits")
    incoming = next(iter(state.waste or state.stock), None)
    if incoming is None:
        return because(solution, "all_open", card=solution[0].cards[0])
    # Every play releases the same card, so if one of them loses they all do.
    play = solution[0] if solution[0] in plays and not state.waste else usual_play(state, plays)
    line = solution if play == solution[0] else (yield from _line_after(state, play))
    if line is None:
        return because(solution, "draw_first", incoming=incoming)
    code = yield from _why_play(search, state, play, incoming)
    facts = {"card": play.cards[0], "incoming": incoming}
    if code == "draw_buries" and (target := (yield from worth_digging_for(state))) != incoming:
        return because(line, "dig_now", target=target, **facts)
    return because(line, code, **facts)


def explain(search: Search, state: State, line: Line) -> Job[Advice]:
    """Why to make a line's own first move, where it may be for more than the win."""
    plays = [card for move in state.legal_moves() for card in move.cards if move == Move(card)]
    incoming = next(iter(state.waste or state.stock), None)
    if incoming is None:
        return because(line, "all_open", card=line[0].cards[0])
    if line[0] != DRAW:
        code = yield from _why_play(search, state, line[0], incoming)
        return because(line, code, card=line[0].cards[0], incoming=incoming)
    if not plays:
        return because(line, "nothing_fits")
    if plays[0] in state.cells and (yield from _loses(search, state, Move(plays[0]))):
        return because(line, "draw_first", incoming=incoming)
    return because(line, "hold_back", card=plays[0], incoming=incoming)


def _loses(search: Search, state: State, move: Move) -> Job[bool]:
    yield
    return (yield from search(state.apply(move)[0], _BUDGET)).verdict is Verdict.UNWINNABLE


def _why_play(search: Search, state: State, play: Move, incoming: Card) -> Job[str]:
    if play == Move(incoming):
        return "straight_up"
    if _has_its_lower_cards(state, incoming):
        return "wont_stick" if state.waste else "stock_fits"
    if not state.waste:
        return "has_room"
    if not state.stock:
        return "empty_waste"
    if (yield from _loses(search, state, DRAW)):
        return "draw_buries"
    return "has_room"


def _line_after(state: Carpet, move: Move) -> Job[Line | None]:
    after, _ = state.apply(move)
    assert isinstance(after, Carpet)
    yield
    answer = yield from search(after, 0)
    return None if answer.solution is None else (move, *answer.solution)


def _has_its_lower_cards(state: State, card: Card) -> bool:
    missing = range(state.foundations[card.suit].rank + 1, card.rank)
    return all(Card(rank, card.suit) in state.cells for rank in missing)
