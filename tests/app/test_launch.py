"""Starting and stopping the real program, and what it says when it can't run."""

import json
import os
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from game.app import crash, requirements
from game.storage import Store
from game.storage.database import FILE_NAME

ROOT = Path(__file__).parents[2]
posix = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals")
linux = pytest.mark.skipif(sys.platform != "linux", reason="only Linux reads these variables")

# Runs in the child: draws two cards, and at the fifth frame prints the caption and does `ending`.
SCRIPT = """
import os, signal, sys
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
{before}
import pygame
from game.app.app import App
frame, frames = App.frame, []
def scripted(app):
    frames.append(frame(app))
    if len(frames) < 3 and app.top.name == "play":
        app.top.activate("stock")
    if len(frames) >= 5 and app.ui.timeline.tick > 1:
        print(ascii(app.captions.text))
        {ending}
App.frame = scripted
"""
MAIN = "\nimport runpy; runpy.run_path('main.py', run_name='__main__')"
DEAL = ("--game", "carpet", "--deal", "617")
WINDOW = ("--windowed", "640x480")


@pytest.fixture
def run(tmp_path):
    def run(*words, code=None, before="", ending="app.quit()", window=WINDOW, **variables):
        code = SCRIPT.format(before=before, ending=ending) if code is None else code
        options = ["--data-dir", tmp_path / "data", *window, *words]
        environment = os.environ | {"PYTHONIOENCODING": "utf-8"} | variables
        return subprocess.run(
            [sys.executable, "-c", code + MAIN, *options],
            cwd=ROOT,
            env={name: value for name, value in environment.items() if value is not None},
            capture_output=True,
            encoding="utf-8",
            timeout=120,
        )

    return run


def one_line(result, status):
    [line] = result.stderr.splitlines()
    assert (result.returncode, line.split()[0]) == (status, "night-bazaar:")
    return line


def saved_moves(tmp_path):
    store = Store(tmp_path / "data")
    game = store.saves.unfinished()
    store.database.close()
    assert not store.database.notices
    return game and game.summary()["moves"]


@pytest.mark.parametrize("driver", ["nonesuch", "dummy"])
def test_no_display(run, driver):
    # With no desktop, SDL falls back by itself to a driver with no screen. This stands in for that.
    before = (
        "import pygame; pygame.display.init(); del os.environ['SDL_VIDEODRIVER']"
        if driver == "dummy"
        else ""
    )
    assert "can't open a window" in one_line(run(before=before, SDL_VIDEODRIVER=driver), 1)


@linux
def test_looking_for_wayland_adds_no_line(run):
    unset = dict.fromkeys(("WAYLAND_DISPLAY", "WAYLAND_SOCKET", "XDG_RUNTIME_DIR"))
    assert "can't open a window" in one_line(run(SDL_VIDEODRIVER="wayland", **unset), 1)


@pytest.mark.parametrize(
    ("module", "stand_in", "missing"),
    [
        *((module, "None", package) for package, module in requirements.MODULES.items()),
        ("pygame", "Fake()", "pygame-ce 2.5.8 or later"),
        ("pygame", "Fake(IS_CE=1, version=Fake(vernum=(2, 5, 7)))", "pygame-ce 2.5.8 or later"),
    ],
)
def test_a_missing_requirement_gets_one_line(run, tmp_path, module, stand_in, missing):
    code = f"""
import functools, sys, types
Fake = functools.partial(types.SimpleNamespace, __spec__=sys.__spec__)
sys.modules["{module}"] = {stand_in}
"""
    assert one_line(run(code=code), 1).startswith(f"night-bazaar: {missing} is missing.")
    assert not (tmp_path / "data").exists()


def test_it_runs_without_an_audio_device(run, tmp_path):
    ending = "list(app.ui.audio.open()); app.ui.audio.play('click'); app.quit()"
    result = run(*DEAL, ending=ending, SDL_AUDIODRIVER="nonesuch")
    assert (result.returncode, result.stderr, saved_moves(tmp_path)) == (0, "", ["draw", "draw"])


def test_a_trace_that_cannot_be_written(run, tmp_path):
    assert "can't write the trace" in one_line(run("--trace", tmp_path / "no" / "trace"), 2)


def test_an_unexpected_error_leaves_a_log_and_the_game(run, tmp_path):
    line = one_line(run(*DEAL, ending="App.close = None; 1 / 0"), 1)
    [log] = (tmp_path / "data").glob("*.log")
    assert line.endswith(f"your game is saved. The details are in {log}")
    _, game, *traceback = log.read_text(encoding="utf-8").splitlines()
    assert (json.loads(game)["deal"], json.loads(game)["moves"]) == (617, ["draw", "draw"])
    assert traceback[-1].startswith("ZeroDivisionError")
    again = run("--game", "carpet")
    assert (again.returncode, log.name in again.stdout) == (0, True)
    assert saved_moves(tmp_path) == ["draw"] * 4
    assert crash.notice(tmp_path / "data") == ""


def test_an_error_with_nowhere_to_save_does_not_claim_otherwise(run, tmp_path):
    (tmp_path / "data").touch()
    line = one_line(run(*DEAL, ending="1 / 0", TMPDIR=str(tmp_path)), 1)
    [log] = tmp_path.glob("*.log")
    assert line == f"night-bazaar: something went wrong. The details are in {log}"


def test_a_log_that_cannot_be_written_is_printed(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "none"))
    assert crash.write_log(tmp_path / "none", ValueError("why"), {"deal": 617}) == "the lines above"
    assert '{"deal": 617}\n\nValueError: why' in capsys.readouterr().err


@posix
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM"])
def test_signals_in_play_and_all_through_the_exit(run, tmp_path, name):
    before = f"""
def stop(kill=os.kill, pid=os.getpid(), number=int(signal.{name})): kill(pid, number)
class Last:
    def __del__(self, stop=stop): stop()
sys.last_to_go = Last()
"""
    ending = "stop(); app.display.close = lambda close=app.display.close: (stop(), close())"
    result = run(*DEAL, before=before, ending=ending)
    assert (result.returncode, result.stderr, saved_moves(tmp_path)) == (0, "", ["draw", "draw"])


@posix
@pytest.mark.parametrize(
    ("moment", "name"),
    [
        *(("game.rules", name) for name in ("SIGINT", "SIGTERM")),
        ("pygame", "SIGINT"),
        ("sqlite3.connect", "SIGTERM"),
        ("game.storage", "SIGTERM"),  # between the first frame and the title's buttons
    ],
)
def test_a_signal_during_start_up(run, moment, name):
    code = f"""
import os, signal, sys
def watch(event, values):
    if (values[0] if event == "import" else event) == "{moment}":
        os.kill(os.getpid(), {int(getattr(signal, name))})
sys.addaudithook(watch)
"""
    result = run(code=code)
    assert (result.returncode, result.stderr) == (0, "")


def test_the_first_frame_is_as_the_window_was_left_and_waits_for_none_of_the_game(run, tmp_path):
    store = Store(tmp_path / "data")
    store.preferences.change(fullscreen=False, window_width=700, window_height=500, language="de")
    store.database.close()
    code = """
import json, os, sys, threading
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
from game.engine.graphics.canvas import Canvas
shown = threading.Event()
def hold_back(event, values):  # another thread may load the game meanwhile, however slowly
    loading = event == "import" and values[0] == "game.storage"
    if loading and threading.current_thread() is not threading.main_thread():
        shown.wait(20)
sys.addaudithook(hold_back)
def present(canvas, present=Canvas.present):
    print(json.dumps([canvas.size, list(sys.modules)]))
    present(canvas)
    shown.set()
Canvas.present = present
"""
    code += when_loading("pygame.event.post(pygame.Event(pygame.QUIT))")
    result = run("--trace", tmp_path / "trace", code=code, window=())
    assert (result.returncode, result.stderr) == (0, "")
    (size, early), (title_size, late), *_ = map(json.loads, result.stdout.splitlines())
    game = {"game.rules", "game.solver", "game.progress", "game.storage"}
    assert (game & set(early), game & set(late)) == (set(), game)
    assert not {"game.table.table", "game.table.games.registry"} & set(late), "the buttons waited"
    assert size == title_size == [700, 500]
    first, second, *_ = traced(tmp_path)
    assert first == {
        "scene": "title",
        "still": False,
        "targets": {},
        "focus": None,
        "language": "de",
    }
    assert "journey" in second["targets"]


def when_loading(action):
    """Code that acts between the first frame and the title's buttons."""
    return f"""
import sys
def watch(event, values):
    if event == "import" and values[0] == "game.app.app":
        import pygame
        {action}
sys.addaudithook(watch)
"""


def traced(tmp_path):
    return list(map(json.loads, (tmp_path / "trace").read_text(encoding="utf-8").splitlines()))


def test_a_key_struck_before_the_titles_buttons_is_heard(run, tmp_path):
    enter = "pygame.Event(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0)"
    code = when_loading(f"list(map(pygame.event.post, [{enter}, pygame.Event(pygame.QUIT)]))")
    result = run("--trace", tmp_path / "trace", code=code)
    assert (result.returncode, result.stderr, traced(tmp_path)[-1]["scene"]) == (0, "", "journey")


def test_an_error_before_the_titles_buttons_gets_one_line(run):
    assert "something went wrong" in one_line(run(code=when_loading("1 / 0")), 1)


def test_a_damaged_file_still_opens_the_window_as_it_was_left(run, tmp_path):
    store = Store(tmp_path / "data")
    store.preferences.change(fullscreen=False, window_width=700, window_height=500)
    store.database.close()
    path = tmp_path / "data" / FILE_NAME
    path.write_bytes(path.read_bytes()[:-4096])
    result = run(ending="print(app.ui.size); app.quit()", window=())
    assert "damaged" in result.stdout
    assert result.stdout.endswith("(700, 500)\n")


@pytest.mark.parametrize("error", ["MemoryError", "pygame.error('Out of memory')"])
def test_running_out_of_memory_in_play(run, tmp_path, error):
    line = one_line(run(*DEAL, ending=f"raise {error}"), 1)
    assert "the memory ran out, but your game is saved" in line
    assert saved_moves(tmp_path) == ["draw", "draw"]


def test_a_library_that_will_not_load(run):
    line = one_line(run(code="import sys; sys.modules['sqlite3'] = None"), 1)
    assert "the game can't start (import of sqlite3 halted" in line


def test_a_picture_that_is_cut_short_is_named(run, tmp_path):
    before = """
from pathlib import Path
read = Path.read_bytes
Path.read_bytes = lambda path: read(path)[: 300 if path.name == "2H.svg" else None]
"""
    line = one_line(run("--deal", "carpet/12345", before=before, ending="pass"), 1)
    assert line.endswith("2H.svg: it is cut short. Install the game again.")


def test_what_loads_behind_the_title_comes_in_small_steps():
    code = """
import sys, game.app.app
before = len(sys.modules)
for _step in game.app.routes.import_scenes():
    print(len(sys.modules) - before)
    before = len(sys.modules)
"""
    quiet = os.environ | {"PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    steps = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, env=quiet).split()
    assert max(map(int, steps)) < 50, "a module takes about 0.4 ms, and a frame has 17"
