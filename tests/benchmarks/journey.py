"""Each street's difficulty: `python -m tests.benchmarks.journey [TRIES]`.

Hasty plays any card that fits, or any pair. Good holds Carpet's plays back for a low card, or one
that won't stick; with every card in view, it imagines one line before each move. In Carpet, both go
against their habit on one move in ten. Neither undoes, or sees a face-down card.

Races count as wins, and each of the last three streets has two. The goals' figures are of 20 games
at each stall in which every losing move is undone: hasty ones, and good ones with a tactic for one
goal. A race's pace is assumed: 3.5 s a move when hasty, and else 2.2 s in the first two streets and
1.7 s after them.
"""

import sys
from random import Random
from statistics import mean

from game.progress.stalls import STALLS, STREETS, StallKind
from game.rules import TWISTS
from game.tools.books.grading import random_wins
from game.tools.players.player import is_won
from game.tools.players.steady import BEGINNER
from game.tools.players.visitors import GOOD, HASTY, HASTY_WITH_UNDO, keen, meets


def tries_at(stall, player, count):
    start, rng = stall.start(), Random(0)
    return [player.play(start, rng) for _ in range(count)]


def share(stalls, player, count):
    return mean(is_won(game) for stall in stalls for game in tries_at(stall, player, count))


def goal_shares(stalls, count):
    """How often wins meet a goal by chance, and when they play for it."""
    by_chance, when_keen = [], []
    for stall in stalls:
        usual = tries_at(stall, HASTY_WITH_UNDO, count)
        for goal in stall.goals[1:]:
            by_chance += [meets(game, goal) for game in usual]
            wins = tries_at(stall, keen(stall.street, goal), count)
            when_keen += [meets(game, goal) for game in wins]
    return mean(by_chance), mean(when_keen)


def endgame_range(stalls, count):
    endgames = [stall for stall in stalls if stall.kind is StallKind.ENDGAME]
    shares = [share([stall], BEGINNER, count) for stall in endgames]
    return f"{min(shares):.0%} to {max(shares):.0%}"


def twist_tables():
    """The exact share that random play wins through each book, and at each twist's stall."""
    print("| Mode | Deal 1 | Deal 50 | Deal 100 |")
    for key, mode in TWISTS.items():
        shares = (f"{random_wins(mode.deal(deal)):.1%}" for deal in (1, 50, 100))
        print(f"| {key} | {' | '.join(shares)} |")
    print("| Street | Stall | Deal | Random play wins |")
    for stall in STALLS.values():
        if stall.kind is StallKind.TWIST:
            wins = random_wins(stall.start().state)
            print(
                f"| {stall.street} | {stall.name} | {stall.mode.name} {stall.deal} | {wins:.1%} |"
            )


def main(count=100):
    twist_tables()
    print("| Street | Hasty | Good | Endgames, at random | Goals by chance | Goals played for |")
    for street in STREETS:
        mined = [stall for stall in street.stalls if stall.kind is not StallKind.TWIST]
        wins = [f"{share(mined, player, count):.0%}" for player in (HASTY, GOOD)]
        goals = [f"{met:.0%}" for met in goal_shares(mined, count // 5)]
        cells = [street.name, *wins, endgame_range(mined, 20 * count), *goals]
        print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
