"""Where time counts, no card is seen while the clock is stopped."""

import pygame
import pytest

from game.progress.stalls import STALLS
from game.rules import MODES
from game.session.session import Session
from game.solver import solve
from game.storage import Store
from tests import tour
from tests.storage.games import left_by_a_kill

CLASSIC, RUSH = "four-by-ten/classic/1", "four-by-ten/rush/1"
timed = pytest.mark.parametrize("code", [CLASSIC, RUSH])


def faces(game):
    """The cards of the position whose faces a frame would show."""
    table, seen = game.table, []
    table.painter.draw = lambda card, pose, *_: pose.face >= 0.5 and seen.append(card)
    table.draw_cards()
    return [card for card in seen if card in table.rest]


def free_frames(game, seconds):
    """How many frames show a face although the clock hasn't moved."""
    count = 0
    for _ in range(round(seconds * game.fps)):
        before = game.session.clock_ms
        game.frame()
        count += bool(faces(game)) and game.session.clock_ms == before
    return count


def assert_in_play(game):
    game.settle()
    before = game.session.clock_ms
    game.wait(1)
    assert game.session.clock_ms - before == pytest.approx(1000, abs=20)
    assert len(faces(game)) > 30


@timed
@pytest.mark.parametrize("speed", ["relaxed", "swift"])
def test_the_deal_is_face_down_until_the_clock_starts(start, code, speed):
    game = start(code)
    game.app.change(speed=speed)
    tour.deal(game, game.session.mode.key)
    assert free_frames(game, 4) == 0
    assert_in_play(game)


@timed
@pytest.mark.parametrize("cause", ["escape", "f1", "focus", "minimise", "sleep"])
def test_any_stop_hides_the_cards_from_its_first_frame(start, code, cause):
    game = start(code)
    game.click("TS")
    game.settle()
    before = game.session.clock_ms
    if cause == "sleep":
        game.asleep += 3600
    elif cause in ("focus", "minimise"):
        game.send(pygame.WINDOWFOCUSLOST if cause == "focus" else pygame.WINDOWMINIMIZED)
    else:
        game.key(cause)
    game.frame()
    assert faces(game) == []
    assert free_frames(game, 2) == 0
    assert game.session.clock_ms - before < 40

    game.send(pygame.WINDOWFOCUSGAINED)
    if game.scene.name != "play":
        game.key("escape")
    assert free_frames(game, 3) == 0
    assert_in_play(game)


def test_a_face_up_stock_is_hidden_too(start):
    game = start()
    session = Session(MODES["four-by-ten/classic"], 1, open_stock=True)
    game.app.routes.resume(session)
    game.settle()
    assert set(session.state.stock) <= set(faces(game))
    game.key("escape")
    assert faces(game) == []


@timed
def test_a_resumed_game_gives_no_free_look(start, code):
    game = start(code)
    game.click("TS")
    played = int(game.session.clock_ms)
    game = start(code.removesuffix("/1"))
    assert (game.moves, game.session.clock_ms) == ("TS", played)
    assert free_frames(game, 4) == 0
    assert_in_play(game)


@pytest.mark.parametrize("meddle", [None, "resize", "menu", "click"])
def test_the_next_board_is_face_down_until_the_clock_starts(start, meddle):
    game = start(RUSH)
    *moves, last = solve(game.session.state).solution
    tour.skip_ahead(game, moves)
    for card in last.cards:
        game.tap(str(card))
    game.frame()
    assert game.session.step.boards == 1
    if meddle == "resize":
        game.resize((900, 700))
    elif meddle == "menu":
        game.key("escape", "escape")
    elif meddle == "click":
        game.tap((2, 590))
    else:
        game.wait(0.4)  # the old board, whose cards are the new one's too
    assert free_frames(game, 3) == 0
    assert_in_play(game)


@timed
def test_a_click_starts_the_clock_without_waiting(start, code):
    game = start(code)
    game.wait(0.3)
    game.tap((2, 590))
    game.wait(0.3)
    assert game.session.clock_ms > 200
    assert len(faces(game)) == 40


@timed
@pytest.mark.parametrize("seconds", [0.5, 2.5, 20])
def test_a_frozen_window_is_charged_its_time(start, code, seconds):
    game = start(code)
    game.settle()
    before = game.session.clock_ms
    game.seconds += seconds
    game.frame()
    assert game.session.clock_ms - before == pytest.approx(1000 * seconds, abs=210)
    assert game.session.clock_ms - before >= 1000 * seconds - 20


def test_a_run_can_end_in_a_frozen_window(start):
    game = start(RUSH)
    game.click("TS")
    game.seconds += 60
    game.result()
    assert game.session.clock_ms == 42_000


def test_a_killed_run_never_gains_time_and_loses_at_most_a_second(start, tmp_path):
    game = start(RUSH)
    game.click("TS")
    for number, wait in enumerate((0.1, 0.6, 0.7, 4.4, 35.5)):
        game.wait(wait)
        left_on_disk = left_by_a_kill(game.store, tmp_path / f"killed-{number}")
        store = Store(left_on_disk)
        resumed = store.saves.unfinished()
        store.database.close()
        assert 0 <= game.session.left_ms - resumed.left_ms + 1 <= 1001
    assert game.session.left_ms < 1000


@pytest.mark.parametrize("code", ["carpet/classic/1", "four-by-ten/blockade/1"])
def test_where_time_does_not_count_the_cards_stay_in_view(start, code):
    game = start(code)
    game.settle()
    game.send(pygame.WINDOWFOCUSLOST)
    assert free_frames(game, 1) >= game.fps - 1


def test_no_timed_stall_can_be_lost_and_studied_with_its_clock_stopped():
    modes = {stall.mode for stall in STALLS.values() if any(g.is_timed for g in stall.goals)}
    assert {mode.key for mode in modes} == {"four-by-ten/classic"}
    assert all(mode.is_timed for mode in modes)
