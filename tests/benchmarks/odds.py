"""How well the odds play, and how true they are: `python -m tests.benchmarks.odds [DEALS]`.

With `--proved`, the same for new deals, which are chosen as winnable.

It follows `best` through every deal, and sets each tenth of the chance against the share then won.
Times are CPU time with nothing remembered, over 200 games (30 with `--proved`) in which one move in
five is random. With `--proved`, each deal is looked at in three random places, and a miss is more
than 3 points and more than two standard errors out.
"""

import argparse
import platform
import random
import time
from collections import Counter, defaultdict
from math import sqrt

from game.rules import MODES, Mode, State
from game.solver import finish, odds, winnable_deal
from game.solver.carpet import net, winnable
from game.solver.carpet.odds import best_move, chance_if_drawing
from game.solver.methods import fair_odds, has_odds, review

TIMED_DEALS, TIMED_PROVED_DEALS = 200, 30
LOOKS = 3  # positions of each proved deal
TOLERANCE = 0.03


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
    print_table(modes, columns)


def looks_at(mode: Mode, deal: int) -> tuple[bool, list[float]]:
    """Whether following `best` won, and the meter's figure as some of the cards were turned up.

    The cards are picked beforehand, since the length of a game would give its result away.
    """
    start = state = mode.deal(deal)
    stocks, chances = set(random.Random(deal).sample(range(1, len(start.stock) + 1), LOOKS)), []
    while state.legal_moves():
        if len(state.stock) in stocks:
            stocks.remove(len(state.stock))
            chances.append(finish(fair_odds(state, start)).chance)
        state, _ = state.apply(finish(best_move(state))[0])
    return state.is_won, [chance for chance in chances if 0 < chance < 1]


def cell(looks: list[tuple[int, float, bool]]) -> str:
    """From each look's deal, chance and result. A deal's looks count as one for the error."""
    if not looks:
        return "none"
    said, won = (sum(look[column] for look in looks) / len(looks) for column in (1, 2))
    surprises = Counter()
    for deal, chance, result in looks:
        surprises[deal] += result - chance - (won - said)
    error = sqrt(sum(surprise**2 for surprise in surprises.values())) / len(looks)
    miss = ", a miss" if abs(won - said) > max(TOLERANCE, 2 * error) else ""
    return f"{said:.1%}, {won:.1%} ± {100 * error:.1f} ({len(looks):,}){miss}"


def calibration(modes: list[Mode], deals: int) -> None:
    columns = []
    for mode in modes:
        rng, wins, tenths = random.Random(1), 0, defaultdict(list)
        for _ in range(deals):
            deal = finish(winnable_deal(mode, rng))
            won, chances = looks_at(mode, deal)
            wins += won
            for chance in chances:
                tenths[int(10 * chance)].append((deal, chance, won))
        print(f"{mode.key}: won {wins / deals:.1%} of {deals:,} new deals", flush=True)
        columns.append([cell(tenths[tenth]) for tenth in range(10)])
    print_table(modes, columns)


def print_table(modes: list[Mode], columns: list[list[str]]) -> None:
    print("\n| Chance: said, won | " + " | ".join(mode.name for mode in modes) + " |")
    for tenth, cells in enumerate(zip(*columns, strict=True)):
        print(f"| {10 * tenth} to {10 * tenth + 10}% | " + " | ".join(cells) + " |")


def timed(job) -> tuple[float, float]:
    """A job's milliseconds with nothing remembered, in all and in its longest slice."""
    for remembered in (chance_if_drawing, winnable._answer, winnable._shuffles):
        remembered.cache_clear()
    marks = [time.process_time()]
    marks += [time.process_time() for _ in job]
    marks.append(time.process_time())
    return 1000 * (marks[-1] - marks[0]), 1000 * max(map(float.__sub__, marks[1:], marks))


def speed(mode: Mode, proved: bool) -> None:
    """Over games with one move in five at random, which leave deeper wastes than good play."""
    positions, reviews, rng = [], [], random.Random(1)
    new_deals = (finish(winnable_deal(mode, rng)) for _ in range(TIMED_PROVED_DEALS))
    for deal in new_deals if proved else range(1, TIMED_DEALS + 1):
        states: list[State] = [mode.deal(deal)]
        moves = []
        while legal := states[-1].legal_moves():
            positions.append(timed(fair_odds(states[-1], states[0] if proved else None)))
            slip = rng.random() < 0.2
            moves.append(rng.choice(legal) if slip else finish(odds(states[-1])).best)
            states.append(states[-1].apply(moves[-1])[0])
        reviews.append(timed(review(states, moves, proved=proved)))
    for name, times in (("position", positions), ("review", reviews)):
        totals, slices = zip(*times, strict=True)
        print(
            f"{mode.key}, a {name}: mean {sum(totals) / len(totals):.2f} ms, "
            f"worst {max(totals):.1f} ms, longest slice {max(slices):.1f} ms"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("deals", nargs="?", type=int)
    parser.add_argument("--proved", action="store_true")
    args = parser.parse_args()
    print(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}\n")
    total, longest = timed(net.load())
    print(f"loading the net: {total:.1f} ms, longest slice {longest:.1f} ms")
    modes = [mode for mode in MODES.values() if has_odds(mode.deal(1))]
    for mode in modes:
        speed(mode, args.proved)
    if args.proved:
        calibration(modes, args.deals or 3000)
    else:
        strength(modes, args.deals or 20_000)


if __name__ == "__main__":
    main()
