"""Playing by gamepad. tests/window/test_pad.py has SDL's own part in it."""

import re
from dataclasses import replace

import pygame
import pytest

from game.engine.actions import Action
from game.engine.input import Device
from game.engine.pads import STICK
from game.progress.puzzles.catalogue import puzzles
from game.rules import MODES, TWISTS
from game.rules.run import RAISE, choose_level, choose_trader
from game.solver import solve
from game.text import devices
from game.text.languages import LANGUAGES, read_catalogue
from tests import puzzling, tour
from tests.driver import clicks
from tests.rules.haggle.boards import WON_DEAL, WON_RUN
from tests.window.sofa import ways

WAKE = "left stick"  # bound to nothing


def at_table(start, code):
    game = start(code)
    game.settle()
    game.pad(WAKE)
    return game


def find(game, target, *by):
    game.settle()
    for action in (action for action in by for _press in range(45)):
        if game.scene.focused == target:
            return
        game.pad(action)
    raise AssertionError(f"{target} wasn't found")


def make(game, *moves):
    """With no use of the D-pad."""
    for target in (target for move in moves for target in clicks(move)):
        if game.session.status != "playing":
            return
        game.settle()
        if target == "stock":
            game.pad(Action.DRAW)
            continue
        find(game, target, Action.PAGE_ON if target in game.scene.buttons else Action.NEXT_PLAYABLE)
        game.wait(0.7)
        game.pad(Action.USE)


def go_to(game, target):
    game.settle()
    game.pad(*ways(game.scene.focus_targets(), game.scene.focused)[target])
    assert game.scene.focused == target


@pytest.mark.parametrize("key", TWISTS)
def test_every_twist_is_won_without_the_d_pad(start, key):
    game = at_table(start, f"{key}/1")
    make(game, *solve(game.session.state).solution)
    assert game.session.status == "won"


def test_the_next_playable_card_goes_round_them_all_and_then_round_a_cards_partners(start):
    game = at_table(start, "four-by-ten/blockade/2")
    legal = game.session.state.legal_moves()

    def round_trip():
        return {game.pad(Action.NEXT_PLAYABLE) or game.scene.focused for _ in range(40)}

    assert round_trip() == {str(card) for move in legal for card in move.cards}
    first = next(move for move in legal if len(move.cards) == 2).cards[0]
    find(game, str(first), Action.NEXT_PLAYABLE)
    game.pad(Action.USE)
    partners = {str(card) for move in legal if first in move.cards for card in move.cards}
    assert round_trip() == partners - {str(first)}


def test_after_a_hint_the_next_playable_card_is_the_hinted_one(start):
    game = at_table(start, "four-by-ten/blockade/2")
    for _ in range(2):
        game.pad(Action.HINT)
        game.settle()
    game.pad(Action.NEXT_PLAYABLE)
    assert game.scene.focused in game.scene.trace_fields()["hint"].split("+")


def test_a_held_direction_repeats_and_a_held_draw_does_not(start):
    game = at_table(start, "four-by-ten/classic/2")
    cells = [str(card) for card in game.session.state.cells]
    go_to(game, cells[10])
    game.hold("right")
    game.wait(0.3)
    assert game.scene.focused == cells[11]
    game.wait(0.4)
    game.hold("right", down=False)
    game.wait(1)
    assert game.scene.focused in cells[13:16]

    game = at_table(start, "carpet/classic/2")
    game.hold("west")
    game.wait(2)
    assert game.moves == "draw"


@pytest.mark.parametrize(
    ("tilts", "steps"),
    [
        ((0.2, 0.4, -0.4, 0), 0),  # drift
        ((0.6, 0.5, 0.6, 0.4, 1, 0), 1),  # a tremor
        ((1, 0, -0.7, 0), 1),  # it springs back past the middle
        ((1, 0, 1, 0), 2),
    ],
)
def test_the_stick_takes_one_step_a_flick(start, tilts, steps):
    game = at_table(start, "four-by-ten/classic/2")
    cells = [str(card) for card in game.session.state.cells]
    go_to(game, cells[12])
    for share in tilts:
        game.tilt(STICK[0], share)
        game.frame()
    game.wait(1)
    assert game.scene.focused == cells[12 + steps]


@pytest.mark.parametrize("ending", [pygame.WINDOWFOCUSLOST, pygame.CONTROLLERDEVICEREMOVED])
def test_a_button_whose_release_never_comes_stops_repeating(start, ending):
    game = at_table(start, "carpet/classic/2")
    game.pad(*[Action.DRAW] * 5)
    game.hold("left trigger")
    game.send(ending, instance_id=0)
    game.wait(2)
    assert game.session.cursor == 4


@pytest.mark.parametrize(
    ("code", "gone", "scene", "caption"),
    [
        ("four-by-ten/rush/2", 0, "menu", "The gamepad is disconnected, so the game is paused."),
        ("carpet/classic/2", 0, "play", "The gamepad is disconnected."),
        ("four-by-ten/rush/2", 1, "play", None),
    ],
)
def test_losing_the_pad_in_use_pauses_a_timed_game(start, code, gone, scene, caption):
    game = start(code)
    game.hold(WAKE, pad=1)
    game.hold(WAKE, pad=0)
    game.wait(1)
    game.send(pygame.CONTROLLERDEVICEREMOVED, instance_id=gone)
    game.wait(0.5)
    assert game.scene.name == scene
    assert game.caption == caption if caption else "gamepad" not in game.caption


def test_a_lesson_speaks_of_the_device_last_used_and_of_the_players_own_buttons(start):
    game = start("carpet/classic/2")

    def lesson():
        game.settle()
        return game.caption.removeprefix("Build each suit up from its ace. First ").split(",")[0]

    game.point((5, 5))
    assert lesson() == "click the stock"
    game.pad(WAKE)
    assert lesson() == "press X"
    game.point((7, 5))  # a knock on the desk
    assert lesson() == "press X"
    game.app.change(bindings=(("pad/draw", "right stick"),))
    game.app.stack.arrange()
    assert lesson() == "press RS"
    game.key("tab")
    assert lesson() == "press D"
    game.app.ui.device = Device.TOUCH
    game.frame()
    assert lesson() == "tap the stock"
    game.point((90, 5))
    assert lesson() == "click the stock"


def test_every_sentence_about_the_mouse_has_its_words_for_the_other_devices():
    messages = {it for it in read_catalogue(LANGUAGES["de"])._catalog if isinstance(it, str)}
    of_the_mouse = {it for it in messages if re.search(r"(?i)\bclick|\bpoint at", it)}
    of_the_mouse -= {"Click or drag"}  # help's line about the mouse itself
    for wording in devices.BY_TOUCH, devices.BY_KEYS, devices.BY_PAD:
        assert of_the_mouse <= wording.keys() <= messages


def test_a_press_that_was_meant_for_the_board_doesnt_leave_the_shop(start):
    game = at_table(start, f"four-by-ten/haggle/{WON_DEAL}")
    make(game, *WON_RUN[:3])
    for _ in range(3):
        game.wait(0.2)
        game.pad(Action.USE)
    assert game.session.state.in_shop
    game.wait(1.5)
    assert game.scene.focused == "leave"
    game.pad(Action.USE)
    assert not game.session.state.in_shop


def test_a_swap_and_a_good_go_by_the_next_playable_card(start):
    game = at_table(start, "four-by-ten/traders/5")
    make(game, choose_trader("tailor"), choose_level(1), RAISE)
    tour.set_up(game, replace(game.session.state, goods=("madder",)))
    game.wait(1)
    game.pad(Action.DRAW, *[Action.NEXT_PLAYABLE, Action.USE] * 2)
    assert game.session.moves[-1].word == "swap"
    find(game, "use:madder", Action.PAGE_ON)
    game.pad(Action.USE, Action.NEXT_PLAYABLE, Action.USE)
    assert game.session.moves[-1].name == "madder"


def test_a_press_that_was_meant_for_next_makes_no_move_in_the_next_puzzle(start):
    game = start()
    game.pad(WAKE)
    for kind in puzzling.KINDS:
        puzzling.sit(game, puzzling.pick(*kind))
        moves = game.moves
        game.wait(1)
        game.pad(Action.USE)
        assert game.scene.focused
        assert (game.scene.name, game.moves) == ("play", moves)


def test_a_puzzles_code_is_entered_and_mended(start):
    game, code = start(), next(iter(puzzles()))
    game.pad(WAKE)
    game.app.routes.choose_deal(MODES["carpet/classic"])
    for sign in code + "7":
        go_to(game, sign if sign.isdigit() else f"letter/{sign}")
        game.pad(Action.USE)
    game.pad(Action.DRAW, Action.MENU)
    assert game.scene.trace_fields()["puzzle"] == code


def test_a_review_is_stepped_by_the_shoulders_and_on_its_graph(start):
    game = start("carpet/classic/12345")
    game.lose()
    game.result()
    game.pad(WAKE)
    go_to(game, "review")
    game.pad(Action.USE)
    go_to(game, "graph")
    step = game.scene.step
    game.pad(Action.RIGHT, Action.RIGHT, Action.PAGE_BACK)
    assert (game.scene.step, game.scene.focused) == (step + 1, "graph")
    game.pad(Action.DOWN)
    go_to(game, "back")
    go_to(game, "try")
    assert game.scene.step == step + 1


def test_the_shoulders_turn_tabs(start):
    game = start()
    game.app.routes.collection()
    tabs = [name for name, it in game.scene.buttons.items() if it.role == "tab"]
    for turn, opened in (Action.PAGE_ON, 1), (Action.PAGE_BACK, 0), (Action.PAGE_BACK, -1):
        game.pad(turn)
        assert game.scene.buttons[tabs[opened]].chosen


def test_a_table_under_a_pad_goes_idle(start):
    game = at_table(start, "carpet/classic/2")
    game.wait(8)
    game.tilt(STICK[0], 0.1)
    assert game.frames_drawn(2) == 0


@pytest.mark.parametrize("scene", ["title", "select", "journey", "calendar"])
def test_away_from_a_table_start_opens_settings_and_east_comes_back(start, scene):
    game = start()
    getattr(game.app.routes, scene)()
    game.settle()
    game.pad(WAKE, Action.MENU)
    game.settle()
    assert game.scene.name == "settings"
    game.pad(Action.BACK)
    game.settle()
    assert game.scene.name == scene
