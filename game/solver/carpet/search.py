"""Carpet's exact solver.

Every play takes one card off the waste, so a game is a series of draws and pops. A card in the
carpet or on a foundation is *released*, and it is *stuck* while a lower card of its suit is not.
A pop is possible exactly when the stuck cards then fit in the carpet.

It doesn't matter which card is played for a pop, so a position is just the count of draws and the
waste. A pop that won't stick is always safe, so nothing else is tried. A card must leave the waste
before the one under it, which gives each a last possible draw. Popping is tried first for a low
card, and drawing for a high one.
"""

from collections.abc import Iterable, Sequence
from itertools import accumulate
from operator import or_

from game.rules import DRAW, Card, Carpet, Move
from game.rules.jobs import Job
from game.solver.answers import Answer, Line, Verdict
from game.solver.carpet.bits import ACES, ALL, BIT
from game.solver.carpet.position import Position

_HIGH_CARDS = sum(bit for card, bit in BIT.items() if card.rank > 8)
_PLAY = {bit: Move(card) for card, bit in BIT.items()}

_STEPS_PER_SLICE = 150
_MOST_SEEN = 3000  # for each count of draws; forgetting costs time, but never changes a verdict

# Linked lists, so that branches share them for free.
_Waste = tuple[int, int, "_Waste"] | None  # top card, the last draw it can leave at, the rest
_Pops = tuple[int, "_Pops"] | None  # how many cards were drawn at the last pop, the earlier pops


def search(state: Carpet, budget: int) -> Job[Answer]:
    """Always reaches a verdict, so it has no use for the budget."""
    _, waste, room = Position.of(state)
    pops = yield from find_pops(_bits(state.stock), waste, room)
    if pops is None:
        return Answer(Verdict.UNWINNABLE)
    yield
    return Answer(Verdict.WINNABLE, _spell_out(state, pops))


def _bits(cards: Iterable[Card | None]) -> list[int]:
    return [BIT[card] for card in cards if card]


def find_pops(stock: Sequence[int], pile: Sequence[int], room: int) -> Job[list[int] | None]:
    """How many cards have been drawn at each pop of a win. Written as one loop, for speed.

    `stock` is in the order of drawing, and `pile` is the waste, bottom card first.
    """
    last = len(stock)
    # out[n] is every card that is out of the stock after n draws.
    out = list(accumulate(stock, or_, initial=ALL - sum(stock)))

    def deadline(under: int, latest: int, drawn: int) -> int:
        """The last draw at which the card that lies on `under` could leave, or under `drawn`."""
        while latest >= drawn:
            released = out[latest] ^ under
            if (released & (released + ACES)).bit_count() <= room:
                break
            latest -= 1
        return latest

    waste: _Waste = None
    held = 0
    for card in pile:
        waste = (card, deadline(held, waste[1] if waste else last, 0), waste)
        held |= card
    if waste and waste[1] < 0:
        return None

    seen: list[set[int]] = [set() for _ in out]
    branches: list[tuple[int, int, _Waste, _Pops]] = [(0, held, waste, None)]
    steps = 0
    while branches:
        drawn, held, waste, pops = branches.pop()
        while True:
            steps += 1
            if steps % _STEPS_PER_SLICE == 0:
                seen = [wastes if len(wastes) < _MOST_SEEN else set() for wastes in seen]
                yield
            if waste is None:
                if drawn == last:
                    return _in_order(pops)
                held = stock[drawn]
                waste = (held, last, None)
                drawn += 1
            card, latest, under = waste
            released = out[drawn] ^ held ^ card
            stuck = released & (released + ACES)
            if not stuck & card:  # it takes up no room, so waiting gains nothing
                held, waste, pops = held ^ card, under, (drawn, pops)
                continue
            if held in seen[drawn]:
                break
            seen[drawn].add(held)
            can_pop = stuck.bit_count() <= room
            if drawn < latest and (latest := deadline(held, latest, drawn + 1)) > drawn:
                top = stock[drawn]
                if not can_pop or card & _HIGH_CARDS:
                    if can_pop:
                        branches.append((drawn, held ^ card, under, (drawn, pops)))
                    drawn, held, waste = drawn + 1, held | top, (top, latest, waste)
                    continue
                branches.append((drawn + 1, held | top, (top, latest, waste), pops))
            if not can_pop:
                break
            held, waste, pops = held ^ card, under, (drawn, pops)
    return None


def _in_order(pops: _Pops) -> list[int]:
    draws = []
    while pops:
        drawn, pops = pops
        draws.append(drawn)
    return draws[::-1]


def _spell_out(state: Carpet, pops: list[int]) -> Line:
    """The moves that make these pops, and then clear the carpet."""
    stock, waste = _bits(state.stock), _bits(reversed(state.waste))
    carpet = sum(_bits(state.cells))
    wanted = sum(_bits(state.foundations)) << 1
    moves = []
    drawn = 0
    for draws in pops:
        # With an empty waste, a play takes the stock's card without a draw.
        turned_up = bool(waste) or draws > drawn + 1 or not carpet & wanted
        if turned_up:
            moves += [DRAW] * (draws - drawn)
        waste += stock[drawn:draws]
        drawn = draws
        top = waste.pop()
        playable = top if turned_up and top & wanted else carpet & wanted
        card = playable & -playable
        carpet ^= top ^ card
        wanted += card
        moves.append(_PLAY[card])
    while playable := carpet & wanted:
        card = playable & -playable
        carpet ^= card
        wanted += card
        moves.append(_PLAY[card])
    return tuple(moves)
