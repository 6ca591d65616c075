"""Haggle's balance: `python -m tests.benchmarks.haggle [RUNS]`. It fails if a target is missed."""

import sys
from collections import Counter
from dataclasses import replace
from statistics import mean, median, quantiles

from game.rules.haggle.charms import CHARMS
from game.rules.run import Held
from tests.benchmarks.haggle import players, shoppers
from tests.benchmarks.haggle.runs import play
from tests.rules.haggle.boards import LEVELS

PRACTICE_BOARDS = 4000
BUILDS = {
    "Suits": "henna-cone peacock-feather silk-thread indigo-vat coffee-cup",
    "Neighbours": "tea-glasses loom carpet-runner plumb-line kaleidoscope",
    "Distance": "spyglass tassel camel-bell astrolabe hourglass",
    "Courts": "signet-ring ostrich-fan crown palace-key trumpet",
    "Fives and tens": "hamsa abacus scales magic-lamp amber-beads",
    "Ladder": "rope-ladder oud snake-flute loaded-dice last-lantern",
    "Trail": "slippers ball-of-twine flying-carpet pomegranate hourglass",
    "Refills": "warm-bread fig-basket falcon coffee-cup trumpet",
}


def measure(name, level, player, shopper, count):
    runs = [play(level, deal, player, shopper) for deal in range(1, count + 1)]
    ends = median(run.end.round + run.won for run in runs)
    totals = [run.total for run in runs if run.won]
    spread = [round(score) for score in quantiles(totals)] if len(totals) > 9 else ""
    print(f"| {level.format.level} | {name} | {won(runs):.1%} | {ends:g} | {spread} |", flush=True)
    return runs


def won(runs):
    return mean(run.won for run in runs)


def builds():
    print("\n| Build | Greedy | Planner |")
    for name, charms in BUILDS.items():
        held = tuple(Held(charm) for charm in charms.split())
        boards = [replace(LEVELS[0].deal(deal), held=held).at_round(1) for deal in range(1, 41)]
        boards = [replace(board, price=10**9) for board in boards]
        greedy, planned = (
            median(players.best_line(board, width).points for board in boards)
            for width in (1, players.WIDE_BEAM)
        )
        print(f"| {name} | {greedy:,.0f} | {planned:,.0f} |", flush=True)


def main(count):
    careful = shoppers.Appraiser(list(shoppers.practise(PRACTICE_BOARDS)))
    first = LEVELS[0]
    print("| Level | Player | Wins | Median last round (10 is a win) | Quartiles of wins |")
    random = measure("random", first, players.at_random, shoppers.at_random, count)
    spender = measure("greedy, buys anything", first, players.greedy, shoppers.spendthrift, count)
    greedy = measure("greedy, shops well", first, players.greedy, careful, count)
    planner, _, third = (
        measure("planner, shops well", level, players.planner, careful, count) for level in LEVELS
    )
    wins = [run for run in planner if run.won]
    bought = Counter(name for run in wins for name in run.bought)
    kept = Counter(name for run in wins for name in run.end.charms)
    print("\n| Charm | Bought in the planner's wins | Held at the end |")
    for name in sorted(CHARMS, key=bought.__getitem__, reverse=True):
        print(f"| {name} | {bought[name] / len(wins):.0%} | {kept[name] / len(wins):.0%} |")
    builds()
    further = median(r.end.round for r in spender) - median(r.end.round for r in random)
    targets = {
        "random play wins under 2%": won(random) < 0.02,
        "buying anything gets two rounds further": further >= 2,
        "buying anything wins under 50%": won(spender) < 0.5,
        "the planner wins 70 to 90%": 0.7 <= won(planner) <= 0.9,
        "planning is worth 20 points": won(planner) - won(greedy) >= 0.2,
        "the third level can be won": won(third) > 0,
        "no charm is in more than half the wins": max(bought.values()) <= len(wins) / 2,
        "every charm is bought in some win": set(bought) == set(CHARMS),
    }
    missed = [target for target, met in targets.items() if not met]
    sys.exit(f"Missed: {'; '.join(missed)}" if missed else 0)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 500)
