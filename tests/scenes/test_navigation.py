"""Getting about by mouse and by keyboard, the settings, the clock and the trace."""

import json
from contextlib import closing

import pygame
import pytest

from game.app.trace import Trace
from game.engine.display import Display
from game.rules import GAMES, MODES, parse_card
from game.solver import solve
from game.table.games.registry import GAME_SPECS, spec_for
from tests import monkey, tour
from tests.engine.listening import settle
from tests.window.sofa import ways

CARPET = "carpet/classic/12345"


def use_by_keyboard(game, name):
    game.settle()
    if game.scene.focus.spot is None:
        game.key("down")
    targets = game.scene.targets()
    game.key(*ways(targets, game.scene.focus.target(targets))[name], "return")


@pytest.mark.parametrize("key", ["carpet/classic", "four-by-ten/classic"])
def test_a_whole_game_by_keyboard(start, key):
    game = start()
    use_by_keyboard(game, "play")
    use_by_keyboard(game, key)
    first = game.session
    for move in solve(first.state).solution:
        for name in str(move).replace("draw", "stock").split("+"):
            if first.status == "playing":
                use_by_keyboard(game, name)
    game.until(lambda: game.scene.view.showing)
    game.key("space")
    game.until(lambda: game.scene.name == "result", seconds=1)
    game.key("return", "return")  # the first only skips the count
    while game.scene.name == "unlock":  # three stars earn a rug, which is lit until it is opened
        game.settle()
        game.key("return")
        game.settle()
        game.key("return")
    assert (first.status, game.scene.name, game.session.cursor) == ("won", "play", 0)


def test_every_scene_has_a_way_out_by_mouse_and_arrows_reach_every_target(start):
    game = start()
    for name in tour.every_scene(game):
        targets = game.scene.targets()
        assert targets.keys() & {"quit", "back", "menu", "close", "select"}, name
        assert ways(targets, next(iter(targets))).keys() == targets.keys(), name


def test_shortcuts_work_on_a_cyrillic_keyboard(start):
    game = start(CARPET)
    game.click("stock")
    game.send(pygame.KEYDOWN, key=0x44F, scancode=pygame.KSCAN_Z, mod=pygame.KMOD_LCTRL)
    game.frame()
    assert game.moves == ""


def test_moving_the_focus_in_an_idle_menu_draws_a_frame(start):
    game = start(CARPET)
    game.click("menu")
    game.wait(3)
    assert game.frames_drawn(1) == 0
    game.key("down")
    assert game.app.drew


def test_a_window_size_from_a_larger_screen_is_not_used(start):
    for remembered, opened in (((900, 700), (900, 700)), ((3400, 1900), (768, 576))):
        start().app.change(window_width=remembered[0], window_height=remembered[1])
        assert start(size=None).app.ui.size == opened  # the dummy desktop is 1024×768


def test_every_mode_has_a_table_and_its_words():
    assert all(spec_for(mode).blurb for mode in MODES.values())
    assert GAME_SPECS.keys() == GAMES.keys()


def test_escape_goes_back_one_step(start):
    game = start()
    game.click("play", "carpet/classic", "menu", "stats")
    seen = []
    for _ in range(3):
        game.key("escape")
        seen.append(game.scene.name)
    game.click("select")
    game.key("escape")
    assert [*seen, game.scene.name] == ["menu", "play", "menu", "title"]


@pytest.mark.parametrize(
    "clicks",
    [
        "",
        "menu",
        "menu settings",
        "menu help",
        "menu stats",
        "menu earlier",
        "menu choose-deal",
        "menu select",
        "menu select back",
    ],
)
def test_closing_the_window_from_any_scene_loses_nothing(start, clicks):
    game = start(CARPET)
    game.click("2H", "stock", "undo", *clicks.split())
    game.send(pygame.QUIT)
    game.frame()
    clock = int(game.session.clock_ms)
    assert not game.app.running
    game = start()
    game.tap("continue")
    game.frame()
    assert (game.moves, game.session.clock_ms) == ("2H", clock)
    game.click("redo", "menu", "restart")
    assert (game.session.deal, game.moves) == (12345, "")


@pytest.mark.parametrize("slip", ["restart", "new"])
def test_a_game_left_by_accident_can_be_got_back(start, slip):
    game = start(CARPET)
    game.click("2H", "stock", "menu", slip)
    assert {"restart": "Undo brings back", "new": "Earlier games"}[slip] in game.caption
    game.click("menu", slip, "menu", "earlier", "earlier-1")
    assert (game.session.deal, game.moves) == (12345, "2H draw")
    game.win()
    record = game.store.records.statistics(game.session.mode)
    assert (record.played, record.won, record.streak) == (1, 1, 1)


def test_each_mode_keeps_its_own_game_and_select_shows_which(start):
    game = start(CARPET)
    assert "continue" not in game.scene.targets()
    game.click("2H", "menu", "select", "four-by-ten/classic", "menu", "select")
    assert game.words().count("Continue") == 2
    game.click("carpet/classic")
    assert game.moves == "2H"


def test_resetting_statistics_asks_first(start):
    game = start()
    tour.last_move(game, "carpet/classic")
    game.app.routes.title()
    played = []
    for answer in (("stats", "reset", "cancel"), ("reset", "confirm")):
        game.click(*answer)
        played.append(game.store.records.statistics(MODES["carpet/classic"]).played)
    assert played == [1, 0]


def test_the_clock_stops_without_focus_under_the_menu_and_through_sleep(start):
    game = start(CARPET)
    game.click("stock")
    began = game.session.clock_ms
    game.send(pygame.WINDOWFOCUSLOST)
    game.wait(5)
    game.send(pygame.WINDOWFOCUSGAINED)
    game.key("escape")
    game.wait(5)
    game.key("escape")
    game.seconds += 8 * 3600
    game.wait(2)
    assert game.session.clock_ms - began == pytest.approx(2100, abs=150)


@pytest.mark.parametrize(("focused", "frames"), [(True, range(10, 21)), (False, [0])])
def test_a_table_left_alone_draws_only_its_clock(start, focused, frames):
    game = start(CARPET)
    game.click("2H", "hint")
    game.point("3H")
    game.send(pygame.WINDOWFOCUSGAINED if focused else pygame.WINDOWFOCUSLOST)
    game.wait(4)
    assert game.frames_drawn(10) in frames


@pytest.mark.parametrize("scene", ["title", "attract", "show"])
def test_no_scene_draws_without_focus(start, scene):
    game = start()
    if scene == "show":
        tour.begin_show(game, "star")
    elif scene == "attract":
        game.app.routes.attract()
    game.wait(1)
    assert game.frames_drawn(0.5)
    game.send(pygame.WINDOWFOCUSLOST)
    game.wait(2.2)
    assert game.frames_drawn(2) == 0


def test_settings_apply_at_once_and_are_remembered(start):
    game = start(CARPET)
    game.click("menu", "settings", "four_colour", "back-kilim", "speed-more", "show_playable")
    game.click("reduced_motion", "music_volume-less", "close", "resume")
    for _ in range(2):
        ui, deck = game.app.ui, game.table.theme
        assert (deck.face_sprite(parse_card("2C")), deck.back) == ("cards-four-colour/2C", "kilim")
        assert (ui.timeline.speed, ui.reduced_motion, game.app.settings.music_volume) == (
            1.5,
            True,
            6,
        )
        assert set(map(str, game.table.marks.playable)) == {"2H", "2S"}
        game = start("carpet/classic")


def test_reduced_motion_has_no_shake_and_a_calm_win(start):
    game = start(CARPET)
    game.app.change(reduced_motion=True)
    game.settle()
    game.tap("7H")
    game.wait(0.07)
    card = parse_card("7H")
    assert game.table.marks.offset(card, game.table.rest[card]).x == game.table.rest[card].x
    tour.last_move(game, "carpet/classic")
    game.until(lambda: game.scene.view.showing)
    assert game.scene.view.show.name == "calm"


def test_every_sound_that_a_game_asks_for_exists_and_mute_silences_them(start):
    game = start(CARPET, sound=True)
    game.until(lambda: not game.app.ui.jobs)
    game.click("stock")
    assert pygame.mixer.get_busy()
    assert pygame.mixer.music.get_busy()
    game.key("m")
    game.click("stock")
    settle(game.app.ui.audio)
    assert not pygame.mixer.get_init()

    audio, asked = game.app.ui.audio, set()
    audio.play = lambda name, *_: asked.add(name)
    game.app.routes.title()
    list(tour.every_scene(game))
    assert len(asked) > 20
    assert asked <= audio._variants.keys()


def test_the_trace_has_a_line_for_each_change_in_mouse_coordinates(start, tmp_path, monkeypatch):
    monkeypatch.setattr(Display, "density", 2.0)  # a HiDPI screen
    path = tmp_path / "trace.jsonl"

    def lines():
        return [json.loads(line) for line in path.read_text().splitlines()]

    with closing(Trace(path)) as trace:
        game = start(CARPET, trace=trace)
        game.wait(6)
        assert [line["still"] for line in lines()] == [False, True]
        x, y, width, height = lines()[-1]["targets"]["2H"]
        assert 2 * height == pytest.approx(game.table.layout.card_height, abs=1)
        game.click((x + width // 2, y + height // 2))
        game.settle()
    last = lines()[-1]
    assert last.pop("targets").keys() >= {"stock", "undo", "redo", "hint", "menu", "5D"}
    assert last == {
        "language": "en",
        "focus": None,
        "scene": "play",
        "still": True,
        "game": "carpet",
        "mode": "classic",
        "deal": 12345,
        "status": "playing",
        "moves": ["2H"],
        "hint": None,
    }


def test_a_short_run_of_the_monkey(tmp_path):
    _, seen = monkey.run(tmp_path, 5000, seed=1)
    assert seen.keys() >= {"play", "menu", "result", "select", "playing"}


def test_enter_on_the_title_means_the_lit_button(start):
    def enter_from_the_title():
        game = start()
        game.settle()
        lit = [name for name, button in game.scene.buttons.items() if button.primary]
        game.key("return")
        return lit, game.scene.name

    assert enter_from_the_title() == (["journey"], "journey")
    start(CARPET).click("stock")
    assert enter_from_the_title() == (["continue"], "play")
