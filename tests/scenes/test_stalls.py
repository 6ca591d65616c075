"""A stall at the table and its result, and the star meter of free play."""

from random import Random

import pytest

from game.engine.graphics.canvas import Canvas
from game.progress import goals
from game.progress.dailies import DailyDeal
from game.progress.goals import GoalState
from game.progress.journey import Visit
from game.progress.stalls import STALLS, STREETS
from game.rules import Card, parse_moves
from game.solver import solve
from game.solver.carpet.sure import sure_move
from game.table.hud.star_meter import StarMeter
from game.tools.players.steady import BY_THE_BOOK
from game.tools.players.visitors import HASTY_WITH_UNDO
from game.ui.theme import SMALLEST_TEXT
from tests import tour

OPEN, MET, FAILED = GoalState
FIRST = STALLS["first-thread"]


def at(start, stall):
    game = start()
    game.app.routes.play(Visit(stall))
    game.settle()
    game.heard = []
    game.app.ui.audio.play = lambda name, *args, **options: game.heard.append(name)
    return game


def states(game):
    return [status.state for status in game.scene.staging.board.statuses]


def a_ten(game):
    return next(move for move in game.session.state.legal_moves() if len(move.cards) == 1)


def win(game, moves):
    tour.skip_ahead(game, moves[:-1])
    game.play(moves[-1])
    game.result()


def test_goals_fail_and_tick_as_it_happens_and_undo_opens_them_again(start):
    game = at(start, FIRST)
    assert (game.caption, game.scene.trace_fields()["moves"]) == (FIRST.lesson, [])
    assert FIRST.name in game.words()
    game.play(a_ten(game))
    assert (states(game), game.heard.count("miss")) == ([OPEN, OPEN, FAILED], 1)
    game.click("undo")
    game.play(*(move for move in FIRST.proof if len(move.cards) == 2))
    assert (states(game), game.heard.count("goal")) == ([OPEN, OPEN, MET], 1)


def test_a_time_goal_fails_with_no_move_made(start):
    game = at(start, FIRST)
    game.session.pass_time(60_000)
    game.wait(1.2)
    assert (states(game), game.heard.count("miss")) == ([OPEN, FAILED, OPEN], 1)


def test_retry_is_instant(start):
    game = at(start, STALLS["shuttle"])
    game.play(STALLS["shuttle"].proof[0])
    game.tap("again")
    game.wait(0.5)
    assert (game.moves, game.app.stack.still) == ("", True)


def test_finish_is_not_offered_while_it_could_cost_a_star(start):
    game = at(start, STALLS["tangled-skein"])
    line = "draw " * 3 + "TS " + "draw " * 6 + "9C 4D 5D JS QS KS 6D 7D 8D TC 3H draw draw"
    tour.skip_ahead(game, parse_moves(line))
    assert (states(game), "finish" in game.scene.targets()) == ([OPEN] * 3, False)
    game.session.coached = True
    tour.skip_ahead(game, [])  # help costs no star, so they are still at stake
    assert "finish" not in game.scene.targets()


def test_finish_leaves_every_open_goal_to_the_player_while_the_stock_lasts(start):
    game, tried = start(), set()
    for stall in (stall for stall in STALLS.values() if stall.mode.game == "carpet"):
        session = stall.start()
        for move in stall.proof:
            session.play(move)
            statuses = zip(stall.goals[1:], goals.judge(stall.goals, session)[1:], strict=True)
            kinds = frozenset(goal.kind for goal, status in statuses if status.state is OPEN)
            if session.state.stock and kinds and kinds not in tried and sure_move(session.state):
                tried.add(kinds)
                game.app.routes.resume(session)
                assert "finish" not in game.scene.targets(), stall.id
                break
    assert {"score"} in tried


def test_finish_does_not_throw_a_keepsake_away(start):
    game = start("carpet/classic/5")
    line = BY_THE_BOOK.play_deal(game.session.mode, 5)
    line.go_to(next(at for at, step in enumerate(line.steps) if step.state.is_settled))
    tour.skip_ahead(game, line.moves)
    game.click("finish")
    assert game.session.status == "won" and game.store.records.feats()["suit-lead"] >= 8


def with_a_combo_at_stake(start):
    """The locked caddy, with only the carpet left, where playing the lowest first loses a star."""
    stall, rng = STALLS["locked-caddy"], Random(1)
    while True:
        line = HASTY_WITH_UNDO.play(stall.start(), rng)
        lowest_first = goals.earned(stall.goals, line)
        line.go_to(next(at for at, step in enumerate(line.steps) if step.state.plays_itself))
        if goals.is_at_stake(stall.goals, line) and not lowest_first & 0b100:
            game = at(start, stall)
            tour.skip_ahead(game, line.moves[:-1])
            game.play(line.moves[-1])
            return game, line


def test_the_last_plays_are_the_players_until_the_goal_is_decided(start):
    game, line = with_a_combo_at_stake(start)
    game.settle()
    assert (game.session.moves, states(game)[2]) == (line.moves, OPEN)
    assert "finish" not in game.scene.targets() and "decides a star" in game.caption
    suit = min(line.state.foundations).suit
    game.play(*(Card(rank, suit) for rank in range(line.state.foundations[suit].rank + 1, 14)))
    assert not game.table.landed and (states(game)[0], states(game)[2]) == (OPEN, MET)
    game.result()
    assert game.store.records.earned()["locked-caddy"] & 0b100
    moves = game.session.moves
    game.click("replay")
    game.until(lambda: game.scene.session.status == "won", seconds=120)
    assert game.scene.session.moves == moves


def test_a_replay_keeps_an_order_that_the_finish_would_not_choose(start):
    game = start("carpet/classic/1")
    session = game.session
    for move in solve(session.state).solution:
        session.play(
            max(session.state.legal_moves(), key=str) if session.state.plays_itself else move
        )
    game.app.routes.replay(session)
    game.until(lambda: game.scene.name == "replay" and game.scene.session.status == "won", 120)
    assert game.scene.session.moves == session.moves


def test_the_counter_of_quick_removals_falls_when_they_lapse(start):
    game = at(start, STALLS["spinning-wheel"])
    tour.skip_ahead(game, STALLS["spinning-wheel"].proof[:1])
    game.play(STALLS["spinning-wheel"].proof[1])
    game.until(lambda: game.session.clock_ms > game.session.step.ms + 2700)
    assert game.scene.staging.board.statuses[2].progress != "0/6"
    game.wait(0.5)
    assert game.scene.staging.board.statuses[2].progress == "0/6"


def test_a_puzzles_stock_is_face_up_and_every_corner_shows(start):
    longest = max(STALLS.values(), key=lambda s: s.open_stock * len(s.start().state.stock))
    game = at(start, longest)
    poses = [game.table.rest[card] for card in game.session.state.stock]
    others = [*game.table.layout.cells, game.table.layout.waste, game.table.layout.areas["count"]]
    assert all(pose.face == 1 and pose.rect.collidelist(others) < 0 for pose in poses)
    assert len({pose.rect.topleft for pose in poses}) == len(poses) > 12


@pytest.mark.parametrize("size", [(800, 600), (1920, 1080), (1080, 1920)], ids=str)
def test_every_stalls_name_goals_and_lesson_fit(start, monkeypatch, size):
    game = start()
    monkeypatch.setattr(Canvas, "size", size)
    ui = game.app.ui
    ui.measure()
    for stall in STALLS.values():
        game.app.routes.play(Visit(stall))
        for label in (*game.labels(), *game.scene.staging.board.labels()):
            lines, style = label.fitted(ui)
            assert style.size >= SMALLEST_TEXT and ui.text.fits(lines, style, label.rect), label
            assert ui.text.width(max(lines, key=len), style) <= label.rect.width, label


def test_stars_add_up_over_tries_and_a_prize_waits_to_be_opened(start):
    game = at(start, FIRST)
    win(game, sorted(FIRST.proof, key=lambda move: len(move.cards)))
    assert {"journey", "again", "next", "select", "replay"} <= game.scene.targets().keys()
    assert "2 NEW STARS!" in game.words()
    game.click("again")
    game.session.pass_time(90_000)
    win(game, FIRST.proof)
    assert "1 NEW STAR!" in game.words()
    assert "won before" in game.words()
    game.wait(8)
    assert game.scene.name == "result"
    game.key("return")
    assert game.scene.name == "unlock"
    game.click("close")
    game.key("return")
    assert game.session.occasion == STREETS[0].road[1].key


def test_a_click_skips_the_count_and_the_result_comes_to_rest(start):
    game = at(start, FIRST)
    game.play(*FIRST.proof)
    game.until(lambda: game.scene.view.showing)
    game.key("space")
    game.until(lambda: game.scene.name == "result")
    game.tap((40, 300))
    game.wait(6)  # for the breeze in the city to die down
    assert "best" not in game.heard
    assert game.frames_drawn(1) == 0


def test_a_lost_stall_offers_retry_first_and_the_map(start):
    game = at(start, STALLS["tangled-skein"])
    game.lose()
    game.result()
    assert {"journey", "take-back", "undo", "next"} <= game.scene.targets().keys()
    game.key("return")
    assert (game.session.occasion, game.moves) == (STALLS["tangled-skein"].key, "")


def test_time_is_up_shows_no_win_bonus(start):
    game = start("four-by-ten/rush/2")
    session = game.session
    while not session.step.boards:
        session.play(session.state.legal_moves()[0])
    session.pass_time(session.left_ms - 100)
    game.app.routes.resume(session)
    game.result()
    assert {"Time’s up", "Boards cleared"} <= set(game.words().splitlines())
    assert "Win" not in game.words().splitlines()
    assert "Win bonus" not in game.words()


def test_a_dailys_result_can_be_copied(start, monkeypatch):
    copied = []
    monkeypatch.setattr(
        "game.engine.desktop.clipboard.copy", lambda text: copied.append(text) or True
    )
    game = start()
    game.app.routes.play(DailyDeal(FIRST.mode, game.today))
    win(game, solve(game.session.state).solution)
    game.click("copy")
    assert game.session.mode.code(game.session.deal) in copied[0]
    game.click("calendar")
    assert game.scene.name == "calendar"


def test_the_meter_counts_the_win_bonus_and_marks_the_best(start):
    game = start()
    tour.last_move(game, "four-by-ten/classic")
    best = game.session.score
    tour.deal(game, "four-by-ten/classic", 3)
    (meter,) = (part for part in game.table.parts if isinstance(part, StarMeter))
    assert (meter.figure, meter.best, meter.along(meter.points.value)) == ("3,500 to go", best, 0)
    game.settle()
    game.play(a_ten(game))
    assert meter.figure == "3,475 to go"
    assert 0 < meter.along(4500) < meter.along(7700) < meter.along(best) < 1
