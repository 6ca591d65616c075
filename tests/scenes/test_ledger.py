"""Statistics, Earlier games, and ending a run."""

import pytest

from game.rules import MODES
from game.session.session import Session
from tests.engine.sdl_events import stroke
from tests.storage.games import CARPET, RUSH, begun, cleared, lost, sql, won


@pytest.fixture
def left(start):
    """Earlier games, with deals 23 down to 1 begun, and 104 down to 101 passed over."""
    game = start()
    for deal in (*range(101, 105), *range(1, 24)):
        game.store.saves.save(begun(count=2 * (deal < 100), deal=deal))
    game.store.saves.save(Session(CARPET, 617))
    game = start("carpet/classic")
    game.click("menu", "earlier")
    return game


def deals(game):
    return [int(label.text[1:]) for label in game.labels() if label.text.startswith("#")]


def test_every_earlier_game_is_on_some_page_and_none_is_replayed(left, monkeypatch):
    monkeypatch.setattr(Session, "play", None)
    seen = []
    left.click("close", "earlier")
    for _ in range(3):
        seen += deals(left)
        left.click("older")
    assert seen == [*range(23, 0, -1), *range(104, 100, -1)]
    assert deals(left) == seen[:10]


def test_pages_turn_by_key_wheel_and_tab_and_the_oldest_game_resumes(left):
    left.key("end", "page down", "page up")
    assert deals(left)[0] == 13
    stroke(4, down=-0.25)
    left.frame()
    assert deals(left)[0] == 23
    left.click("passed-over", "earlier-3")
    assert (left.scene.name, left.session.deal, left.session.cursor) == ("play", 1, 2)


def test_an_unreadable_earlier_game_leaves_the_list_and_is_announced(left, tmp_path):
    sql(tmp_path / "data", "UPDATE games SET moves = 'nonsense' WHERE deal = 23")
    left.click("earlier-1")
    assert (deals(left)[0], "couldn’t be read" in left.caption) == (22, True)


def test_statistics_shows_times_form_and_every_mode_and_resets_one(start):
    game = start()
    played = [won(1, ms=1000), lost(seed=1), won(2, ms=2000)]
    for session in played:
        game.store.saves.save(session)
    game.app.routes.statistics(CARPET)
    total = sum(session.clock_ms for session in played) // 1000
    times = {f"{seconds // 60:.0f}:{seconds % 60:02.0f}" for seconds in (total, total // 3)}
    assert {*times, "67%", "2 won of 3"} <= set(game.words().split("\n"))
    stamps = [getattr(widget, "sprite", "") for widget in game.scene.widgets]
    assert [name[7:] for name in stamps if name in ("ledger/won", "ledger/lost")] == [
        *("won", "lost", "won")
    ]
    for key in MODES:
        game.click(key)
        assert ("67%" in game.words()) == (key == CARPET.key)
    game.key("page down")
    game.click("reset", "confirm")
    assert "67%" not in game.words() and "Finished games will show here." in game.words()


def test_the_win_rate_follows_the_last_ten_games(start):
    store = start().store
    for session in (*(lost() for _ in range(10)), *(won() for _ in range(5))):
        store.saves.save(session)
    assert store.records.statistics(CARPET).win_rates[-7:] == [0, 0, 0.1, 0.2, 0.3, 0.4, 0.5]


@pytest.fixture
def running(start):
    game = start()
    game.app.routes.resume(cleared(1))
    game.settle()
    return game


def record(game):
    results = game.store.records
    return results.statistics(RUSH).streak, [entry.score for entry in results.top_ten(RUSH)]


def test_end_run_goes_to_the_result_and_keeps_the_score(running):
    run = running.session
    running.click("menu", "end-run")
    running.result()
    assert (running.session, run.status, record(running)) == (run, "won", (1, [run.score]))


@pytest.mark.parametrize("way", ["new", "restart"])
def test_a_run_is_left_with_no_question_and_then_counts_and_waits(running, way):
    run = running.session
    running.click("menu", way)
    assert running.scene.name == "play"
    assert (running.session.cursor, record(running)) == (0, (1, [run.score]))
    running.click("menu", "earlier", "earlier-1")
    assert running.session.id == run.id


@pytest.mark.parametrize("code", ["carpet/classic/617", "four-by-ten/rush/5"])
def test_with_no_run_to_end_nothing_is_offered(start, code):
    game = start(code)
    game.click("menu")
    assert "end-run" not in game.scene.targets()
    game.click("new")
    assert game.scene.name == "play"
