"""What a line's next move is for, on a small board of Four by Ten."""

from collections.abc import Iterator
from itertools import pairwise

from game.rules import Card, Event, Move, Refilled, Removed, State
from game.rules.events import GridPoint
from game.rules.jobs import Job
from game.rules.twists import Blend, Broken, Fell, Mirrors
from game.solver.answers import Advice, Line
from game.solver.reasons import because


def advise(state: State, line: Line) -> Job[Advice]:
    """The twist's own reasons come first."""
    after, events = state.apply(line[0])
    if after.is_won:
        return because(line, "last_move")
    yield
    return (
        _breaks_through(state, after, events, line)
        or _falls(state, after, events, line)
        or _opens(state, after, line)
        or (yield from _avoids_a_trap(state, line))
        or _plain_reason(state, events, line)
    )


def walled_in(start: State) -> Job[tuple[Card, ...]]:
    """The number cards on the board that no way of playing on can take."""
    left = {card for card in start.cells if card and not card.is_face}
    seen, waiting = {start}, [start]
    while waiting and left:
        state = waiting.pop()
        for move in state.legal_moves():
            left.difference_update(move.cards)
            if (after := state.apply(move)[0]) not in seen:
                seen.add(after)
                waiting.append(after)
        yield
    return tuple(sorted(left))


def _breaks_through(
    before: State, after: State, events: tuple[Event, ...], line: Line
) -> Advice | None:
    for broken in (event for event in events if isinstance(event, Broken)):
        state, place = after, divmod(broken.cell, before.columns)[::-1]
        for move in line[1:]:
            if place in _points(path_of(state, move)) and move not in before.legal_moves():
                first, second = move.cards
                return because(line, "breaks_through", card=broken.card, first=first, second=second)
            state = state.apply(move)[0]
    return None


def _falls(before: State, after: State, events: tuple[Event, ...], line: Line) -> Advice | None:
    """A card or a mirror lands where a later move needs it."""
    landed = {event.card: event for event in events if isinstance(event, Fell | Refilled)}
    for move in _opened(before, after, line):
        for card, other in (move.cards, move.cards[::-1]) if len(move.cards) == 2 else ():
            if isinstance(landed.get(card), Fell):
                return because(line, "falls_in_place", card=card, other=other)
            if card in landed:
                return because(line, "drops_in", incoming=card, card=other)
        for mirror in turners(after, move):
            if mirror in landed:
                first, second = move.cards
                return because(line, "mirror_falls", card=mirror, first=first, second=second)
    return None


def _avoids_a_trap(state: State, line: Line) -> Job[Advice | None]:
    """There is a card that could be taken now, but only by walling another in."""
    costs: dict[Card, set[Card]] = {}
    for move in state.legal_moves():
        lost = set(() if move == line[0] else (yield from walled_in(state.apply(move)[0])))
        for card in move.cards:
            costs[card] = costs.get(card, lost) & lost
    for card, lost in costs.items():
        if lost:
            code = "wrong_court" if card.is_face else "trap"
            return because(line, code, card=card, target=min(lost))
    return None


def _opens(before: State, after: State, line: Line) -> Advice | None:
    for move in _opened(before, after, line):
        cards = dict(zip(("first", "second", "third"), move.cards, strict=False))
        if isinstance(before, Blend):
            return because(line, "opens_lines" if "third" in cards else "opens_line", **cards)
        return because(line, "opens_beam" if isinstance(before, Mirrors) else "opens_path", **cards)
    return None


def _plain_reason(state: State, events: tuple[Event, ...], line: Line) -> Advice:
    move = line[0]
    for event in events:
        if isinstance(event, Broken):
            return because(line, "breaks", card=event.card)
        if isinstance(event, Refilled) and event.card.is_face and (card := state.cells[event.cell]):
            return because(line, "face_lands", incoming=event.card, card=card)
    if len(move.cards) == 1:
        return because(line, "ten", card=move.cards[0])
    for card in turners(state, move):
        if len(move.cards) == 3:
            return because(line, "sees_both", card=card)
        return because(line, "mirror_joins", card=card, first=move.cards[0], second=move.cards[1])
    return because(line, "still_clears")


def _opened(before: State, after: State, line: Line) -> Iterator[Move]:
    """The line's later joins that its first move makes possible."""
    opened = set(after.legal_moves()).difference(before.legal_moves())
    return (move for move in line[1:] if move in opened and path_of(after, move))


def path_of(state: State, move: Move) -> tuple[GridPoint, ...]:
    return next(event.path for event in state.apply(move)[1] if isinstance(event, Removed))


def _points(corners: tuple[GridPoint, ...]) -> set[GridPoint]:
    return {
        (column, row)
        for (x, y), (to_x, to_y) in pairwise(corners)
        for column in range(min(x, to_x), max(x, to_x) + 1)
        for row in range(min(y, to_y), max(y, to_y) + 1)
    }


def turners(state: State, move: Move) -> list[Card]:
    """The cards at a path's corners: its mirrors, or the middle one of three."""
    corners = path_of(state, move)[1:-1]
    inside = ((x, y) for x, y in corners if 0 <= x < state.columns and 0 <= y < state.rows)
    return [card for x, y in inside if (card := state.cells[y * state.columns + x])]
