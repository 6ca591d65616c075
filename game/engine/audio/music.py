"""The music. One loop is streamed at a time, so a change fades out and then in."""

import logging
import os
from pathlib import Path

import pygame

from game.engine.timeline import STEP

LOOP_PREFIX = "music"
LOOPS = {"table": "music.ogg", "map": "music-map.ogg", "race": "music-race.ogg"}
FADE_OUT_SECONDS, FADE_IN_SECONDS = 0.45, 0.7


class Music:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.wanted = "table"
        self.playing: str | None = None
        self._damaged: set[str] = set()
        self._volume = 0.0
        self._level = 1.0  # how far it has faded in

    def start(self) -> None:
        while name := self._choice():
            path = self._folder / LOOPS[name]
            try:
                # By name: reading a Python file, SDL's audio thread would wait for Python's lock.
                pygame.mixer.music.load(os.fsencode(path))
                pygame.mixer.music.set_volume(0)
                pygame.mixer.music.play(-1)
                break
            except (pygame.error, OSError) as error:
                self._damaged.add(name)
                logging.warning("can't play %s (%s)", path, error)
        self.playing = name
        self.set_volume(self._volume)

    def _choice(self) -> str | None:
        """Another loop stands in for one that can't be read."""
        return next((name for name in (self.wanted, *LOOPS) if name not in self._damaged), None)

    def set_volume(self, volume: float) -> None:
        self._volume = volume
        if self.playing:
            pygame.mixer.music.set_volume(volume * self._level**2)
            # Decoding costs CPU even at no volume.
            (pygame.mixer.music.unpause if volume else pygame.mixer.music.pause)()

    def update(self) -> None:
        if self.playing != self.wanted and self.playing != self._choice():
            self._level = max(0.0, self._level - STEP / FADE_OUT_SECONDS) if self._volume else 0.0
            if not self._level:
                self.start()
        elif self._level < 1:
            self._level = min(1.0, self._level + STEP / FADE_IN_SECONDS)
        else:
            return
        self.set_volume(self._volume)
