"""The puzzles' page, and the lessons that it opens."""

from random import Random

import pytest

from game.progress.puzzles.catalogue import puzzles
from game.progress.puzzles.lessons import LESSONS
from game.progress.puzzles.standing import ENOUGH, PLACING, Standing, Try
from game.progress.puzzles.themes import theme_lesson, theme_name
from game.progress.stalls import STALLS
from game.scenes.ledger import charts
from game.scenes.lesson.picture import RIGHT, WRONG, marks
from game.text.formats import number
from game.ui.layout import Box
from tests.storage.tries import store_many, tried


@pytest.fixture
def game(start):
    game = start(fps=10).stop_painting()
    game.settle()
    return game


def said(game):
    return " ".join(game.words().split())


def opened(game):
    game.app.routes.puzzles()
    game.settle()
    return [widget.label for widget in game.scene.described()]


def chosen(game, *targets):
    """The occasion that these clicks lead to."""
    played = []
    game.app.routes.play = played.append
    game.click(*targets)
    [attempt] = played
    return attempt


def test_statistics_leads_to_a_page_that_invites_the_first_try(game):
    game.click("stats", "puzzles")
    assert game.scene.name == "puzzles"
    assert game.scene.buttons["next"].label == "First puzzle"
    assert "model players, not from people" in said(game)
    assert not {"rating", "chart", "strongest", "weakest"} & game.scene.targets().keys()
    assert chosen(game, "next") == game.store.puzzles.next_try()
    game.key("escape")
    assert game.scene.name == "statistics"


def test_the_figures_are_those_of_the_stored_tries(game):
    for puzzle, solved in zip(puzzles().values(), (1, 1, 1, 0, 1), strict=False):
        tried(game.store, puzzle, solved)
    labels = opened(game)

    def beside(words):
        return labels[labels.index(words) + 1]

    assert number(round(game.store.puzzles.standing().rating.value)) in labels
    assert "Finding your level: 5 / 10" in labels
    assert [*map(beside, ("Tried", "Solved", "Most in a row"))] == ["5", "4", "3"]
    assert beside("Solve 10 puzzles") == "4 / 10"
    assert beside("Solve 5 puzzles in a row") == "1 / 5", "it takes a run that is still going"


def test_practice_alone_gives_no_rating(game):
    puzzle = next(iter(puzzles().values()))
    tried(game.store, puzzle, theme=puzzle.themes[0])
    assert "900" not in opened(game) and "chart" not in game.scene.targets()


def test_a_damaged_day_only_goes_unnamed(game):
    store_many(game.store.database, 3)
    game.store.database.execute("damage", "UPDATE results SET day = x'ff'")
    assert "Finding your level: 3 / 10" in opened(game)


def test_strongest_and_weakest_wait_for_enough_tries():
    def tries(theme, solved):
        found = (it for it in puzzles().values() if theme in it.themes)
        return [Try(it.id, solved) for it in found][:ENOUGH]

    good = tries("last-place", True)
    bad = tries("steer-the-stock", False)
    assert len(good + bad) >= PLACING
    assert Standing(good + bad[1:]).strongest_and_weakest == ()
    assert Standing(good + [it._replace(solved=True) for it in bad]).strongest_and_weakest == ()
    standing = Standing(good + bad)
    strongest, weakest = (standing.themes[theme] for theme in standing.strongest_and_weakest)
    assert (strongest.share, weakest.share) == (1, 0)


def test_the_weakest_theme_opens_its_lesson(game):
    store_many(game.store.database, 100)
    opened(game)
    game.click("weakest")
    weakest = game.store.puzzles.standing().strongest_and_weakest[1]
    assert (game.scene.name, game.scene.trace_fields()) == ("lesson", {"theme": weakest})
    assert theme_name(weakest) in said(game) and theme_lesson(weakest) in said(game)


@pytest.mark.parametrize("way", [["practise/last-place"], ["lesson/last-place", "practise"]])
def test_practice_keeps_to_its_theme(game, way):
    opened(game)
    attempt = chosen(game, *way)
    assert attempt.theme == "last-place" and "last-place" in attempt.puzzle.themes


def test_a_twists_theme_waits_for_the_journey(game):
    opened(game)
    game.click("practise/follow-the-beam")
    assert game.scene.name == "puzzles" and "once the Journey has taught" in game.caption
    game.click("lesson/follow-the-beam")
    assert "practise" not in game.scene.targets() and "Journey has taught" in said(game)
    game.click("close", "close")
    session = (stall := next(it for it in STALLS.values() if it.mode.name == "mirrors")).start()
    for move in stall.proof:
        session.play(move)
    game.store.saves.save(session)
    opened(game)
    assert chosen(game, "practise/follow-the-beam").mode.name == "mirrors"


def test_the_players_own_moves_are_mentioned_only_while_some_wait(game):
    store_many(game.store.database, 2)
    assert not any("your own games" in label for label in opened(game))
    game.store.database.execute("slips", "UPDATE results SET slip = 'own-' || number || '-up-draw'")
    assert "2 moves from your own games will come back as puzzles." in opened(game)


@pytest.mark.parametrize("lesson", LESSONS.values(), ids=LESSONS)
def test_a_lesson_marks_both_of_its_moves(lesson):
    assert set(marks(lesson).values()) == {RIGHT, WRONG}


@pytest.mark.parametrize("count", [1, 3, 41, 1500])
def test_the_chart_holds_every_rating_between_a_few_round_lines(count):
    rng, box = Random(count), Box((0, 0, 600, 240), 1)
    values = [rng.gauss(1200, 300) for _ in range(count)]
    levels = charts.round_levels(values)
    assert 2 <= len(levels) <= 5
    assert all(0 < charts.height_of(box, value, levels) < box.height for value in values)
    drawn = charts.ratings(box, [(value, True) for value in values], levels)
    assert drawn.count("<circle") == (count if count <= 40 else 1)
    assert f'cy="{charts.height_of(box, values[-1], levels)}"' in drawn
