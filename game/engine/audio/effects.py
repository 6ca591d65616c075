"""Decoded effects, kept within a budget. One takes a millisecond or two to decode again."""

import logging
from collections.abc import Iterable, Iterator
from pathlib import Path

import pygame

from game.engine.audio.sdl_mixer import Sound

SECONDS_KEPT = 24.0  # about 4 MB


class SoundBank:
    """Decoded sounds, kept while there is room."""

    def __init__(self) -> None:
        self.loaded: dict[Path, Sound] = {}  # the longest unused comes first
        self._damaged: set[Path] = set()

    @property
    def seconds(self) -> float:
        return sum(sound.seconds for sound in self.loaded.values())

    def to_preload(self, paths: Iterable[Path]) -> Iterator[Path]:
        """The shortest are the clicks and cards, which are heard most."""
        for path in sorted(filter(Path.is_file, paths), key=lambda path: path.stat().st_size):
            if self.seconds > SECONDS_KEPT / 2:
                return
            yield path

    def get(self, path: Path) -> Sound | None:
        if sound := self.loaded.pop(path, None):
            self.loaded[path] = sound
        elif path not in self._damaged and (sound := self._decode(path)):
            self._make_room(sound.seconds)
            self.loaded[path] = sound
        return sound

    def _decode(self, path: Path) -> Sound | None:
        try:
            return Sound(path)
        except pygame.error as error:
            self._damaged.add(path)
            logging.warning("can't play %s (%s)", path, error)
            return None

    def _make_room(self, seconds: float) -> None:
        excess = self.seconds + seconds - SECONDS_KEPT
        for path, sound in list(self.loaded.items()):
            if excess > 0 and not sound.channels:
                excess -= sound.seconds
                self.loaded.pop(path).free()

    def clear(self) -> None:
        while self.loaded:
            self.loaded.popitem()[1].free()
