"""A stall's goals, judged from the moves that stand and the clock, so that undo is free."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from game.progress import measures
from game.progress.measures import ComboMeasure, Measure, Steps
from game.progress.twist_goals import DEEDS, Deed
from game.rules import Status, Suit
from game.rules.cards import KING, TEN
from game.rules.scoring import LOW_RANK, QUICK_MS, WIN_POINTS
from game.session.session import Session, Step
from game.text import N_, _, ngettext, pgettext
from game.text.formats import clock


class GoalState(str, Enum):
    OPEN = "open"
    MET = "met"  # certain, provided that the game is won
    FAILED = "failed"


class GoalStatus(NamedTuple):
    state: GoalState
    progress: str = ""  # such as "3/5"; empty where there is nothing to count


class GoalKind(NamedTuple):
    """How one kind of goal is worded and judged, given its target."""

    text: Callable[[int], str]
    judge: Callable[[int, Steps, float], GoalStatus]  # from the target, the steps and the clock
    is_timed: bool = False
    ignores_order: bool = False  # whether every way to finish a settled game gives the same


@dataclass(frozen=True, slots=True)
class Goal:
    kind: str
    target: int = 0  # a count, a number of seconds, a suit or a rank, as the kind has it

    @property
    def text(self) -> str:
        return KINDS[self.kind].text(self.target)

    @property
    def is_timed(self) -> bool:
        """Whether the player's pace can decide it."""
        return KINDS[self.kind].is_timed

    @property
    def ignores_order(self) -> bool:
        return KINDS[self.kind].ignores_order

    def status(self, steps: Steps, clock_ms: float) -> GoalStatus:
        status = KINDS[self.kind].judge(self.target, steps, clock_ms)
        if steps[-1].state.status is Status.LOST:
            return GoalStatus(GoalState.FAILED)
        return status


def judge(goals: Sequence[Goal], session: Session) -> tuple[GoalStatus, ...]:
    """How each goal stands."""
    steps = session.steps[: session.cursor + 1]
    return tuple(goal.status(steps, session.clock_ms) for goal in goals)


def is_at_stake(goals: Sequence[Goal], session: Session) -> bool:
    """Whether the way in which a game is finished could still decide a goal besides the win."""
    return any(
        status.state is GoalState.OPEN and not (goal.ignores_order and session.state.is_settled)
        for goal, status in zip(goals[1:], judge(goals, session)[1:], strict=True)
    )


def play_out(goals: Sequence[Goal], session: Session) -> list[Step]:
    """The automatic finish. It leaves the plays to the player for as long as a goal is at stake."""
    return [] if is_at_stake(goals, session) else session.play_out()


def earned(goals: Sequence[Goal], session: Session) -> int:
    """A bit for each goal that a won game has met. Bit 0 is the win."""
    if session.status is not Status.WON:
        return 0
    statuses = enumerate(judge(goals, session))
    return sum(1 << place for place, status in statuses if status.state is GoalState.MET)


def _state(met: bool, failed: bool) -> GoalState:
    return GoalState.FAILED if failed else GoalState.MET if met else GoalState.OPEN


def _out_of(now: int, target: int) -> str:
    return _("{done}/{target}", done=now, target=target) if target else ""


def _at_least(measure: Measure, text: Callable[[int], str]) -> GoalKind:
    def status(target: int, steps: Steps, clock_ms: float) -> GoalStatus:
        now, most = measure(steps)
        failed = (now if steps[-1].state.is_won else most) < target
        return GoalStatus(_state(now >= target, failed), _out_of(min(now, target), target))

    return GoalKind(text, status)


def _in_a_row(
    measure: ComboMeasure, text: Callable[[int], str], is_timed: bool = False
) -> GoalKind:
    """Its progress is the present combo, and once the game is won, how near the best one came."""

    def status(target: int, steps: Steps, clock_ms: float) -> GoalStatus:
        present, best, most = measure(steps, clock_ms)
        if best >= target:
            return GoalStatus(GoalState.MET, _out_of(target, target))
        if steps[-1].state.is_won:
            return GoalStatus(GoalState.FAILED, _out_of(best, target))
        return GoalStatus(_state(False, failed=most < target), _out_of(present, target))

    return GoalKind(text, status, is_timed)


def _at_most(measure: Measure, text: Callable[[int], str]) -> GoalKind:
    def status(target: int, steps: Steps, clock_ms: float) -> GoalStatus:
        now, most = measure(steps)
        return GoalStatus(_state(most <= target, now > target), _out_of(now, target))

    return GoalKind(text, status)


def _by_deed(deed: Deed) -> GoalKind:
    def status(target: int, steps: Steps, clock_ms: float) -> GoalStatus:
        state, done = steps[-1].state, deed.was_done(target, steps)
        too_late = not done and (state.is_won or not deed.is_possible(target, state))
        return GoalStatus(_state(too_late, done) if deed.is_forbidden else _state(done, too_late))

    return GoalKind(deed.text, status)


def _score(points: int, steps: Steps, clock_ms: float) -> GoalStatus:
    """Its progress counts the win's bonus from the start, as every star needs the win."""
    total, won = steps[-1].tally.total, steps[-1].state.is_won
    short = points - total - (0 if won else WIN_POINTS)
    if total >= points:
        return GoalStatus(GoalState.MET)
    progress = _("{points} to go", points=short) if short > 0 else _("Now win it!")
    return GoalStatus(_state(False, failed=won), progress)


def _win(target: int, steps: Steps, clock_ms: float) -> GoalStatus:
    return GoalStatus(_state(steps[-1].state.is_won, failed=False))


def _in_time(seconds: int, steps: Steps, clock_ms: float) -> GoalStatus:
    won = steps[-1].state.is_won
    ms = steps[-1].ms if won else clock_ms
    # The clock shows whole seconds, so a win that reads 0:45 is a win within 0:45.
    return GoalStatus(_state(won, failed=ms // 1000 > seconds), clock(ms))


def _suit_home(suit: int, steps: Steps, clock_ms: float) -> GoalStatus:
    rank = measures.home_while_stocked(steps, Suit(suit))
    failed = rank < KING and not steps[-1].state.stock
    return GoalStatus(_state(rank == KING, failed), _out_of(rank, KING))


def _rank_last(rank: int, steps: Steps, clock_ms: float) -> GoalStatus:
    # A win leaves no card to look at, so it is judged by the table before its last move.
    state = steps[-2 if steps[-1].state.is_won else -1].state
    left = {card.rank for card in measures.number_cards(state)}
    return GoalStatus(_state(left <= {rank, TEN - rank}, failed=rank not in left))


_SUIT_HOME = {
    Suit.CLUBS: N_("Clubs home while the stock lasts"),
    Suit.DIAMONDS: N_("Diamonds home while the stock lasts"),
    Suit.HEARTS: N_("Hearts home while the stock lasts"),
    Suit.SPADES: N_("Spades home while the stock lasts"),
}
_RANK_LAST = {
    1: N_("End on an ace and a nine"),
    2: N_("End on a two and an eight"),
    3: N_("End on a three and a seven"),
    4: N_("End on a four and a six"),
    5: N_("End on a pair of fives"),
}


def _score_text(points: int) -> str:
    return _("Score {points}", points=points)


def _low_fills_text(count: int) -> str:
    return ngettext(
        "Fill {count} gap from the waste with a {rank} or lower while the stock lasts",
        "Fill {count} gaps from the waste with a {rank} or lower while the stock lasts",
        count,
        rank=LOW_RANK,
    )


def _quick_removals_text(count: int) -> str:
    return ngettext(
        "{count} removal in a row, at most {seconds} s apart",
        "{count} removals in a row, at most {seconds} s apart",
        count,
        seconds=QUICK_MS // 1000,
    )


def _lane_text(most: int) -> str:
    if not most:
        return _("Keep off the outer lane")
    return ngettext("At most {count} path by the lane", "At most {count} paths by the lane", most)


# The keys are in stalls.json and in the command line's output, so they never change.
KINDS = {
    "win": GoalKind(lambda n: pgettext("goal", "Win"), _win, ignores_order=True),
    "score": GoalKind(_score_text, _score, ignores_order=True),
    # Carpet
    "chain": _in_a_row(measures.chain, lambda n: _("Chain {count} while the stock lasts", count=n)),
    "suit-run": _in_a_row(
        measures.suit_combo,
        lambda n: ngettext("Play {count} of a suit in a row", "Play {count} of a suit in a row", n),
    ),
    "low-fills": _at_least(measures.low_fills, _low_fills_text),
    "waste-plays": _at_least(
        measures.waste_plays,
        lambda n: ngettext(
            "Play {count} card from the waste", "Play {count} cards from the waste", n
        ),
    ),
    "waste": _at_most(
        measures.deepest_waste,
        lambda n: ngettext("Waste never over {count} card", "Waste never over {count} cards", n),
    ),
    "draws": _at_most(
        measures.draws, lambda n: ngettext("At most {count} draw", "At most {count} draws", n)
    ),
    "suit-home": GoalKind(lambda suit: _(_SUIT_HOME[Suit(suit)]), _suit_home),
    # Four by Ten and Blockade
    "suited": _at_least(
        measures.suited_pairs,
        lambda n: ngettext("{count} same-suit pair", "{count} same-suit pairs", n),
    ),
    "one-colour": _at_most(measures.mixed_pairs, lambda n: _("Never pair red with black")),
    "two-colours": _at_most(measures.plain_pairs, lambda n: _("Always pair red with black")),
    "tens-last": _at_most(measures.early_tens, lambda n: _("Save the tens for last")),
    "no-repeats": _at_most(measures.repeats, lambda n: _("No rank twice in a row")),
    "rank-last": GoalKind(lambda rank: _(_RANK_LAST[rank]), _rank_last),
    # Blockade
    "bends": _at_least(
        measures.bends,
        lambda n: ngettext("Make {count} bend in all", "Make {count} bends in all", n),
    ),
    "straight": _at_least(
        measures.straight_joins,
        lambda n: ngettext("Join {count} pair with no bend", "Join {count} pairs with no bend", n),
    ),
    "lane": _at_most(measures.lane_joins, _lane_text),
    # Twists
    **{kind: _by_deed(deed) for kind, deed in DEEDS.items()},
    "bounces": _at_least(
        measures.bounces,
        lambda n: ngettext("Turn beams {count} time in all", "Turn beams {count} times in all", n),
    ),
    "jars": _at_most(
        measures.jars,
        lambda n: ngettext("Fill the jar only once", "Fill the jar at most {count} times", n),
    ),
    # Against the clock
    "time": GoalKind(lambda s: _("Win within {time}", time=clock(1000 * s)), _in_time, True),
    "streak": _in_a_row(measures.quick_removals, _quick_removals_text, is_timed=True),
    "timed-score": GoalKind(_score_text, _score, True),
}
