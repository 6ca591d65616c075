"""Trains the value net by TD(0) in self-play: `python -m game.tools.train [MILLIONS]`.

Needs the `train` extra.

It plays 80 million draws from a fixed seed, in about 10 minutes of CPU. Two games in three have
random slips, so that the net knows careless positions too. Another processor may round differently.
New weights change `best`, which must win each face-down stall, so run tests/progress afterwards.
"""

import argparse
import time
from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.extending import intrinsic, overload_method, register_jitable

from game.solver.carpet import bits
from game.solver.carpet import features as inputs
from game.solver.carpet.bits import ACES, ALL, BIT, is_doomed, stuck
from game.solver.carpet.features import CARDS, RANKS, ROWS, features
from game.solver.carpet.net import NARROW, NARROW_BIAS, OUTPUT, POINT, WEIGHTS_FILE, WIDTH

SEED = 1
MILLIONS_OF_DRAWS = 80
ROUNDS = 40
FIRST_RATE, LAST_RATE = 0.006, 0.00008
TABLES = 512  # played in turn, so that one game's luck doesn't pull many updates the same way
ROOMS = np.array([12] * 42 + [16] * 42 + [20] * 32 + list(range(4, 32)))
SLIPS = np.array([0.0, 0.0, 0.03, 0.06, 0.06, 0.3])  # so that it knows careless positions too
DECK = np.array([bit for bit in BIT.values() if not bit & ACES])
SUM, TABLE, LAST, D_SUM, D_TABLE, D_LAST = range(4, 10)  # rows of scratch, after the four suits

Array = Any
F = TypeVar("F", bound=Callable[..., Any])


def compiled(function: F) -> F:
    return cast(F, numba.njit(fastmath=True, error_model="numpy")(function))


def _count_bits(context: Any, number: Any) -> Any:
    return number(number), lambda context, builder, signature, args: builder.ctpop(args[0])


_popcount = intrinsic(_count_bits)
overload_method(numba.types.Integer, "bit_count")(lambda number: lambda number: _popcount(number))
for _shared in (bits.stuck, bits.is_doomed, inputs.features, inputs._centred):
    register_jitable(_shared)


@compiled
def forward(weights: Array, rows: list[int], units: Array) -> float:
    units[: LAST + 1] = 0
    for at in range(len(rows)):
        row, into = rows[at], at // RANKS if at < CARDS else TABLE
        for j in range(weights.shape[1]):
            units[into, j] += weights[row, j]
    for suit in range(4):
        for j in range(weights.shape[1]):
            units[SUM, j] += max(units[suit, j], np.float32(0))
    for layer in (SUM, TABLE):
        for i in range(WIDTH):
            unit, row = units[layer, i], ROWS + (layer - SUM) * WIDTH + i
            if unit > 0:
                for j in range(weights.shape[1]):
                    units[layer + 1, j] += unit * weights[row, j]
    logit = 0.0
    for j in range(NARROW):
        units[LAST, j] = max(units[LAST, j] + weights[NARROW_BIAS, j], np.float32(0))
        logit += units[LAST, j] * weights[OUTPUT, j]
    return float(1 / (1 + np.exp(-logit)))


@compiled
def backward(weights: Array, rows: list[int], units: Array, step: float) -> None:
    """One step of gradient descent on the cross-entropy. Follows `forward` on the same units."""
    units[D_SUM:] = 0
    for j in range(NARROW):
        if units[LAST, j] > 0:
            units[D_LAST, j] = step * weights[OUTPUT, j]
            weights[OUTPUT, j] += step * units[LAST, j]
            weights[NARROW_BIAS, j] += units[D_LAST, j]
    for layer in (TABLE, SUM):
        above = layer - SUM + D_TABLE
        for i in range(WIDTH):
            unit, row = units[layer, i], ROWS + (layer - SUM) * WIDTH + i
            if unit > 0:
                total = np.float32(0)
                for j in range(weights.shape[1]):
                    total += weights[row, j] * units[above, j]
                    weights[row, j] += unit * units[above, j]
                units[above - 1, i] = total
    for suit in range(4):
        for j in range(weights.shape[1]):
            units[suit, j] = units[D_SUM, j] if units[suit, j] > 0 else np.float32(0)
    for at in range(len(rows)):
        row, source = rows[at], at // RANKS if at < CARDS else D_TABLE
        for j in range(weights.shape[1]):
            # A row is in few positions, so it takes larger steps than the dense layers.
            weights[row, j] += np.float32(3) * units[source, j]


@compiled
def choose(
    weights: Array, units: Array, unseen: int, waste: Array, room: int
) -> tuple[float, int, int]:
    """The best chance, the waste's size that gives it, and the smallest size within reach."""
    if not unseen:
        return 0.0 if is_doomed(unseen, waste, room) else 1.0, 0, 0
    released = ALL ^ unseen ^ waste.sum()
    best, best_size, size = -1.0, 0, len(waste)
    while True:
        blocked = stuck(released | waste[size - 1]) if size else 0
        if not size or blocked & waste[size - 1]:  # a pop that sticks no card is always taken
            chance = 0.0
            if not is_doomed(unseen, waste[:size], room):
                chance = forward(weights, features(unseen, waste[:size], room), units)
            if chance > best:
                best, best_size = chance, size
        if not size or blocked.bit_count() > room:
            return best, best_size, size
        size -= 1
        released |= waste[size]


@compiled
def play(weights: Array, draws: int, rate: float, seed: int) -> Array:
    """Learns from this many draws. Returns each room's games and summed first chances."""
    np.random.seed(seed)
    units, stocks = np.zeros((D_LAST + 1, WIDTH), np.float32), np.zeros((TABLES, CARDS), np.int64)
    scratch, wastes = units.copy(), stocks.copy()
    lefts, sizes, rooms = np.zeros((3, TABLES), np.int64)
    slips, openings = np.zeros(TABLES), np.zeros((32, 2))
    for draw in range(draws):
        t = draw % TABLES
        stock, waste = stocks[t], wastes[t]
        if not lefts[t]:
            stock[:] = np.random.permutation(DECK)
            rooms[t], slips[t] = np.random.choice(ROOMS), np.random.choice(SLIPS)
            lefts[t], sizes[t] = CARDS - rooms[t], 0
        room, unseen = rooms[t], stock[: lefts[t]].sum()
        rows = features(unseen, waste[: sizes[t]], room)
        chance = forward(weights, rows, units)
        if lefts[t] == CARDS - room:
            openings[room, 0] += 1
            openings[room, 1] += chance
        lefts[t] -= 1
        waste[sizes[t]] = stock[lefts[t]]
        unseen ^= stock[lefts[t]]
        target, size, least = choose(weights, scratch, unseen, waste[: sizes[t] + 1], room)
        backward(weights, rows, units, rate * (target - chance))
        if np.random.random() < slips[t]:
            size = np.random.randint(least, sizes[t] + 2)
        sizes[t] = size
        decided = not 0.003 < target < 0.997 and np.random.random() < 0.2  # little left to learn
        if decided or is_doomed(unseen, waste[:size], room):
            lefts[t] = 0
    return openings


def first_weights() -> Array:
    weights = np.random.default_rng(SEED).normal(0, 0.1, (OUTPUT + 1, WIDTH)).astype(np.float32)
    weights[:ROWS] *= 0.5
    weights[ROWS + WIDTH :, NARROW:] = 0
    return weights


def save(weights: Array) -> None:
    fixed = np.rint(weights * (1 << POINT)).astype(int)
    rows = [row if at < ROWS + WIDTH else row[:NARROW] for at, row in enumerate(fixed)]
    text = "".join(" ".join(map(str, row)) + "\n" for row in rows)
    WEIGHTS_FILE.write_text(text, "ascii", newline="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("millions", nargs="?", type=float, default=MILLIONS_OF_DRAWS)
    draws = int(parser.parse_args().millions * 1e6 / ROUNDS)
    weights = first_weights()
    for number, rate in enumerate(np.linspace(FIRST_RATE**0.5, LAST_RATE**0.5, ROUNDS) ** 2):
        openings = play(weights, draws, rate, SEED + number)
        chances = [f"{openings[room, 1] / openings[room, 0]:.2%}" for room in (20, 16, 12)]
        print(f"round {number + 1}, {time.process_time():.0f} s:", *chances, flush=True)
    save(weights)


if __name__ == "__main__":
    main()
