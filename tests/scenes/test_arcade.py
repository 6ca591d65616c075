import itertools
from datetime import timedelta

import pygame
import pytest

from game.engine.desktop import clipboard
from game.rules import MODES, board_deal
from game.solver import daily_deal, solve
from game.table.shows import SHOWS
from game.ui import motion
from game.ui.theme import POPUP
from tests import tour

RUSH = "four-by-ten/rush/1"


@pytest.fixture
def board(monkeypatch):
    """A clipboard of our own."""
    held = [""]
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: held[0])
    monkeypatch.setattr(pygame.scrap, "put_text", lambda text: held.__setitem__(0, text))
    return clipboard


@pytest.fixture
def won(start):
    game = start()
    tour.last_move(game, "four-by-ten/classic")
    game.result()
    return game


def run_out_the_clock(game):
    game.until(lambda: game.session.status != "playing", seconds=120)
    game.result()


def initials(game):
    return [entry.initials for entry in game.store.records.top_ten(game.session.mode)]


def test_a_removal_buys_time_and_less_on_the_next_board(start):
    game = start(RUSH)
    game.win()
    session = game.session
    assert session.state == session.mode.deal(board_deal(1, 1))
    assert session.step.bought_ms == 22 * 2000
    game.play(session.state.legal_moves()[0])
    assert session.step.bought_ms == 22 * 2000 + 1700
    run_out_the_clock(game)
    assert (session.status, session.clock_ms) == ("won", 40_000 + 22 * 2000 + 1700)


def test_a_run_that_scored_enters_the_top_ten_and_one_that_did_not_stays_out(start):
    game = start(RUSH)
    run_out_the_clock(game)
    assert initials(game) == []
    game.click("again", "TS")
    run_out_the_clock(game)
    assert initials(game) == ["YOU"]


def test_clicks_that_run_on_past_the_end_of_a_run_do_not_skip_its_result(start):
    game = start(RUSH)
    game.click("TS")
    game.until(lambda: game.session.left_ms < 500, seconds=60)
    for _ in range(10):
        game.tap((660, 545))
        game.wait(0.4)
    game.result()
    assert (game.session.deal, game.scene.targets()["next"].collidepoint(660, 545)) == (1, True)


def test_the_clock_waits_while_the_next_board_is_dealt(start):
    game = start(RUSH)
    game.win()
    left = game.session.left_ms
    game.wait(1)
    assert game.session.left_ms == left
    game.wait(1)
    assert game.session.left_ms < left


def test_rush_has_no_undo_or_hint(start):
    game = start(RUSH)
    game.click("TS", "undo", "hint")
    assert (game.moves, game.caption) == ("TS", "Rush has no undo or hint.")
    assert game.table.marks.hinted == ()


def test_the_drum_quickens_as_a_run_nears_its_end(start):
    game = start(RUSH)
    beats = []
    game.app.ui.audio.play = lambda name, *_: name == "pulse" and beats.append(game.seconds)
    run_out_the_clock(game)
    assert beats[1] - beats[0] > 2 * (beats[-1] - beats[-2]) > 2 / 3


def test_initials_are_prefilled_changed_at_once_and_remembered(won):
    assert initials(won) == ["YOU"]
    won.click("initials")
    won.key("space", "m")
    won.type("n.m")
    assert (initials(won), won.scene.name, won.app.muted) == (["NM"], "result", False)
    won.type("é")
    assert initials(won) == ["NMÉ"]
    won.key("backspace")
    won.click("initial-1-up", "initial-2-down")
    assert initials(won) == ["OL"]
    won.key("return")
    tour.last_move(won, "four-by-ten/classic", 3)
    assert initials(won) == ["OL", "OL"]


@pytest.mark.parametrize(
    ("text", "signed", "reply"),
    [(" j. r. t.\n", "JRT", ""), ("Jonathan", "YOU", "one to three"), ("x" * 10**6, "YOU", "80")],
    ids=["dotted", "a name", "huge"],
)
def test_pasted_initials(won, board, text, signed, reply):
    board.copy(text)
    won.key("ctrl+v")
    assert initials(won) == [signed]
    assert reply in won.caption


def test_only_a_personal_best_is_celebrated(won):
    assert "BEST SCORE AND TIME!" in won.words()
    tour.deal(won, "four-by-ten/classic")
    for move in solve(won.session.state).solution:
        won.session.pass_time(5000)
        won.play(move)
    won.result()
    assert "BEST SCORE" not in won.words()


def test_the_daily_deal_builds_a_streak_that_a_missed_day_ends(start):
    game = start()
    for days_later, streak in ((0, "1 day"), (1, "2 days"), (2, "1 day")):
        game.today += timedelta(days_later)
        game.app.routes.select()
        game.click("daily/carpet")
        assert game.session.deal == daily_deal(MODES["carpet/classic"], game.today)
        game.win()
        game.result()
        assert f"{streak} in a row" in game.words()


def test_the_daily_deal_and_the_ordinary_game_leave_each_other_alone(start):
    game = start("carpet/classic/12345")
    game.click("2H", "menu", "select", "daily/carpet", "stock", "menu", "select", "carpet/classic")
    assert game.moves == "2H"
    game.click("menu", "select", "daily/carpet")
    assert game.moves == "draw"
    game.key("n")
    assert game.moves == "2H"
    assert game.store.records.statistics(game.session.mode).played == 0


def test_a_copied_code_can_be_pasted_to_play_the_same_deal(start, board):
    game = start("carpet/doormat/408")
    game.click("deal")
    assert board.paste() == "carpet/doormat/408"
    game.click("menu", "select", "choose-deal", "paste", "deal")
    assert game.session.mode.code(game.session.deal) == "carpet/doormat/408"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "missing"),
        ("0", "from 1 to 2,147,483,647"),
        ("carpet/rug/4", "not a mode of that game"),
        ("1; DROP TABLE games", "not a deal number"),
        ("9" * 81, "longer than 80"),
    ],
)
def test_a_bad_deal_names_its_cause(start, text, cause):
    game = start()
    game.click("play", "choose-deal")
    game.type(text)
    if len(text) <= 80:
        game.key("return")
    assert game.scene.name == "choose-deal"
    assert cause in game.words()


def test_a_deal_can_be_picked_with_the_mouse_alone(start):
    game = start()
    game.click("play", "choose-deal", "four-by-ten/blockade", "6", "1", "1", "erase", "7", "deal")
    assert game.session.mode.code(game.session.deal) == "four-by-ten/blockade/617"


def test_the_title_left_alone_plays_a_real_deal_to_its_win_and_stores_nothing(start):
    game = start()
    game.wait(motion.ATTRACT_AFTER + 1)
    demo = game.scene
    assert demo.name == "attract"
    game.until(lambda: game.scene.name == "title", seconds=90)
    assert demo.session.status == "won"
    assert game.store.database.read("SELECT count(*) FROM games") == [(0,)]


@pytest.mark.parametrize("wake", ["click", "key", "move"])
def test_any_input_returns_from_attract_mode(start, wake):
    game = start()
    game.wait(motion.ATTRACT_AFTER + 3)
    game.point((100, 100))
    {"click": game.tap, "key": lambda _: game.key("x"), "move": game.point}[wake]((200, 100))
    game.frame()
    assert game.scene.name == "title"


def test_a_replay_shows_the_same_moves_and_returns_to_the_result(won):
    won.click("replay")
    replay = won.scene
    won.until(lambda: won.scene.name == "result", seconds=60)
    assert (replay.session.moves, replay.session.score) == (won.session.moves, won.session.score)
    assert won.store.records.statistics(won.session.mode).played == 1


@pytest.mark.parametrize("key", ["carpet/classic", "four-by-ten/classic"])
def test_shows_never_repeat_and_the_result_is_stored_before_one_starts(start, key):
    game, shown = start(), []
    for count in range(1, 7):
        tour.last_move(game, key)
        assert game.store.records.statistics(MODES[key]).won == count
        game.until(lambda: game.scene.view.showing)
        shown.append(game.scene.view.show.name)
    assert all(before != after for before, after in itertools.pairwise(shown))


@pytest.mark.parametrize("name", SHOWS)
def test_a_show_moves_for_5_to_8_seconds_and_leads_to_the_result(start, name):
    game = start(size=(640, 480))
    tour.begin_show(game, name)
    began, pictures = game.seconds, set()
    while game.scene.name == "play":
        pictures.add(pygame.image.tobytes(game.screenshot(), "RGB"))
        game.wait(0.5)
    assert 5 <= game.seconds - began <= 8
    assert len(pictures) > 5


def test_the_turning_star_keeps_on_screen_and_clear_of_the_caption(start, monkeypatch):
    game = start(size=(1280, 720))
    tour.begin_show(game, "star")
    show, boxes = game.scene.view.show, []
    monkeypatch.setattr(show.painter, "draw", lambda _, pose: boxes.append(pose.rect))
    for tenth in range(20, 56):  # from when it has formed until it bursts
        show.paint(tenth / 10)
    assert min(box.top for box in boxes) >= 0
    assert max(box.bottom for box in boxes) <= game.scene.caption_area.top


def test_one_spot_shows_one_rising_number_however_many_are_queued(start, monkeypatch):
    game = start("carpet/classic/12345")
    game.settle()
    effects, type_, shown = game.table.effects, game.app.ui.text, []
    for index, text in enumerate(("+1", "+2", "+3")):
        effects.popup(text, POPUP, (100, 100), delay=index * 0.3)
    image = type_.image
    monkeypatch.setattr(
        type_, "image", lambda text, style: shown.append(text) or image(text, style)
    )
    for wait in (0.15, 0.3, 0.3):
        game.wait(wait)
        effects.draw()
    assert shown == ["+1", "+2", "+3"]
