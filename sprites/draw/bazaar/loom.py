"""A grid of knots, which gives a rug's motifs their steps."""

from collections.abc import Callable, Mapping
from itertools import groupby

from sprites.draw.svg import path

# The dye of the knot at an offset from a motif's centre, or None to leave it as it is.
Motif = Callable[[int, int], str | None]


class Loom:
    """One quarter of a rug, counted from the centre knot; the rest is its reflection."""

    def __init__(self, right: int, bottom: int, ground: str) -> None:
        self.right, self.bottom, self.ground = right, bottom, ground
        self.knots: dict[tuple[int, int], str] = {}

    def weave(self, motif: Motif) -> None:
        self.stamp(0, 0, max(self.right, self.bottom), motif)

    def stamp(self, x: int, y: int, reach: int, motif: Motif) -> None:
        for row in range(max(0, y - reach), min(self.bottom, y + reach) + 1):
            for column in range(max(0, x - reach), min(self.right, x + reach) + 1):
                if dye := motif(abs(column - x), abs(row - y)):
                    self.knots[column, row] = dye

    def is_plain(self, x: int, y: int, reach: int, dye: str) -> bool:
        """Whether a diamond of knots is all one dye."""
        return all(
            self.knots.get((abs(x + dx), abs(y + dy)), self.ground) == dye
            for dx in range(-reach, reach + 1)
            for dy in range(abs(dx) - reach, reach - abs(dx) + 1)
        )

    def runs(self, row: int) -> set[tuple[int, int, str]]:
        """The start, length and dye of each run of knots along a row."""
        found: set[tuple[int, int, str]] = set()
        if abs(row) <= self.bottom:
            columns = range(-self.right, self.right + 1)
            start = 0
            for dye, run in groupby(self.knots.get((abs(x), abs(row))) for x in columns):
                length = len(list(run))
                if dye and dye != self.ground:
                    found.add((start, length, dye))
                start += length
        return found

    def draw(self, dyes: Mapping[str, str]) -> str:
        """Everything but the ground, one unit to a knot, from the top left corner."""
        data = dict.fromkeys(dyes, "")
        began: dict[tuple[int, int, str], int] = {}
        for y in range(2 * self.bottom + 2):
            runs = self.runs(y - self.bottom)
            for x, length, dye in sorted(began.keys() - runs):
                top = began.pop((x, length, dye))
                data[dye] += f"M{x} {top}h{length}v{y - top}H{x}z"
            for run in runs:
                began.setdefault(run, y)
        return "\n".join(path(data[dye], colour) for dye, colour in dyes.items() if data[dye])
