"""Haggle's cells. A set of them is an int, with bit 0 first."""

from functools import cache

COLUMNS, ROWS = 10, 4
CELLS = range(COLUMNS * ROWS)


@cache
def touching(cell: int) -> tuple[int, ...]:
    """The cells at its sides and corners."""
    y, x = divmod(cell, COLUMNS)
    near = (at for at in CELLS if abs(at // COLUMNS - y) <= 1 and abs(at % COLUMNS - x) <= 1)
    return tuple(at for at in near if at != cell)


@cache
def beside(cell: int) -> tuple[int, ...]:
    """The cells with which it shares a side."""
    return tuple(at for at in touching(cell) if abs(at - cell) in (1, COLUMNS))


@cache
def around(cell: int) -> int:
    """A cell and those that touch it."""
    return sum(1 << at for at in (cell, *touching(cell)))


@cache
def between(first: int, last: int) -> int:
    """The cells that part two in one row or one column. The first is the earlier."""
    if first // COLUMNS == last // COLUMNS:
        return sum(1 << at for at in range(first + 1, last))
    column = range(first + COLUMNS, last, COLUMNS) if (last - first) % COLUMNS == 0 else ()
    return sum(1 << at for at in column)


def row_cells(row: int) -> int:
    return ((1 << COLUMNS) - 1) << row * COLUMNS


def column_cells(*columns: int) -> int:
    return sum(1 << at for at in CELLS if at % COLUMNS in columns)


INNER = column_cells(*range(1, COLUMNS - 1)) & ~row_cells(0) & ~row_cells(ROWS - 1)
BOTTOM_ROW = row_cells(ROWS - 1)
