"""Carpet's hints. A play is shown whenever one keeps the win, so a draw always has a reason.

They name the same cards as the tips, which a player may read about the same move in the review.
"""

from game.rules import DRAW, Card, Carpet, Move
from game.rules.jobs import Job
from game.solver.answers import Advice, Line
from game.solver.carpet.odds import usual_play
from game.solver.carpet.search import search
from game.solver.carpet.tips import worth_digging_for
from game.solver.reasons import because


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
    code = yield from _why_play(state, play, incoming)
    facts = {"card": play.cards[0], "incoming": incoming}
    if code == "draw_buries" and (target := (yield from worth_digging_for(state))) != incoming:
        return because(line, "dig_now", target=target, **facts)
    return because(line, code, **facts)


def _why_play(state: Carpet, play: Move, incoming: Card) -> Job[str]:
    if play == Move(incoming):
        return "straight_up"
    if _has_its_lower_cards(state, incoming):
        return "wont_stick" if state.waste else "stock_fits"
    if not state.waste:
        return "has_room"
    if not state.stock:
        return "empty_waste"
    if (yield from _line_after(state, DRAW)) is None:
        return "draw_buries"
    return "has_room"


def _line_after(state: Carpet, move: Move) -> Job[Line | None]:
    after, _ = state.apply(move)
    assert isinstance(after, Carpet)
    yield
    answer = yield from search(after, 0)
    return None if answer.solution is None else (move, *answer.solution)


def _has_its_lower_cards(state: Carpet, card: Card) -> bool:
    missing = range(state.foundations[card.suit].rank + 1, card.rank)
    return all(Card(rank, card.suit) in state.cells for rank in missing)
