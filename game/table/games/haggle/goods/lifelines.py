"""The goods that could still save a round whose last removal falls short."""

from collections.abc import Iterator

from game.rules.haggle import Haggle
from game.rules.run import Stage, use
from game.table.games.haggle.board.reading import foreseen


def _shortfall(run: Haggle) -> int:
    best = max((run.score(each).total for each in run.removals), default=0)
    return run.price - run.points - best


def lifelines(run: Haggle) -> Iterator[str | None]:
    """The name of each, and None after each trial that fails: a trial scores the whole board."""
    if not (run.stage is Stage.ROUND and run.left == 1 and run.goods):
        return
    if (short := _shortfall(run)) <= 0:
        return
    for name in run.goods:
        count = run.edition.goods[name].cards
        if count > 1:  # it is a swap, of which there are too many to try
            yield name
            continue
        for cards in [(card,) for card in run.cells if card] if count else [()]:
            after = foreseen(run, use(name, *cards))
            if after and (after.left > 1 or after.swaps > run.swaps or _shortfall(after) < short):
                yield name
                break
            yield None
