"""From the command line to a running game, and from any failure to one clear line."""

import os
import signal
import sys
from collections.abc import Callable
from contextlib import ExitStack, closing
from pathlib import Path

from game.options import Options

FAILED, BAD_INPUT = 1, 2
PYGAME = "pygame-ce>=2.5.8,<2.6"


def play(options: Options) -> int:
    """Run the game, and return the exit status."""
    stop = _StopRequest()
    if problem := _pygame_problem():
        return _fail(problem)

    from game import crash
    from game.app import App
    from game.engine.display import NoDisplay
    from game.storage import Store
    from game.trace import Trace
    from game.ui.text import FONT_PACKAGES, fonts_are_installed

    with ExitStack() as opened:
        try:
            trace = opened.enter_context(closing(Trace(options.trace))) if options.trace else None
        except OSError as error:
            return _fail(f"can't write the trace to {options.trace}: {error.strerror}", BAD_INPUT)
        folder = options.data_dir or _usual_folder()
        app = None
        try:
            store = Store(folder)
            opened.callback(store.database.close)
            app = App(options, store, trace)
            if not fonts_are_installed():
                _say(f"for the proper fonts, run: {_pip()} install {FONT_PACKAGES}")
            if notice := crash.notice(folder):
                app.captions.notify(notice)
            stop.pass_to(app.quit)
            app.run()
        except NoDisplay as error:
            return _fail(f"can't open a window ({error}). The game needs a graphical desktop.")
        except Exception as error:
            session = app.routes.session if app else None
            where = crash.write_log(folder, error, session.summary() if session else {})
            if app:
                # Every move is stored already, and a broken scene can't be trusted to store more.
                app.close(save=False)
            return _fail(
                f"something went wrong, but your game is saved. The details are in {where}"
            )
        app.close()
    return 0


class _StopRequest:
    """Ctrl+C and SIGTERM end the loop between frames, so nothing is left half done."""

    def __init__(self) -> None:
        self._asked = False
        self._quit: Callable[[], None] | None = None
        for name in ("SIGINT", "SIGTERM", "SIGHUP"):
            if hasattr(signal, name):
                signal.signal(getattr(signal, name), self._ask)

    def pass_to(self, quit_game: Callable[[], None]) -> None:
        self._quit = quit_game
        if self._asked:
            quit_game()

    def _ask(self, *_: object) -> None:
        self._asked = True
        if self._quit:
            self._quit()


def _pygame_problem() -> str:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    install = f'{_pip()} install --force-reinstall "{PYGAME}"'
    try:
        import pygame
    except ImportError:
        return f"pygame-ce is missing. Run: {install}"
    if not getattr(pygame, "IS_CE", False):
        return f"this needs pygame-ce, not pygame. Run: {_pip()} uninstall -y pygame; {install}"
    if pygame.version.vernum < (2, 5, 8):
        return f"pygame-ce {pygame.version.ver} is too old. Run: {install}"
    return ""


def _pip() -> str:
    python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
    return f"{python} -m pip"


def _usual_folder() -> Path | None:
    import pygame

    try:
        return Path(pygame.system.get_pref_path("", "night-bazaar"))
    except pygame.error:
        return None


def _say(message: str) -> None:
    print(f"night-bazaar: {message}", file=sys.stderr)


def _fail(message: str, status: int = FAILED) -> int:
    _say(message)
    return status
