"""Blockade's hints. They follow the known line, and say what its next move is for."""

from game.rules import Blockade, Card, Move, Refilled, State
from game.rules.jobs import Job
from game.rules.paths import occupied
from game.solver.answers import Advice, Line
from game.solver.blockade.routes import Routes, is_open, routes_for
from game.solver.reasons import because


def advise(state: Blockade, solution: Line) -> Job[Advice]:
    routes = yield from routes_for(state.columns, state.rows)
    after, events = state.apply(solution[0])
    yield
    arrivals = [event.card for event in events if isinstance(event, Refilled)]
    return (
        _face_card_lands(state, after, solution, arrivals)
        or _path_opens(routes, state, after, solution)
        or _plain_reason(after, solution, arrivals)
    )


def _face_card_lands(
    before: State, after: State, line: Line, arrivals: list[Card]
) -> Advice | None:
    faces = [card for card in arrivals if card.is_face]
    if len(faces) == 2:
        return because(line, "two_faces_land")
    if faces and (taken := before.cells[after.cells.index(faces[0])]):
        return because(line, "face_lands", incoming=faces[0], card=taken)
    return None


def _path_opens(routes: Routes, before: State, after: State, line: Line) -> Advice | None:
    for move in line[1:]:
        if _joined(routes, after, move) and not _joined(routes, before, move):
            first, second = sorted(move.cards, key=before.cells.__contains__)
            if first in before.cells:
                return because(line, "opens_path", first=first, second=second)
            return because(line, "drops_in", incoming=first, card=second)
    return None


def _plain_reason(after: State, line: Line, arrivals: list[Card]) -> Advice:
    move = line[0]
    if after.is_won:
        return because(line, "last_move")
    if len(move.cards) == 1 and arrivals:
        return because(line, "ten_lets_in", incoming=arrivals[0])
    if len(move.cards) == 1:
        return because(line, "ten_opens")
    if all(card.rank != move.cards[0].rank for card in (*after.cells, *after.stock) if card):
        return because(line, "last_of_kind")
    return because(line, "still_clears")


def _joined(routes: Routes, state: State, move: Move) -> bool:
    if len(move.cards) != 2 or not all(card in state.cells for card in move.cards):
        return False
    pair = sum(1 << state.cells.index(card) for card in move.cards)
    return is_open(routes, pair, occupied(state.cells))
