"""The audio device, opened and closed in a thread, because either can take many frames."""

import os
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from game.engine.audio import sdl_mixer


@contextmanager
def _hushed_stderr() -> Iterator[None]:
    """With no sound card, ALSA prints a screenful of complaints straight to the terminal."""
    if sys.platform != "linux" or sys.__stderr__ is None:
        yield
        return
    kept = os.dup(2)
    try:
        with open(os.devnull, "wb") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)


class Device:
    """One try at opening it. The mixer may be called only while it `is_open`."""

    def __init__(self) -> None:
        self._opened = False
        self._tried, self._released = threading.Event(), threading.Event()
        self._thread = threading.Thread(target=self._hold, name="audio device", daemon=True)
        self._thread.start()

    def _hold(self) -> None:
        """Windows needs the thread that opened a device to last, and to be the one to close it."""
        try:
            with _hushed_stderr():
                self._opened = sdl_mixer.open_device()
        finally:
            self._tried.set()
        if self._opened:
            self._released.wait()
            sdl_mixer.close_device()

    @property
    def is_open(self) -> bool:
        return self._opened and not self._released.is_set()

    @property
    def is_gone(self) -> bool:
        """It has closed, or failed to open. Only then may another be tried."""
        return not self._thread.is_alive()

    def wait_for_answer(self, seconds: float) -> bool:
        """Whether it has opened or failed by then."""
        return self._tried.wait(seconds)

    def release(self) -> None:
        self._released.set()

    def wait_until_gone(self) -> None:
        self._thread.join()
