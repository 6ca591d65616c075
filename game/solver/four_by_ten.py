"""Four by Ten without walls. No move can lose, so the line and the hints go for the score."""

from game.rules import Card, FourByTen, Move, State
from game.rules.cards import TEN
from game.rules.jobs import Job
from game.solver import plain
from game.solver.answers import Advice, Answer, Line, Verdict
from game.solver.reasons import because


def search(start: FourByTen, budget: int) -> Job[Answer]:
    state: State = start
    line = []
    while moves := state.legal_moves():
        yield
        line.append(_best(state, moves))
        state, _ = state.apply(line[-1])
    if state.is_won:
        return Answer(Verdict.WINNABLE, tuple(line))
    # No deal on the full table comes to this, but a smaller table can.
    return (yield from plain.search(start, budget))


def advise(state: FourByTen, solution: Line) -> Job[Advice]:
    move = _best(state, state.legal_moves())
    if move != solution[0]:
        yield
        direct = (yield from search(state, 0)).solution
        solution = direct or solution
    return (yield from explain(state, solution))


def _best(state: State, moves: tuple[Move, ...]) -> Move:
    suited = next(filter(_is_suited, moves), None)
    return suited or min(moves, key=lambda move: (_suited_pairs_split(state, move), move.cards))


def _is_suited(move: Move) -> bool:
    return len(move.cards) == 2 and move.cards[0].suit == move.cards[1].suit


def _suited_pairs_split(state: State, move: Move) -> int:
    partners = (Card(TEN - card.rank, card.suit) for card in move.cards)
    return sum(card in state.stock or card in state.cells for card in {*partners} - {*move.cards})


def explain(state: State, line: Line) -> Job[Advice]:
    yield from ()
    move = line[0]
    if len(move.cards) == 1:
        return because(line, "ten", card=move.cards[0])
    high, low = move.cards
    return because(line, "suited_pair" if _is_suited(move) else "pair", first=high, second=low)
