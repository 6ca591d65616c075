from dataclasses import replace
from itertools import product

import pytest

from game.progress.stalls import STALLS
from game.rules import MODES
from game.rules.run import Rounds
from game.table.games.registry import spec_for
from game.table.layout import Room
from tests.scenes.test_layout import SIZES, assert_apart_and_on_screen

PORTRAIT = (1080, 1920)
SHAPES = [(width, 600) for width in range(800, 1410, 30)]
SHAPES += [(800, height) for height in range(620, 1900, 40)]
HIDDEN = frozenset({"score", "time"})
SIX_MODES = {key: mode for key, mode in MODES.items() if not isinstance(mode.format, Rounds)}


def layout_for(mode, size, **options):
    spec = spec_for(mode)
    return spec.arrange(Room(size, mode, **{"open_stock": spec.open_stock, **options}))


def parts_of(layout, state, size):
    """A rug's fringes may run off the sides of a tall window."""
    poses = layout.poses(state)
    parts = {"mat": layout.mat.clip(0, -999, size[0], 9999), **layout.areas}
    for name, pile in (("stock", state.stock), ("waste", state.waste)):
        if pile:
            parts[name] = poses[pile[0]].rect.unionall([poses[card].rect for card in pile])
    return parts


def check(mode, state, size, **options):
    layout = layout_for(mode, size, **options)
    parts = parts_of(layout, state, size)
    for name in options.get("hidden", ()):
        del parts[name]
    if mode.countdown:  # its clock dips onto the board's border
        parts["mat"] = layout.cells[0].unionall(layout.cells)
    assert_apart_and_on_screen(parts, size, (size, options))
    assert all(map(parts["mat"].contains, layout.cells))
    assert "goals" in parts
    if layout.spread:
        covered = {name for name, box in parts.items() if box.colliderect(layout.spread)}
        assert covered <= {"stock", "waste", "count"}, size


def with_a_waste(mode):
    state = mode.deal(1)
    for _ in range(3 * (mode.game == "carpet")):
        state = state.apply(state.legal_moves()[0])[0]
    return state


@pytest.mark.parametrize("mode", SIX_MODES.values(), ids=SIX_MODES)
def test_a_tables_parts_keep_clear_of_one_another(mode):
    state = with_a_waste(mode)
    for size, mirrored in product([*SIZES, PORTRAIT, *SHAPES], (False, True)):
        check(mode, state, size, mirrored=mirrored)
        if not mode.countdown:
            check(mode, state, size, mirrored=mirrored, has_goals=True, hidden=HIDDEN)


PUZZLES = {
    (stall.mode.name, len(stall.start().state.stock)): stall
    for stall in STALLS.values()
    if stall.open_stock and stall.mode.game == "carpet" and stall.mode.key in MODES
}


@pytest.mark.parametrize("shape", PUZZLES, ids=str)
def test_a_puzzles_stock_and_whole_waste_lie_in_rows_that_show_rank_and_suit(shape):
    mode, start = PUZZLES[shape].mode, PUZZLES[shape].start().state
    options = {"stock_size": len(start.stock), "waste_size": len(start.waste)}
    options |= {"open_stock": True, "has_goals": True}
    drawn = replace(start, stock=(), waste=(*start.stock, *start.waste))
    for size, mirrored in product([*SIZES, PORTRAIT, *SHAPES[::5]], (False, True)):
        layout = layout_for(mode, size, mirrored=mirrored, **options)
        for state, pile in ((start, start.stock), (drawn, drawn.waste[::-1])):
            check(mode, state, size, mirrored=mirrored, **options)
            poses = layout.poses(state)
            boxes = [poses[card].rect for card in pile]
            assert boxes[0].height >= 100 * Room(size, mode).unit, size
            for depth, box in enumerate(boxes):
                edge = box.move_to(width=box.width * 0.29)
                assert edge.collidelist(boxes[depth + 1 :]) == -1, size
        assert layout.places(drawn)[drawn.waste[0]] == boxes[-1]


@pytest.mark.parametrize("name", ["classic", "runner", "doormat"])
def test_carpets_cards_are_large_in_portrait(name):
    layout = layout_for(MODES[f"carpet/{name}"], PORTRAIT)
    assert min(box.height for box in (*layout.cells, layout.waste, *layout.foundations)) >= 240


def test_four_by_ten_keeps_its_grid_in_portrait_and_uses_the_height():
    layout = layout_for(MODES["four-by-ten/blockade"], PORTRAIT)
    assert len({cell.x for cell in layout.cells}) == 10
    assert layout.stock.height > 1.5 * layout.card_height
    assert layout.mat.unionall(list(layout.areas.values())).height > 0.75 * PORTRAIT[1]


@pytest.mark.parametrize("size", [(800, 600), (1920, 1080), PORTRAIT], ids=str)
@pytest.mark.parametrize("key", ["carpet/classic", "four-by-ten/blockade"])
def test_the_mirror_moves_the_stock_across_and_leaves_the_cards_in_order(key, size):
    mode = MODES[key]
    usual, mirrored = (layout_for(mode, size, mirrored=flag) for flag in (False, True))
    before, after = (parts_of(each, mode.deal(1), size) for each in (usual, mirrored))
    assert before["stock"].centerx < size[0] / 2 < after["stock"].centerx
    assert after["offer"].centerx == pytest.approx(size[0] - before["offer"].centerx, abs=2)
    assert (mirrored.cells, mirrored.foundations) == (usual.cells, usual.foundations)
    assert after["undo"].left < after["redo"].left
