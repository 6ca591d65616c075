"""What the cards in view at the start say of the game to come."""

from game.rules import State
from game.rules.jobs import Job
from game.solver.carpet import net
from game.solver.carpet.odds import best_stop
from game.solver.carpet.position import Position

EASY = 0.9  # from an opening with odds as good as these, a game may well play itself


def promises_choices(state: State) -> Job[bool]:
    """It asks of a `Position`, so the answer can't depend on the stock's order."""
    yield from net.load()
    chance, _ = yield from best_stop(Position.of(state))
    return chance < EASY
