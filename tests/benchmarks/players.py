"""Model players. None of them looks at a face-down card."""

import random
from collections.abc import Callable
from typing import NamedTuple

from game.rules import DRAW, Mode, Move, State, Tally, board_deal
from game.rules.planning import patient_move

Choose = Callable[[State, random.Random], Move]


class Player(NamedTuple):
    name: str
    choose: Choose
    pace_ms: int = 0  # the median time for a move


class Outcome(NamedTuple):
    won: bool
    score: int
    ms: int


def careless(state: State, rng: random.Random) -> Move:
    """Plays the first card that fits."""
    return next((move for move in state.legal_moves() if move != DRAW), DRAW)


def by_the_book(state: State, rng: random.Random) -> Move:
    """Follows the help to the letter: holds plays back until the waste shows a 6 or lower."""
    if state.stock and not (state.waste and state.waste[0].rank <= 6):
        return DRAW
    return careless(state, rng)


def patient(state: State, rng: random.Random) -> Move:
    return patient_move(state)


def any_pair(state: State, rng: random.Random) -> Move:
    return rng.choice(state.legal_moves())


def suited_pairs(share: float) -> Choose:
    """Looks for a pair in one suit, or failing that a ten, on this share of moves."""

    def choose(state: State, rng: random.Random) -> Move:
        moves = state.legal_moves()
        suited = [move for move in moves if len({card.suit for card in move.cards}) == 1]
        return rng.choice(suited if suited and rng.random() < share else moves)

    return choose


def play(mode: Mode, deal: int, player: Player) -> Outcome:
    """One game, or one run against the clock, in which `won` means a board cleared."""
    rng = random.Random(deal)
    state, tally, ms, boards = mode.deal(deal), Tally(), 0, 0
    deadline = mode.countdown.start_ms if mode.countdown else float("inf")
    while state.legal_moves():
        ms += round(player.pace_ms * rng.lognormvariate(0, 0.4))
        if ms >= deadline:
            return Outcome(boards > 0, tally.total, int(deadline))
        after, events = state.apply(player.choose(state, rng))
        tally, state = mode.scoring.after(tally, state, events, ms), after
        if mode.countdown:
            deadline += mode.countdown.bought_ms(boards)
            if state.is_won:
                boards += 1
                state = mode.deal(board_deal(deal, boards))
    return Outcome(state.is_won, tally.total, ms)
