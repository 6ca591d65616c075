"""A table's pictures are ready before play needs them, because painting one stretches a frame."""

import pytest

from game.rules import MODES


@pytest.mark.parametrize(
    ("code", "clicks"),
    [
        ("carpet/classic/12345", "stock 2S stock"),
        ("four-by-ten/rush/1", "5D 5H"),
        ("four-by-ten/blockade/1", "5D 5H"),
    ],
)
def test_the_frame_that_answers_a_click_paints_no_picture(start, monkeypatch, code, clicks):
    game = start(code, paint=True)
    game.app.change(taught=" ".join(MODES))
    game.play(game.session.state.legal_moves()[-1])  # which lights the Undo button, once
    game.until(lambda: not game.app.stage.chores)
    canvas, painted = game.app.stage.canvas, []
    upload = canvas.upload
    monkeypatch.setattr(canvas, "upload", lambda *made: painted.append(made) or upload(*made))
    made = game.session.cursor
    for target in clicks.split():
        game.settle()
        painted.clear()
        game.tap(target)
        game.frame()
        assert game.app.drew
        assert not painted, target
    assert game.session.moves
    assert game.session.cursor > made
