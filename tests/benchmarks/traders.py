"""The traders' balance against its targets: `python -m tests.benchmarks.traders [RUNS]`."""

import os
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from statistics import geometric_mean, mean, median, quantiles
from typing import NamedTuple

from game.rules import MODES
from game.rules.haggle import SECOND_EDITION
from game.rules.run import BARGAINS, Bought, Held
from game.tools.players import practice
from game.tools.players.hagglers import Haggler, at_random, greedily, greedy, most_points, planner
from game.tools.players.shoppers import Appraiser
from game.tools.players.steady import any_move

MODE, TRADERS = MODES["four-by-ten/traders"], list(SECOND_EDITION.traders)
WARES = [*SECOND_EDITION.charms, *SECOND_EDITION.goods]
BOARDS_WITH_CHARMS, BOARDS_WITH_GOODS = 2500, 30
BUILDS_SCREENED, BUILDS_MEASURED = 40, 2  # for each trader
# Charms that fire on every removal leave least to plan for.
FLAT_BUILDS = "dagger pawn-ticket sherbet", "dagger pawn-ticket sherbet iron-weight"


class Build(NamedTuple):
    trader: str
    held: tuple
    marks: frozenset = frozenset()
    used: tuple = ()


class Played(NamedTuple):
    won: bool
    score: int
    coins: int
    removals: list  # of each round whose price was met
    bargains: list
    bought: set
    build: Build


def play(player, deal):
    session = player.play_deal(MODE, deal)
    end, steps = session.state, session.steps
    met = {
        it.state.round: len(it.state.earlier) for it in steps if it.state.points >= it.state.price
    }
    bought = {event.charm for step in steps for event in step.events if isinstance(event, Bought)}
    bargains = [move.word for move in session.moves if move in BARGAINS]
    build = Build(end.trader, end.held, end.marks, end.used)
    return Played(end.has_won, session.score, end.coins, [*met.values()], bargains, bought, build)


def measure(pool, player, count):
    """Each trader has deals of their own."""
    return {
        trader: [*pool.map(partial(play, replace(player, trader=trader)), deals, chunksize=10)]
        for place, trader in enumerate(TRADERS)
        for deals in [range(place * count + 1, (place + 1) * count + 1)]
    }


def won(runs):
    return mean(run.won for run in runs)


def greedy_share(build, boards, tries_hard):
    """Of the planner's score, over whole rounds."""
    shares = []
    for deal in boards:
        run = practice.practice_round(MODE, deal, build.held, build.trader)
        run = replace(run, marks=build.marks, used=build.used, used_before=len(build.used))
        shares.append(
            most_points(run, greedily).meets / most_points(run, tries_hard=tries_hard).meets
        )
    return geometric_mean(shares)


def laziest_builds(pool, planned):
    """The winning builds with which greedy play does best, measured again on other boards."""
    builds = []
    for trader, runs in planned.items():
        winning = [run.build for run in runs if run.won][:BUILDS_SCREENED]
        shares = pool.map(partial(greedy_share, boards=range(1, 4), tries_hard=False), winning)
        ranked = sorted(zip(shares, winning, strict=True), key=lambda each: each[0])
        builds += [build for _, build in ranked[-BUILDS_MEASURED:]]
        builds += [Build(trader, tuple(map(Held, names.split()))) for names in FLAT_BUILDS]
    shares = pool.map(partial(greedy_share, boards=range(11, 41), tries_hard=True), builds)
    return sorted(zip(shares, builds, strict=True), key=lambda each: each[0], reverse=True)


def main(count):
    careful = Appraiser(
        list(practice.with_charms(MODE, BOARDS_WITH_CHARMS)),
        practice.with_goods(MODE, BOARDS_WITH_GOODS),
    )
    players = (
        Haggler(at_random, any_move),
        Haggler(greedy, careful),
        Haggler(planner, careful),
        Haggler(planner, careful, level=5),
    )
    with ProcessPoolExecutor() as pool:
        random, unplanned, planned, hardest = (measure(pool, it, count) for it in players)
        builds = laziest_builds(pool, planned)
    targets = {}
    print("| Trader | Random | Greedy | Planner | Level 5 | Removals | Coins | The bargains |")
    for trader in TRADERS:
        runs = planned[trader]
        rates = [won(each[trader]) for each in (random, unplanned, planned, hardest)]
        removals = median(each for run in runs for each in run.removals)
        coins = median(run.coins for run in runs)
        struck = Counter(word for run in runs for word in run.bargains)
        shares = [struck[move.word] / struck.total() for move in BARGAINS]
        cells = [trader, *percents(rates), f"{removals:g}", f"{coins:g}", *percents(shares)]
        print(f"| {' | '.join(cells)} |")
        targets |= {
            f"{trader}: random play wins under 2%": rates[0] < 0.02,
            f"{trader}: the planner wins 60 to 85%": 0.6 <= rates[2] <= 0.85,
            f"{trader}: planning is worth 25 points": rates[2] - rates[1] >= 0.25,
            f"{trader}: the planner wins 5 to 30% at level 5": 0.05 <= rates[3] <= 0.3,
            f"{trader}: a round takes 4 removals": removals >= 4,
            f"{trader}: under 10 coins are left": coins < 10,
            f"{trader}: each bargain is struck in a tenth of rounds": min(shares) >= 0.1,
        }
    wins = {trader: [run for run in runs if run.won] for trader, runs in planned.items()}
    every_win = [run for runs in wins.values() for run in runs]
    bought = bought_in(every_win)
    print("\nBought in the planner's wins:", ", ".join(f"{it} {bought[it]:.0%}" for it in bought))
    most = {trader: next(iter(bought_in(runs).items())) for trader, runs in wins.items()}
    print("\nMost with one trader:", ", ".join(f"{t} {it} {n:.0%}" for t, (it, n) in most.items()))
    print("\nQuartiles of its wins:", *map(round, quantiles(run.score for run in every_win)))
    print("\nGreedy play's share of the planner's score:")
    for share, build in builds:
        print(f"{share:.0%}", build.trader, *(each.name for each in build.held))
    print(f"\n{sum(os.times()[:4]) / 60:.1f} minutes of CPU")
    targets |= {
        "no ware is in more than half of a trader's wins": all(n <= 0.5 for _, n in most.values()),
        "every ware is bought in some win": min(bought.values()) > 0,
        "with no build does greedy play reach 85%": builds[0][0] < 0.85,
    }
    missed = [target for target, met in targets.items() if not met]
    sys.exit(f"Missed: {'; '.join(missed)}" if missed else 0)


def percents(shares):
    return [f"{share:.1%}" for share in shares]


def bought_in(runs):
    """The share of them in which each ware was bought, the greatest first."""
    counts = Counter(name for run in runs for name in run.bought)
    return {
        it: counts[it] / len(runs) for it in sorted(WARES, key=counts.__getitem__, reverse=True)
    }


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 200)
