"""From the command line to a running game, and from any failure to one clear line."""

import atexit
import logging
import os
import re
import shlex
import signal
import sys
import sysconfig
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from importlib.util import find_spec
from pathlib import Path

from game.app import crash
from game.app.console import BAD_INPUT, PROGRAM, fail, say
from game.app.options import Options
from game.text import _

PYGAME = "pygame-ce>=2.5.8,<2.6"
_NO_MEMORY = re.compile("out of memory|can't start new thread", re.IGNORECASE)


def play(options: Options) -> int:
    """Run the game, and return the exit status."""
    stop = _StopRequest()
    logging.basicConfig(format=f"{PROGRAM}: %(message)s")
    try:
        if problem := _pygame_problem():
            return fail(problem)
        return _run(options, stop)
    except MemoryError:
        raise
    except Exception as error:  # such as a library that won't load
        where = crash.write_log(options.data_dir, error, {})
        return fail(
            _("the game can't start ({error}). The details are in {path}", error=error, path=where)
        )


def _run(options: Options, stop: "_StopRequest") -> int:
    if sys.platform == "linux" and not os.environ.get("XDG_RUNTIME_DIR"):
        # There can be no Wayland then, and its library would add a complaint to our one line.
        os.environ.setdefault("WAYLAND_DISPLAY", os.devnull)

    from game.app.first_pictures import FirstPictures
    from game.engine.desktop.memory import return_large_blocks
    from game.engine.display import NoDisplay, main_screen_size

    return_large_blocks()
    first = FirstPictures(options)
    first.expect(options.window or main_screen_size())  # most play in full screen

    from game.app.app import App
    from game.app.trace import Trace
    from game.storage import Store
    from game.ui.text import FONT_PACKAGES, fonts_are_installed

    with ExitStack() as opened:
        try:
            trace = opened.enter_context(closing(Trace(options.trace))) if options.trace else None
        except OSError as error:
            return fail(f"can't write the trace to {options.trace}: {error.strerror}", BAD_INPUT)
        folder = options.data_dir or usual_folder()
        store = app = None
        try:
            store = Store(folder)
            opened.callback(store.database.close)
            app = App(options, store, trace, first=first)
            if not fonts_are_installed():
                say(f"the proper fonts are missing. {_advice(f'install {FONT_PACKAGES}')}")
            if notice := crash.notice(folder):
                app.captions.notify(notice)
            stop.pass_to(app.stop)
            app.run()
            app.close()
        except NoDisplay as error:
            return fail(
                _("can't open a window ({error}). The game needs a graphical desktop.", error=error)
            )
        except Exception as error:
            game: dict[str, object] = {"asked for": options.mode and options.mode.key}
            game["deal"] = options.deal
            # Whatever broke may break these too, and the first error is the one to report.
            with suppress(Exception):
                if app and app.routes.session:
                    game = app.routes.session.summary()
            where = crash.write_log(folder, error, game)
            with suppress(Exception):
                if app:
                    app.close(save=False)  # every move is stored already
            return fail(_last_words(error, bool(store and store.database.saving), where))
    return 0


def _last_words(error: Exception, saved: bool, log: str) -> str:
    from game.ui.art import BadSprite

    if isinstance(error, MemoryError) or _NO_MEMORY.search(str(error)):
        if saved:
            return _("the memory ran out, but your game is saved. Close some other programs.")
        return _("the memory ran out. Close some other programs.")
    if isinstance(error, BadSprite):
        return _("{error}. Install the game again.", error=error)
    if saved:
        return _(
            "something went wrong, but your game is saved. The details are in {path}", path=log
        )
    return _("something went wrong. The details are in {path}", path=log)


def usual_folder() -> Path | None:
    """Where the system keeps a program's data."""
    if sys.platform not in ("win32", "darwin"):
        # Not through SDL, whose answer pygame can read only if it is UTF-8.
        places = os.environ.get("XDG_DATA_HOME", ""), os.path.expanduser("~/.local/share")
        return next((Path(place, PROGRAM) for place in places if os.path.isabs(place)), None)
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    import pygame

    try:
        # The Microsoft Store's Python is given a private folder, under the usual one's name.
        return Path(os.path.realpath(pygame.system.get_pref_path("", PROGRAM)))
    except pygame.error:
        return None


class _StopRequest:
    """Ctrl+C and SIGTERM end the loop between frames, so nothing is left half done."""

    def __init__(self) -> None:
        self._asked = False
        self._quit: Callable[[], None] | None = None
        for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"):
            number = getattr(signal, name, None)
            under_nohup = name == "SIGHUP" and number and signal.getsignal(number) == signal.SIG_IGN
            if number and not under_nohup:
                signal.signal(number, self._ask)
                # Python drops its handlers as it shuts down, and a second signal would kill it.
                atexit.register(signal.signal, number, signal.SIG_IGN)

    def pass_to(self, quit_game: Callable[[], None]) -> None:
        self._quit = quit_game
        if self._asked:
            quit_game()

    def _ask(self, *_signal: object) -> None:
        self._asked = True
        if self._quit:
            self._quit()


def _pygame_problem() -> str:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    # With a space, or PowerShell drops the quotes and cmd takes < and > for redirection.
    install = 'install --force-reinstall "{}"'.format(PYGAME.replace(",", ", "))
    try:
        import pygame
    except ModuleNotFoundError:
        return f"pygame-ce is missing. {_advice(install)}"
    if not getattr(pygame, "IS_CE", False):
        return f"this needs pygame-ce, not pygame. {_advice('uninstall -y pygame', install)}"
    if pygame.version.vernum < (2, 5, 8):
        return f"pygame-ce {pygame.version.ver} is too old. {_advice(install)}"
    return ""


def _advice(*pip_commands: str) -> str:
    managed = Path(sysconfig.get_path("stdlib"), "EXTERNALLY-MANAGED").exists()
    if (managed and sys.prefix == sys.base_prefix) or not find_spec("pip"):
        return "This Python takes no packages from pip, so use the venv command in README.md."
    python = sys.executable
    if sys.platform != "win32":
        python = shlex.quote(python)
    elif re.search(r"[^\w:\\.-]", python):
        python = f'cmd /c call "{python}"'  # PowerShell takes a bare quoted path for a string
    # Words, because no way of joining two commands suits every shell.
    return "Run: " + "   and then: ".join(f"{python} -m pip {words}" for words in pip_commands)
