"""Rush's count, heat, boards and end, and Carpet's closing run."""

from itertools import pairwise

import pytest

from game.rules import MODES
from game.solver import solve
from game.table.hud.multiplier import FIRES
from game.table.themes.mats import BOARDS
from tests import tour
from tests.proofreading import PSEUDO, Proof, speak

RUSH = "four-by-ten/rush/1"


def listen(game):
    """A list that fills with each sound's name and time."""
    heard = []
    game.app.ui.audio.play = lambda name, *_: heard.append((name, game.seconds))
    return heard


def times(heard, name):
    return [at for sound, at in heard if sound == name]


def read(game):
    return [text for text, _ in Proof(game).lines]


def clear_board(game):
    *moves, last = solve(game.session.state).solution
    for move in moves:
        game.session.play(move)
    tour.skip_ahead(game, ())
    game.play(last)


@pytest.mark.parametrize("after", ["the deal", "a pause"])
def test_a_run_is_counted_in_before_its_clock_starts(start, after):
    game = start(RUSH)
    if after == "a pause":
        game.click("TS", "menu")
    heard, left = listen(game), game.session.left_ms
    if after == "a pause":
        game.key("escape")
    for _ in range(3):
        game.wait(0.6)
        assert (game.session.left_ms, game.app.stack.still) == (left, False)
    game.settle()
    assert [name for name, _ in heard if name in ("ready", "go")] == [*["ready"] * 3, "go"]
    assert left - 300 < game.session.left_ms < left


def test_the_count_does_not_go_on_under_the_menu(start):
    game = start(RUSH)
    heard = listen(game)
    game.wait(0.3)
    game.key("escape")
    game.wait(3)
    assert (len(times(heard, "ready")), times(heard, "go"), game.session.clock_ms) == (1, [], 0)


def test_the_clock_shows_tenths_at_the_end_and_zero_only_when_time_is_up(start):
    game = start(RUSH)
    game.settle()
    for left_ms, figure in (
        (40_000, "0:40"),
        (9_950, "0:10"),
        (9_900, "9.9"),
        (1, "0.1"),
        (0, "0.0"),
    ):
        game.session.clock_ms = 40_000 - left_ms
        assert figure in read(game)


def test_the_clock_says_what_a_removal_buys_on_this_board(start):
    game = start(RUSH)
    for bought in ("2.0", "1.7"):
        game.settle()
        game.point("time")
        game.wait(0.6)
        assert f"each removal buys {bought} s." in " ".join(read(game))
        clear_board(game)
    game.settle()
    game.point("time")
    game.session.clock_ms += game.session.left_ms
    game.wait(0.6)
    assert "The time left" not in " ".join(read(game))


def test_the_focus_reaches_the_clock_and_gets_its_meaning(start):
    game = start(RUSH)
    game.settle()
    for _ in game.scene.targets():
        if game.scene.focused != "time":
            game.key("tab")
    game.wait(0.6)
    assert "The time left" in " ".join(read(game))


def test_each_step_of_the_multiplier_is_heard_once_and_has_its_own_fire(start):
    game = start(RUSH)
    heard = listen(game)
    game.play(*solve(game.session.state).solution[:8])
    assert len(times(heard, "heat")) + 1 == len(set(FIRES)) == game.session.mode.scoring.combo_cap


def test_each_board_has_a_fanfare_and_the_next_design(start):
    game = start(RUSH)
    game.app.change(board="windows")
    heard, designs = listen(game), [game.table.mat_sprite]
    for board in range(2, len(BOARDS) + 1):
        clear_board(game)
        game.wait(0.5)
        assert f"Board {board}" in read(game)
        designs.append(game.table.mat_sprite)
    assert designs[0] == "boards/windows-10x4"
    assert len(set(designs)) == len(BOARDS) == len(times(heard, "fanfare")) + 1


def test_times_up_stays_through_the_players_last_clicks(start):
    game = start(RUSH)
    game.click("TS")
    heard = listen(game)
    game.session.clock_ms = 41_900
    game.until(lambda: game.session.status != "playing")
    for _ in range(3):
        game.tap((400, 300))
        game.wait(0.25)
    game.wait(0.8)
    assert (game.scene.name, len(times(heard, "timeup"))) == ("play", 1)
    assert "0 boards cleared" in read(game)
    game.result()


def test_the_banners_have_room_for_longer_words(start):
    game = start(RUSH)
    speak(PSEUDO)
    game.wait(1.9)
    faults = Proof(game).faults
    clear_board(game)
    game.wait(0.5)
    faults += Proof(game).faults
    game.session.clock_ms += game.session.left_ms
    game.wait(1.5)
    assert faults + Proof(game).faults == []


def test_only_a_race_has_the_races_music(start):
    game, music = start(), {}
    for key in MODES:
        tour.deal(game, key)
        music[key] = game.scene.music
    assert [key for key in music if music[key] == "race"] == ["four-by-ten/rush"]


def test_carpets_closing_run_speeds_up_and_lands_with_its_drum_roll(start):
    game = start(fps=120)
    heard = listen(game)
    tour.last_move(game, "carpet/classic", 12345)
    game.until(lambda: game.scene.view.showing)
    (roll,), landings = times(heard, "crescendo"), times(heard, "thump")[1:]
    gaps = [later - earlier for earlier, later in pairwise(landings)]
    assert len(landings) > 15
    assert gaps[0] > 2 * gaps[-1]
    assert landings[-1] - roll == pytest.approx(1.85, abs=0.05)
