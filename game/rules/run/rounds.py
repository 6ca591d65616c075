"""The format of a run."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from game.rules.formats import Dealer, Format, Marathon
from game.rules.run.edition import Charm, Edition, HouseRule
from game.rules.run.run import Run
from game.rules.run.shop import CHARM
from game.rules.state import State


@dataclass(frozen=True, slots=True)
class Rounds(Marathon):
    """Rounds of rising prices, by one edition. The mode's rules are a subclass of `Run`."""

    edition: Edition[Charm, HouseRule]
    level: int = 1

    def opening(self, rules: type[State], dealer: Dealer, deal: int) -> State:
        assert issubclass(rules, Run)
        table = dealer(deal)
        run = rules(*table, edition=self.edition, dealer=dealer, level=self.level, deal=deal)
        return run.at_round(1)

    @property
    def series(self) -> str:
        return self.edition.name

    def names(self, noun: str) -> Collection[str]:
        return self.edition.charms.keys() if noun == CHARM else ()


def every_charm(formats: Iterable[Format]) -> dict[str, Charm]:
    """Each charm of these formats' editions, as the first to have it does."""
    charms: dict[str, Charm] = {}
    for each in formats:
        if isinstance(each, Rounds):
            charms |= {name: c for name, c in each.edition.charms.items() if name not in charms}
    return charms
