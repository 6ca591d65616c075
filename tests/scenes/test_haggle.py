from dataclasses import replace
from itertools import cycle, islice, product
from unittest.mock import patch

import pytest

from game.engine.graphics.canvas import Canvas
from game.progress.dailies import ROTATING
from game.rules import MODES, Move, parse_card
from game.rules.haggle import FIRST_EDITION
from game.rules.run import LEAVE
from game.table.games.haggle.display import HaggleDisplay
from game.table.games.registry import spec_for
from game.table.layout import Room
from game.text.languages import LANGUAGES
from tests import tour
from tests.driver import TODAY
from tests.proofreading import PSEUDO, Proof, speak
from tests.rules.haggle.boards import WON_DEAL, WON_RUN, board
from tests.scenes.test_layout import SIZES, assert_apart_and_on_screen
from tests.table.test_layouts import PORTRAIT, SHAPES, parts_of

KEY = "four-by-ten/haggle"
CODE = f"{KEY}/{WON_DEAL}"
EXITS = [at for at, move in enumerate(WON_RUN) if move == LEAVE]


def after(start, count):
    game = start(CODE)
    tour.skip_ahead(game, WON_RUN[:count])
    return game


def display(game):
    return next(part for part in game.scene.table.parts if isinstance(part, HaggleDisplay))


def focus_on(game, name):
    for _ in range(len(game.scene.targets()) + 1):
        if game.scene.focused != name:
            game.key("tab")
    assert game.scene.focused == name


def show(game, run):
    """Put a position of the test's own on the table."""
    session = game.session
    session.steps[session.cursor] = replace(session.step, state=run)
    game.table.set_state(run)
    for card, pose in game.table.rest.items():
        game.table.tracks[card].jump(pose)
    display(game).playback.jump_to(run)
    display(game).update()


def test_a_round_and_its_shop_are_played_by_mouse_and_the_next_board_arrives_whole(start):
    game = start()
    game.click("play", KEY)
    game.app.routes.deal(MODES[KEY], WON_DEAL)
    game.play(*WON_RUN[:3])
    game.settle()
    shop = {str(move) for move in game.session.state.legal_moves()}
    assert set(game.scene.targets()) >= shop >= {"buy:warm-bread", "reroll", "leave"}
    assert not {"stock", "undo", "hint", "TS"} & set(game.scene.targets())
    assert game.caption.startswith("Buy a charm")
    game.play("buy:warm-bread")
    game.wait(1)
    assert game.caption == ""
    game.play("leave")
    game.settle()
    assert (game.session.state.round, game.session.state.charms) == (2, ("warm-bread",))
    assert (game.table.mat.value, game.table.opacity.value, game.table.misplaced()) == (1, 1, [])


def test_each_partner_of_a_picked_card_shows_what_the_move_then_scores(start):
    game = after(start, EXITS[4] + 2)
    run, five = game.session.state, parse_card("5D")
    game.click("5D")
    shown = {Move(five, card): score.total for card, score in display(game).previews.scores.items()}
    moves = [move for move in run.legal_moves() if five in move.cards]
    assert shown == {move: run.apply(move)[0].points - run.points for move in moves}
    assert len(set(shown.values())) > 1


def test_the_score_is_told_step_by_step_before_it_counts(start):
    game = after(start, EXITS[4] + 2)
    before, playback, told = game.session.state, display(game).playback, []
    game.click("5D")
    game.tap("5C")
    while game.frame() or playback.points.value == before.points:
        told += [playback.step] * (playback.step not in (None, *told))
    assert tuple(told) == before.preview(WON_RUN[EXITS[4] + 2]).steps
    assert len(told) == 5


def test_a_click_hurries_the_scoring(start):
    game = after(start, EXITS[4] + 2)
    game.play("5D+5C")
    assert display(game).playback.step
    game.tap((1, 1))
    game.wait(0.5)
    assert game.table.still
    assert display(game).playback.points.value == game.session.state.points


@pytest.mark.parametrize("under", ["leave", "buy:warm-bread"])
def test_clicking_through_to_the_shop_neither_buys_nor_leaves(start, under):
    game = after(start, 2)
    game.play(WON_RUN[2])
    for _ in range(6):
        game.tap(under)
        game.wait(0.2)
    assert game.session.moves == WON_RUN[:3]
    game.click(under)
    assert str(game.session.moves[-1]) == under


def test_a_player_who_keeps_clicking_is_not_kept_out_of_the_shop(start):
    game = after(start, 2)
    game.play(WON_RUN[2])
    spot = game.spot("buy:warm-bread")
    for _ in range(10):
        game.tap(spot)
        game.wait(0.2)
    assert game.session.state.charms == ("warm-bread",)


@pytest.mark.parametrize(("speed", "gap"), [("normal", 0.15), ("normal", 0.45), ("swift", 0.45)])
def test_a_double_click_sells_nothing(start, speed, gap):
    game = after(start, EXITS[4])
    game.app.change(speed=speed)
    spot = game.spot(f"sell:{game.session.state.charms[0]}")
    for _ in range(2):
        game.tap(spot)
        game.wait(gap)
    assert len(game.session.state.charms) == 5


def test_selling_asks_for_a_second_click_on_the_same_charm(start):
    game = after(start, EXITS[4])
    held = game.session.state.charms
    first, second = (f"sell:{name}" for name in held[:2])
    game.click(first, second, first)
    game.wait(1)
    assert game.session.state.charms == held
    assert [name for name, button in game.scene.buttons.items() if button.primary] == [first]
    assert "Click again" in game.scene.tooltip.text
    game.click(first)
    assert game.session.state.charms == held[1:]


def test_selling_by_keyboard_asks_too_and_escape_thinks_better_of_it(start):
    game = after(start, EXITS[4])
    held = game.session.state.charms
    focus_on(game, f"sell:{held[0]}")
    game.key("return", "escape", "return")
    assert (game.scene.name, game.session.state.charms) == ("play", held)
    game.key("return")
    assert game.session.state.charms == held[1:]


def test_the_focus_previews_what_the_pointer_does(start):
    seen = []
    for reach in (focus_on, lambda game, name: game.point(name)):
        game = after(start, EXITS[4] + 2)
        previews = display(game).previews
        reach(game, "5D")
        game.wait(0.2)
        partners = previews.scores
        game.key("return") if reach is focus_on else game.click("5D")
        reach(game, "5C")
        game.wait(0.2)
        seen.append((partners, previews.aimed_at))
        game.close()
    assert seen[0] == seen[1]
    assert (len(seen[0][0]), seen[0][1].total) == (2, 3960)


@pytest.mark.parametrize("count", [0, 3, EXITS[4], EXITS[4] + 2])
def test_each_readout_charm_and_price_explains_itself_to_pointer_and_focus(start, count):
    game = after(start, count)
    scene, held = game.scene, game.session.state.charms
    asked = [name for name in scene.targets() if name.startswith(("about/", "buy", "sell", "rer"))]
    wanted = ("merchant", "round", "price", "tally", "left", "coins", "rule")
    assert {f"about/{name}" for name in (*wanted, *(f"charm/{n}" for n in held))} <= set(asked)
    assert set(scene.targets()) <= {widget.name for widget in scene.described()}
    for name in asked:
        focus_on(game, name)
        told = scene.tooltip.text.replace("Move to", "Point at")  # each speaks of its device
        game.point("menu")
        game.point(name)
        game.frame()
        assert scene.tooltip.text == told != "", name


def test_the_shop_explains_nothing_until_it_is_in_view(start):
    game = after(start, 2)
    game.play(WON_RUN[2])
    game.point("buy:warm-bread")
    game.frame()
    assert game.scene.tooltip.text == ""
    game.settle()
    game.point("buy:warm-bread")
    game.frame()
    assert game.scene.tooltip.text.startswith("Buy Warm Bread for 4 coins")


def test_a_refused_trade_says_why(start):
    game = after(start, 4)
    game.click(next(name for name in game.scene.targets() if name.startswith("buy:")))
    assert game.caption.endswith("and you have 3.")


def test_quitting_in_the_shop_changes_nothing_in_it(start):
    game = after(start, 3)
    game.click("reroll")
    shop = game.session.state
    game = start(KEY)
    game.settle()
    assert game.session.state == shop
    assert f"buy:{shop.offers[0]}" in game.scene.targets()


def test_the_shop_works_by_keyboard(start):
    game = after(start, 3)
    while game.scene.focus.target(game.scene.targets()) != "leave":
        game.key("tab")
    game.key("return")
    assert game.session.state.round == 2


def test_a_face_down_card_is_no_target_and_says_when_it_turns_up(start):
    game = after(start, EXITS[7] + 1)
    hidden = game.session.state.face_down
    assert len(hidden) == 10
    assert not set(map(str, hidden)) & set(game.scene.targets())
    assert {game.table.tracks[card].value.face for card in hidden} == {0}
    game.click(game.table.layout.cells[12].center)
    assert "turns up" in game.caption


def test_the_shop_before_a_forfeit_shows_which_charm_will_sleep(start):
    game = after(start, EXITS[1])
    assert display(game).playback.ahead.asleep == ("warm-bread",)
    game.play("sell:warm-bread")
    assert display(game).playback.ahead.asleep == ("ball-of-twine",)


def test_a_replay_lets_each_score_be_told(start):
    game = after(start, 3)
    game.app.routes.replay(game.session)
    playback = display(game).playback
    game.until(lambda: game.scene.session.cursor == 2)
    assert playback.points.value == 40


def test_a_table_at_rest_draws_nothing(start):
    game = after(start, 2)
    game.app.change(reduced_motion=True)
    game.play(WON_RUN[2])
    game.wait(6)
    assert game.frames_drawn(0.5) <= 1


def test_a_win_opens_the_next_level_only(start):
    game = start()
    game.click("play", f"{KEY}-2")
    assert (game.scene.name, game.caption) == (
        "select",
        "Win a run of Apprentice to open this level.",
    )
    game.click("choose-deal")
    game.type(f"{KEY}-2/5")
    game.click("deal")
    assert "Win a run of Apprentice" in game.words()
    tour.deal(game, KEY, WON_DEAL)
    tour.skip_ahead(game, WON_RUN[:-1])
    game.play(WON_RUN[-1])
    game.result()
    game.app.routes.select()
    game.click(f"{KEY}-3", f"{KEY}-2")
    assert game.session.mode.key == f"{KEY}-2"


def test_the_rotating_daily_has_a_day_for_haggle():
    assert MODES[KEY] in {ROTATING.mode(TODAY.replace(day=day)) for day in range(1, 15)}


def test_nothing_overlaps_on_the_table_or_in_the_shop():
    mode = MODES[KEY]
    for size, mirrored in product([*SIZES, PORTRAIT, *SHAPES], (False, True)):
        layout = spec_for(mode).arrange(Room(size, mode, True, mirrored=mirrored))
        parts, stall = parts_of(layout, mode.deal(1), size), layout.stall
        assert parts["last"].contains(parts.pop("offer"))  # they never show together
        assert_apart_and_on_screen(parts | dict(enumerate(layout.slots)), size, size)
        beside = {name: box for name, box in parts.items() if name not in ("mat", "stock", "last")}
        on_stall = [stall.earnings, *stall.ways_on(False)[1:], *stall.wares, *stall.slots]
        assert_apart_and_on_screen(beside | dict(enumerate(on_stall)), size, size)


@pytest.mark.parametrize("code", [*LANGUAGES, PSEUDO])
def test_every_charm_rule_and_merchant_fits_its_places(start, code):
    game, faults, names = after(start, 3), set(), cycle(FIRST_EDITION.charms)
    speak(code)
    runs = []
    for index, rule in enumerate(FIRST_EDITION.house_rules):
        charms = tuple(islice(names, 4))
        on_board = board(*charms, rule=rule, points=88888, price=60000)
        runs += [on_board, replace(on_board, round=index % 8 + 1, offers=charms)]
    for size, run in product([(800, 600), (1920, 1080), PORTRAIT], runs):
        show(game, run)
        with patch.object(Canvas, "size", size):
            game.app.ui.measure()
            faults |= {f"{size}: {fault}" for fault in Proof(game).faults}
    if faults:
        pytest.fail("\n".join(sorted(faults)), pytrace=False)
