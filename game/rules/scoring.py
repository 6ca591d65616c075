"""The score: a pure function of the moves that stand and their times, so undo can't farm it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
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
    """The score so far, by where it came from, and the combo in progress."""

    lines: tuple[tuple[str, int], ...] = ()
    combo: int = 0  # plays in the current chain, or quick removals in a row
    last_ms: int = 0

    @property
    def total(self) -> int:
        return sum(points for _, points in self.lines)

    def points(self, line: str) -> int:
        """What one line of the score has earned."""
        return dict(self.lines).get(line, 0)

    def plus(self, line: str, points: int) -> "Tally":
        lines = dict(self.lines) | {line: self.points(line) + points}
        return Tally(tuple(sorted(lines.items())), self.combo, self.last_ms)


class Scored(NamedTuple):
    """What a rule is shown."""

    before: State
    event: Event
    combo: int  # with this event counted
    earned: int  # by this event, under the rules before this one


class Rule(NamedTuple):
    """One line of the score, and what an event adds to it."""

    line: str
    points: Callable[[Scored], int]


ComboCounter = Callable[[Tally, Event, int], Tally]


@dataclass(frozen=True, slots=True)
class Scoring:
    """One way to score. Each event is counted into the combo, and then scored by each rule."""

    rules: tuple[Rule, ...]
    count_combo: ComboCounter | None = None
    combo_cap: int = 0  # the combo at which a move is worth most; 0 if combos earn nothing
    combo_ms: int | None = None  # how long a combo waits for the next move; None for ever

    def breakdown(self, tally: Tally) -> dict[str, int]:
        """The points of each line that has any, in the order of the rules."""
        lines = (*(rule.line for rule in self.rules), "wins")
        return {line: points for line in lines if (points := tally.points(line))}

    def after(self, tally: Tally, before: State, events: tuple[Event, ...], ms: int) -> Tally:
        """The tally after a move made from `before`, at `ms` on the game's clock."""
        for event in events:
            if self.count_combo:
                tally = self.count_combo(tally, event, ms)
            earned = 0
            for rule in self.rules:
                if points := rule.points(Scored(before, event, tally.combo, earned)):
                    tally, earned = tally.plus(rule.line, points), earned + points
            if isinstance(event, Won):
                tally = tally.plus("wins", WIN_POINTS)
        return tally


def _plays_since_a_draw(tally: Tally, event: Event, ms: int) -> Tally:
    if isinstance(event, Played):
        return replace(tally, combo=tally.combo + 1)
    return replace(tally, combo=0) if isinstance(event, Drawn) else tally


def _quick_removals(tally: Tally, event: Event, ms: int) -> Tally:
    if not isinstance(event, Removed):
        return tally
    combo = tally.combo + 1 if ms - tally.last_ms <= QUICK_MS else 1
    return replace(tally, combo=combo, last_ms=ms)


def _play(scored: Scored) -> int:
    return PLAY_POINTS if isinstance(scored.event, Played) else 0


def _link(scored: Scored) -> int:
    # Any win ends in a long free chain, so only links made while the stock lasts earn more.
    if not (isinstance(scored.event, Played) and scored.before.stock):
        return 0
    factor = WASTE_FACTOR if scored.before.waste else 1
    return LINK_POINTS * (min(scored.combo, CHAIN_CAP) - 1) * factor


def _low_refill(scored: Scored) -> int:
    event = scored.event
    is_low = isinstance(event, Refilled) and event.from_waste and event.card.rank <= LOW_RANK
    return TIMING_POINTS if is_low and scored.before.stock else 0


def _removal(scored: Scored) -> int:
    return CARD_POINTS * len(scored.event.cards) if isinstance(scored.event, Removed) else 0


def _one_suit(scored: Scored) -> int:
    cards = scored.event.cards if isinstance(scored.event, Removed) else ()
    return SUIT_POINTS if len(cards) == 2 and cards[0].suit == cards[1].suit else 0


def _bends(scored: Scored) -> int:
    return BEND_POINTS * len(scored.event.path[2:]) if isinstance(scored.event, Removed) else 0


def _multiplier(scored: Scored) -> int:
    return scored.earned * (min(scored.combo, MULTIPLIER_CAP) - 1)


PLAY_RULES = (Rule("cards", _play), Rule("chains", _link), Rule("timing", _low_refill))
PAIR_RULES = (Rule("cards", _removal), Rule("suits", _one_suit), Rule("bends", _bends))

CHAINS = Scoring(PLAY_RULES, _plays_since_a_draw, CHAIN_CAP)
PAIRS = Scoring(PAIR_RULES)
PUZZLE = Scoring((Rule("cards", lambda scored: _play(scored) + _removal(scored)),))
QUICK_PAIRS = Scoring(
    (*PAIR_RULES, Rule("speed", _multiplier)), _quick_removals, MULTIPLIER_CAP, QUICK_MS
)
