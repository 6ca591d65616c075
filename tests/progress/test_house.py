"""The house's scores are real games, and give way to the player's."""

import json

import pytest

from game.progress import house
from game.rules import MODES
from tests.benchmarks.house import houses
from tests.storage.games import CARPET


@pytest.mark.parametrize("key", MODES)
def test_each_mode_has_ten_scores_that_its_model_players_make_again(key):
    games, (_, players) = json.loads(house.DATA_FILE.read_bytes())[key], houses()[key]
    scores = [each.score for each in house.scores(MODES[key])]
    assert scores == sorted(set(scores), reverse=True) and len(scores) == 10
    for score, player, deal in games:
        if player != "planner":  # too slow
            assert players[player](deal) == score, "run `python -m tests.benchmarks.house`"


def test_they_fill_the_empty_places_and_the_next_ones_to_beat_go_last():
    ladder = house.scores(CARPET)
    assert set(house.beside(CARPET, [])) == set(ladder)
    assert set(house.beside(CARPET, [1] * 7)) == set(ladder[7:])
    assert set(house.beside(CARPET, [ladder[2].score + 1] * 7)) == set(ladder[:3])
    assert house.beside(CARPET, [1] * 10) == []
