"""From a last move to the next deal."""

import pygame
import pytest

from game.engine.actions import Action
from game.rules import MODES
from game.solver import solve
from game.ui.button import quiet
from tests import tour


def to_the_count(game, number, key="space"):
    tour.last_move(game, "four-by-ten/classic", number)
    game.until(lambda: game.scene.view.showing)
    game.key(key)
    game.until(lambda: game.scene.name == "result")
    game.wait(0.4)
    assert not game.app.stack.still


def lose(game):
    state, line = game.session.state, []
    while state.status == "playing":
        line.append(state.legal_moves()[0])
        state = state.apply(line[-1])[0]
    tour.skip_ahead(game, line)
    game.result()


def test_whatever_skips_the_show_or_the_count_does_nothing_else(start):
    game = start(fps=10)
    game.app.change(signed=True)
    for number, way in enumerate(("space", "return", "n", "escape", "ctrl+r", "next", "select"), 1):
        to_the_count(game, number, "space" if way in ("next", "select") else way)
        assert game.session.deal == number
        result, session = game.scene, game.session
        if way in result.targets():
            game.tap(way)
            game.tap(way)  # as a double-click
        else:
            game.key(way)
        game.wait(0.3)
        assert (game.scene, game.session, game.app.stack.still) == (result, session, True), way
        game.click(way) if way in result.targets() else game.key(way)
        assert game.scene is not result, way


def test_a_program_that_waits_for_stillness_deals_with_one_click(start):
    game = start(fps=10)
    to_the_count(game, 1)
    won = game.session
    game.settle()
    game.tap("next")
    game.frame()
    assert (game.scene.name, game.session is won) == ("play", False)


def test_initials_typed_during_the_count_are_all_kept(start):
    game = start(fps=10)
    to_the_count(game, 1)
    game.key("space")  # skips, and its text follows
    game.type(" ")
    to_the_count(game, 2)
    for key in ("m", "x", "backspace", "a", "x"):
        game.key(key)
        if len(key) == 1:
            game.type(key)
    assert (game.app.settings.initials, game.app.muted) == ("MAX", False)


def test_a_loss_has_one_lit_way_on_and_the_rest_are_quiet(start):
    game = start("carpet/classic/12345", fps=10)
    lose(game)
    buttons = game.scene.buttons
    assert {"next", "again", "replay", "select", "undo", "review"} < set(buttons)
    assert [name for name, each in buttons.items() if each.skin is not quiet] == ["take-back"]
    assert buttons["take-back"].primary and game.scene.default == "take-back"


def test_a_lost_run_says_how_short_it_fell_ahead_of_its_record(start):
    game = start("four-by-ten/haggle/2", fps=10)
    lose(game)
    assert (
        0 < game.words().index("80 points short of the price of 240.") < game.words().index("BEST")
    )
    tour.deal(game, "four-by-ten/rush")
    moves = solve(game.session.state).solution[:3]
    tour.skip_ahead(game, moves)
    game.app.routes.end_run(game.session)
    game.result()
    left = 40 - sum(len(move.cards) for move in moves)
    assert f"{left} cards short of a board." in game.words()


@pytest.mark.parametrize("scene", ["result", "choose-deal"])
def test_every_target_is_described_and_reached_by_tab(start, scene):
    game = start(fps=10)
    to_the_count(game, 1)
    if scene == "choose-deal":
        game.app.routes.choose_deal(MODES["carpet/classic"])
    game.settle()
    targets, reached = set(game.scene.targets()), set()
    for _ in targets:
        game.key(Action.NEXT)
        reached.add(game.scene.focused)
    assert reached == targets <= {widget.name for widget in game.scene.described()}


def test_the_mouses_back_button_goes_back_and_ctrl_q_quits_even_from_a_field(start):
    game = start()
    game.app.routes.select()
    game.click("choose-deal")
    game.send(pygame.MOUSEBUTTONDOWN, pos=(5, 5), button=pygame.BUTTON_X1)
    game.frame()
    assert (game.scene.name, game.app.running) == ("select", True)
    game.click("choose-deal")
    game.key("ctrl+q")
    assert not game.app.running


@pytest.mark.parametrize(("code", "is_shown"), [("carpet/runner/1", True), ("carpet/jar/1", False)])
def test_only_a_game_that_counts_toward_keepsakes_names_the_next(start, code, is_shown):
    game = start(code)
    game.win()
    game.result()
    assert any("Next keepsake" in tag for tag in game.scene.ahead()) == is_shown
