"""The tables of Four by Ten's twists, played with the pointer and the focus."""

import re
from dataclasses import replace
from itertools import combinations, permutations
from pathlib import Path

import pygame
import pytest

from game.engine.actions import Action
from game.rules import MODES, Status, parse_card
from game.rules.modes import TWISTS
from game.rules.tableau import Book
from game.rules.twists.mirrors import rises
from game.solver import solve
from game.table.games.four_by_ten.blockade import MovePreview
from game.table.games.four_by_ten.twists import TABLES
from game.table.games.four_by_ten.twists.edges import PavedLane, Wall
from game.table.games.registry import spec_for
from game.table.layout import Room
from game.table.themes import Theme
from game.table.thumbnail import thumbnails_source
from game.text.refusals import REFUSALS
from game.ui.art import rasterise
from tests.positions import cards

LAYOUTS = {
    "paths": "7H KS 3S .. .. ..  JC QH JD .. .. ..  .. .. .. .. .. ..  4C 6C .. .. .. ..",
    "tiles": ".. .. .. .. .. ..  KS .. .. .. .. ..  4C .. .. .. .. ..  7H 3S 6D .. .. ..",
    "blend": "2S .. AC .. .. ..  7H QD 5D .. .. ..  .. .. 5C .. .. ..  .. 8H .. 2D .. ..",
    "mirrors": "QH .. KS .. .. ..  7H 5C 3S .. .. ..  .. 5D .. 3D .. ..  .. .. .. 7C .. ..",
    "hammer": "7H KS 3S .. .. ..  QC TH JD .. .. ..  .. .. .. .. .. ..  KD .. .. .. .. TS",
    "steer": "7H 3S .. .. .. ..  .. .. .. .. .. ..  .. .. .. .. .. ..  4C .. .. .. .. .. | QD 6C",
    "comets": ".. .. .. .. .. ..  .. .. .. .. .. ..  QH .. KS .. .. ..  7H JD 3S 4C 6C ..",
}
# Only a lane could join its 7 and 3.
BOXED = "7H KS 3S .. .. ..  JC QH JD .. .. ..  KC KH KD .. .. ..  QC QD QS 4C 6C .."


@pytest.fixture
def table(start, monkeypatch):
    """Starts a twist on a layout written here. `game.heard` has the sounds of its moves."""

    def table(name, layout="", **options):
        key = f"four-by-ten/{name}"
        mode = replace(TWISTS[key], deals=Book((layout or LAYOUTS[name],)))
        monkeypatch.setitem(TWISTS, key, mode)
        game = start(f"{key}/1", **options)
        game.table.hurry()
        game.settle()
        game.heard = []
        game.app.ui.audio.play = lambda sound, *_: game.heard.append(sound)
        return game

    return table


def preview(game):
    game.wait(0.2)
    return next(part for part in game.table.parts if isinstance(part, MovePreview))


def is_at_rest(game):
    game.settle()
    table = game.table
    seen = {card: track.value for card, track in table.tracks.items() if track.value.alpha}
    return seen == table.layout.poses(game.session.state)


def undo(game):
    game.key(Action.UNDO)
    game.settle()


@pytest.mark.parametrize("calm", [False, True])
@pytest.mark.parametrize("name", TABLES)
def test_a_winning_line_is_clicked_drawn_and_undone(table, name, calm):
    game = table(name, size=(400, 300))
    game.app.ui.reduced_motion = calm
    *line, last = solve(game.session.state).solution
    for move in line:
        game.play(move)
        assert game.repaint_changes_nothing()
        assert is_at_rest(game)
        undo(game)
        assert is_at_rest(game)
        game.key(Action.REDO)
    game.play(last)
    assert game.session.status is Status.WON


@pytest.mark.parametrize(("name", "move"), [("blend", "7H+2S+AC"), ("hammer", "TH+KS")])
def test_a_move_is_made_in_any_order_by_pointer_and_by_focus(table, name, move):
    game = table(name)
    for order in permutations(move.split("+")):
        game.click(*order)
        assert game.moves == move
        undo(game)
    for target in move.split("+"):
        for _ in game.scene.targets():
            game.key(Action.NEXT)
            if game.scene.focused == target:
                break
        game.wait(0.2)
        assert game.table.marks.hovered == parse_card(target)  # which is what previews follow
        game.key("return")
    assert game.moves == move


def test_drags_gather_a_blend(table):
    game = table("blend")
    game.drag("7H", "2S")
    assert (game.moves, set(game.table.marks.picked)) == ("", set(cards("7H 2S")))
    game.settle()
    game.drag("AC", "2S")
    assert game.moves == "7H+2S+AC"


def test_a_ten_is_dropped_on_its_court_and_nowhere_else(table):
    game = table("hammer")
    game.drag("TH", game.table.layout.cells[16].center)
    assert game.caption == "The 10 of hearts must break one of the courts beside it."
    game.settle()
    game.drag("TH", "JD")
    assert game.moves == "TH+JD"


@pytest.mark.parametrize(
    ("name", "layout", "clicks", "words"),
    [
        ("blend", "", "7H 2S 5D", "Those three make 14, not ten."),
        ("blend", "", "8H 2S", "No clear straight line joins them."),
        ("blend", "", "7H 2D AC", "One of the three needs a clear straight line"),
        ("mirrors", "", "7H 3D", "No beam from one reaches the other."),
        ("mirrors", "", "QH", "A mirror never leaves."),
        ("comets", "", "QH", "A mirror never leaves."),
        ("hammer", "", "KD", "Only a ten beside it can break a court."),
        ("hammer", "", "TH KD", "A ten breaks only a court that shares a side"),
        ("hammer", "", "KS TS", "A ten breaks only a court that shares a side"),
        ("hammer", "", "7H 3S", "inside the wall"),
        ("tiles", BOXED, "7H 3S", "inside the wall"),
        ("steer", "", "stock", "The stock fills the gaps that a move leaves"),
    ],
)
def test_a_refusal_is_true_of_its_table(table, name, layout, clicks, words):
    game = table(name, layout)
    game.click(*clicks.split())
    assert words in game.caption
    assert not game.moves


def test_every_refusal_of_these_rules_has_words():
    rules = Path(__file__).parents[2] / "game/rules"
    files = "four_by_ten", "twists/blend", "twists/hammer", "twists/mirrors"
    source = "".join((rules / f"{name}.py").read_text(encoding="utf-8") for name in files)
    codes = set(re.findall(r'code="([\w-]+)"', source))
    assert {"over-three", "must-break"} <= codes <= REFUSALS.keys()


def test_a_held_card_shows_four_beams_until_one_is_chosen(table):
    game = table("mirrors")
    game.click("7H")
    bent = (0, 1), (0, 0), (2, 0), (2, 1)
    assert preview(game).rays == [bent, ((0, 1), (1, 1)), ((0, 1), (0, 4)), ((0, 1), (-1, 1))]
    game.point("3S")
    assert (preview(game).rays, preview(game).path) == ([], bent)


def test_a_blend_shows_its_sum_so_far(table):
    game = table("blend")
    game.click("7H", "2S")
    game.point("2S")
    assert preview(game).sum_text == "7 + 2 = 9"
    game.point("AC")
    assert (preview(game).sum_text, len(preview(game).path)) == ("7 + 2 + 1 = 10", 3)


def test_a_ten_shows_its_courts_and_cracks_the_one_pointed_at(table):
    game = table("hammer")
    game.click("TH")
    assert (preview(game).in_reach, preview(game).cracked) == (list(cards("KS QC JD")), None)
    game.point("QC")
    assert preview(game).cracked == parse_card("QC")
    game.point("KD")
    assert preview(game).cracked is None


@pytest.mark.parametrize(
    ("name", "layout", "landings"),
    [
        ("tiles", "", {"KS": 12, "4C": 18}),
        ("comets", "", {"QH": 18, "KS": 20}),
        ("steer", "", {"QD": 0, "6C": 1}),
    ],
)
def test_ghosts_show_where_cards_then_land(table, name, layout, landings):
    game = table(name, layout)
    game.click("7H")
    before = pygame.image.tobytes(game.screenshot(), "RGB")
    game.point("3S")
    assert {str(each.card): each.cell for each in preview(game).landings} == landings
    assert pygame.image.tobytes(game.screenshot(), "RGB") != before
    game.click("3S")
    assert {str(game.session.state.cells[cell]): cell for cell in landings.values()} == landings


@pytest.mark.parametrize("calm", [False, True])
@pytest.mark.parametrize(
    ("name", "layout", "move", "sounds"),
    [
        ("tiles", "", "7H+3S", "clack"),  # one stack, so one clack
        ("mirrors", "", "7H+3S", "glint1 glint2"),
        ("comets", "", "7H+3S", "glint1 glint2 clack clack"),
        ("blend", "", "7H+2S+AC", "grind"),
        ("hammer", "", "TH+KS", "strike"),
    ],
)
def test_a_move_sounds_like_its_trade(table, name, layout, move, sounds, calm):
    game = table(name, layout)
    game.app.ui.reduced_motion = calm
    game.play(move)
    game.wait(1)
    trades = [sound for sound in game.heard if re.match("clack|glint|grind|strike", sound)]
    assert trades == sounds.split()


@pytest.mark.parametrize("theme", [Theme(), Theme("bold", four_colour=True)])
def test_a_mirror_is_drawn_at_the_slant_that_turns_its_beams(theme):
    for card in TABLES["mirrors"].props:
        picture = rasterise(theme.stone_sprite(card, TABLES["mirrors"].props), 50, 70)
        upper_left, upper_right = (picture.get_at((x, 25)).g for x in (15, 35))
        assert (upper_right - upper_left if rises(card) else upper_left - upper_right) > 120


@pytest.mark.parametrize("name", TABLES)
def test_a_board_has_a_lane_only_where_a_path_may_use_one(name):
    has_lane = getattr(TWISTS[f"four-by-ten/{name}"].rules, "has_lane", False)
    assert {Wall, PavedLane} & set(TABLES[name].parts) == {PavedLane if has_lane else Wall}


@pytest.mark.parametrize("size", [(800, 600), (1920, 1080), (3440, 1440), (1080, 1920)])
@pytest.mark.parametrize("name", ["tiles", "steer"])
def test_the_cards_are_large_and_nothing_overlaps(name, size):
    mode = TWISTS[f"four-by-ten/{name}"]
    for has_goals in (False, True):
        room = Room(size, mode, open_stock=True, has_goals=has_goals, stock_size=6)
        layout = spec_for(mode).arrange(room)
        assert layout.card_height > min(size) / 6
        assert bool(layout.stock) == (name == "steer")
        boxes = [layout.mat, layout.stock, *layout.areas.values()]
        boxes = [box for box in boxes if box is not layout.areas.get("headroom")]  # it is unseen
        assert all(room.window.contains(box) for box in boxes)
        assert not [(a, b) for a, b in combinations(boxes, 2) if a.colliderect(b)]


def test_a_loss_in_a_wide_window_has_a_column_for_its_ways_back(table):
    game = table("tiles", BOXED, size=(1920, 1080))
    game.play("6C+4C")
    game.result()
    targets = game.scene.targets()
    assert targets["next"].bottom <= targets["undo"].top


def test_help_has_a_twist_only_at_its_table(table):
    game = table("hammer")
    game.key(Action.HELP)
    game.settle()
    assert {key for key in game.scene.targets() if "/" in key} == {*MODES, "four-by-ten/hammer"}
    assert "Break a court" in game.words()
    assert "score" not in game.scene.targets()
    game.app.routes.help(MODES["four-by-ten/classic"])
    assert {key for key in game.scene.targets() if "/" in key} == set(MODES)


def test_a_game_is_resumed_with_its_court_still_broken(table, start):
    table("hammer").play("TH+KS")
    game = start("four-by-ten/hammer")
    assert game.moves == "TH+KS"
    assert is_at_rest(game)


def test_each_table_has_a_thumbnail_of_its_own():
    modes = [TWISTS[f"four-by-ten/{name}"] for name in TABLES]
    sheet = thumbnails_source(Theme(), modes, (66, 60)).paint()
    pictures = (sheet.subsurface(0, 60 * row, 66, 60) for row in range(len(modes)))
    assert len({pygame.image.tobytes(picture, "RGB") for picture in pictures}) == len(modes)
