"""The audio device, and what the game asks of it."""

import math
import os
import random
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pygame

from game.engine.audio.effects import Effects
from game.engine.audio.music import LOOP_PREFIX, Music
from game.engine.desktop import sdl
from game.engine.timeline import Timeline

CHANNELS = 24
CROWDING_SECONDS = 0.04  # repeats closer than this are dropped, so forty cards make no roar
RETRY_SECONDS = 5.0
_DUCKED = 0.2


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


class Audio:
    def __init__(self, folder: Path, timeline: Timeline) -> None:
        self._folder = folder
        self._timeline = timeline
        self._variants: dict[str, list[Path]] = {}
        self._effects = Effects()
        self._music = Music(folder)
        self._last_played: dict[str, float] = {}
        self._random = random.Random(0)
        self._effects_volume = self._music_volume = 0.0
        self._is_open = self._ducked = False
        self._retry_at = math.inf

    def open(self) -> Iterator[None]:
        """Open the device and load the shortest sounds, a slice at a time."""
        paths = sorted(self._folder.glob("*.ogg"))
        paths = [path for path in paths if not path.stem.startswith(LOOP_PREFIX)]
        self._variants = {}
        for path in paths:
            self._variants.setdefault(path.stem.partition("-")[0], []).append(path)
        self._open_device()
        if self._is_open:
            yield from self._effects.preload(paths)

    def _open_device(self) -> None:
        self._retry_at = self._timeline.now + RETRY_SECONDS
        try:
            with _hushed_stderr():
                # Asked for a device that isn't there, Windows waits eight seconds for one.
                if sys.platform == "win32" and not sdl.has_speakers():
                    return
                pygame.mixer.init(44100, -16, 2, 1024)
            pygame.mixer.set_num_channels(CHANNELS)
        except (pygame.error, NotImplementedError, OSError):
            return
        self._is_open = True
        self._music.start()

    def update(self) -> None:
        """Once a tick: moves a fade on, and looks now and then for a device that was missing."""
        if self._is_open:
            self._music.update()
        elif self._timeline.now >= self._retry_at and (self._effects_volume or self._music_volume):
            self._open_device()

    def set_volumes(self, effects: float, music: float) -> None:
        self._effects_volume, self._music_volume = effects, music
        if self._is_open and not effects:
            pygame.mixer.stop()
        self._music.set_volume(music * (_DUCKED if self._ducked and effects else 1))

    def set_music(self, name: str) -> None:
        """Fade over to "table", "map" or "race". Asking for the same loop again costs nothing."""
        self._music.wanted = name

    def play(self, name: str, gain: float = 1.0) -> None:
        """Play `name.ogg`, or one of `name-1.ogg`, `name-2.ogg` and so on."""
        now = self._timeline.now
        crowded = now - self._last_played.get(name, -1.0) < CROWDING_SECONDS
        if crowded or not (self._is_open and self._effects_volume):
            return
        self._last_played[name] = now
        paths = self._variants.get(name, [])
        shuffled = self._random.sample(paths, len(paths))
        if sound := next(filter(None, map(self._effects.get, shuffled)), None):
            sound.set_volume(gain * self._effects_volume)
            sound.play()

    def duck(self, ducked: bool) -> None:
        """Hush the music under a tune that has its own tempo."""
        self._ducked = ducked
        self.set_volumes(self._effects_volume, self._music_volume)

    def fade(self, name: str) -> None:
        for path in self._variants.get(name, ()):
            if sound := self._effects.loaded.get(path):
                sound.fadeout(500)
