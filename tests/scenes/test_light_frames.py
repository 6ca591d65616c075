"""Work that is kept out of the frame of a move, and must still come out right."""

import pygame
import pytest

from game.rules import MODES
from game.table.hud.hud import Hud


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
    game.until(lambda: not game.app.ui.jobs)
    canvas, painted = game.app.ui.canvas, []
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


@pytest.mark.parametrize(
    ("code", "moves", "before", "after"),
    [
        ("carpet/classic/12345", "draw draw 2H", "Stock 26 · Waste 2|0", "Stock 26 · Waste 1|1"),
        ("four-by-ten/blockade/1", "5D+5H", "Stock 12|40", "Stock 10|38"),
    ],
)
def test_the_readouts_follow_a_move_and_its_undo(start, monkeypatch, code, moves, before, after):
    game, shown = start(code, paint=True), {}
    monkeypatch.setattr(game.app.ui.text, "words", lambda text, *_: shown.update(count=text))
    monkeypatch.setattr(
        Hud, "_plaque", lambda _, name, __, value, *___: shown.update({name: value})
    )
    game.play(moves)
    assert "{count}|{meter}".format(**shown) == after
    game.click("undo")
    assert "{count}|{meter}".format(**shown) == before


@pytest.mark.parametrize(
    ("code", "move"), [("carpet/classic/12345", "draw 2H"), ("four-by-ten/blockade/1", "5D+5H")]
)
def test_remembered_draws_look_the_same_as_fresh_ones(start, code, move):
    game = start(code)
    game.app.change(taught=" ".join(MODES))
    for change in (
        lambda: game.play(move),
        lambda: game.app.change(four_colour=True),
        lambda: game.app.change(back="lantern"),
        lambda: game.key("h"),
        lambda: game.key("ctrl+z"),
        lambda: game.tap("QC"),
    ):
        game.settle()
        game.screenshot()
        change()
        for _ in range(3):
            game.wait(0.1)
            remembered = pygame.image.tobytes(game.screenshot(), "RGB")
            game.app.ui.canvas.edition += 1
            same = remembered == pygame.image.tobytes(game.screenshot(), "RGB")
            assert same


def drawn_on_grey(ui, draw):
    ui.canvas.veil((90, 90, 90), 1)
    draw()
    return pygame.image.tobytes(ui.canvas.screenshot(), "RGB")


def widest_gap(one, other):
    return max(abs(a - b) for a, b in zip(one, other, strict=True))


def test_a_plate_looks_like_a_frame(start):
    ui, box = start().app.ui, pygame.Rect(10, 10, 200, 60)
    plate = drawn_on_grey(ui, lambda: ui.plate("ui/button", box))
    assert widest_gap(plate, drawn_on_grey(ui, lambda: ui.frame("ui/button", box))) <= 12


def test_a_mat_drawn_in_parts_looks_like_its_sprite(start):
    game = start("carpet/classic/1")
    game.settle()
    ui, layout = game.app.ui, game.table.layout
    whole = drawn_on_grey(ui, lambda: ui.sprite(layout.mat_sprite, layout.mat))
    assert widest_gap(whole, drawn_on_grey(ui, game.table.draw_mat)) <= 2
