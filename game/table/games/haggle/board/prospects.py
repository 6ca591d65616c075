"""Every removal of a position with its score, and the best that each card is part of."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from game.rules import Card
from game.rules.haggle import Haggle, Removal
from game.rules.run import Effect, Score, Stage


class Prospect(NamedTuple):
    removal: Removal
    score: Score
    knack: int  # what the trader's would multiply it by, or 0


class Best(NamedTuple):
    """Of the removals that a card is part of. The knack may be another one's."""

    score: Score
    knack: int


def is_in_play(run: Haggle) -> bool:
    """Whether its board is in view, with removals still to make."""
    return run.stage in (Stage.BARGAIN, Stage.ROUND)


def _bests(prospects: Iterable[Prospect]) -> dict[Card, Best]:
    bests: dict[Card, Best] = {}
    for removal, score, knack in sorted(prospects, key=lambda each: -each.score.total):
        for card in removal.cards:
            if card not in bests:
                bests[card] = Best(score, knack)
            elif knack:
                bests[card] = bests[card]._replace(knack=knack)
    return bests


class Prospects:
    def __init__(self, run: Haggle) -> None:
        self.run = run
        scored = ((each, run.score(each)) for each in (run.removals if is_in_play(run) else ()))
        self._all = {
            frozenset(each.cards): Prospect(each, score, score.sum_of(Effect.TIMES, run.trader))
            for each, score in scored
        }
        self.bests = _bests(self._all.values())
        self.top = max((best.score.total for best in self.bests.values()), default=0)

    @property
    def knacks(self) -> int:
        """How many of the removals would fire the trader's."""
        return sum(bool(each.knack) for each in self._all.values())

    def of(self, cards: Iterable[Card]) -> Prospect | None:
        return self._all.get(frozenset(cards))

    def joining(self, picked: Collection[Card]) -> dict[Card, Best]:
        """The cards that could leave with these, and the best that each would then be part of."""
        held = frozenset(picked)
        bests = _bests(each for cards, each in self._all.items() if held and held < cards)
        return {card: best for card, best in bests.items() if card not in held}

    def meets_the_price(self, score: Score) -> bool:
        return self.run.points + score.total >= self.run.price
