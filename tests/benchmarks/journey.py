"""Each street's difficulty: `python -m tests.benchmarks.journey [TRIES]`."""

import sys
from random import Random
from statistics import mean

from game.progress.stalls import STREETS, StallKind
from game.tools.mining.players import CARELESS, GOOD, Table, keen, meets, play
from game.tools.mining.positions import random_play


def tries_at(stall, player, count):
    table, rng = Table(stall.mode, stall.start().state, stall.open_stock), Random(0)
    return [play(table, player, rng) for _ in range(count)]


def share(stalls, player, count):
    return mean(meets(steps) for stall in stalls for steps in tries_at(stall, player, count))


def goal_shares(stalls, count):
    """How often wins meet a goal by chance, and when they play for it."""
    by_chance, when_keen = [], []
    for stall in stalls:
        usual = tries_at(stall, CARELESS._replace(undoes=True), count)
        for goal in stall.goals[1:]:
            by_chance += [meets(steps, goal) for steps in usual]
            wins = tries_at(stall, keen(stall.street, goal), count)
            when_keen += [meets(steps, goal) for steps in wins]
    return mean(by_chance), mean(when_keen)


def endgame_range(stalls):
    endgames = [stall for stall in stalls if stall.kind is StallKind.ENDGAME]
    games = [random_play(stall.start().state, Random(0)) for stall in endgames]
    shares = [mean(wins() for _ in range(2000)) for wins in games]
    return f"{min(shares):.0%} to {max(shares):.0%}"


def main(count=100):
    print("| Street | Careless | Good | Endgames, at random | Goals by chance | Goals played for |")
    for street in STREETS:
        wins = [f"{share(street.stalls, player, count):.0%}" for player in (CARELESS, GOOD)]
        goals = [f"{met:.0%}" for met in goal_shares(street.stalls, count // 5)]
        cells = [street.name, *wins, endgame_range(street.stalls), *goals]
        print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
