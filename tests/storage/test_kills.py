"""A few of the kills that `python -m tests.benchmarks.kills` makes by the hundred."""

from random import Random

import pytest

from tests.benchmarks import kills
from tests.storage.games import CARPET, begun


def test_a_kill_loses_no_move_that_was_shown(tmp_path):
    totals = kills.run(4, tmp_path)
    assert totals["moves shown"] > 0
    assert totals["kills in shop"] == 1


def test_a_kill_after_the_closing_loses_no_win(folder, tmp_path):
    assert kills.kill(folder, tmp_path / "trace", "retire", Random(1)) > 9


def test_the_check_notices_a_lost_move(store, folder):
    store.saves.save(game := begun())
    moves = game.summary()["moves"]
    kills.check(folder, CARPET.key, {game.deal: moves})
    with pytest.raises(AssertionError):
        kills.check(folder, CARPET.key, {game.deal: [*moves, "draw"]})
