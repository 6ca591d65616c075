"""Hints at a stall: where to look, then the move, and what they cost."""

import pytest

from game.progress.aims import Aimer
from game.progress.journey import Visit
from game.progress.stalls import STALLS
from game.rules.modes import TWISTS
from game.rules.moves import WordMove
from game.scenes.review.diagram import tool_mark
from game.solver import finish, solve
from tests import tour
from tests.positions import after

SEAL = "forgoes this stall’s gilt seal"


def first_of(name):
    return next(stall for stall in STALLS.values() if stall.mode.name == name)


def visit(game, stall, moves=()):
    game.app.routes.play(Visit(stall))
    if moves:
        tour.skip_ahead(game, moves)
    game.settle()
    return game


def ask(game):
    game.click("hint")
    game.settle()
    return game.scene.trace_fields()["hint"]


def a_losing_start(name="tiles"):
    """A stall, and moves of which only the last but one loses, so that the game goes on."""
    for stall in (stall for stall in STALLS.values() if stall.mode.name == name):
        start = stall.start().state
        for first in start.legal_moves():
            then = after(start, [first])
            for second in () if solve(then).solution else then.legal_moves():
                if after(then, [second]).legal_moves():
                    return stall, [first, second]
    raise AssertionError("no stall can be lost so")


def lose(game, stall, moves):
    visit(game, stall, moves).lose()
    game.result()
    return game


def test_a_hint_points_first_and_then_shows_the_move(start):
    game = visit(start(), stall := first_of("tiles"))
    assert SEAL in game.scene.buttons["hint"].tip
    assert ask(game) is None
    assert game.caption.endswith("Ask again to see the move.")
    assert [*game.scene.pointer.regions()] and not game.table.marks.hinted
    assert not game.store.records.is_seal_open(stall) and not game.scene.buttons["hint"].tip
    move = ask(game)
    assert move == "+".join(map(str, game.table.marks.hinted)) == ask(game)
    assert not [*game.scene.pointer.regions()]
    game.play(move)
    assert ask(game) is None


@pytest.mark.parametrize("name", ["blend", "hammer", "jar", "swap", "turn"])
def test_hints_alone_earn_three_stars_and_no_seal(start, name):
    game, marks = visit(start(fps=10), stall := first_of(name)), set()
    while game.session.status == "playing":
        ask(game)
        move = next(m for m in game.session.state.legal_moves() if str(m) == ask(game))
        assert set(move.cards) <= set(game.table.marks.hinted)
        if isinstance(move, WordMove):
            assert [*game.scene.pointer.regions()] == [game.scene.targets()[move.word]]
        marks.add(getattr(move, "word", len(move.cards)))
        game.play(move)
    assert {"blend": 3, "hammer": 2}.get(name, name) in marks
    assert (game.store.records.earned(), game.store.records.seals()) == ({stall.id: 0b111}, set())


def test_a_hint_leaves_out_the_goals_that_are_earned(start):
    game = visit(start(), stall := first_of("mirrors"), first_of("mirrors").proof)
    assert game.store.records.seals() == {stall.id}
    visit(game, stall)
    assert not game.scene.buttons["hint"].tip
    assert (ask(game), bool(ask(game))) == (None, True)
    assert "That " not in game.caption


def test_a_hint_says_how_far_back_a_goal_lies(start):
    for stall in (stall for stall in STALLS.values() if stall.mode.key in TWISTS):
        for move in (session := stall.start()).state.legal_moves():
            session.cursor = 0
            session.play(move)
            setback = finish(Aimer(session, stall.proof).setback(stall.goals[1:]))
            if solve(session.state).solution and setback and len(setback.goals) == 1:
                ask(game := visit(start(), stall, [move]))
                lost = f"“{setback.goals[0].text}” is out of reach from here. Undo 1 move"
                assert game.caption.startswith(lost)
                assert ask(game) is None and game.caption.endswith("Ask again to see the move.")
                assert ask(game)
                game.click("undo", "hint")
                game.settle()
                assert "out of reach" not in game.caption
                return
    raise AssertionError("no first move loses a goal")


def test_a_lost_position_says_how_far_to_go_back(start):
    game = visit(start(), *a_losing_start())
    assert ask(game) is None
    assert (
        game.caption
        == "There is no win from here. Undo 2 moves for another chance. Ask again to see why."
    )
    game.click("take-back")
    game.settle()
    assert game.moves == "" and game.scene.trace_fields()["hint"]


def test_a_face_down_stall_points_at_no_unseen_card_and_owns_up_to_looking(start):
    game = visit(start(), STALLS["wool-basket"])
    assert ask(game) is None and not game.scene.pointer.nudge.cards
    assert ask(game) and game.caption.endswith("The coach looked at the stock’s order.")


def test_free_play_of_a_twist_shows_the_move_at_once(start):
    game = start("four-by-ten/mirrors/30")
    assert not game.scene.buttons["hint"].tip
    assert ask(game) == str(solve(game.session.state).solution[0])


@pytest.mark.parametrize("target", ["take-back", "review"])
def test_help_after_a_loss_warns_and_costs_the_seal(start, target):
    stall, moves = a_losing_start()
    game = lose(start(), stall, moves)
    assert SEAL in game.scene.buttons[target].tip and game.store.records.is_seal_open(stall)
    game.click(target)
    game.settle()
    assert not game.store.records.is_seal_open(stall)


def test_undo_and_retry_after_a_loss_keep_the_seal(start):
    stall, moves = a_losing_start()
    game = lose(start(), stall, moves)
    game.click("undo", "again")
    game.play(*stall.proof)
    assert game.store.records.seals() == {stall.id}


@pytest.mark.parametrize("way", ["again", "undo", "relaunch", "map", "review"])
def test_nothing_washes_help_away(start, way):
    stall, moves = a_losing_start()
    game = visit(start(), stall)
    if way == "review":
        lose(game, stall, moves).click("review")
        game.settle()
    else:
        ask(game)
    if way == "undo":
        game.play(moves[0])
    if way in ("again", "undo"):
        game.click(way)
    else:
        game = start() if way == "relaunch" else game
        game.app.routes.journey()
        visit(game, stall)
    game.play(*stall.proof)
    assert (game.store.records.earned(), game.store.records.seals()) == ({stall.id: 0b111}, set())


def test_a_seal_outlasts_later_help(start):
    game = visit(start(), stall := first_of("tiles"), first_of("tiles").proof)
    ask(visit(game, stall))
    game.play(*stall.proof)
    assert game.store.records.seals() == {stall.id}


def test_a_hint_stays_with_its_table(start):
    ask(game := visit(start(), first_of("tiles")))
    words = game.caption
    game.click("help")
    assert not game.caption
    game.click("close")
    assert game.caption == words


def test_the_win_meter_warns_and_costs_the_seal(start):
    game = visit(start(), stall := STALLS["great-loom"])
    game.click("coach")
    assert SEAL in game.scene.buttons["odds"].tip and game.store.records.is_seal_open(stall)
    game.click("odds")
    assert not game.store.records.is_seal_open(stall)


def test_a_review_marks_the_tool_whose_use_lost_the_game(start):
    game = start("carpet/turn/90")
    moves, state = [], game.session.state
    while legal := state.legal_moves():
        moves.append(next((move for move in legal if isinstance(move, WordMove)), legal[0]))
        state = after(state, moves[-1:])
    tour.skip_ahead(game, moves)
    game.result()
    game.click("review")
    game.settle()
    assert "You turned the waste over." in game.words()
    assert tool_mark(game.scene._note)[0] == "close"
    game.screenshot()
