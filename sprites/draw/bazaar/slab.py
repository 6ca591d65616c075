"""What every board shares: its measures, where its cells are, and ways to decorate its frame."""

from collections.abc import Callable

from sprites.draw.bazaar.shapes import box, in_corners
from sprites.draw.svg import Point, group, path, rect

CELL_WIDTH, CELL_HEIGHT = 153, 210
FRAME, MARGIN = 18, 38


class Slab:
    """A board of one size."""

    def __init__(self, columns: int, rows: int) -> None:
        self.columns, self.rows = columns, rows
        self.long, self.tall = CELL_WIDTH * columns, CELL_HEIGHT * rows  # of the cells alone
        self.width, self.height = self.long + 2 * MARGIN, self.tall + 2 * MARGIN
        self.centre = self.width / 2, self.height / 2
        self.size = f"{columns}x{rows}"

    def cells(self) -> list[tuple[int, int, Point]]:
        """Each cell's column, row and middle."""
        return [
            (x, y, (MARGIN + CELL_WIDTH * (x + 0.5), MARGIN + CELL_HEIGHT * (y + 0.5)))
            for y in range(self.rows)
            for x in range(self.columns)
        ]

    def ground(self, fill: str) -> str:
        return rect(MARGIN - 2, MARGIN - 2, self.long + 4, self.tall + 4, fill)

    def shade(self, colour: str, opacity: float) -> str:
        """Dims the picture, so that an empty cell can't be taken for a card."""
        return rect(MARGIN, MARGIN, self.long, self.tall, colour, opacity=opacity)

    def grid(self, width: float, fill: str, opacity: float = 1) -> str:
        """Lines between the cells, so that an empty one can be counted."""
        first = MARGIN - width / 2
        return "".join(
            rect(first + CELL_WIDTH * n, MARGIN, width, self.tall, fill, opacity=opacity)
            for n in range(self.columns + 1)
        ) + "".join(
            rect(MARGIN, first + CELL_HEIGHT * n, self.long, width, fill, opacity=opacity)
            for n in range(self.rows + 1)
        )

    def ring(self, inset: float, width: float, fill: str) -> str:
        """Four separate sides, since one hollow shape costs as much to draw as a solid one."""
        long, tall, foot = self.width - 2 * inset, self.height - 2 * inset, self.height - inset
        return (
            path(box(inset, inset, long, width) + box(inset, foot - width, long, width), fill)
            + rect(inset, inset, width, tall, fill)
            + rect(self.width - inset - width, inset, width, tall, fill)
        )

    def sides(self, strip: Callable[[int], str]) -> str:
        """A strip of any length, drawn along the top edge, turned onto all four."""
        long, short = strip(self.width), strip(self.height)
        return (
            long
            + group(f"translate({self.width} {self.height}) rotate(180)", long)
            + group(f"translate({self.width} 0) rotate(90)", short)
            + group(f"translate(0 {self.height}) rotate(-90)", short)
        )

    def corners(self, *shapes: str) -> str:
        """Shapes in the top left corner, and their reflections in the other three."""
        return in_corners(self.width, self.height, *shapes)


SLABS = Slab(10, 4), Slab(6, 4)
