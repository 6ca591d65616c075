"""The score: a pure function of the moves that stand and their times, so undo can't farm it."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from game.rules.events import Drawn, Event, Played, Refilled, Removed, Won
from game.rules.state import State

SCORING_VERSION = 1  # stored with each result; raise it when a number below changes

WIN_POINTS = 1000
PLAY_POINTS = 10
LINK_POINTS = 5
WASTE_FACTOR = 4  # a link that clears the waste was planned; one fed by the stock was luck
CHAIN_CAP = 12  # high enough that holding plays back beats a lucky start
TIMING_POINTS = 300  # for what the help teaches: filling a gap with a low card from the waste
LOW_RANK = 6
CARD_POINTS = 25
SUIT_POINTS = 50
BEND_POINTS = 25
MULTIPLIER_CAP = 5
QUICK_MS = 3000


@dataclass(frozen=True, slots=True)
class Tally:
    """The score so far, by where it came from, and the run in progress."""

    cards: int = 0
    chains: int = 0
    timing: int = 0
    suits: int = 0
    bends: int = 0
    speed: int = 0
    wins: int = 0
    run: int = 0  # plays in the current chain, or quick removals in a row
    last_ms: int = 0

    @property
    def total(self) -> int:
        bonuses = self.chains + self.timing + self.suits + self.bends + self.speed
        return self.cards + bonuses + self.wins


Scorer = Callable[[Tally, State, Event, int], Tally]


@dataclass(frozen=True, slots=True)
class Scoring:
    """One way to score."""

    scorer: Scorer
    run_cap: int = 0  # the run at which a move is worth most; 0 if runs earn nothing
    run_ms: int | None = None  # how long a run waits for the next move; None for ever

    def after(self, tally: Tally, before: State, events: tuple[Event, ...], ms: int) -> Tally:
        """The tally after a move made from `before`, at `ms` on the game's clock."""
        for event in events:
            tally = self.scorer(tally, before, event, ms)
            if isinstance(event, Won):
                tally = replace(tally, wins=tally.wins + WIN_POINTS)
        return tally


def _chains(tally: Tally, before: State, event: Event, ms: int) -> Tally:
    if isinstance(event, Drawn):
        return replace(tally, run=0)
    if isinstance(event, Refilled) and event.from_waste and before.stock:
        return replace(tally, timing=tally.timing + TIMING_POINTS * (event.card.rank <= LOW_RANK))
    if not isinstance(event, Played):
        return tally
    # Any win ends in a long free run, so only links made while the stock lasts earn more.
    bonus = LINK_POINTS * min(tally.run, CHAIN_CAP - 1) if before.stock else 0
    bonus *= WASTE_FACTOR if before.waste else 1
    return replace(
        tally, cards=tally.cards + PLAY_POINTS, chains=tally.chains + bonus, run=tally.run + 1
    )


def _pairs(tally: Tally, before: State, event: Event, ms: int) -> Tally:
    if not isinstance(event, Removed):
        return tally
    suited = len(event.cards) == 2 and event.cards[0].suit == event.cards[1].suit
    return replace(
        tally,
        cards=tally.cards + CARD_POINTS * len(event.cards),
        suits=tally.suits + SUIT_POINTS * suited,
        bends=tally.bends + BEND_POINTS * len(event.path[2:]),
    )


def _quick_pairs(tally: Tally, before: State, event: Event, ms: int) -> Tally:
    if not isinstance(event, Removed):
        return tally
    run = tally.run + 1 if ms - tally.last_ms <= QUICK_MS else 1
    plain = _pairs(tally, before, event, ms)
    extra = (plain.total - tally.total) * (min(run, MULTIPLIER_CAP) - 1)
    return replace(plain, speed=tally.speed + extra, run=run, last_ms=ms)


CHAINS = Scoring(_chains, CHAIN_CAP)
PAIRS = Scoring(_pairs)
QUICK_PAIRS = Scoring(_quick_pairs, MULTIPLIER_CAP, QUICK_MS)
