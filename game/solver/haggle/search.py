"""A beam search over the removals and swaps of one round. It uses no goods."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from game.rules import Move
from game.rules.haggle import Haggle, swap
from game.rules.jobs import Job
from game.rules.run import ACCEPT, Effect
from game.solver.haggle.options import Option, options

QUICK_BEAM, WIDE_BEAM = 4, 16
_WIDEST_BEAM = 64
BEYOND_REACH = 10**20
_LASTING = (Effect.COINS, Effect.GROWS, Effect.FREE, Effect.SWAPS)
_WEIGHED = 10  # of a position's options
_DOUBT = 0.75  # how much of what lies on the table is still expected to score later
_UNSEEN = 0.4  # what a knack that isn't on the table yet is worth, to the best that is


class Plan(NamedTuple):
    moves: tuple[Move, ...]
    meets: int  # the highest opening price that it would meet
    end: Haggle  # at a price that nothing meets

    @classmethod
    def start(cls, run: Haggle) -> "Plan":
        return cls((), run.points, replace(run, price=BEYOND_REACH, bargain=run.bargain or ACCEPT))

    def taking(self, option: Option) -> "Plan | None":
        """One removal longer, unless the house rule forbids it after its swap."""
        run, removal, moves = self.end, option.removal, self.moves
        if option.swap:
            cards = tuple(filter(None, map(run.cells.__getitem__, option.swap)))
            run, moves = run.exchange(cards, run.swaps - 1)[0], (*moves, swap(*cards))
            if run.rule and run.rule.allows and removal not in run.removals:
                return None
        end, risen = run.remove(removal)[0], run.price - BEYOND_REACH
        return Plan((*moves, Move(*removal.cards)), end.points - risen, end)


class _Choice(NamedTuple):
    points: float
    promise: float  # with what may follow
    plan: Plan
    option: Option


def plans(run: Haggle, width: int, enough: int = BEYOND_REACH) -> Job[list[Plan]]:
    """The best line found with one removal, two, and so on, until one meets `enough`."""
    beam, best = [Plan.start(run)], []
    while beam:
        choices: list[_Choice] = []
        for plan in beam:
            choices += _weighed(plan)
            yield
        after = []
        for plan in _chosen(choices, width):
            after.append(plan)
            yield
        if after:
            best.append(max(after, key=lambda plan: plan.meets))
        if best and best[-1].meets >= enough:
            break
        beam = [plan for plan in after if plan.end.in_round]
    return best


def line_to_the_price(run: Haggle, widest: int = _WIDEST_BEAM) -> Job[tuple[Move, ...] | None]:
    """Removals and swaps that meet the price from here, once any bargain is struck."""
    width = QUICK_BEAM
    while width <= widest:
        found = yield from plans(run, width, run.price)
        if found and found[-1].meets >= run.price:
            return found[-1].moves
        width *= 4
    return None


def _weighed(plan: Plan) -> Iterator[_Choice]:
    run, ranked = plan.end, options(plan.end)
    gives = run.knacks + 2
    knacks = [each for each in ranked if _has_knack(each, run)]
    plain = [each for each in ranked if not each.swap]
    weighed = {id(it): it for it in (*ranked[:_WEIGHED], *knacks[-3:], *plain[: _WEIGHED // 2])}
    for option in weighed.values() if knacks else ranked:
        # Coins, growth and free removals are worth giving up a few points for.
        extras = sum(step.effect in _LASTING for step in option.score.steps)
        points = run.points + option.score.total * (1 + extras / 4)
        later = _later(run, option, knacks) / gives if knacks else 0
        yield _Choice(points, points + later, plan, option)


def _has_knack(option: Option, run: Haggle) -> bool:
    return any(step.source == run.trader for step in option.score.steps[-2:])


def _later(run: Haggle, taken: Option, knacks: Sequence[Option]) -> float:
    """The knacks that would be left, with the best kept for last, when the knack gives most."""
    gone, swaps, turns = set(taken.removal.cards), run.swaps - bool(taken.swap), run.left - 1
    totals: list[float] = []
    for option in knacks:
        if len(totals) < turns and gone.isdisjoint(option.removal.cards):
            if option.swap and not swaps:
                continue
            swaps -= bool(option.swap)
            gone.update(option.removal.cards)
            totals.append(option.score.total)
    unseen = knacks[0].score.total * _UNSEEN
    totals += [unseen] * min(swaps, turns - len(totals))
    totals += [unseen / 2] * (turns - len(totals))
    so_far = run.knacks + 1 if _has_knack(taken, run) else run.knacks
    if run.level_rules.knack_breaks and so_far == run.knacks:
        so_far = 0
    return _DOUBT * sum(total * gives for gives, total in enumerate(sorted(totals), so_far + 2))


def _chosen(choices: list[_Choice], width: int) -> Iterator[Plan]:
    """The one with most points, and then those that promise most, but not all of one kind."""
    most = sorted(choices, key=lambda choice: choice.points, reverse=True)
    ranked = most[:1] + sorted(most[1:], key=lambda choice: choice.promise, reverse=True)
    seen, kinds = set(), Counter[int]()
    for _, _, plan, option in ranked:
        run, removal = plan.end, option.removal
        key = run.removed, removal.cards, run.swaps - bool(option.swap)
        if key in seen or kinds[removal.low] >= max(width // 2, 1):
            continue
        if longer := plan.taking(option):
            seen.add(key)
            kinds[removal.low] += 1
            yield longer
        if len(seen) == width:
            return
