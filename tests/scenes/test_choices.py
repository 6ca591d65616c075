"""The choices that mattered, in the review, on the receipt and in Statistics."""

from game.rules import MODES
from tests.scenes.test_review import BLUNDER, WIN, finished, reviewing
from tests.solver.test_reviews import best

FLAWLESS = ("carpet/runner/3", best)


def test_a_game_with_no_choice_says_so_and_has_a_track_in_place_of_its_graph(start):
    game = reviewing(start, *WIN)
    words, track = game.words(), game.scene.targets()["graph"]
    assert "held no choice" in words and "never fell below" in words
    assert "played well" not in words and "CHANCE TO WIN" not in words
    game.drag(track.center, track.midright)
    assert game.scene.step == len(game.session.moves)


def test_a_slip_is_set_against_the_sound_moves(start):
    assert "moves were sound" in reviewing(start, *BLUNDER).words()


def test_a_flawless_win_is_sealed_reviewed_once_charted_and_then_idle(start):
    game = finished(start, *FLAWLESS)
    game.until(lambda: "about/flawless" in game.scene.buttons and not game.app.ui.jobs)
    assert game.caption == "Flawless · You found all 4 choices that mattered."
    game.click("review")
    game.click("choice/1")
    assert game.scene.step in [choice.step for choice in game.scene.review.choices]
    game.scene.routes.statistics(MODES["carpet/runner"])
    game.settle()
    assert game.scene.buttons["choices"].label == "Choices found 100%"
    game.click("four-by-ten/rush")
    assert "Choices found" not in game.words()
    game.wait(2)
    assert not game.app.ui.jobs and game.frames_drawn(1) == 0


def test_a_second_try_at_the_deal_earns_no_seal(start):
    game = finished(start, *FLAWLESS)
    game.close()
    game = finished(start, *FLAWLESS)
    game.until(lambda: game.scene.reviewer.found and game.scene.still)
    game.wait(1)
    assert game.caption == "You found all 4 choices that mattered."
