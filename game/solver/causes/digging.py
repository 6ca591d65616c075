"""A lost game of full Carpet, face up: what is buried for good, and a good try at playing on."""

from collections.abc import Iterator
from itertools import accumulate
from operator import or_

from game.rules import DRAW, Card, Move, State
from game.rules.jobs import Job
from game.solver.answers import Line
from game.solver.carpet.bits import ALL, BIT, stuck
from game.solver.carpet.odds import usual_play
from game.solver.carpet.position import Position

_BEAM = 24
_Try = tuple[tuple[int, ...], tuple[int, ...]]  # the waste, and the pops before each draw so far


def lid(state: State) -> Card | None:
    """The waste's topmost card that can never leave it, however many cards are drawn first."""
    _, waste, room = Position.of(state)
    outs, under = _outs(state), sum(waste)
    for card in state.waste:
        under ^= BIT[card]
        if all(stuck(out ^ under).bit_count() > room for out in outs):
            return card
    return None


def dig(state: State, floor: Card) -> Line:
    """Plays whatever fits, and draws when nothing does, until it gets down to this card."""
    line = []
    while (plays := _plays(state)) or (state.stock and state.waste[0] != floor):
        line.append(usual_play(state, plays) if plays else DRAW)
        state = state.apply(line[-1])[0]
    return tuple(line)


def good_try(state: State) -> Job[Line]:
    """To the game's end, with as little left in the waste as a narrow search can manage."""
    _, waste, room = Position.of(state)
    tries: list[_Try] = [(waste, ())]
    outs = _outs(state)
    for out, card in zip(outs, state.stock, strict=False):
        grown = {
            (*rest, BIT[card]): (*pops, len(pile) - len(rest))
            for pile, pops in tries
            for rest in _stops(out, pile, room)
        }
        tries = sorted(grown.items(), key=lambda each: _burden(each[0]))[:_BEAM]
        yield
    _, pops = min(tries, key=lambda each: min(map(len, _stops(outs[-1], each[0], room))))
    line: list[Move] = []
    for count in pops:
        for move in (*[None] * count, DRAW):
            line.append(move or usual_play(state, _plays(state)))
            state = state.apply(line[-1])[0]
    return (*line, *dig(state, state.waste[-1]))


def _plays(state: State) -> list[Move]:
    return [move for move in state.legal_moves() if move != DRAW]


def _outs(state: State) -> list[int]:
    """The cards that are out of the stock after each number of draws."""
    stock = [BIT[card] for card in state.stock]
    return list(accumulate(stock, or_, initial=ALL - sum(stock)))


def _stops(out: int, waste: tuple[int, ...], room: int) -> Iterator[tuple[int, ...]]:
    """What may be left of the waste before the next draw. A card that won't stick always goes."""
    released = out ^ sum(waste)
    for size in range(len(waste), 0, -1):
        released |= waste[size - 1]
        if stuck(released) & waste[size - 1]:
            yield waste[:size]
            if stuck(released).bit_count() > room:
                return
    yield ()


def _burden(waste: tuple[int, ...]) -> int:
    """How many cards wait for those in the waste."""
    return stuck(ALL ^ sum(waste)).bit_count()
