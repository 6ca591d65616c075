"""What every board shares: where its cells are, and ways to decorate its frame."""

from sprites.draw.bazaar.board import CELL_HEIGHT, CELL_WIDTH, COLUMNS, HEIGHT, MARGIN, ROWS, WIDTH
from sprites.draw.svg import Point, group, rect

CENTRE = WIDTH / 2, HEIGHT / 2


def cells() -> list[tuple[int, int, Point]]:
    """Each cell's column, row and middle."""
    return [
        (column, row, (MARGIN + CELL_WIDTH * (column + 0.5), MARGIN + CELL_HEIGHT * (row + 0.5)))
        for row in range(ROWS)
        for column in range(COLUMNS)
    ]


def ground(fill: str) -> str:
    return rect(MARGIN - 2, MARGIN - 2, WIDTH - 2 * MARGIN + 4, HEIGHT - 2 * MARGIN + 4, fill)


def shade(colour: str, opacity: float) -> str:
    """Dims the picture, so that an empty cell can't be taken for a card."""
    return rect(MARGIN, MARGIN, WIDTH - 2 * MARGIN, HEIGHT - 2 * MARGIN, colour, opacity=opacity)


def grid(width: float, fill: str, opacity: float = 1) -> str:
    """Lines between the cells, so that an empty one can be counted."""
    long, tall = WIDTH - 2 * MARGIN, HEIGHT - 2 * MARGIN
    return "".join(
        rect(MARGIN + CELL_WIDTH * n - width / 2, MARGIN, width, tall, fill, opacity=opacity)
        for n in range(COLUMNS + 1)
    ) + "".join(
        rect(MARGIN, MARGIN + CELL_HEIGHT * n - width / 2, long, width, fill, opacity=opacity)
        for n in range(ROWS + 1)
    )


def sides(long: str, short: str) -> str:
    """A strip drawn along the top edge, turned onto all four; `short` is `HEIGHT` long."""
    return (
        long
        + group(f"translate({WIDTH} {HEIGHT}) rotate(180)", long)
        + group(f"translate({WIDTH} 0) rotate(90)", short)
        + group(f"translate(0 {HEIGHT}) rotate(-90)", short)
    )
