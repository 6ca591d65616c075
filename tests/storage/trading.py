"""Runs with a trader. Prices are brought down, so that no test depends on the balance."""

from contextlib import contextmanager

from game.progress import traders
from game.rules.haggle import SECOND_EDITION
from game.rules.haggle.charm import innate
from game.rules.haggle.lineup import firing
from game.rules.haggle.score import ONE_SUIT
from game.rules.moves import WordMove
from game.rules.run import ACCEPT, LEAVE, STAY, Effect, Stage, choose_level, choose_trader
from game.session.session import Session

TRADERS = traders.MODE
_ONWARD = {Stage.BARGAIN: ACCEPT, Stage.SHOP: LEAVE, Stage.CLOSING: STAY}


@contextmanager
def low_prices(times=1):
    """Any removal that scores meets the first prices. Each is worth so many `times` as much."""
    edition, was = SECOND_EDITION, (SECOND_EDITION.prices, SECOND_EDITION.innate)

    def change(prices, charms):  # in place, since a stored run is replayed by the real registry
        object.__setattr__(edition, "prices", prices)
        object.__setattr__(edition, "innate", charms)
        firing.cache_clear()

    windfall = innate(ONE_SUIT, Effect.TIMES, times, lambda removal, sight: 1)
    change(((10,) * traders.PRICES,) * len(edition.levels), (windfall,) if times > 1 else was[1])
    try:
        yield
    finally:
        change(*was)


def set_up(trader="tailor", level=1, deal=5):
    run = Session(TRADERS, deal)
    run.play(choose_trader(trader))
    run.play(choose_level(level))
    return run


def onward(run):
    """A move toward the next price."""
    if run.stage is Stage.ROUND:
        removals = [move for move in run.legal_moves() if not isinstance(move, WordMove)]
        return max(removals, key=lambda it: run.preview(it).total, default=run.legal_moves()[0])
    return _ONWARD.get(run.stage) or run.legal_moves()[0]


def meet(session, prices, save=lambda session: None):
    while session.state.prices_met < prices:
        session.pass_time(700)
        session.play(onward(session.state))
        save(session)
    return session
