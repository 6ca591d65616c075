"""From the command line to a running game, and from any failure to one clear line."""

import atexit
import gc
import logging
import os
import signal
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import asdict
from importlib import import_module

from game.app.console import BAD_INPUT, PROGRAM, fail
from game.app.options import Options
from game.app.requirements import what_is_missing


def play(options: Options) -> int:
    """Run the game, and return the exit status."""
    stop = _StopRequest()
    logging.basicConfig(format=f"{PROGRAM}: %(message)s")
    gc.disable()  # until `App.run`: start-up leaves little to collect, and looking is slow
    try:
        if problem := what_is_missing():
            return fail(problem)
        return _run(options, stop)
    except MemoryError:
        raise
    except Exception as error:  # such as a library that won't load
        from game.app import crash

        return fail(crash.cant_start(error, crash.write_log(options.data_dir, error, {})))


def _run(options: Options, stop: "_StopRequest") -> int:
    """Each step imports only what it needs, so that the window waits for nothing else."""
    if sys.platform == "linux" and not os.environ.get("XDG_RUNTIME_DIR"):
        # There can be no Wayland then, and its library would add a complaint to our one line.
        os.environ.setdefault("WAYLAND_DISPLAY", os.devnull)

    from game.app.data_folder import usual_folder
    from game.app.first_pictures import FirstPictures
    from game.app.stage import Stage
    from game.app.trace import Trace
    from game.app.window_settings import peek
    from game.engine.desktop.memory import return_large_blocks
    from game.engine.display import NoDisplay, main_screen_size

    return_large_blocks()
    first = FirstPictures(options)
    with ExitStack() as opened:
        try:
            trace = opened.enter_context(closing(Trace(options.trace))) if options.trace else None
        except OSError as error:
            return fail(f"can't write the trace to {options.trace}: {error.strerror}", BAD_INPUT)
        folder = options.data_dir or usual_folder()
        stage = store = app = None
        try:
            if not (settings := peek(folder)):
                first.expect(options.window or main_screen_size())  # most play in full screen
            elif options.mode:
                with _loading("game.app.app", "game.scenes.play.tables", "game.scenes.occasions"):
                    stage = Stage(options, settings, first)
            else:
                stage = Stage(options, settings, first)
                stage.show_heading()
                if trace:
                    trace.record_heading()

            from game.storage import Store

            store = Store(folder)
            opened.callback(store.database.close)
            if stage is None:
                with _loading("game.app.app"):
                    stage = Stage(options, asdict(store.preferences.current), first)

            from game.app import crash
            from game.app.app import App

            app = App(options, stage, store, trace)
            if notice := crash.notice(folder):
                app.captions.notify(notice)
            stop.pass_to(app.stop)
            app.run()
            app.close()
        except Exception as error:
            from game.app import crash

            if isinstance(error, NoDisplay):
                return fail(crash.no_window(error))
            game: dict[str, object] = {"asked for": options.mode and options.mode.key}
            game["deal"] = options.deal
            # Whatever broke may break these too, and the first error is the one to report.
            with suppress(Exception):
                if app and app.routes.session:
                    game = app.routes.session.summary()
            where = crash.write_log(folder, error, game)
            with suppress(Exception):
                if stage:
                    stage.close()  # every move is stored already
            return fail(crash.last_words(error, bool(store and store.database.saving), where))
    return 0


@contextmanager
def _loading(*modules: str) -> Iterator[None]:
    """Imports them on another thread meanwhile, since a window is slow to appear."""
    with ThreadPoolExecutor(1) as loader:
        for module in modules:
            loader.submit(import_module, module)
        yield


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
