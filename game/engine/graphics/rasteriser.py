"""Paints pictures in a worker thread. SDL lets go of Python's lock, so frames go on meanwhile."""

import sys
import threading
from collections.abc import Callable, Hashable
from typing import NamedTuple

import pygame

Key = tuple[Hashable, int, int]

# The worker needs Python's lock dozens of times a picture, and by default waits 5 ms for each.
# Windows waits in whole milliseconds, so for less it would spin.
_SWITCH_SECONDS = 0.001 if sys.platform == "win32" else 0.0005


class ImageSource(NamedTuple):
    """How to make a picture. `paint` may run in the worker, so it can't use fonts or textures."""

    name: Hashable  # the same at every size
    width: int
    height: int
    paint: Callable[[], pygame.Surface]
    additive: bool = False
    slow: bool = False  # to paint, however small it is, so it is left to the worker


class Rasteriser:
    """A queue of pictures to paint, and those that are done."""

    def __init__(self) -> None:
        sys.setswitchinterval(_SWITCH_SECONDS)
        self._changed = threading.Condition()
        self._waiting: dict[Key, ImageSource] = {}  # the last is painted next
        self._painting: Key | None = None
        self._done: dict[Key, tuple[ImageSource, pygame.Surface | Exception]] = {}
        self._worker: threading.Thread | None = None

    @property
    def busy(self) -> bool:
        with self._changed:
            return bool(self._waiting or self._painting or self._done)

    def has(self, key: Key) -> bool:
        with self._changed:
            return key == self._painting or key in self._done

    def add(self, sources: list[ImageSource]) -> None:
        """Paint these in order, ahead of all that was added before."""
        with self._changed:
            for source in reversed(sources):
                if not self.has(key := source[:3]):
                    self._waiting.pop(key, None)
                    self._waiting[key] = source
            if self._waiting and self._worker is None:
                self._worker = threading.Thread(target=self._work, name="rasteriser")
                self._worker.start()

    def take_any(self) -> tuple[ImageSource, pygame.Surface] | None:
        with self._changed:
            source = next((source for source, _ in self._done.values()), None)
        return (source, self.take(source)) if source else None

    def take(self, source: ImageSource) -> pygame.Surface:
        """The picture now: from the worker if it has begun on it, and otherwise painted here."""
        key = source[:3]
        with self._changed:
            self._waiting.pop(key, None)
            self._changed.wait_for(lambda: self._painting != key)
            _, result = self._done.pop(key, (source, None))
        if isinstance(result, Exception):
            raise result
        return source.paint() if result is None else result

    def cancel(self) -> None:
        """Drop all that hasn't been begun, and all that is done."""
        with self._changed:
            self._waiting.clear()
            self._done.clear()

    def close(self) -> None:
        """SDL mustn't be shut down under the worker."""
        self.cancel()
        if worker := self._worker:
            worker.join()

    def _work(self) -> None:
        while True:
            with self._changed:
                if not self._waiting:
                    self._worker = None
                    return
                key, source = self._waiting.popitem()
                self._painting = key
            result: pygame.Surface | Exception
            try:
                result = source.paint()
            except Exception as error:  # raised again in the main thread, by `take`
                result = error
            with self._changed:
                self._painting, self._done[key] = None, (source, result)
                self._changed.notify_all()
