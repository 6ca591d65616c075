from dataclasses import replace
from itertools import permutations

import pytest

from game.rules import MODES
from game.rules.jobs import finish
from game.rules.run import ACCEPT, BASE, LEAVE, RAISE, RETIRE, Effect, Score, ScoreStep, terms
from game.session.missed_line import missed_line
from game.session.session import Session
from game.session.shares import shares
from game.session.story import story_of
from game.solver.haggle import line_to_the_price
from tests import runs
from tests.rules.haggle.boards import WON_DEAL, WON_RUN, board

POINTS, MULTIPLIER, TIMES = Effect.POINTS, Effect.MULTIPLIER, Effect.TIMES


def scored(*firings):
    points, multiplier, steps = 20, 1, [ScoreStep(BASE, POINTS, 20, 20, 1)]
    for source, effect, amount in firings:
        points += amount if effect is POINTS else 0
        multiplier += amount if effect is MULTIPLIER else 0
        multiplier *= amount if effect is TIMES else 1
        steps.append(ScoreStep(source, effect, amount, points, multiplier))
    return Score(points * multiplier, tuple(steps))


def test_times_four_counts_as_two_doublings_however_they_come():
    score = scored(("a", POINTS, 20), ("b", MULTIPLIER, 1), ("c", TIMES, 4))
    assert shares([score]) == {"c": 150, "a": 75, "b": 75, BASE: 20}


def test_adders_share_by_what_they_add_in_any_order():
    adders = ("a", MULTIPLIER, 1), ("b", MULTIPLIER, 2), ("c", POINTS, 12), ("d", POINTS, 48)
    for order in permutations(adders):
        assert shares([scored(*order)]) == {"a": 50, "b": 100, "c": 30, "d": 120, BASE: 20}


def test_what_scores_nothing_or_takes_away_has_no_share():
    score = scored(("a", POINTS, 50), ("worn", POINTS, -10), ("purse", Effect.COINS, 3))
    assert shares([score]) == {"a": 40, BASE: 20}
    assert shares([scored(("worn", POINTS, -10))]) == {BASE: 10}
    assert shares([board(rule="free-sample").preview(board().legal_moves()[0])]) == {}


def test_a_score_at_its_limit_is_still_shared_exactly():
    score = scored(("a", POINTS, 10**9 + 7), ("b", TIMES, 10**9 + 9))._replace(total=10**15 - 1)
    assert sum(shares([score] * 99).values()) == 99 * (10**15 - 1)


@pytest.fixture(scope="module")
def won():
    session = Session(MODES["four-by-ten/haggle"], WON_DEAL)
    for move in WON_RUN:
        session.play(move)
    return session


def test_a_won_run_tells_its_points_rounds_and_best_removal(won):
    story = story_of(won)
    assert story.points == won.mode.scoring.breakdown(won.step.tally)["rounds"]
    assert story.points == sum(run.points for run in story.rounds)
    assert [run.round for run in story.rounds] == list(range(1, 10))
    assert "trumpet" in story.shares and "trumpet" not in story.end.charms  # it was sold
    best = story.best
    previews = (
        before.state.preview(step.move).total
        for before, step in zip(won.steps, won.steps[1:], strict=False)
        if step.move.cards
    )
    assert best.before.preview(best.move).total == best.total == max(previews)
    assert not story.missed


def test_a_grand_run_shares_every_point_and_keeps_each_bargain():
    session = runs.grand()
    story = story_of(session)
    assert story.points == session.mode.scoring.breakdown(session.step.tally)["rounds"] > 10**11
    assert {"almanac", BASE} <= story.shares.keys()
    assert [run.bargain for run in story.rounds] == [ACCEPT] * 11 + [RAISE]


def test_the_knack_has_its_share():
    session = runs.opened()
    session.play(ACCEPT)
    runs.alter(session, price=10**9)
    for move in finish(line_to_the_price(replace(session.state, price=600))):
        session.play(move)
    assert story_of(session).share_of("tailor") > 0.25


def test_a_run_that_has_not_scored_has_no_story():
    assert story_of(runs.opened()) is None


def test_no_price_was_missed_in_a_run_that_retired_or_was_stopped():
    retired, stopped = runs.meet(runs.opened(), 9), runs.meet(runs.opened(), 1)
    retired.play(RETIRE)
    stopped.play(LEAVE)
    stopped.stop()
    assert story_of(retired).missed == story_of(stopped).missed == ()


@pytest.mark.parametrize("trader", ["tailor", "well-digger", "cook"])
def test_the_missed_line_meets_the_price_from_the_latest_position_that_has_one(trader):
    session = runs.miss(runs.opened(trader))
    runs_on = [replace(run, price=2 * run.price) for run in story_of(session).missed]
    line = finish(missed_line(runs_on))
    run = line[0].before
    later = runs_on[runs_on.index(run) + 1 :]
    assert later and not any(finish(line_to_the_price(each, 16)) for each in later)
    for turn in line:
        points, run = run.points, run.apply(turn.move)[0]
        assert run.points - points == turn.total
    assert run.in_shop


def test_a_line_against_a_rising_price_ends_where_the_price_is_met():
    run = board("mint-tea", "warm-bread", rule="rising-price")
    for price in range(100, 600, 100):
        *_, last = finish(missed_line([replace(run, price=price)]))
        assert last.before.in_round and last.before.apply(last.move)[0].in_shop


def test_a_price_out_of_reach_has_no_line():
    assert finish(missed_line([board(left=2)])) == ()


@pytest.mark.parametrize(
    ("bargain", "more", "told"), [(RAISE, 0, True), (RAISE, -1, False), (ACCEPT, 0, False)]
)
def test_a_raised_price_is_blamed_only_if_the_first_was_scored(bargain, more, told):
    session = runs.miss(runs.opened(), 10**9, bargain)
    runs.alter(session, points=terms(session.state).asked + more)
    assert story_of(session).overreached is told
