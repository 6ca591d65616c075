"""Seeded games, whose positions are offered as puzzles. Each game gives one at most."""

from collections.abc import Callable, Iterator
from random import Random
from typing import NamedTuple

from game.progress.measures import number_cards
from game.progress.stalls import STALLS
from game.rules import DRAW, LAST_DEAL, MODES, TWISTS, Mode, Move, State
from game.rules.planning import rule_move
from game.solver import finish, odds, solve, winnable_deal
from game.solver.answers import Line
from game.tools.mining.positions import hasty_wastes
from game.tools.puzzles.sight import is_plainly_lost
from game.tools.puzzles.tree import after, can_win, choices

_CARPETS = [MODES[f"carpet/{name}"] for name in ("classic", "runner", "doormat")]
_BLOCKADE = MODES["four-by-ten/blockade"]
_HASTE, _MOST_WASTE = 0.3, 6
_FACE_DOWN_STOCKS, _FACE_UP_STOCKS = range(6, 33), range(5, 19)
_TRAPS = 0.3  # the share of a position's moves that must plainly lose
_STEERING_STOCKS, _ENDGAME_CARDS = (4, 5, 6), (4, 6, 8, 10, 10, 12, 14, 16)


class Offer(NamedTuple):
    mode: Mode
    deal: int
    opening: Line
    open_stock: bool
    state: State


Source = Callable[[Random, int], Iterator[Offer]]  # from a seed, and the game's number


def _played(
    mode: Mode, deal: int, choose: Callable[[State], Move | None], open_stock: bool = True
) -> Iterator[Offer]:
    offer = Offer(mode, deal, (), open_stock, mode.deal(deal))
    while choices(offer.state) and (move := choose(offer.state)):
        yield offer
        offer = offer._replace(opening=(*offer.opening, move), state=after(offer.state, move))


def _carpet(mode: Mode, deal: int, rng: Random, haste: float, open_stock: bool) -> Iterator[Offer]:
    """`haste` is how often the game's player plays a card against the rule of thumb."""

    def choose(state: State) -> Move:
        plays = [move for move in state.legal_moves() if move != DRAW]
        plays_now = plays and (rng.random() < haste or rule_move(state) != DRAW)
        return rng.choice(plays) if plays_now else DRAW

    game = _played(mode, deal, choose, open_stock)
    return (offer for offer in game if 0 < len(offer.state.waste) <= _MOST_WASTE)


def face_down(rng: Random, number: int) -> Iterator[Offer]:
    """Games take turns to offer a play and a draw, or one would be the safer guess."""
    game = _carpet(rng.choice(_CARPETS), rng.randint(1, LAST_DEAL), rng, _HASTE, False)
    offers = [it for it in game if len(it.state.stock) in _FACE_DOWN_STOCKS]
    rng.shuffle(offers)
    open_ones = (it for it in offers if len(choices(it.state)) > 1)
    return (it for it in open_ones if (finish(odds(it.state)).best == DRAW) == number % 2)


def _face_up(rng: Random, number: int) -> Iterator[Offer]:
    """Most deals are decided early. These are the few that haste loses near their end."""
    mode, most = rng.choice(_CARPETS), rng.choice(_FACE_UP_STOCKS)
    while True:
        start = mode.deal(deal := rng.randint(1, LAST_DEAL))
        wastes = hasty_wastes(start)
        if wastes[-1] and wastes[-1 - most] <= _MOST_WASTE and can_win(start):
            offers = _carpet(mode, deal, rng, _HASTE if number % 2 else 1, True)
            return (it for it in offers if 0 < len(it.state.stock) <= most)


def holding_back(rng: Random, number: int) -> Iterator[Offer]:
    return (it for it in _face_up(rng, number) if can_win(after(it.state, DRAW)))


def digging(rng: Random, number: int) -> Iterator[Offer]:
    """A quota of their own, or a draw would be the safer guess."""
    game = _carpet(rng.choice(_CARPETS), rng.randint(1, LAST_DEAL), rng, _HASTE, True)
    late = (it for it in game if len(it.state.stock) in _FACE_UP_STOCKS)
    offers = _face_up(rng, number) if number % 3 == 0 else late
    return (it for it in offers if not can_win(after(it.state, DRAW)))


def _keeping_the_win(rng: Random) -> Callable[[State], Move | None]:
    def choose(state: State) -> Move | None:
        moves = rng.sample(choices(state), len(choices(state)))
        return next((move for move in moves if can_win(after(state, move))), None)

    return choose


def steering(rng: Random, number: int) -> Iterator[Offer]:
    """Few positions make a puzzle, so the solver is asked only about those that look like one."""
    most, deal = rng.choice(_STEERING_STOCKS), rng.randint(1, LAST_DEAL)

    def choose(state: State) -> Move | None:
        return rng.choice(choices(state)) if state.stock else None

    for offer in _played(_BLOCKADE, deal, choose):
        state, moves = offer.state, choices(offer.state)
        if len(state.stock) <= most and any(card.is_face for card in state.stock[:4]):
            traps = sum(is_plainly_lost(after(state, move)) for move in moves)
            if traps == len(moves):
                return
            if _TRAPS * len(moves) <= traps:
                yield offer


def endgame(rng: Random, number: int) -> Iterator[Offer]:
    most, deal = rng.choice(_ENDGAME_CARDS), finish(winnable_deal(_BLOCKADE, rng))
    line, wander = iter(solve(_BLOCKADE.deal(deal)).solution or ()), _keeping_the_win(rng)
    game = _played(_BLOCKADE, deal, lambda state: next(line) if state.stock else wander(state))
    return (offer for offer in game if len(number_cards(offer.state)) <= most)


def twist(mode: Mode) -> Source:
    """Its book's layouts in any order, but for those that the Journey uses."""
    taken = {stall.deal for stall in STALLS.values() if stall.mode == mode}
    deals = [deal for deal in range(1, mode.deals.count + 1) if deal not in taken]
    Random(mode.key).shuffle(deals)

    def offers(rng: Random, number: int) -> Iterator[Offer]:
        return _played(mode, deals[number], _keeping_the_win(rng))

    return offers


class Quota(NamedTuple):
    source: Source
    puzzles: int
    most_alike: float  # the share that may have one length and the same themes
    games: int = 20_000  # at most


QUOTAS = {
    "face-down": Quota(face_down, 340, 0.18),
    "holding-back": Quota(holding_back, 200, 0.1),
    "digging": Quota(digging, 140, 0.2, 40_000),
    "steering": Quota(steering, 120, 0.45, 60_000),
    "endgame": Quota(endgame, 360, 0.15),
    **{mode.name: Quota(twist(mode), 50, 0.3, 90) for mode in TWISTS.values()},
}
