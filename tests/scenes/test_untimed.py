"""Take your time: the clock waits for the player, and the game is marked for good."""

import json

import pygame
import pytest

from game.cli import records as command
from game.progress.journey import Visit
from game.progress.stalls import STALLS
from game.rules import MODES
from game.session.session import PACE_MS
from game.solver import solve
from game.storage import Store
from tests import tour
from tests.driver import clicks
from tests.scenes.test_clock import faces
from tests.storage.games import left_by_a_kill
from tests.storage.moving import move as move_data

CLASSIC, RUSH = "four-by-ten/classic", "four-by-ten/rush"


def unhurried(start, key="", **options):
    game = start(**options)
    game.app.change(untimed=True, reduced_motion=True)
    if key:
        tour.deal(game, key)
    return game


def think_and_play(game, *moves):
    """A minute before each move. The game learns of it as of any frame that took so long."""
    for move in moves:
        game.table.hurry()
        game.until(lambda: game.scene._phases.now.name == "PLAYING")
        game.scene._run_clock(60)
        for target in clicks(move):
            game.table.hurry()
            game.until(lambda: game.table.landed and game.table.face_up.still)
            game.scene.activate(target)


def test_every_timed_goal_is_met_at_a_minute_a_move(start):
    game, timed = unhurried(start), [it for it in STALLS.values() if Visit(it).is_timed]
    assert len(timed) >= 15
    for stall in timed:
        game.app.routes.play(Visit(stall))
        think_and_play(game, *stall.proof)
    assert game.store.records.career().earned == {stall.id: 0b111 for stall in timed}


def test_the_same_player_misses_them_without_it(start):
    game, stall = start(), STALLS["spinning-wheel"]
    game.app.routes.play(Visit(stall))
    think_and_play(game, *stall.proof)
    assert game.store.records.career().earned == {stall.id: 0b001}


def test_rush_ends_by_its_moves_and_has_its_stars_and_keepsakes_in_reach(start):
    game = unhurried(start, RUSH)
    session = game.session
    while session.status == "playing":
        think_and_play(game, solve(session.state).solution[0])
    assert (session.status, session.step.boards) == ("won", 7)
    assert MODES[RUSH].stars(session.score) == 3
    assert game.store.records.feats()["boards"] == 7
    game.result()
    assert game.words().count("untimed") == 2  # on the receipt, and in the top ten


def test_the_clock_stands_with_the_cards_in_view_even_without_the_focus(start):
    game = unhurried(start, RUSH)
    game.play("TS")
    game.wait(4)
    game.send(pygame.WINDOWFOCUSLOST)
    game.wait(1)
    assert (game.session.clock_ms, game.scene.name) == (PACE_MS, "play")
    assert len(faces(game)) > 30


def test_an_undo_gives_its_time_back_and_keeps_the_combo(start):
    game = unhurried(start, CLASSIC)
    line = solve(game.session.state).solution
    think_and_play(game, *line[:4])
    game.key("ctrl+z", "ctrl+z", "ctrl+z")
    assert game.session.clock_ms == PACE_MS
    think_and_play(game, line[1])
    assert game.session.step.tally.combo == 2


def test_one_look_marks_a_game_through_a_kill_and_switching_it_off(start, tmp_path):
    game = start(f"{CLASSIC}/2")
    game.play(solve(game.session.state).solution[0])
    game.click("menu", "settings", "untimed", "close")
    assert not faces(game)
    game.key("escape")
    game.settle()
    store = Store(left_by_a_kill(game.store, tmp_path / "killed"))
    assert store.saves.unfinished().untimed
    store.database.close()
    game.app.change(untimed=False)
    game = start(CLASSIC)
    game.settle()
    before = game.session.clock_ms
    game.wait(1)
    assert game.session.clock_ms - before == pytest.approx(1000, abs=40)
    tour.skip_ahead(game, solve(game.session.state).solution[:-1])
    game.win()
    assert [result.untimed for result in game.store.records.top_ten(MODES[CLASSIC])] == [True]


def test_a_win_is_marked_everywhere_and_sets_no_best_time(start, tmp_path, capsys):
    game, mode = unhurried(start, CLASSIC), MODES[CLASSIC]
    think_and_play(game, *solve(game.session.state).solution)
    game.result()
    assert game.words().count("untimed") == 2
    assert game.store.records.feats()["quick-win"]
    assert game.store.records.fastest(mode) == []
    other = Store(tmp_path / "other")
    move_data(game.store, other)
    other.database.close()
    command.run(["--json", "--data-dir", str(tmp_path / "other")])
    [entry] = json.loads(capsys.readouterr().out)["modes"][CLASSIC]["top_ten"]
    assert (entry["untimed"], entry["assisted"]) == (True, False)


def test_a_game_in_which_time_never_counts_is_not_marked(start):
    game = unhurried(start, "carpet/classic")
    game.play("draw")
    game.wait(2)
    assert not game.session.untimed
    assert game.session.clock_ms > 2000


def test_a_caption_stays_until_the_player_goes_on(start):
    game = unhurried(start, "carpet/classic", fps=5)
    game.settle()
    game.app.captions.notify("A notice")
    game.app.captions.reply("A reply")
    game.wait(10)
    assert game.caption == "A reply"
    game.key("tab")
    game.wait(1)
    assert game.caption == "A notice"
    game.key("tab")
    game.frame()
    assert game.caption not in ("A reply", "A notice")
