"""Players who choose every move in one way. They set the pars and the house's scores."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from game.rules import DRAW, Move, State, Status
from game.rules.planning import patiently
from game.session.session import Session
from game.solver import finish, odds
from game.tools.players.habits import Habit, at_once, for_a_low_card
from game.tools.players.player import BEGINNER_MS, DECENT_MS, EXPERT_MS, VERY_GOOD_MS, Player, think

Choose = Callable[[State, Random], Move]


@dataclass(frozen=True)
class SteadyPlayer(Player):
    choose: Choose
    pace_ms: int = 0  # the median time for a move

    def take_turn(self, session: Session, rng: Random) -> None:
        think(session, self.pace_ms, rng)
        if session.status is Status.PLAYING:
            session.play(self.choose(session.state, rng))


def by_habit(habit: Habit) -> SteadyPlayer:
    """Plays the first card that fits. Which card is played never decides Carpet."""

    def choose(state: State, rng: Random) -> Move:
        if state.stock and not habit(state):
            return DRAW
        return next((move for move in state.legal_moves() if move != DRAW), DRAW)

    return SteadyPlayer(choose)


def any_move(state: State, rng: Random) -> Move:
    return rng.choice(state.legal_moves())


def suited_pairs(share: float) -> Choose:
    """Looks for a pair in one suit, or failing that a ten, on this share of moves."""

    def choose(state: State, rng: Random) -> Move:
        moves = state.legal_moves()
        suited = [move for move in moves if len({card.suit for card in move.cards}) == 1]
        return rng.choice(suited if suited and rng.random() < share else moves)

    return choose


def _best_odds(state: State, rng: Random) -> Move:
    best = finish(odds(state)).best
    assert best  # the game isn't over
    return best


# Carpet
CARELESS = by_habit(at_once)
BY_THE_BOOK = by_habit(for_a_low_card)
PATIENT = by_habit(patiently)
COACH = SteadyPlayer(_best_odds)
# Four by Ten
BEGINNER = SteadyPlayer(any_move, BEGINNER_MS)
DECENT = SteadyPlayer(suited_pairs(0.3), DECENT_MS)
VERY_GOOD = SteadyPlayer(suited_pairs(0.7), VERY_GOOD_MS)
EXPERT = SteadyPlayer(suited_pairs(0.9), EXPERT_MS)
