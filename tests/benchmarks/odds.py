"""How well the odds play, and how true they are: `python -m tests.benchmarks.odds [DEALS]`."""

import platform
import random
import sys
import time

from game.rules import MODES, Mode, State
from game.solver import finish, odds
from game.solver.carpet import net
from game.solver.carpet.odds import best_move, chance_if_drawing
from game.solver.methods import has_odds, review

TIMED_DEALS = 200


def follow_best(mode: Mode, deal: int) -> tuple[bool, list[float]]:
    """Whether the deal was won, and the chance at each position until the result was proved.

    It asks `best_move`, which is where `odds` gets `best` and `chance`, to skip the other moves.
    """
    state, chances = mode.deal(deal), []
    while state.legal_moves():
        move, chance = finish(best_move(state))
        if 0 < chance < 1:
            chances.append(chance)
        state, _ = state.apply(move)
    return state.is_won, chances


def strength(modes: list[Mode], deals: int) -> None:
    """Every undecided position counts, so a game's positions share one result."""
    columns = []
    for mode in modes:
        wins, tenths = 0, [[0, 0.0, 0] for _ in range(10)]
        for deal in range(1, deals + 1):
            won, chances = follow_best(mode, deal)
            wins += won
            for chance in chances:
                tenth = tenths[int(10 * chance)]
                tenth[:] = tenth[0] + 1, tenth[1] + chance, tenth[2] + won
        print(f"{mode.key}: won {wins / deals:.2%} of deals 1 to {deals:,}", flush=True)
        columns.append([f"{s / n:.1%}, {w / n:.1%}" if n else "" for n, s, w in tenths])
    print("\n| Chance: said, won | " + " | ".join(mode.name for mode in modes) + " |")
    for tenth, cells in enumerate(zip(*columns, strict=True)):
        print(f"| {10 * tenth} to {10 * tenth + 10}% | " + " | ".join(cells) + " |")


def timed(job) -> tuple[float, float]:
    """A job's milliseconds with nothing remembered, in all and in its longest slice."""
    chance_if_drawing.cache_clear()
    marks = [time.process_time()]
    marks += [time.process_time() for _ in job]
    marks.append(time.process_time())
    return 1000 * (marks[-1] - marks[0]), 1000 * max(map(float.__sub__, marks[1:], marks))


def speed(mode: Mode) -> None:
    """Over games with one move in five at random, which leave deeper wastes than good play."""
    positions, reviews, rng = [], [], random.Random(1)
    for deal in range(1, TIMED_DEALS + 1):
        states: list[State] = [mode.deal(deal)]
        moves = []
        while legal := states[-1].legal_moves():
            positions.append(timed(odds(states[-1])))
            slip = rng.random() < 0.2
            moves.append(rng.choice(legal) if slip else finish(odds(states[-1])).best)
            states.append(states[-1].apply(moves[-1])[0])
        reviews.append(timed(review(states, moves)))
    for name, times in (("position", positions), ("review", reviews)):
        totals, slices = zip(*times, strict=True)
        print(
            f"{mode.key}, a {name}: mean {sum(totals) / len(totals):.2f} ms, "
            f"worst {max(totals):.1f} ms, longest slice {max(slices):.1f} ms"
        )


def main() -> None:
    print(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}\n")
    total, longest = timed(net.load())
    print(f"loading the net: {total:.1f} ms, longest slice {longest:.1f} ms")
    modes = [mode for mode in MODES.values() if has_odds(mode.deal(1))]
    for mode in modes:
        speed(mode)
    strength(modes, int(sys.argv[1]) if sys.argv[1:] else 20_000)


if __name__ == "__main__":
    main()
