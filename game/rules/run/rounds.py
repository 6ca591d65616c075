"""The format of a run."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from game.rules.formats import Dealer, Format, Marathon
from game.rules.run import moves
from game.rules.run.edition import Edition, HouseRule
from game.rules.run.run import Run
from game.rules.run.wares import Charm
from game.rules.state import State, Status


@dataclass(frozen=True, slots=True)
class Rounds(Marathon):
    """Rounds of rising prices, by one edition. The mode's rules are a subclass of `Run`."""

    edition: Edition[Charm, HouseRule]
    level: int = 1  # 0 where a move chooses it

    def opening(self, rules: type[State], dealer: Dealer, deal: int) -> State:
        assert issubclass(rules, Run)
        edition, level = self.edition, self.level
        run = rules(
            *dealer(deal),
            edition=edition,
            dealer=dealer,
            level=level,
            deal=deal,
            coins=edition.purse,
        )
        return run.at_round(1)

    def if_stopped(self, state: State, boards_cleared: int) -> Status:
        return Status.WON if isinstance(state, Run) and state.has_won else Status.LOST

    @property
    def choices(self) -> int:
        return len([each for each in (self.edition.traders, self.edition.levels) if each])

    @property
    def most_score(self) -> int:
        return 10**18 if self.edition.is_endless else 10**9

    @property
    def series(self) -> str:
        return self.edition.name

    def names(self, noun: str, with_cards: bool = False) -> Collection[str]:
        edition = self.edition
        named: dict[str, Collection[str]] = {
            moves.CHARM: edition.charms,
            moves.GOOD: [it.name for it in edition.goods.values() if it.cards or not with_cards],
            moves.WARE: [*edition.charms, *edition.goods],
            moves.TRADER: edition.traders,
            moves.LEVEL: [str(level) for level, _ in enumerate(edition.levels, 1)],
        }
        return named.get(noun, ())


def every_charm(formats: Iterable[Format]) -> dict[str, Charm]:
    """Each charm of these formats' editions, as the first to have it does."""
    charms: dict[str, Charm] = {}
    for each in formats:
        if isinstance(each, Rounds):
            charms |= {name: c for name, c in each.edition.charms.items() if name not in charms}
    return charms
