"""Where new games come from."""

from datetime import date
from random import Random

from game.rules import LAST_DEAL, Mode
from game.session.session import Session
from game.solver import daily_deal, finish, solve, winnable_deal

_DEMO_MOVE_MS = 480


def new_game(mode: Mode, rng: Random, winnable_only: bool) -> Session:
    if not winnable_only:
        return Session(mode, rng.randint(1, LAST_DEAL))
    return _proved(Session(mode, finish(winnable_deal(mode, rng))))


def daily_game(mode: Mode, day: date) -> Session:
    return _proved(Session(mode, daily_deal(mode, day), day))


def same_deal(session: Session) -> Session:
    again = session.fresh()
    again.assisted = session.assisted
    return again


def solved_game(mode: Mode, rng: Random) -> Session:
    """A game that the solver has played to its win."""
    session = new_game(mode, rng, winnable_only=True)
    for move in solve(session.state).solution or ():
        session.pass_time(_DEMO_MOVE_MS)
        session.play(move)
    return session


def _proved(session: Session) -> Session:
    session.winnable = True
    return session
