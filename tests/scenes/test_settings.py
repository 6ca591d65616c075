import pytest

from game.progress.journey import Visit
from game.progress.stalls import STALLS
from game.rules import parse_card


def change(game, *targets):
    game.click("menu", "settings", *targets, "close")
    game.key("escape")
    game.settle()


def figures_drawn(game, monkeypatch):
    drawn = []
    with monkeypatch.context() as patch:
        patch.setattr(game.app.ui.text, "counter", lambda text, *_, **__: drawn.append(text))
        game.screenshot()
    return drawn


def test_the_bold_deck_and_the_mirror_change_a_game_in_play(start):
    game = start("carpet/classic/617")
    game.play("draw")
    change(game, "bold", "mirror")
    assert game.table.theme.face_sprite(parse_card("9H")) == "cards-bold/9H"
    assert game.spot("menu")[0] < 400 < game.spot("stock")[0]
    game.play("draw")
    assert game.moves == "draw draw"


def test_the_clock_and_the_score_can_be_hidden(start, monkeypatch):
    game = start("four-by-ten/classic/617")
    game.settle()
    before = figures_drawn(game, monkeypatch)
    assert "0" in before
    assert any(":" in figure for figure in before)
    change(game, "show_clock", "show_score")
    after = figures_drawn(game, monkeypatch)
    assert "0" not in after
    assert not any(":" in figure for figure in after)


@pytest.mark.parametrize(("code", "hidden"), [("four-by-ten/rush/1", set()), ("", {"score"})])
def test_a_race_keeps_its_clock(start, code, hidden):
    game = start(code)
    game.app.change(show_clock=False, show_score=False)
    if not code:
        game.app.routes.play(next(visit for visit in map(Visit, STALLS.values()) if visit.is_timed))
    assert game.table.hidden == hidden
