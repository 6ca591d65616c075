import pytest

from game.rules import MODES
from game.rules.run import ACCEPT, LEAVE, RAISE, RETIRE, STAY, choose_trader, terms
from game.session.session import Session
from game.table.games.registry import spec_for
from tests import runs

ENDINGS = spec_for(MODES[runs.TRADERS]).endings


def ended(game, session):
    game.app.routes.resume(session)
    game.result()
    game.until(lambda: game.scene.narrator.line is not None, seconds=600)
    game.wait(0.2)
    return game


def then(session, *moves):
    for move in moves:
        session.play(move)
    return session


@pytest.mark.parametrize(
    ("make", "title", "detail"),
    [
        (lambda: runs.miss(runs.meet(runs.opened(), 2)), "Price missed", "Round 3 of 9"),
        (lambda: then(runs.meet(runs.opened(), 9), RETIRE), "You retired!", "Round 9 of 9"),
        (lambda: then(runs.meet(runs.opened(), 11), RETIRE), "You retired!", "Reached round 11"),
        (lambda: runs.miss(runs.meet(runs.opened(), 9)), "Dawn breaks!", "Reached round 10"),
    ],
)
def test_the_result_says_how_a_run_ended_and_keeps_its_ways_on(start, make, title, detail):
    game = ended(start(), make())
    assert title in game.words() and detail in game.words()
    assert game.scene.outcome.result.won == (title != "Price missed")
    assert {"next", "again", "replay", "select", "story"} <= game.scene.targets().keys()
    assert ("best removal" in game.caption) == (title == "You retired!")


@pytest.mark.parametrize(
    ("make", "detail", "lacked"),
    [
        (lambda: Session(MODES[runs.TRADERS], 5), "", "9 prices were"),
        (lambda: then(Session(MODES[runs.TRADERS], 5), choose_trader("cook")), "", "9 prices were"),
        (runs.opened, "Round 1 of 9", "9 prices were"),
        (lambda: runs.meet(runs.opened(), 8), "Round 8 of 9", "1 price was"),
        (lambda: then(runs.meet(runs.opened(), 2), LEAVE), "Round 3 of 9", "7 prices were"),
        (lambda: then(runs.meet(runs.opened(), 2), LEAVE, ACCEPT), "Round 3 of 9", "points short"),
    ],
)
def test_a_run_ended_at_any_stage_says_what_was_left(make, detail, lacked):
    session = make()
    session.stop()
    assert ENDINGS.detail(session) == detail
    assert lacked in ENDINGS.shortfall(session)[0]


@pytest.mark.parametrize("moves", [(), (STAY,), (STAY, LEAVE), (STAY, LEAVE, ACCEPT)])
def test_a_run_ended_after_the_ninth_price_is_a_win_with_no_missed_line(start, moves):
    session = then(runs.meet(runs.opened(), 9), *moves)
    session.stop()
    game = ended(start(), session)
    assert game.scene.outcome.result.won and "Run ended" in game.words()
    game.click("story")
    assert "line" not in game.scene.targets()


def test_after_a_loss_the_story_opens_on_the_line_and_steps_through_it(start):
    session = runs.miss(runs.opened())
    for at, step in enumerate(session.steps):  # so high that it takes several moves
        session.steps[at] = runs.altered(step, price=3 * step.state.price)
    game = ended(start(), session)
    line = game.scene.narrator.line
    assert len(line) > 1 and "The story shows how." in game.caption
    game.click("story")
    game.settle()
    assert game.scene.trace_fields()["line"] == [str(turn.move) for turn in line]
    game.click("later")
    assert game.scene.buttons["step/2"].chosen
    game.click(f"step/{len(line)}")
    assert f"{line[-1].before.points + line[-1].total:,} scored of a price" in game.words()
    game.click("close")
    assert game.scene.name == "result"


def test_finding_no_line_is_not_told_as_proof_and_a_raise_is_named(start):
    session = then(runs.opened(), RAISE)
    asked = terms(session.state).asked
    runs.alter(session, left=1, points=asked)
    game = ended(start(), runs.miss(session, 10**9))
    game.click("story", "line")
    assert f"You scored the {asked:,} first asked" in game.words()
    assert "found no line to the price, though there may be one" in game.words()


def test_the_result_does_not_wait_for_the_search_and_leaving_drops_it(start):
    game = start()
    game.app.routes.resume(runs.miss(runs.opened(), 10**9))
    game.until(lambda: game.scene.name == "result")
    narrator = game.scene.narrator
    assert narrator.line is None
    game.app.routes.title()
    game.until(lambda: not game.app.ui.jobs)
    assert narrator.line is None


def test_a_very_long_run_shows_its_latest_rounds_and_exact_points(start):
    game = ended(start(), runs.grand(rounds=21))
    story = game.scene.narrator.story
    assert game.scene.buttons["about/shares"].label.count("%") == 7
    game.click("story", "build")
    assert f"{story.points:,} points" in game.words()
    assert {f"about/{name}" for name in story.end.charms} <= game.scene.targets().keys()
    game.click("rounds")
    assert "21 prices met · from round 5" in game.words()
    assert f"{story.best.total:,}" in game.words() and "round/22" in game.scene.targets()
