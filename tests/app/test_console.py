"""What a player is told with no terminal, a closed one, too little memory or too old a Python."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from game import cli
from game.__main__ import main
from game.app import console, old_python

ROOT = Path(__file__).parents[2]
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX shell or links")


@pytest.fixture
def boxes(monkeypatch):
    shown = []
    monkeypatch.setattr(console, "show_box", lambda text, error=False: shown.append(text))
    return shown


def without_a_console(*words):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sys, "stdout", None)
        patch.setattr(sys, "stderr", None)
        return cli.main(words)


def test_with_no_console_a_box_says_it(boxes, tmp_path):
    assert without_a_console("--game", "klondike") == 2
    assert without_a_console("--print-data-dir", "--data-dir", str(tmp_path)) == 0
    assert "is not a game" in boxes[0]
    assert boxes[1:] == [f"{tmp_path.resolve()}\n"]


def test_a_command_never_waits_on_a_box(boxes):
    assert without_a_console("show", "--game", "klondike") != 0
    assert boxes == []


def test_a_launch_from_a_menu_gets_a_box_and_a_terminal_does_not(boxes, monkeypatch, capsys):
    console.fail("first")
    monkeypatch.setenv(console.NO_CONSOLE, "1")
    console.fail("second")
    assert boxes == ["Second"]
    assert capsys.readouterr().err == "night-bazaar: first\nnight-bazaar: second\n"


@posix
@pytest.mark.parametrize(
    ("words", "status", "said"),
    [
        ("show --deal carpet/1 >&-", 1, "night-bazaar: can't write the output: it is closed\n"),
        ("--help >&-", 1, "night-bazaar: can't write the output: it is closed\n"),
        ("solve --deal carpet/1-10 2>&-", 0, ""),
    ],
)
def test_a_closed_stream(words, status, said):
    command = ["sh", "-c", f'"$0" main.py {words}', sys.executable]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stderr) == (status, said)


def test_a_command_that_runs_out_of_memory(monkeypatch, capsys):
    def exhaust(state, budget):
        raise MemoryError

    monkeypatch.setattr("game.solver.solve", exhaust)
    monkeypatch.setattr(sys, "argv", ["main.py", "solve", "--deal", "carpet/1"])
    assert main() == 1
    assert capsys.readouterr().err.startswith("night-bazaar: there isn't enough memory.")


@posix
def test_an_old_python_says_so_and_makes_way_for_a_newer_one(tmp_path, monkeypatch, capsys):
    links = tmp_path / "bin"
    links.mkdir()
    (links / "activate").touch()
    for name in ("python", "python3", "python3.9"):
        (links / name).symlink_to(sys.executable)
    monkeypatch.setattr(old_python, "_VENV", tmp_path.resolve())
    with monkeypatch.context() as patch, pytest.raises(SystemExit, match="1"):
        patch.setattr(sys, "prefix", str(tmp_path))
        patch.setattr(sys, "version_info", (3, 9, 18))
        old_python.refuse_old_python()
    assert "needs Python 3.10 or later, not 3.9" in capsys.readouterr().err
    assert [path.name for path in links.iterdir()] == ["activate"]


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere, every name is Unicode")
def test_it_plays_from_and_saves_to_folders_with_latin_1_names(tmp_path):
    import fontpkg_barlow_condensed as font

    home = tmp_path / os.fsdecode(b"caf\xe9")
    shutil.copytree(ROOT / "game", home / "game")
    shutil.copy(ROOT / "main.py", home)
    for folder in (ROOT / "sprites", ROOT / "sounds", Path(font.__file__).parent):
        (home / folder.name).symlink_to(folder)
    script = """
from game.app.app import App
from game.__main__ import main
frame = App.frame
def once(app):
    frame(app)
    list(app.ui.audio.open())
    app.quit()
App.frame = once
raise SystemExit(main())
"""
    done = subprocess.run(
        [sys.executable, "-c", script, "--windowed", "640x480", "--deal", "carpet/1"],
        cwd=home,
        env=os.environ | {"XDG_DATA_HOME": str(home), "PYGAME_HIDE_SUPPORT_PROMPT": "1"},
        capture_output=True,
        timeout=120,
    )
    assert (done.returncode, done.stderr) == (0, b"")
    assert (home / "night-bazaar" / "night-bazaar.sqlite3").exists()
