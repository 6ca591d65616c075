"""Where new games come from."""

from collections.abc import Generator
from random import Random

from game.rules import Mode, Status
from game.session.session import Session
from game.solver import Verdict, finish, search, solve, winnable_deal
from game.solver.deals import deal_with_choices
from game.solver.methods import method_for

# What new deals may be. These names are stored.
NEW_DEALS = ANY, WINNABLE, TESTING = "any", "winnable", "testing"
_DEMO_MOVE_MS = 480


def new_game(mode: Mode, rng: Random, deals: str) -> Session:
    if deals == ANY:
        return Session(mode, rng.randint(1, mode.deals.count))
    pick = deal_with_choices if deals == TESTING else winnable_deal
    return _proved(Session(mode, finish(pick(mode, rng))))


def branch(session: Session, step: int) -> Session:
    """A new game that has been played as far as a step of this one, with the coach's help."""
    if not session.mode.allows_help:
        raise ValueError(f"{session.mode.key} allows no going back")
    if not 0 <= step < len(session.steps):
        raise IndexError(f"there is no step {step}")
    if session.steps[step].state.status is not Status.PLAYING:
        raise ValueError(f"the game is over at step {step}")
    game = session.fresh()
    game.steps, game.cursor = session.steps[: step + 1], step
    game.clock_ms, game.coached = float(game.step.ms), True
    game.untimed = session.untimed
    return game


def is_winnable(mode: Mode, deal: int) -> Generator[None, None, bool | None]:
    """Whether a loss on this deal is the player's own. None if the solver can't tell."""
    state = mode.deal(deal)
    if method_for(state).any_deal(state):
        return True
    answer = yield from search(state)
    return None if answer.verdict is Verdict.UNKNOWN else answer.verdict is Verdict.WINNABLE


def solved_game(mode: Mode, rng: Random) -> Session:
    """A game that the solver has played to its win."""
    session = new_game(mode, rng, WINNABLE)
    for move in solve(session.state).solution or ():
        session.pass_time(_DEMO_MOVE_MS)
        session.play(move)
    return session


def _proved(session: Session) -> Session:
    session.winnable = session.proved = True
    return session
