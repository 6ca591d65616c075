"""Whether a deal gives a run a chance."""

from game.rules import Move
from game.rules.haggle import Haggle
from game.rules.jobs import Job
from game.rules.run import LEAVE, Effect, Stage, buy
from game.solver.haggle.search import WIDE_BEAM, line_to_the_price


def has_fair_start(run: Haggle) -> Job[bool]:
    """Whether the first price can be met, and the second with a charm from the first shop."""
    if run.stage is Stage.TRADER:  # nothing is known yet, and any price can be lowered
        return True
    line = yield from line_to_the_price(run, WIDE_BEAM)
    if line is None:
        return False
    shop = _after(run, *line)
    for name in filter(None, shop.offers):
        scores = shop.edition.charms[name].effect is not Effect.COINS
        if scores and buy(name) in shop.legal_moves():
            second = _after(shop, buy(name), LEAVE)
            line = yield from line_to_the_price(second, WIDE_BEAM)
            if line and _fires(name, second, line):
                return True
    return False


def _fires(charm: str, run: Haggle, line: tuple[Move, ...]) -> bool:
    previews = (_after(run, *line[:made]).preview(move) for made, move in enumerate(line))
    return any(step.source == charm for preview in previews for step in preview.steps)


def _after(run: Haggle, *moves: Move) -> Haggle:
    for move in moves:
        after, _ = run.apply(move)
        assert isinstance(after, Haggle)
        run = after
    return run
