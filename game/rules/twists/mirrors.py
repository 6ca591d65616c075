"""Partners join by a straight beam, and courts are mirrors that turn it."""

from collections.abc import Iterator
from typing import NamedTuple

from game.rules.cards import Card
from game.rules.events import GridPoint
from game.rules.four_by_ten import FourByTen
from game.rules.moves import IllegalMove

_DIRECTIONS = (0, -1), (1, 0), (0, 1), (-1, 0)


class Beam(NamedTuple):
    corners: tuple[GridPoint, ...]  # its start, each mirror, and its end
    lit: int | None  # the cell of the number card that stops it. None if it leaves the board


def rises(mirror: Card) -> bool:
    """A red court leans like /, and a black one the other way."""
    return mirror.suit.is_red


class Mirrors(FourByTen):
    """A position with mirrors."""

    @property
    def details(self) -> dict[str, object]:
        courts = (card for card in self.cells if card and card.is_face)
        return {"mirrors": [str(card) + ("/" if rises(card) else "\\") for card in courts]}

    def beams(self, start: int) -> Iterator[Beam]:
        """The four that leave a card's cell."""
        columns, rows = self.columns, self.rows
        for dx, dy in _DIRECTIONS:
            y, x = divmod(start, columns)
            corners, lit = [(x, y)], None
            while lit is None and 0 <= x + dx < columns and 0 <= y + dy < rows:
                x, y = x + dx, y + dy
                if (card := self.cells[y * columns + x]) and card.is_face:
                    corners.append((x, y))
                    dx, dy = (-dy, -dx) if rises(card) else (dy, dx)
                elif card:
                    lit = y * columns + x
            yield Beam((*corners, (x + dx, y + dy) if lit is None else (x, y)), lit)

    def _is_joined(self, start: int, end: int) -> bool:
        return any(beam.lit == end for beam in self.beams(start))

    def _corners(self, cells: list[int]) -> tuple[GridPoint, ...]:
        if len(cells) == 1:
            return ()
        paths = [beam.corners for beam in self.beams(cells[0]) if beam.lit == cells[1]]
        if not paths:
            raise IllegalMove("no beam from one reaches the other", code="no-beam")
        return min(paths, key=len)
