"""A wrong move's cause at the table, and the review's question."""

import pytest

from game.solver import finish, solve
from game.solver.causes import cause_of
from game.table.cause_show import CauseShow
from game.text.causes import cause_sentence
from tests.driver import clicks
from tests.scenes.test_review import BAD_LUCK, BLUNDER, finished, reviewing


def wins(state, move):
    return solve(state.apply(move)[0]).solution is not None


def losing(state):
    return min(state.legal_moves(), key=lambda move: wins(state, move))


def winning(state):
    return solve(state).solution[0]


JAR = ("carpet/jar/60", losing)


def test_a_loss_plays_out_its_cause_and_leaves_the_game_as_it_was(start):
    game = finished(start, *JAR)
    session, moves = game.session, game.moves
    game.click("why")
    assert game.scene.name == "why" and game.caption.startswith("Move 1 · You ")
    show, began = game.scene.show, game.seconds
    game.settle()
    assert game.seconds - began < 5
    assert game.caption == cause_sentence(show.cause)
    assert show.view.table.session.moves == [session.moves[0], *show.cause.line]
    game.key("escape")
    assert (game.scene.name, game.moves, session.assisted) == ("result", moves, False)


def test_bad_luck_has_no_cause(start):
    game = finished(start, *BAD_LUCK)
    game.until(lambda: game.scene.reviewer.found)
    assert "why" not in game.scene.targets()


@pytest.mark.parametrize("reduced", [False, True])
def test_a_cause_shows_in_place_and_a_skip_or_reduced_motion_jumps_to_its_end(start, reduced):
    game = start(JAR[0])
    game.app.ui.reduced_motion = reduced
    table, before = game.table, game.session.state
    game.play(wrong := losing(before))
    state, cause = game.session.state, finish(cause_of(before, wrong, True))
    table.parts.append(show := CauseShow(table))
    show.begin(cause, game.session.moves)
    game.frame()
    assert show.skip() != reduced and not show.skip()
    game.resize((600, 900))
    game.settle()
    assert game.caption == cause_sentence(cause) and game.repaint_changes_nothing()
    assert cause.cards[0] in show.view.table.state.waste and not table.targets()
    show.end()
    assert game.session.state is table.state is state and table.targets()


def test_with_the_win_gone_a_second_hint_shows_why(start):
    game = start(JAR[0])
    game.play(losing(game.session.state))
    game.click("hint")
    game.settle()
    assert game.caption.endswith("Ask again to see why.")
    game.click("hint")
    assert game.scene.name == "why"
    game.click("back")
    assert game.scene.name == "play" and game.session.cursor == 1


@pytest.mark.parametrize(
    "key", ["carpet/jar", "carpet/swap", "carpet/turn", "four-by-ten/hammer", "four-by-ten/blend"]
)
def test_the_review_judges_any_move_that_is_tried_on_its_cards(start, key):
    game = reviewing(start, f"{key}/60", losing)
    scene, moves = game.scene, game.moves
    state = game.session.steps[scene.step].state
    for move in sorted(state.legal_moves(), key=lambda move: wins(state, move)):
        assert scene.trace_fields()["hint"] is None
        game.click(*clicks(move))
        game.settle()
        if wins(state, move):
            break
        assert scene.trace_fields()["answer"] == "wrong" and "why" in scene.targets()
    assert (scene.trace_fields()["answer"], scene.trace_fields()["hint"]) == ("found", str(move))
    assert "You found a move that wins." in game.words() and game.moves == moves


def test_the_review_refuses_an_illegal_try_and_takes_one_by_the_focus(start):
    game = reviewing(start, *BLUNDER)
    scene = game.scene
    game.click(str(max(game.session.steps[1].state.cells)))
    assert "needs" in game.caption and scene.trace_fields()["answer"] == "asked"
    while scene.focused != "stock":
        game.key("tab")
    game.key("right", "left", "return")
    game.settle()
    assert (scene.step, scene.trace_fields()["answer"]) == (1, "found")


def test_a_review_of_a_win_opens_on_the_only_move_and_praises_it(start):
    game = reviewing(start, "four-by-ten/hammer/60", winning)
    state = game.session.steps[game.scene.step].state
    assert sum(wins(state, move) for move in state.legal_moves()) == 1 < len(state.legal_moves())
    assert "it was the only move that kept the win" in game.words()
