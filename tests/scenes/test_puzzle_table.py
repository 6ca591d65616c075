"""Playing a puzzle: its task, the umpire's verdict, and the way to the next."""

from itertools import combinations
from unittest.mock import patch

import pytest

from game.engine.graphics.canvas import Canvas
from game.progress.puzzles import catalogue
from game.progress.puzzles.catalogue import own_puzzle, puzzles
from game.progress.puzzles.occasion import Attempt
from game.progress.puzzles.themes import theme_name
from game.rules import Status
from game.scenes.play.puzzle.places import places
from game.scenes.play.puzzle.standing import phrase
from game.solver import solve
from game.text.causes import cause_sentence
from tests.driver import clicks
from tests.puzzling import BLOCKADE, FACE_DOWN, FACE_UP, KINDS, pick, sit, wrong_move
from tests.scenes.test_layout import SIZES, assert_apart_and_on_screen
from tests.storage.tries import tried


def tries(game):
    return [(each.id, each.solved, each.is_rated) for each in game.store.puzzles.standing().tries]


def solved(game):
    return game.scene.trace_fields()["solved"]


def rush(game, *moves):
    """With no time for the umpire in between."""
    with patch.object(game.app.ui.jobs, "work"):
        for move in moves:
            for target in clicks(move):
                game.tap(target)
                game.wait(0.6)


def test_the_door_leads_through_a_solved_puzzle_to_the_next(start):
    game = start()
    game.click("puzzles")
    game.settle()
    puzzle, fields = game.scene.trial.puzzle, game.scene.trace_fields()
    assert (game.scene.name, fields["puzzle"], fields["solved"]) == ("play", puzzle.id, None)
    assert fields["opening"] == [*map(str, puzzle.opening)]
    assert not {"next", "undo", "redo", "finish", "odds", "lesson"} & game.scene.targets().keys()
    game.key("return", "n", "ctrl+r")
    assert (game.moves, game.scene.trial.puzzle) == ("", puzzle)
    game.play(*puzzle.proof)
    game.until(lambda: solved(game))
    assert tries(game) == [(puzzle.id, True, True)]
    assert game.scene.trial.change > 0 and theme_name(puzzle.themes[0]) in game.words()
    began = game.seconds
    game.key("return")  # while the rest still plays
    game.settle()
    assert game.scene.trial.puzzle != puzzle and game.seconds - began < 1
    assert game.store.records.statistics(puzzle.mode).played == 0
    assert not game.store.records.feats() and not game.store.preferences.current.taught


@pytest.mark.parametrize("kind", KINDS, ids=str)
def test_a_wrong_move_shows_its_cause_and_a_retry_is_unrated(start, kind):
    game = start()
    puzzle = sit(game, pick(*kind))
    game.play(wrong_move(puzzle))
    game.settle()
    game.frame()
    assert solved(game) is False and game.scene.trial.change < 0
    assert game.caption == cause_sentence(game.scene.cause.cause)
    assert not game.table.targets() and {"next", "again"} <= game.scene.targets().keys()
    game.click("solution")
    game.settle()
    shown = game.scene.solution.game.moves
    assert len(shown) == (puzzle.length if puzzle.open_stock else 1) and game.caption
    assert game.moves == str(wrong_move(puzzle))

    game.click("again")
    assert "Tried before" in game.words()
    game.play(*shown if puzzle.open_stock else puzzle.proof)
    began = game.seconds
    game.settle()
    assert (game.scene.name, solved(game), game.scene.trial.change) == ("play", True, 0)
    assert game.table.state.is_won == puzzle.open_stock and game.seconds - began < 5
    assert tries(game) == [(puzzle.id, False, True)]


@pytest.mark.parametrize("kind", KINDS, ids=str)
def test_a_verdict_fits_for_the_left_hand(start, kind):
    game = start()
    game.app.change(mirror=True)
    game.play(wrong_move(sit(game, pick(*kind))))
    game.settle()
    for size in SIZES:
        with patch.object(Canvas, "size", size):
            game.app.ui.measure()
            game.app.stack.arrange()
            where = places(game.table)._asdict()
            del where["task"]  # whose place the verdict takes
            assert_apart_and_on_screen(where, size, size)


def test_a_right_move_with_more_to_find_says_only_that(start):
    game = start()
    puzzle = sit(game, pick(*FACE_UP, shortest=2))
    game.play(puzzle.proof[0])
    game.settle()
    game.key("ctrl+z", "f", "b")
    assert "Good. Keep going." in game.words() and theme_name(puzzle.themes[0]) not in game.words()
    assert (solved(game), game.moves, tries(game)) == (None, str(puzzle.proof[0]), [])


def test_a_try_that_was_cut_off_before_its_ruling_is_judged_when_it_resumes(start):
    game = start()
    puzzle = sit(game, pick(*BLOCKADE))
    rush(game, wrong_move(puzzle))
    assert not game.app.stack.still and not tries(game)
    game.close()
    catalogue.puzzles.cache_clear()
    game = start()
    game.wait(2)
    assert "continue" in game.scene.targets() and not catalogue.puzzles.cache_info().currsize
    game.click("continue")
    game.until(lambda: solved(game) is False)
    assert tries(game) == [(puzzle.id, False, True)]


def test_moves_made_ahead_of_the_umpire_are_dropped(start):
    game = start()
    puzzle = sit(game, pick(*FACE_UP, shortest=3))  # so that a wrong move isn't the game's last
    after = puzzle.start.apply(wrong_move(puzzle))[0]
    rush(game, wrong_move(puzzle), after.legal_moves()[0])
    assert len(game.session.moves) == 2
    game.settle()
    assert (game.moves, game.table.state) == (str(wrong_move(puzzle)), after)


def test_a_right_choice_is_solved_even_if_its_card_jams_the_carpet(start):
    game = start()
    puzzle = sit(game, pick(*FACE_DOWN, longest=1))
    rules, begun = type(puzzle.start), game.session.state
    jammed = property(lambda state: Status.PLAYING if state == begun else Status.LOST)
    with patch.object(rules, "status", jammed):
        rush(game, *puzzle.proof)
        game.app.routes.title()
        game.click("continue")
        game.until(lambda: solved(game) is not None)
    assert tries(game) == [(puzzle.id, True, True)]
    assert "Play" in game.scene.buttons["about/chances"].label


@pytest.mark.parametrize("size", [(800, 600), (600, 1000)])
def test_a_face_down_puzzle_shows_its_whole_waste_and_no_answer(start, size):
    game = start(size=size)
    face_down = (each for each in puzzles().values() if not each.open_stock)
    state = sit(game, max(face_down, key=lambda each: len(each.start.waste))).start
    corners = [game.table.rest[card].rect for card in state.waste]
    assert all(game.table.layout.trays[0].contains(box) for box in corners)
    assert all(abs(a.x - b.x) + abs(a.y - b.y) > a.width / 4 for a, b in combinations(corners, 2))
    assert {"about/unseen", "about/room"} <= game.scene.targets().keys()
    assert not any(game.table.rest[card].face for card in state.stock)
    assert not game.table.marks.playable and game.caption.startswith("Click a card that an arch")


def test_a_hint_says_where_to_look_and_then_the_move_and_costs_the_rating(start):
    game = start()
    puzzle = sit(game, pick(*BLOCKADE, longest=2))
    assert "unrated" in game.scene.buttons["hint"].about
    while solved(game) is None:
        game.click("hint")
        game.settle()
        assert game.scene.trace_fields()["hint"] is None and "Ask again" in game.caption
        game.click("hint")
        game.settle()
        game.play(game.scene.trace_fields()["hint"])
        game.settle()
    assert tries(game) == [(puzzle.id, True, False)] and "after a hint" in game.words()


def test_practice_names_its_theme_and_keeps_to_it(start):
    game = start()
    theme = pick(*FACE_UP).themes[0]
    puzzle = sit(game, pick(*FACE_UP), theme)
    assert game.scene.trace_fields()["puzzle"] == puzzle.id
    assert theme_name(theme) in game.words() and "Practice is unrated." in game.words()
    game.play(*puzzle.proof)
    game.click("next")
    assert tries(game) == [(puzzle.id, True, False)] and game.scene.trial.attempt.theme == theme


def test_the_players_own_mistake_is_one_unrated_move(start):
    game, model = start(), pick(*BLOCKADE)
    puzzle = sit(game, own_puzzle(model.mode, model.deal, model.opening, True))
    assert "From your own game" in game.words() and "unrated" in game.words()
    game.play(wrong_move(model))
    game.click("solution", "again")
    game.play(solve(puzzle.start).solution[0])
    game.settle()
    assert solved(game) and not tries(game)


def test_a_milestone_waits_beside_next_and_the_rating_opens_the_page(start):
    game, last = start(), pick(*FACE_DOWN)
    for puzzle in [each for each in puzzles().values() if each != last][:9]:
        tried(game.store, puzzle)
    game.play(*sit(game, last).proof)
    game.wait(1)
    assert game.scene.default == "next" and "Solve 10 puzzles in a row" in game.caption
    for target, scene in ("prize", "unlock"), ("rating", "puzzles"), ("lesson", "lesson"):
        game.click(target)
        assert game.scene.name == scene
        game.app.routes.close()


def test_a_runs_phrase_rises_and_keeps_to_the_scale():
    tops = [phrase(run)[-1] for run in range(1, 200)]
    assert tops[:5] == [2, 3, 4, 5, 6] and tops[9] > tops[4] and max(tops) == 12


def test_its_name_copies_a_code_that_pick_a_deal_reads(start):
    game, puzzle = start(), pick(*BLOCKADE)
    sit(game, puzzle)
    with patch("game.engine.desktop.clipboard.copy") as copy:
        game.click("deal")
    copy.assert_called_once_with(f"puzzle/{puzzle.id}")
    game.app.routes.select()
    game.click("choose-deal")
    game.type("puzzle/a1aa1")
    game.key("return")
    assert "There is no puzzle with the id “a1aa1”." in game.words()
    game.key("ctrl+a")
    game.type(
        f"Knifflig! „Rätsel #{puzzle.id.upper()}“ habe ich heute nicht geschafft, und du? " * 2
    )
    game.key("return")
    assert game.table.occasion == Attempt.at(puzzle)
