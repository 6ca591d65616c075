import pytest

from game.progress import goals
from game.progress.goals import GoalState, GoalStatus
from game.progress.journey import Visit
from game.progress.stalls import STALLS
from tests import tour
from tests.proofreading import Proof


@pytest.fixture
def just_short(monkeypatch):
    status = GoalStatus(GoalState.FAILED, "3,950/4,000")
    score = goals.KINDS["score"]._replace(judge=lambda *_: status)
    monkeypatch.setitem(goals.KINDS, "score", score)
    return status.progress


def test_a_score_goals_figure_stays_whole_at_the_table_and_on_the_receipt(start, just_short):
    game, stall = start(size=(800, 600)), STALLS["eclipse"]
    game.app.routes.play(Visit(stall))
    game.settle()
    assert Proof(game).faults == []
    tour.skip_ahead(game, stall.proof)
    game.wait(14)
    assert just_short in game.words()
    assert Proof(game).faults == []
