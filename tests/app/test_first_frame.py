"""What is shown before the game has loaded, and the look at the settings that it needs."""

import sqlite3
from contextlib import closing
from dataclasses import asdict

import pygame
import pytest

from game.app.stage import Stage
from game.app.window_settings import peek
from game.storage import Store
from game.storage.database import FILE_NAME
from game.storage.settings import Settings

LEFT = {
    "language": "de",
    "fullscreen": False,
    "window_width": 700,
    "window_height": 500,
    "window_x": -20,
    "window_y": 30,
    "window_monitor": "0,0 Écran",
    "window_maximised": True,
}


@pytest.fixture
def folder(tmp_path):
    """Its name is no part of a URI."""
    folder = tmp_path / "my #1 dâta 100%"
    store = Store(folder)
    store.preferences.change(muted=True, **LEFT)
    store.database.close()
    return folder


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_with_no_saved_data_it_finds_the_defaults_and_makes_nothing(tmp_path):
    assert peek(tmp_path / "new") == {name: asdict(Settings())[name] for name in LEFT}
    assert not list(tmp_path.iterdir())


def test_it_finds_how_the_window_was_left_and_changes_nothing(folder):
    before = contents(folder)
    assert (peek(folder), contents(folder)) == (LEFT, before)


@pytest.mark.parametrize("is_missing", [True, False])
def test_a_missing_or_empty_file_is_left_for_the_store_to_mend(folder, is_missing):
    (folder / f"{FILE_NAME}-wal").write_bytes(b"the latest moves")
    (folder / FILE_NAME).write_bytes(b"")
    if is_missing:
        (folder / FILE_NAME).unlink()
    before = contents(folder)
    assert (peek(folder), contents(folder)) == (None, before)


def test_it_finds_a_change_that_is_still_in_the_log(folder):
    """As after a kill, or while another copy runs."""
    store = Store(folder)
    with closing(store.database):
        store.preferences.change(window_width=900)
        assert peek(folder) == LEFT | {"window_width": 900}


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("fullscreen", "0"),
        ("window_width", '"700"'),
        ("window_x", "99999999999"),
        ("window_monitor", '"\\ud800"'),
        ("language", "{"),
        ("language", b"\xff"),
    ],
)
def test_a_bad_value_is_left_to_the_store(folder, name, text):
    with closing(sqlite3.connect(folder / FILE_NAME)) as connection, connection:
        connection.execute("UPDATE settings SET value = ? WHERE name = ?", (text, name))
    assert peek(folder) is None


@pytest.mark.parametrize("kept", [0, 100, 5000])
def test_a_damaged_file_is_left_to_the_store(folder, kept):
    path = folder / FILE_NAME
    path.write_bytes(path.read_bytes()[:kept])
    before = contents(folder)
    assert (peek(folder), contents(folder)) == (None, before)


@pytest.mark.parametrize("size", [(960, 540), (640, 1000)])
def test_the_title_only_adds_its_buttons_to_the_first_frame(start, monkeypatch, size):
    frames, open_window = [], Stage.__init__

    def open_and_show(stage, *arguments):
        open_window(stage, *arguments)
        stage.show_heading()
        frames.append(stage.ui.canvas.screenshot())

    monkeypatch.setattr(Stage, "__init__", open_and_show)
    game = start(size=size)
    frames.append(game.screenshot())
    buttons = list(game.scene.targets().values())
    above = (0, 0, size[0], min(box.top for box in buttons) - 10)
    first, title = (pygame.image.tobytes(frame.subsurface(above), "RGB") for frame in frames)
    assert first == title
    sign = buttons[0].centerx, buttons[0].bottom - 10  # its door comes a moment later
    assert frames[0].get_at(sign) != frames[1].get_at(sign)
