"""A stall is played in its own street, and every other game at home."""

import pytest

from game.progress.journey import Visit
from game.progress.stalls import STREETS
from tests import tour

TRADES = "weavers", "tilers", "spice", "lanterns", "copper", "stars"


def surroundings(game):
    """The names of the pictures that a frame asks for, and the loop that is playing."""
    game.settle()
    game.wait(2)
    images, asked = game.app.ui.images, []
    get = images.get

    def spy(source, wait=False):
        asked.append(str(source.name))
        return get(source, wait)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(images, "get", spy)
        game.screenshot()
    return asked, game.app.ui.audio._music.playing


@pytest.mark.parametrize(("street", "trade"), list(zip(STREETS, TRADES, strict=True)), ids=TRADES)
def test_a_stall_has_its_streets_mat_skyline_and_music_until_it_is_left(start, street, trade):
    game = start(size=(320, 240), fps=5, sound=True)
    game.until(lambda: not game.app.ui.jobs)
    calm = [each for each in street.stalls if not Visit(each).is_timed]  # a race has its own tune
    for family, mat in ("carpet", "rug"), ("four-by-ten", "board"):
        stall = next(each for each in calm if each.mode.key.startswith(family))
        game.app.routes.play(Visit(stall))
        pictures, music = surroundings(game)
        assert any(f"places/{trade}-{mat}-" in name for name in pictures)
        assert f"dimmed places/{trade}" in pictures and "dimmed city" not in pictures
        assert music == trade
    tour.deal(game, "four-by-ten/classic")
    pictures, music = surroundings(game)
    assert "dimmed city" in pictures
    assert [name for name in pictures if "places/" in name] == []
    assert music == "table"
