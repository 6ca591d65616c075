"""Blockade's hints. They follow the known line, and say what its next move is for."""

from game.rules import Blockade, Card, Move, Refilled, State
from game.rules.paths import occupied
from game.solver.answers import Advice, Line
from game.solver.jobs import Job
from game.solver.routes import Routes, is_open, routes_for


def advise(state: Blockade, solution: Line) -> Job[Advice]:
    routes = yield from routes_for(state.columns, state.rows)
    after, events = state.apply(solution[0])
    yield
    arrivals = [event.card for event in events if isinstance(event, Refilled)]
    reason = (
        _face_card_lands(state, after, arrivals)
        or _path_opens(routes, state, after, solution[1:])
        or _plain_reason(after, solution[0], arrivals)
    )
    return Advice(solution[0], reason, solution)


def _face_card_lands(before: State, after: State, arrivals: list[Card]) -> str | None:
    faces = [card for card in arrivals if card.is_face]
    if len(faces) == 2:
        return "Two face cards drop into these cells, where they wall nothing in"
    if faces and (taken := before.cells[after.cells.index(faces[0])]):
        return f"The {faces[0].words} replaces the {taken.words}, where it walls nothing in"
    return None


def _path_opens(routes: Routes, before: State, after: State, later: Line) -> str | None:
    for move in later:
        if _joined(routes, after, move) and not _joined(routes, before, move):
            first, second = sorted(move.cards, key=before.cells.__contains__)
            if first in before.cells:
                return f"This opens a path between the {first.words} and the {second.words}"
            return f"The {first.words} drops in with a clear path to the {second.words}"
    return None


def _plain_reason(after: State, move: Move, arrivals: list[Card]) -> str:
    if after.is_won:
        return "This clears the last of the number cards"
    if len(move.cards) == 1 and arrivals:
        return f"A ten leaves from anywhere, and this one lets in the {arrivals[0].words}"
    if len(move.cards) == 1:
        return "With the stock empty, taking a ten can only open paths"
    if all(card.rank != move.cards[0].rank for card in (*after.cells, *after.stock) if card):
        return "These two are the last of their kind, so they have to go together"
    return "Paired this way, every number card that is left can still be cleared"


def _joined(routes: Routes, state: State, move: Move) -> bool:
    if len(move.cards) != 2 or not all(card in state.cells for card in move.cards):
        return False
    pair = sum(1 << state.cells.index(card) for card in move.cards)
    return is_open(routes, pair, occupied(state.cells))
