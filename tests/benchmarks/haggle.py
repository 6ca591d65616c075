"""The Apprentice's balance against its targets: `python -m tests.benchmarks.haggle [RUNS]`."""

import sys
from collections import Counter
from statistics import mean, median, quantiles

from game.rules import MODES
from game.rules.haggle import FIRST_EDITION
from game.rules.run import Bought, Held
from game.tools.players import practice, shoppers
from game.tools.players.hagglers import (
    Haggler,
    at_random,
    by_search,
    greedily,
    greedy,
    most_points,
    planner,
)
from game.tools.players.player import is_won
from game.tools.players.steady import any_move

LEVELS = MODES["four-by-ten/haggle"].levels
CHARMS, PRACTICE_BOARDS = FIRST_EDITION.charms, 4000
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


def measure(name, level, player, count):
    runs = [player.play_deal(level, deal) for deal in range(1, count + 1)]
    ends = median(run.state.round + 1 if is_won(run) else run.state.round for run in runs)
    totals = [run.score for run in runs if is_won(run)]
    spread = [round(score) for score in quantiles(totals)] if len(totals) > 9 else ""
    print(f"| {level.format.level} | {name} | {won(runs):.1%} | {ends:g} | {spread} |", flush=True)
    return runs


def won(runs):
    return mean(map(is_won, runs))


def last_round(runs):
    return median(run.state.round for run in runs)


def charms_bought(run):
    return {event.charm for step in run.steps for event in step.events if isinstance(event, Bought)}


def builds():
    print("\n| Build | Greedy | Planner |")
    for name, charms in BUILDS.items():
        held = tuple(Held(charm) for charm in charms.split())
        boards = [practice.practice_round(LEVELS[0], deal, held) for deal in range(1, 41)]
        narrow, wide = (
            median(most_points(board, read, tries_hard=True).meets for board in boards)
            for read in (greedily, by_search)
        )
        print(f"| {name} | {narrow:,.0f} | {wide:,.0f} |", flush=True)


def main(count):
    careful = shoppers.Appraiser(list(practice.with_charms(LEVELS[0], PRACTICE_BOARDS)), {})
    first = LEVELS[0]
    print("| Level | Player | Wins | Median last round (10 is a win) | Quartiles of wins |")
    random = measure("random", first, Haggler(at_random, any_move), count)
    spender = measure("greedy, buys anything", first, Haggler(greedy, shoppers.spendthrift), count)
    unplanned = measure("greedy, shops well", first, Haggler(greedy, careful), count)
    planned, _, third = (
        measure("planner, shops well", level, Haggler(planner, careful), count) for level in LEVELS
    )
    wins = list(filter(is_won, planned))
    bought = Counter(name for run in wins for name in charms_bought(run))
    kept = Counter(name for run in wins for name in run.state.charms)
    print("\n| Charm | Bought in the planner's wins | Held at the end |")
    for name in sorted(CHARMS, key=bought.__getitem__, reverse=True):
        print(f"| {name} | {bought[name] / len(wins):.0%} | {kept[name] / len(wins):.0%} |")
    builds()
    targets = {
        "random play wins under 2%": won(random) < 0.02,
        "buying anything gets two rounds further": last_round(spender) - last_round(random) >= 2,
        "buying anything wins under 50%": won(spender) < 0.5,
        "the planner wins 70 to 90%": 0.7 <= won(planned) <= 0.9,
        "planning is worth 20 points": won(planned) - won(unplanned) >= 0.2,
        "the third level can be won": won(third) > 0,
        "no charm is in more than half the wins": max(bought.values()) <= len(wins) / 2,
        "every charm is bought in some win": set(bought) == set(CHARMS),
    }
    missed = [target for target, met in targets.items() if not met]
    sys.exit(f"Missed: {'; '.join(missed)}" if missed else 0)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 500)
