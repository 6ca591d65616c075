"""The layout kit."""

from game.ui.layout import FILL, At, Box, share

PAGE = Box((10, 20, 1000, 400), 2)


def test_shares_take_what_fixed_sizes_and_gaps_leave():
    parts = PAGE.row(100, FILL, share(3), gap=50)
    assert [(part.left, part.width) for part in parts] == [(10, 200), (310, 150), (560, 450)]


def test_fixed_sizes_stand_where_they_are_told_and_shrink_if_they_must():
    assert [part.top for part in PAGE.column(50, 50, gap=0)] == [120, 220]
    assert PAGE.column(50, at=At.BOTTOM)[0].bottom == PAGE.bottom
    assert [part.height for part in PAGE.column(300, 100, gap=0)] == [300, 100]


def test_a_size_of_nothing_takes_no_gap():
    assert PAGE.row(FILL, 0)[0] == PAGE


def test_a_grid_fills_its_box_in_reading_order_at_any_scale():
    box = Box((0, 0, 1001, 333), 0.77)
    cells = box.grid(7, 3, gap=0)
    assert cells[0].unionall(cells) == box
    assert (cells[1].left, cells[7].top) == (cells[0].right, cells[0].bottom)


def test_a_split_follows_the_shape_of_its_box():
    tall = PAGE.sized(width=100)
    assert PAGE.split(FILL, FILL) == PAGE.row(FILL, FILL)
    assert tall.split(FILL, FILL) == tall.column(FILL, FILL)


def test_a_box_keeps_its_unit_through_pygames_own_methods():
    moved = PAGE.move(5, 5).inflate(2, 2).move_to(top=0).clamp(PAGE).union(PAGE).copy()
    assert moved.pad(10).width == moved.width - 40
