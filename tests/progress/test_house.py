"""The house's scores are real games, and give way to the player's."""

import json

import pytest

from game.progress import house
from game.rules import MODES
from game.tools.house import HOUSES, ten_games
from tests.storage.games import CARPET


@pytest.mark.parametrize("key", MODES)
def test_each_mode_has_ten_scores_that_its_model_players_make_again(key):
    games, (_, players) = json.loads(house.DATA_FILE.read_bytes())[key], HOUSES[key]
    scores = [each.score for each in house.scores(MODES[key])]
    assert scores == sorted(set(scores), reverse=True) and len(scores) == 10
    for score, name, deal in games:
        if name != "planner":  # too slow
            game = players[name].play_deal(MODES[key], deal)
            assert (game.score, game.is_ranked) == (score, True), "run `python -m game.tools.house`"


def test_the_maker_picks_the_shipped_games_again():
    key = "four-by-ten/classic"
    assert list(map(list, ten_games(MODES[key]))) == json.loads(house.DATA_FILE.read_bytes())[key]


def test_they_fill_the_empty_places_and_the_next_ones_to_beat_go_last():
    ladder = house.scores(CARPET)
    assert set(house.beside(CARPET, [])) == set(ladder)
    assert set(house.beside(CARPET, [1] * 7)) == set(ladder[7:])
    assert set(house.beside(CARPET, [ladder[2].score + 1] * 7)) == set(ladder[:3])
    assert house.beside(CARPET, [1] * 10) == []
