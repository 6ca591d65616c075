"""The chance to win Carpet for a player who can't see the stock.

docs/contributors/solvers.md has the method.
"""

from collections.abc import Iterator
from functools import lru_cache

from game.rules import DRAW, Move, State, Status
from game.rules.jobs import Job
from game.solver.answers import Odds
from game.solver.carpet import net
from game.solver.carpet.bits import ACES, ALL, is_doomed, stuck
from game.solver.carpet.position import Position

EXACT_STOCK = 4  # with this many cards unseen or fewer, every order of them is tried
DOUBT = 1e-4  # keeps the net's guesses off 0 and 1, which mean proved
_WORTH_CHECKING = 0.02
_REMEMBERED = 2048


def odds(state: State) -> Job[Odds]:
    if state.status is not Status.PLAYING:
        return Odds(float(state.is_won), None, {})
    position = Position.of(state)
    legal = state.legal_moves()
    yield from net.load()
    best, chance = yield from best_move(state)
    if not (position.unseen and len(legal) > 1):
        return Odds(chance, best, dict.fromkeys(legal, chance))
    # Every play releases the same card, so all have one chance. Where one choice is known to be
    # no worse than the other, `min` keeps the net's small errors from saying otherwise.
    if best != DRAW:
        other = yield from _chance_of_rival(position, chance)
    elif position.waste:
        _, size = yield from best_stop(position.popped())
        other = yield from _chance_of_rival(position._replace(waste=position.waste[:size]), chance)
    else:
        other = yield from _chance_if_blind(position)
    alike = {move: (move == DRAW) == (best == DRAW) for move in legal}
    return Odds(
        chance, best, {move: chance if alike[move] else min(other, chance) for move in legal}
    )


def best_move(state: State) -> Job[tuple[Move, float]]:
    """The best move and its chance, in a game that isn't over. Needs the net to be loaded."""
    position = Position.of(state)
    chance, size = yield from best_stop(position)
    plays = [move for move in state.legal_moves() if move != DRAW]
    # With an empty waste, a draw and a play do what a play does, but show the card first.
    if plays and (size < len(position.waste) or _is_sure(*position)):
        return usual_play(state, plays), chance
    return DRAW if state.stock else plays[0], chance


def usual_play(state: State, plays: list[Move]) -> Move:
    """All plays are equally good, so this is the one that the coach always shows."""
    direct = Move(*state.waste[:1])
    return direct if direct in plays else plays[0]


def best_stop(position: Position) -> Job[tuple[float, int]]:
    """The best chance, and how many cards to leave in the waste before drawing for it."""
    best = (-1.0, 0)
    for waste in reversed([*_stops(*position)]):  # short wastes first: longer ones build on them
        chance = chance_if_drawing(position.unseen, waste, position.room)
        if chance > best[0]:
            best = (chance, len(waste))
        yield
    return best


@lru_cache(_REMEMBERED)
def chance_if_drawing(unseen: int, waste: tuple[int, ...], room: int) -> float:
    if is_doomed(unseen, waste, room):
        return 0.0
    if not unseen or _is_sure(unseen, waste, room):
        return 1.0
    if unseen.bit_count() > EXACT_STOCK:
        return min(max(net.evaluate(unseen, waste, room), DOUBT), 1 - DOUBT)
    chances = [_exact(unseen ^ card, (*waste, card), room) for card in _each(unseen)]
    return sum(chances) / len(chances)


def _exact(unseen: int, waste: tuple[int, ...], room: int) -> float:
    if not unseen:
        return 0.0 if is_doomed(unseen, waste, room) else 1.0
    best = 0.0
    for stop in reversed([*_stops(unseen, waste, room)]):
        best = max(best, chance_if_drawing(unseen, stop, room))
        if best == 1:
            break
    return best


def _stops(unseen: int, waste: tuple[int, ...], room: int) -> Iterator[tuple[int, ...]]:
    """The wastes at which it may be right to stop popping. A card that won't stick always goes."""
    released = ALL ^ unseen ^ sum(waste)
    for size in range(len(waste), 0, -1):
        released |= waste[size - 1]
        after = stuck(released)
        if after & waste[size - 1]:
            yield waste[:size]
            if after.bit_count() > room:
                return
    yield ()


def _is_sure(unseen: int, waste: tuple[int, ...], room: int) -> bool:
    """Whether the carpet has room for every card that could ever stick."""
    released = ALL ^ unseen ^ sum(waste)
    wanted = (released + ACES) & ~released & ALL  # the lowest missing card of each suit
    return stuck(ALL ^ wanted).bit_count() <= room


def _chance_of_rival(position: Position, best: float) -> Job[float]:
    """The chance on drawing here. If that looks like a mistake, it is checked a draw deeper.

    The net is least sure of positions that good play avoids, and a player may be blamed for these.
    """
    guess = chance_if_drawing(*position)
    unseen, waste, room = position
    if not guess or best - guess < _WORTH_CHECKING or unseen.bit_count() <= EXACT_STOCK:
        return guess
    chances = []
    for card in _each(unseen):
        chances.append((yield from best_stop(Position(unseen ^ card, (*waste, card), room)))[0])
    return sum(chances) / len(chances)


def _chance_if_blind(position: Position) -> Job[float]:
    """The chance after a play whose gap is filled straight from the stock."""
    chances = []
    for card in _each(position.unseen):
        chances.append(chance_if_drawing(position.unseen ^ card, (), position.room))
        yield
    return sum(chances) / len(chances)


def _each(cards: int) -> Iterator[int]:
    while cards:
        yield cards & -cards
        cards &= cards - 1
