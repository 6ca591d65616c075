"""The score: a pure function of the moves that stand and their times, so undo can't farm it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import NamedTuple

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

    def points(self, line: str) -> int:
        """What one line of the score has earned."""
        return getattr(self, line) if line in _FIELD_LINES else 0

    def plus(self, line: str, points: int) -> "Tally":
        if line in _FIELD_LINES:
            return replace(self, **{line: self.points(line) + points})
        wide = _WideTally(*(getattr(self, name) for name in Tally.__match_args__))
        return wide.plus(line, points)


_FIELD_LINES = ("cards", "chains", "timing", "suits", "bends", "speed", "wins")


@dataclass(frozen=True)
class _WideTally(Tally):
    """A tally with lines that have no field, so that a new rule needn't change `Tally`."""

    others: tuple[tuple[str, int], ...] = ()

    @property
    def total(self) -> int:
        return super().total + sum(points for _, points in self.others)

    def points(self, line: str) -> int:
        return dict(self.others).get(line) or super().points(line)

    def plus(self, line: str, points: int) -> Tally:
        if line in _FIELD_LINES:
            return super().plus(line, points)
        others = dict(self.others) | {line: self.points(line) + points}
        return replace(self, others=tuple(others.items()))


class Scored(NamedTuple):
    """What a rule is shown."""

    before: State
    event: Event
    run: int  # with this event counted
    earned: int  # by this event, under the rules before this one


class Rule(NamedTuple):
    """One line of the score, and what an event adds to it."""

    line: str
    points: Callable[[Scored], int]


Scorer = Callable[[Tally, State, Event, int], Tally]
RunCounter = Callable[[Tally, Event, int], Tally]


@dataclass(frozen=True, slots=True)
class Scoring:
    """One way to score."""

    scorer: Scorer
    run_cap: int = 0  # the run at which a move is worth most; 0 if runs earn nothing
    run_ms: int | None = None  # how long a run waits for the next move; None for ever
    lines: tuple[str, ...] = field(default=_FIELD_LINES, repr=False, compare=False)

    @classmethod
    def of(
        cls,
        rules: Sequence[Rule],
        count_run: RunCounter | None = None,
        run_cap: int = 0,
        run_ms: int | None = None,
    ) -> "Scoring":
        """Each event is counted into the run, and then scored by each rule in turn."""
        lines = dict.fromkeys([*(rule.line for rule in rules), "wins"])
        return cls(partial(_score, tuple(rules), count_run), run_cap, run_ms, tuple(lines))

    def breakdown(self, tally: Tally) -> dict[str, int]:
        """The points of each line that has any, in the order of the rules."""
        return {line: points for line in self.lines if (points := tally.points(line))}

    def after(self, tally: Tally, before: State, events: tuple[Event, ...], ms: int) -> Tally:
        """The tally after a move made from `before`, at `ms` on the game's clock."""
        for event in events:
            tally = self.scorer(tally, before, event, ms)
            if isinstance(event, Won):
                tally = replace(tally, wins=tally.wins + WIN_POINTS)
        return tally


def _score(
    rules: tuple[Rule, ...],
    count_run: RunCounter | None,
    tally: Tally,
    before: State,
    event: Event,
    ms: int,
) -> Tally:
    tally, earned = count_run(tally, event, ms) if count_run else tally, 0
    for rule in rules:
        if points := rule.points(Scored(before, event, tally.run, earned)):
            tally, earned = tally.plus(rule.line, points), earned + points
    return tally


def _plays_since_a_draw(tally: Tally, event: Event, ms: int) -> Tally:
    if isinstance(event, Played):
        return replace(tally, run=tally.run + 1)
    return replace(tally, run=0) if isinstance(event, Drawn) else tally


def _quick_removals(tally: Tally, event: Event, ms: int) -> Tally:
    if not isinstance(event, Removed):
        return tally
    return replace(tally, run=tally.run + 1 if ms - tally.last_ms <= QUICK_MS else 1, last_ms=ms)


def _play(scored: Scored) -> int:
    return PLAY_POINTS * isinstance(scored.event, Played)


def _link(scored: Scored) -> int:
    # Any win ends in a long free run, so only links made while the stock lasts earn more.
    if not (isinstance(scored.event, Played) and scored.before.stock):
        return 0
    factor = WASTE_FACTOR if scored.before.waste else 1
    return LINK_POINTS * (min(scored.run, CHAIN_CAP) - 1) * factor


def _low_refill(scored: Scored) -> int:
    event = scored.event
    if isinstance(event, Refilled) and event.from_waste and scored.before.stock:
        return TIMING_POINTS * (event.card.rank <= LOW_RANK)
    return 0


def _removal(scored: Scored) -> int:
    return CARD_POINTS * len(scored.event.cards) if isinstance(scored.event, Removed) else 0


def _one_suit(scored: Scored) -> int:
    cards = scored.event.cards if isinstance(scored.event, Removed) else ()
    return SUIT_POINTS * (len(cards) == 2 and cards[0].suit == cards[1].suit)


def _bends(scored: Scored) -> int:
    return BEND_POINTS * len(scored.event.path[2:]) if isinstance(scored.event, Removed) else 0


def _multiplier(scored: Scored) -> int:
    return scored.earned * (min(scored.run, MULTIPLIER_CAP) - 1)


PLAY_RULES = (Rule("cards", _play), Rule("chains", _link), Rule("timing", _low_refill))
PAIR_RULES = (Rule("cards", _removal), Rule("suits", _one_suit), Rule("bends", _bends))

CHAINS = Scoring.of(PLAY_RULES, _plays_since_a_draw, CHAIN_CAP)
PAIRS = Scoring.of(PAIR_RULES)
QUICK_PAIRS = Scoring.of(
    (*PAIR_RULES, Rule("speed", _multiplier)), _quick_removals, MULTIPLIER_CAP, QUICK_MS
)
