"""A private X desktop, and the game as a real process on it, seen only through its trace.

with Desktop() as desktop:
    game = desktop.launch("--windowed")
    game.click("play")
    game.settle("select")
    game.close()
"""

import json
import os
import re
import select
import shlex
import shutil
import struct
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, closing, contextmanager
from itertools import cycle
from pathlib import Path
from subprocess import DEVNULL

from game.storage import Store

MAIN = (sys.executable, Path(__file__).parents[2] / "main.py")
TOOLS = ("Xvfb", "openbox", "xdotool", "wmctrl", "xclip", "xwininfo", "setxkbmap")
PATIENCE = 60  # seconds; only a failing test waits this long
_NOT_INHERITED = ("SDL_", "PYGAME_", "WAYLAND_", "SESSION_MANAGER", "AT_SPI_", "SPEECHD_")


def missing_tools():
    return [tool for tool in TOOLS if not shutil.which(tool)]


def wait_for(condition, what):
    """Poll until the condition gives a true value, and return that."""
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"waited {PATIENCE} s for {what}")
        time.sleep(0.01)
    return value


def _end(process):
    process.terminate()
    try:
        process.wait(10)
    except subprocess.TimeoutExpired:
        process.kill()
        process.wait()


class Desktop:
    """Leaving the `with` block ends every process that it started, and deletes `folder`."""

    def __init__(self, size=(1920, 1080), window_manager=True):
        self.size = size
        with ExitStack() as self._opened:
            self.folder = Path(self._opened.enter_context(tempfile.TemporaryDirectory()))
            self.data = self.folder / "data"
            self._env = {
                name: value
                for name, value in os.environ.items()
                if not name.startswith(_NOT_INHERITED)
            }
            self._env |= {"SDL_AUDIODRIVER": "dummy", "LANGUAGE": "en"}
            # No bus is there unless a test starts one, so the user's screen reader is spared.
            self._env["DBUS_SESSION_BUS_ADDRESS"] = f"unix:path={self.folder}/bus"
            for kind in ("CONFIG", "CACHE", "DATA"):  # so the user's own key bindings don't apply
                self._env[f"XDG_{kind}_HOME"] = str(self.folder)
            self._start_server()
            if window_manager:
                # It announces itself before it can take windows, so wait for its start-up command.
                ready = self.folder / "ready"
                self.spawn("openbox", "--startup", shlex.join(["touch", str(ready)]))
                wait_for(ready.exists, "openbox")
            self._opened = self._opened.pop_all()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._opened.close()

    def _server(self):
        return "Xvfb", "-screen", 0, "{}x{}x24".format(*self.size), "-fbdir", self.folder

    def _server_started(self):
        pass

    def _start_server(self):
        # The server picks a free display and names it when ready, so parallel runs can't collide.
        options = "-displayfd", 1, "-nolisten", "tcp", "-noreset"
        server = self.spawn(*self._server(), *options, stdout=subprocess.PIPE)
        self._server_started()
        answered, _, _ = select.select([server.stdout], [], [], PATIENCE)
        number = server.stdout.readline().decode().strip() if answered else ""
        assert number, "Xvfb didn't start"
        self._env["DISPLAY"] = f":{number}"

    def spawn(self, *command, env=None, stdin=DEVNULL, stdout=DEVNULL, stderr=DEVNULL):
        """Start a program on this desktop."""
        process = subprocess.Popen(
            list(map(str, command)),
            cwd=self.folder,
            env=self._env | (env or {}),
            stdin=stdin,
            stdout=stdout,
            stderr=stderr,
        )
        self._opened.enter_context(process)
        self._opened.callback(_end, process)
        return process

    def run(self, *command, check=True):
        """Run a tool to its end, and return what it printed."""
        done = subprocess.run(
            list(map(str, command)),
            env=self._env,
            capture_output=True,
            encoding="utf-8",
            errors="surrogateescape",
            timeout=PATIENCE,
        )
        assert not (check and done.returncode), f"{command}: {done.stderr}"
        return done.stdout.strip()

    def xdotool(self, *words):
        return self.run("xdotool", *words)

    def launch(self, *arguments, command=MAIN, env=None):
        """Start the game and wait for its first frame. Every launch shares `data`."""
        return Game(self, [*command, *arguments], env)

    @contextmanager
    def store(self):
        """The saved data, to seed before a launch or to read after one."""
        store = Store(self.data)
        with closing(store.database):
            yield store

    def window(self, process):
        """The id of a process's window, once it shows. xdotool can't read SDL's titles."""
        search = ("xdotool", "search", "--onlyvisible", "--pid", process.pid)
        return int(wait_for(lambda: self.run(*search, check=False), "a window").split()[0])

    def focus(self, window):
        def has_it():
            self.run("wmctrl", "-i", "-a", window)
            return self.run("xdotool", "getwindowfocus", check=False) == str(window)

        wait_for(has_it, "the focus")

    def open_other_program(self):
        """A small window that can take the focus from the game. Returns its id."""
        script = (
            "import pygame; pygame.display.init(); window = pygame.Window('Other', (99, 99))\n"
            "while pygame.event.wait().type != pygame.QUIT: pass"
        )
        return self.window(self.spawn(sys.executable, "-c", script))

    def clipboard(self):
        return self.run("xclip", "-selection", "clipboard", "-out", check=False)

    def copy(self, text):
        """Put text on the clipboard, as another program would."""
        (self.folder / "copied").write_text(text, encoding="utf-8", errors="surrogateescape")
        self.spawn("xclip", "-selection", "clipboard", "-quiet", "copied")  # stays our child
        wait_for(lambda: self.clipboard() == text.strip(), "the clipboard")

    def screenshot(self, path=None):
        """The whole screen as a pygame surface, also saved if there is a path."""
        import pygame

        dump = (self.folder / "Xvfb_screen0").read_bytes()  # in xwd's format
        header = struct.unpack_from(">20I", dump)
        start = header[0] + 12 * header[19]  # past the header and the colour map
        pixels = dump[start : start + 4 * self.size[0] * self.size[1]]
        padded = pygame.image.frombytes(pixels, self.size, "BGRA")
        picture = pygame.image.frombytes(pygame.image.tobytes(padded, "RGB"), self.size, "RGB")
        if path:
            pygame.image.save(picture, path)
        return picture


class Game:
    """One run of the game. `lines` is its trace so far."""

    def __init__(self, desktop, command, env):
        self.desktop = desktop
        self.lines = []
        folder = Path(tempfile.mkdtemp(dir=desktop.folder))
        self._trace, self._errors = folder / "trace", folder / "stderr"
        self._read = 0
        # A second press on one spot would be absorbed as half a double-click.
        self._nudges = cycle((-6, 6))
        with self._errors.open("wb") as errors:
            self.process = desktop.spawn(
                *command, "--trace", self._trace, "--data-dir", desktop.data, env=env, stderr=errors
            )
        self.until(bool, "the first frame")
        self.window = desktop.window(self.process)

    # Watching

    @property
    def now(self):
        """The latest line of the trace."""
        if self._trace.exists():
            with self._trace.open("rb") as trace:
                trace.seek(self._read)
                whole, end, _ = trace.read().rpartition(b"\n")
            self._read += len(whole + end)
            self.lines += map(json.loads, whole.splitlines())
        return self.lines[-1] if self.lines else {}

    @property
    def stderr(self):
        return self._errors.read_text(encoding="utf-8", errors="replace")

    def until(self, condition, what):
        """Wait for the latest line to meet a condition, and return that line."""

        def met():
            assert self.process.poll() is None, f"exit {self.process.returncode}: {self.stderr}"
            line = self.now
            return line if line and condition(line) else None

        try:
            return wait_for(met, what)
        except AssertionError as error:
            raise AssertionError(f"{error}\nThe trace ends: {self.now}") from None

    def expect(self, **fields):
        return self.until(lambda line: fields.items() <= line.items(), fields)

    def settle(self, scene, **fields):
        return self.expect(scene=scene, still=True, **fields)

    @property
    def size(self):
        shell = self.desktop.xdotool("getwindowgeometry", "--shell", self.window)
        fields = dict(line.split("=") for line in shell.splitlines())
        return int(fields["WIDTH"]), int(fields["HEIGHT"])

    @property
    def box(self):
        """On the screen, without the frame. xdotool would count the frame twice."""
        report = self.desktop.run("xwininfo", "-id", self.window)
        names = ("Absolute upper-left X", "Absolute upper-left Y", "Width", "Height")
        return tuple(int(re.search(rf"{name}: +(-?\d+)", report)[1]) for name in names)

    def spot(self, target):
        """The middle of a target, once it is there and at rest. A point stands for itself."""
        if not isinstance(target, str):
            return target
        line = self.until(lambda line: line["still"] and target in line["targets"], target)
        return middle(line["targets"][target])

    # Acting

    def point(self, target, *then):
        self.desktop.xdotool("mousemove", "--window", self.window, *self.spot(target), *then)

    def click(self, target):
        x, y = self.spot(target)
        self.point((x + next(self._nudges), y), "mousedown", 1, "mouseup", 1)

    def drag(self, source, goal):
        (x, y), (to_x, to_y) = self.spot(source), self.spot(goal)
        self.point((x, y + 12), "mousedown", 1)  # clear of where a click would have been
        for step in range(1, 5):
            self.point((x + (to_x - x) * step // 4, y + (to_y - y) * step // 4))
        self.desktop.xdotool("mouseup", 1)

    def key(self, *names):
        """Keys as xdotool spells them, such as `Escape` or `ctrl+v`."""
        for name in names:  # one call each, or SDL takes a key struck twice for a held one
            self.desktop.xdotool("key", "--delay", 0, name)  # a key held through a stall repeats

    def type(self, text):
        self.desktop.xdotool("type", "--delay", 0, text)

    def resize(self, size):
        self.desktop.xdotool("windowsize", self.window, *size)

    def ask_window_manager(self, change):
        """Such as `add,fullscreen`, as a title bar's button would."""
        self.desktop.run("wmctrl", "-i", "-r", self.window, "-b", change)

    def close(self):
        """As the title bar's button does. The game must leave quietly."""
        self.desktop.run("wmctrl", "-i", "-c", self.window)
        self.left_quietly()

    def left_quietly(self):
        status = self.process.wait(PATIENCE)
        assert (status, self.stderr) == (0, ""), f"exit {status}: {self.stderr}"


def middle(box):
    x, y, width, height = box
    return x + width // 2, y + height // 2
