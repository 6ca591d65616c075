"""What a line's next move is for, in Carpet with a jar, a swap, a turn or none of them."""

from collections.abc import Iterator

from game.rules import DRAW, Card, Carpet, Event, Move, Played, State
from game.rules.jobs import Job
from game.rules.planning import stuck_cards
from game.rules.twists import JAR, TURN, Jarred, Swapped, Unjarred
from game.solver import plain
from game.solver.answers import Advice, Line
from game.solver.carpet.advice import explain
from game.solver.reasons import because


def advise(state: Carpet, line: Line) -> Job[Advice]:
    after, events = state.apply(line[0])
    assert isinstance(after, Carpet)
    if line[0] == JAR:
        return _why_jar(state.waste[0], after, line)
    if line[0] == TURN:
        code = "turn_fits" if after.fits(after.waste[0]) else "turn_orders"
        return because(line, code, target=after.waste[0], card=state.waste[0])
    if isinstance(events[0], Swapped):
        return _why_swap(state, after, events[0], line)
    if isinstance(events[0], Unjarred):
        for event in _events(after, line[1:]):
            if isinstance(event, Jarred):
                return because(line, "frees_jar", card=events[0].card, target=event.card)
        return because(line, "from_jar", card=events[0].card)
    advice = yield from explain(plain.search, state, line)
    if advice.code == "nothing_fits":
        for card in state.stock:
            if state.fits(card):
                return because(line, "draw_for", target=card)
    if advice.code in ("has_room", "empty_waste") and after.waste and after.fits(after.waste[0]):
        facts = {"card": line[0].cards[0], "incoming": state.waste[0], "target": after.waste[0]}
        return because(line, "uncovers", **facts)
    return advice


def _why_jar(card: Card, after: Carpet, line: Line) -> Advice:
    if after.waste and after.fits(after.waste[0]):
        return because(line, "jar_uncovers", card=card, target=after.waste[0])
    incoming = (*after.waste, *after.stock)[:1]
    if incoming and line[1] != DRAW and line[1].cards[0] in after.cells:
        return because(line, "jar_keeps_out", card=card, target=incoming[0])
    return because(line, "jar_saves", card=card)


def _why_swap(before: State, after: State, swap: Swapped, line: Line) -> Advice:
    card, incoming = swap.card, swap.incoming
    if card in stuck_cards(before) and incoming not in stuck_cards(after):
        code = "swap_frees"
    elif line.index(Move(incoming)) < line.index(Move(card)):
        code = "swap_sooner"
    else:
        code = "swap_lifts" if Played(card, None) in _events(after, line[1:]) else "swap_keeps"
    return because(line, code, card=card, incoming=incoming)


def _events(state: State, line: Line) -> Iterator[Event]:
    for move in line:
        state, events = state.apply(move)
        yield from events
