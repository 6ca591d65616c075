"""Carpet's small tables, played as a player would, on positions written here."""

from dataclasses import replace
from itertools import pairwise, product

import pytest

from game.engine.actions import Action
from game.rules import DRAW, TWISTS, Suit, parse_card
from game.rules.tableau import Book
from game.table.games.carpet.small.lattices import Lattices
from game.table.games.carpet.small.previews import CardPreview, journeys
from game.table.games.carpet.small.sign import Sign
from game.table.games.registry import spec_for
from game.table.layout import Room
from game.text.refusals import REFUSALS
from game.ui.widgets import Role
from tests.positions import cards
from tests.scenes.test_layout import SIZES, assert_apart_and_on_screen
from tests.scenes.test_reach import reached
from tests.table.test_layouts import PORTRAIT, SHAPES

LAYOUT = "5C 4C 2H | 2D 3H | 3C 2C 2S"
NAMES = ("sampler", "jar", "swap", "turn")
WINS = {
    "sampler": "2H 2C 3C 2S draw 2D draw 3H",
    "jar": "jar 2C 3C 2S draw 2D draw 3H",
    "swap": "swap:5C 2H 2C 3C 2S draw 2D draw 3H",
    "turn": "turn 2S 2C 3C draw 2D draw 2H",
}


@pytest.fixture
def lay(start, monkeypatch):
    def lay(name, layout=LAYOUT, **options):
        key = f"carpet/{name}"
        monkeypatch.setitem(TWISTS, key, replace(TWISTS[key], deals=Book((layout,))))
        game = start(f"{key}/1", **options)
        game.settle()
        return game

    return lay


def part(game, kind):
    return next(each for each in game.table.parts if isinstance(each, kind))


def previewed(game):
    """Each card that the preview moves, and the target or area that it would land on."""
    game.wait(0.3)
    move, table = part(game, CardPreview).move, game.table
    places = table.layout.areas | game.scene.targets()
    return {
        str(card): min(
            (name for name, box in places.items() if box.collidepoint(pose[:2])),
            key=lambda name: (places[name].height, name),
        )
        for card, pose, _colour in (journeys(table, move) if move else ())
    }


def focus_on(game, target):
    for _ in game.scene.targets():
        if game.scene.focused != target:
            game.key(Action.NEXT)
    assert game.scene.focused == target


@pytest.mark.parametrize(("stock", "waste"), [(1, 0), (2, 4), (4, 5), (9, 0), (8, 4)])
@pytest.mark.parametrize("name", ["sampler", "jar"])
def test_every_card_shows_its_corner_and_nothing_overlaps(name, stock, waste):
    mode = TWISTS[f"carpet/{name}"]
    pile = cards("2C 3C 4C 2D 3D 4D 2H 3H 4H 2S 3S 4S")[: stock + waste]
    start = replace(mode.deal(1), cells=cards("5C 5D 5H"), stock=pile[:stock], waste=pile[stock:])
    for size, flag in product([*SIZES, PORTRAIT, *SHAPES[::3]], (False, True)):
        room = Room(size, mode, True, flag, flag, frozenset(), stock, waste)
        layout = spec_for(mode).arrange(room)
        parts = {**layout.areas, "mat": layout.mat, **dict(enumerate(layout.trays))}
        inside, tool = parts.pop("in-tool"), parts["tool"]
        if name == "sampler":
            del parts["tool"]
        assert_apart_and_on_screen(parts, size, room)
        assert tool.contains(inside) and layout.card_height >= 170 * room.unit, room
        drawn = replace(start, stock=(), waste=pile)
        rows = pile[::-1], start.stock
        for tray, state, row in zip(layout.trays, (drawn, start), rows, strict=True):
            poses = layout.poses(state)
            assert all(tray.contains(poses[card].rect) for card in row), room
            # Only the top left corner has the rank and suit in every deck.
            for left, right in pairwise(map(poses.get, row)):
                assert left.z < right.z and right.x - left.x >= 0.28 * layout.stock.width, room
        assert layout.stock.collidelistall([poses[card].rect for card in start.stock]) == [0]


def test_a_draw_keeps_the_line_in_order(lay):
    game, piles = lay("sampler"), cards("2S 2C 3C 2D 3H")
    for _ in range(2):
        game.click(game.table.area("draw").center)
        assert sorted(piles, key=lambda card: game.table.rest[card].x) == list(piles)
    assert game.moves == "draw draw"


@pytest.mark.parametrize("name", NAMES)
def test_the_word_and_then_the_cards_make_a_move_and_the_game_is_won(lay, name):
    game = lay(name)
    game.play(WINS[name])
    game.play("4C 5C 2H 3H")
    assert game.session.status == "won"
    assert game.moves.startswith(WINS[name].partition(" draw")[0])
    game.result()


@pytest.mark.parametrize("name", NAMES)
def test_every_target_has_a_label_and_takes_the_focus(lay, name):
    game = lay(name)
    for move in ("", WINS[name].split()[0]):
        game.play(move)
        game.settle()
        targets = set(game.scene.targets())
        described = {widget.name: widget for widget in game.scene.described()}
        assert all(described[each].label for each in targets)
        assert all(described[each].role is not Role.DECORATION for each in targets)
        assert {"2D", "3H", "2S"} <= described.keys()
        assert reached(game) == targets


@pytest.mark.parametrize(
    ("name", "targets", "moves"),
    [("jar", "jar 2C 3C", "jar 2C 3C"), ("swap", "swap 4C", "swap:4C"), ("turn", "turn", "turn")],
)
def test_a_tool_works_by_focus(lay, name, targets, moves):
    game = lay(name)
    for target in targets.split():
        focus_on(game, target)
        game.key(Action.USE)
        game.settle()
    assert game.moves == moves


@pytest.mark.parametrize(
    ("name", "card", "goal", "moves"),
    [
        ("jar", "3C", "jar", "jar"),
        ("jar", "5C", "jar", ""),
        ("swap", "3C", "4C", "swap:4C"),
        ("swap", "5C", "3C", "swap:5C"),
        ("swap", "5C", "4C", ""),
        ("swap", "2H", "about/arch-H", "2H"),
        ("turn", "3C", "4C", ""),
    ],
)
def test_drags(lay, name, card, goal, moves):
    game = lay(name)
    game.drag(card, goal)
    assert (game.moves, bool(game.caption)) == (moves, not moves)


def test_a_slip_from_the_waste_toward_the_rug_does_not_use_the_tongs(lay):
    game = lay("swap")
    x, y = game.spot("3C")
    game.drag("3C", (x, y - game.table.layout.card_height // 2))
    assert game.moves == ""


@pytest.mark.parametrize("way", ["swap", "3C", "escape"])
def test_the_tongs_can_be_put_back(lay, way):
    game = lay("swap")
    game.click("swap")
    assert "3 of clubs" in part(game, Sign).words()
    game.wait(0.2)
    if way == "escape":
        game.key(way)
    else:
        game.click(way)
    game.click("2H")
    assert game.moves == "2H"


def test_a_double_click_leaves_the_tongs_in_hand(lay):
    game = lay("swap")
    game.tap("swap")
    game.wait(0.1)
    game.tap("swap")
    game.click("2H")
    assert game.moves == "swap:2H"


def test_pointing_and_the_focus_preview_a_play_and_its_refill(lay):
    game = lay("swap")
    game.point("5C")
    assert previewed(game) == {}
    game.point("2H")
    assert previewed(game) == {"2H": "about/arch-H", "3C": "2H"}
    game.click("swap")
    focus_on(game, "4C")
    assert previewed(game) == {"4C": "3C", "3C": "4C"}


def test_with_no_waste_the_stock_is_shown_to_fill_the_gap(lay):
    game = lay("sampler", "5C 4C 2H | 2C 3C")
    game.point("2H")
    assert previewed(game)["2C"] == "2H"


@pytest.mark.parametrize("name", NAMES[1:])
def test_a_tool_previews_looks_used_and_is_as_new_after_an_undo(lay, name):
    game = lay(name, paint=True, size=(640, 480)).stop_painting()
    game.app.change(reduced_motion=name == "turn")
    layout = game.table.layout

    def seen(box):
        game.wait(2)
        while game.screenshot() and game.app.ui.images.busy:
            game.frame()
        return game.screenshot().subsurface(box).copy().get_buffer().raw

    tool, piles = layout.areas["tool"], layout.trays[0].union(layout.mat)
    new, at_rest = seen(tool), seen(piles)
    game.point(name)
    assert seen(piles) != at_rest
    game.play(WINS[name].split()[0])
    game.point((0, 0))
    assert seen(tool) != new
    game.key(Action.UNDO)
    assert (seen(tool), seen(piles)) == (new, at_rest)


@pytest.mark.parametrize(
    ("name", "layout", "clicks", "words"),
    [
        ("jar", LAYOUT, "jar jar", "The jar holds one card. Play the 3 of clubs to empty it."),
        ("jar", LAYOUT, "jar 3C", "The clubs foundation needs the 2 of clubs."),
        ("jar", "4C 3C 2H | 2C", "jar", REFUSALS["no-waste"]),
        ("swap", "4C 3C 2H | 2C", "swap", REFUSALS["no-waste"]),
        ("swap", LAYOUT, "swap 5C swap", REFUSALS["swap-used"]),
        ("turn", LAYOUT, "turn turn", REFUSALS["turn-used"]),
        ("turn", "4C 3C 2H | 2D | 2C", "turn", REFUSALS["turn-too-few"]),
    ],
)
def test_refusals(lay, name, layout, clicks, words):
    game = lay(name, layout)
    game.click(*clicks.split())
    assert game.caption == words


def test_a_covered_card_says_where_it_is(lay):
    game = lay("sampler")
    for name, side, words in (("2S", "midleft", "buried"), ("3H", "midright", "in the stock")):
        game.click(getattr(game.table.rest[parse_card(name)].rect.inflate(-8, 0), side))
        assert words in game.caption


def test_a_game_is_not_lost_while_its_tool_could_help_and_the_tool_glows(lay):
    game = lay("turn", "5C 4C 3H | 3C | 2C 2H")
    tool = part(game, Sign)
    assert not tool.beckons.target
    game.play(DRAW)
    game.wait(2)
    assert (game.scene.name, tool.beckons.target) == ("play", 1)
    game.play("turn 2H 2C")
    assert game.session.status != "lost"


def test_a_suit_that_ends_early_is_shut_and_an_undo_opens_it(lay):
    game = lay("jar")

    def shut():
        game.wait(1)
        return {suit for suit, tween in part(game, Lattices).shut.items() if tween.target}

    game.play("jar 2C")
    assert shut() == set()  # the 3 is in the jar
    game.play("2S")
    assert shut() == {Suit.SPADES}
    assert game.scene.buttons["about/arch-S"].about == "This suit is complete."
    game.key(Action.UNDO)
    assert shut() == set()


@pytest.mark.parametrize("name", NAMES[1:])
def test_a_resumed_game_has_its_tool_as_it_was_left(lay, start, name):
    game = lay(name)
    game.play(WINS[name].split()[0])
    state, words = game.session.state, part(game, Sign).words()
    game = start(f"carpet/{name}")
    game.settle()
    assert (game.session.state, part(game, Sign).words()) == (state, words)
    assert game.table.misplaced() == []


def test_a_twist_stays_out_of_the_statistics_and_the_keepsakes(lay):
    game = lay("jar")
    game.click("menu", "stats")
    assert game.scene.buttons["carpet/classic"].chosen and "carpet/jar" not in game.scene.buttons
    game.key(Action.PAGE_ON, Action.BACK, Action.BACK)
    game.win()
    game.result()
    career = game.store.records.career()
    assert game.session.status == "won"
    assert (career.deals_won, career.mode_stars) == (0, {})
    assert "stars-unaided" not in career.feats


@pytest.mark.parametrize("name", NAMES)
def test_help_opens_at_the_tables_own_rules(lay, name):
    game = lay(name, paint=True).stop_painting()
    game.click("help")
    game.screenshot()
    assert game.scene.buttons[f"carpet/{name}"].chosen
    assert "52" not in game.words() and "score" not in game.scene.buttons
