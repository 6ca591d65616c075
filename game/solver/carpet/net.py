"""The value net, in plain Python: the chance to win for a player who is about to draw.

A whole layer is one big int with a 32-bit lane for each unit, so adding a row of weights is one
addition. That is several times faster than lists of floats, and exact on every machine.

It reads each suit's 12 cards, by rank and place, through one shared layer of 64 units, and sums the
four. Facts about the table join them in a second layer of 64. Then come 32 units and a sigmoid. One
net serves every size of carpet.
"""

from collections.abc import Sequence
from math import exp
from operator import mul
from pathlib import Path
from struct import Struct

from game.rules.jobs import Job
from game.solver.carpet.features import CARDS, RANKS, ROWS, features

WIDTH = 64  # units in the suit layer, and in the table layer
NARROW = 32  # units in the last hidden layer
POINT = 11  # weights and activations are fixed-point numbers with this many bits of fraction
WEIGHTS_FILE = Path(__file__).with_name("weights.txt")

# The file's lines: a row for each feature, suits to table, table to narrow, its bias, the output.
_TO_TABLE = slice(ROWS, ROWS + WIDTH)
_TO_NARROW = slice(ROWS + WIDTH, ROWS + 2 * WIDTH)
NARROW_BIAS = ROWS + 2 * WIDTH
OUTPUT = NARROW_BIAS + 1

_LINES_PER_SLICE = 20
_LANES = Struct(f"<{WIDTH}i")
_ONES = sum(1 << 32 * lane for lane in range(WIDTH))
_SIGNS = _ONES << 31
_HALF = _ONES << POINT - 1
_WHOLE_PART = _ONES * ((1 << 31 - POINT) - 1)

_rows: list[int] = []
_output: list[int] = []


def load() -> Job[None]:
    """Reads the weights, once. An abandoned job leaves its work to the next."""
    if _output:
        return
    lines = WEIGHTS_FILE.read_text("ascii").splitlines()
    while len(_rows) < OUTPUT:
        _rows.extend(map(_pack, lines[len(_rows) : min(len(_rows) + _LINES_PER_SLICE, OUTPUT)]))
        yield
    _output[:] = map(int, lines[OUTPUT].split())


def evaluate(unseen: int, waste: Sequence[int], room: int) -> float:
    """Needs `load` to have finished, and a position that is not doomed."""
    rows = [_rows[feature] for feature in features(unseen, waste, room)]
    suits = sum(_relu(sum(rows[first : first + RANKS])) for first in range(0, CARDS, RANKS))
    table = _layer(sum(rows[CARDS:]), suits, _rows[_TO_TABLE])
    narrow = _layer(_rows[NARROW_BIAS], table, _rows[_TO_NARROW])
    logit: float = sum(map(mul, _unpack(narrow), _output)) / (1 << 2 * POINT)
    return 1 / (1 + exp(min(-logit, 50)))


def _layer(bias: int, inputs: int, weights: list[int]) -> int:
    total = sum(map(mul, _unpack(inputs), weights), (bias << POINT) + _HALF)
    return _relu(total) >> POINT & _WHOLE_PART


def _relu(lanes: int) -> int:
    lanes += _SIGNS  # now no lane borrows from the next, and a top bit means "not negative"
    kept = lanes & _SIGNS
    return lanes & kept - (kept >> 31)


def _pack(line: str) -> int:
    weights = [*map(int, line.split())]
    lanes = int.from_bytes(_LANES.pack(*weights, *[0] * (WIDTH - len(weights))), "little")
    return (lanes ^ _SIGNS) - _SIGNS


def _unpack(lanes: int) -> tuple[int, ...]:
    return _LANES.unpack(lanes.to_bytes(_LANES.size, "little"))
