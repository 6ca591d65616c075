"""Effects and music. With no audio device, everything here quietly does nothing."""

import os
import random
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pygame

from game.engine.timeline import Timeline

CHANNELS = 24
CROWDING_SECONDS = 0.04  # repeats closer than this are dropped, so forty cards make no roar
MUSIC = "music"


@contextmanager
def _hushed_stderr() -> Iterator[None]:
    """With no sound card, ALSA prints a screenful of complaints straight to the terminal."""
    if sys.platform != "linux":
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
        self._variants: dict[str, list[pygame.mixer.Sound]] = {}
        self._last_played: dict[str, float] = {}
        self._random = random.Random(0)
        self._effects_volume = self._music_volume = 0.0
        self._has_music = self._ducked = False

    def open(self) -> Iterator[None]:
        """Open the device and load the sounds, a slice at a time."""
        try:
            with _hushed_stderr():
                pygame.mixer.init(44100, -16, 2, 1024)
            pygame.mixer.set_num_channels(CHANNELS)
            for path in sorted(self._folder.glob("*.ogg")):
                yield
                if path.stem != MUSIC:
                    name = path.stem.partition("-")[0]
                    self._variants.setdefault(name, []).append(pygame.mixer.Sound(path))
            pygame.mixer.music.load(self._folder / f"{MUSIC}.ogg")
            pygame.mixer.music.set_volume(0)
            pygame.mixer.music.play(-1)
        except (pygame.error, NotImplementedError, OSError):
            return
        self._has_music = True
        self.set_volumes(self._effects_volume, self._music_volume)

    def set_volumes(self, effects: float, music: float) -> None:
        self._effects_volume, self._music_volume = effects, music
        if self._variants and not effects:
            pygame.mixer.stop()
        if self._has_music:
            pygame.mixer.music.set_volume(music * (0.2 if self._ducked and effects else 1))
            # Decoding costs CPU even at no volume.
            (pygame.mixer.music.unpause if music else pygame.mixer.music.pause)()

    def play(self, name: str, gain: float = 1.0) -> None:
        """Play `name.ogg`, or one of `name-1.ogg`, `name-2.ogg` and so on."""
        now = self._timeline.now
        crowded = now - self._last_played.get(name, -1.0) < CROWDING_SECONDS
        if crowded or not self._effects_volume or name not in self._variants:
            return
        self._last_played[name] = now
        sound = self._random.choice(self._variants[name])
        sound.set_volume(gain * self._effects_volume)
        sound.play()

    def duck(self, ducked: bool) -> None:
        """Hush the music under a tune that has its own tempo."""
        self._ducked = ducked
        self.set_volumes(self._effects_volume, self._music_volume)

    def fade(self, name: str) -> None:
        for sound in self._variants.get(name, ()):
            sound.fadeout(500)
