from dataclasses import replace

import pytest

from game.rules import DRAW, MODES
from game.scenes.review.notes import note_for
from game.session.session import Session
from game.solver import finish, solve
from game.solver.methods import review
from game.text.reviews import SUMMARIES, verdict_text
from tests import tour
from tests.solver.test_reviews import best, hasty, played

BLUNDER = ("carpet/classic/431129037", hasty, "draw")
BAD_LUCK = ("carpet/doormat/3", best)
WIN = ("carpet/classic/2", best)
BLOCKADE = ("four-by-ten/blockade/2", hasty)


def finished(start, code, choose, first=""):
    """At the result of a game whose last move alone was made on screen."""
    game = start(code)
    states, moves = played(game.session.state, choose, first)
    last = next((at for at, state in enumerate(states) if state.plays_itself), len(moves)) - 1
    tour.skip_ahead(game, moves[:last])
    game.play(moves[last])
    game.result()
    return game


def reviewing(start, *how):
    game = finished(start, *how)
    game.click("review")
    game.settle()
    assert game.scene.name == "review"
    return game


def test_a_blunder_opens_on_its_move_and_asks_before_it_shows_the_better_one(start):
    game = reviewing(start, *BLUNDER)
    fields = game.scene.trace_fields()
    assert (fields["step"], fields["hint"], fields["answer"]) == (1, None, "asked")
    assert "Find a better move here." in game.words() and "Draw first" not in game.words()
    game.click("show")
    fields = game.scene.trace_fields()
    assert (fields["verdict"], fields["step"], fields["hint"]) == ("blunder", 1, "draw")
    assert "You played the 2 of diamonds.\nDraw first: " in game.words()


def test_bad_luck_blames_no_move_and_opens_on_the_worst_draw(start):
    game = reviewing(start, *BAD_LUCK)
    assert game.words().count("Bad luck") == 2
    assert "mistake/1" not in game.scene.targets()
    assert game.scene.trace_fields()["hint"] is None


def test_a_blockade_loss_shows_a_move_that_would_have_won(start):
    game = reviewing(start, *BLOCKADE)
    game.click("show")
    fields = game.scene.trace_fields()
    assert "strands a card" in game.words()
    game.click("try")
    game.play(fields["hint"])
    assert len(game.session.moves) == fields["step"] + 1
    assert solve(game.session.state).solution


def test_the_graph_the_list_and_the_keys_each_pick_a_position(start):
    game = reviewing(start, *BLUNDER)
    scene, last = game.scene, len(game.session.moves)
    game.click("swing/1")
    assert scene.step == scene.review.swings[0].step
    box = scene.targets()["graph"]
    game.drag(box.center, (box.right + 50, box.centery))
    assert scene.step == last
    game.click("later", "try")
    assert game.scene is scene and "Pick an earlier move" in game.caption
    game.key("left", "left")
    assert scene.step == last - 2
    game.tap((box.left + 2, box.bottom - 2))
    game.click("earlier")
    assert scene.step == 0
    game.key("escape")
    assert game.scene.name == "result"


@pytest.mark.parametrize("how", [BLUNDER, WIN], ids=["loss", "win"])
def test_try_from_here_is_a_new_assisted_game_and_the_result_stands(start, how):
    game = reviewing(start, *how)
    before = game.session
    game.click("later")
    step = game.scene.step
    game.click("try")
    assert game.scene.name == "play"
    assert game.session.moves == before.moves[:step]
    assert game.session.assisted and not before.assisted
    assert game.store.records.statistics(before.mode).won == (before.status == "won")


def test_a_game_without_choices_offers_no_review(start):
    game = start()
    tour.last_move(game, "four-by-ten/classic")
    game.result()
    assert "review" not in game.scene.targets()


def test_a_note_blames_only_the_moves_that_were_not_best():
    session = Session(MODES["carpet/runner"], 5)
    states, moves = played(session.state, lambda state: state.legal_moves()[0])
    found = finish(review(states, moves))
    notes = [note_for(found, states, moves, step) for step in range(len(states))]
    for state, note in zip(states, notes, strict=True):
        assert note.better is None or note.better == best(state) != note.played
        assert note.turned is None or (note.turned, note.played) == (state.stock[0], DRAW)
    assert all(notes[mistake.step].better for mistake in found.mistakes) and found.mistakes


def test_every_summary_has_a_verdict():
    found = finish(review([MODES["carpet/classic"].deal(1)], []))
    assert all(verdict_text(replace(found, code=code)) for code in SUMMARIES)


def test_a_review_marks_the_next_try_at_its_deal_but_not_the_game_itself(start):
    game = reviewing(start, *WIN)
    game.click("back", "again")
    stored = game.store.saves.unfinished()
    assert (stored.cursor, stored.assisted) == (0, True)
    assert [entry.assisted for entry in game.store.records.top_ten(game.session.mode)] == [False]
