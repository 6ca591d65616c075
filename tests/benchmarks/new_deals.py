"""What winnable and testing deals are like: `python -m tests.benchmarks.new_deals [DEALS]`.

Good play follows `best`, and careless play takes the first card that fits. A real choice is one
along good play whose moves differ by 3 points in the plain odds.
"""

import random
import sys
import time
from statistics import mean

from game.rules import MODES, Mode
from game.solver import finish, odds, winnable_deal
from game.solver.carpet import net
from game.solver.carpet.odds import best_move
from game.solver.carpet.review import MISTAKE
from game.solver.deals import deal_with_choices
from game.solver.methods import has_odds
from game.tools.players.habits import at_once
from game.tools.players.player import is_won
from game.tools.players.steady import by_habit


def play_well(mode: Mode, deal: int) -> tuple[bool, bool]:
    """Whether following `best` met no choice that was worth a mistake, and whether it won."""
    state, plays_itself = mode.deal(deal), True
    while state.legal_moves():
        if plays_itself:
            found = finish(odds(state))
            plays_itself = found.chance - min(found.moves.values()) < MISTAKE
        state, _ = state.apply(finish(best_move(state))[0])
    return plays_itself, state.is_won


def row(mode: Mode, pick, count: int) -> str:
    rng, games, waits = random.Random(1), [], []
    for _ in range(count):
        began = time.process_time()
        deal = finish(pick(mode, rng))
        waits.append(1000 * (time.process_time() - began))
        games.append((*play_well(mode, deal), is_won(by_habit(at_once).play_deal(mode, deal))))
    shares = " | ".join(f"{mean(column):.1%}" for column in zip(*games, strict=True))
    return f"{shares} | {mean(waits):.1f}, {max(waits):.0f}"


def main(count: int = 500) -> None:
    began = time.process_time()
    finish(net.load())
    print(f"loading the net, once: {1000 * (time.process_time() - began):.0f} ms")
    print("| Mode | Deals | No real choice | Good play wins | Careless play wins | ms to find |")
    for mode in (mode for mode in MODES.values() if has_odds(mode.deal(1))):
        for name, pick in (("winnable", winnable_deal), ("testing", deal_with_choices)):
            print(f"| `{mode.name}` | {name} | {row(mode, pick, count)} |", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
