"""What the game asks of the audio device, and when that is open."""

import random
import re
from collections.abc import Callable, Iterator
from pathlib import Path

import pygame

from game.engine.audio import sdl_mixer
from game.engine.audio.device import Device
from game.engine.audio.effects import SoundBank
from game.engine.audio.music import LOOP_PREFIX, Music
from game.engine.timeline import Timeline

CROWDING_SECONDS = 0.04  # repeats closer than this are dropped, so forty cards make no roar
RETRY_SECONDS = 2.0
QUIET_SECONDS = 30.0  # with no music, the device closes this long after the latest effect
LATEST_SECONDS = 0.3  # an effect waits this long for the device to open
_FADE_SECONDS = 0.5
_SLICE_SECONDS = 0.001
_DUCKED = 0.2


class Audio:
    """The device is open only for something to hear, because it keeps a computer from sleeping."""

    def __init__(self, folder: Path, timeline: Timeline) -> None:
        self.on_play: Callable[[str], None] = lambda name: None  # even with the sound off
        self._folder = folder
        self._timeline = timeline
        self._variants: dict[str, list[Path]] = {}
        self._effects = SoundBank()
        self._music = Music(folder, timeline)
        self._device: Device | None = None
        self._last_played: dict[str, float] = {}
        self._waiting: dict[str, float] = {}  # the gain of each effect that found no device
        self._random = random.Random(0)
        self._effects_volume = self._music_volume = 0.0
        self._started = False
        self._ducking = 1.0  # the share of its volume that the music has
        self._retry_at = self._quiet_at = 0.0

    @property
    def is_open(self) -> bool:
        return self._device is not None and self._device.is_open

    def open(self) -> Iterator[None]:
        """Start the sound and load the shortest effects, a slice at a time."""
        paths = sorted(self._folder.glob("*.ogg"))
        paths = [path for path in paths if not path.stem.startswith(LOOP_PREFIX)]
        self._variants = {}
        for path in paths:
            self._variants.setdefault(re.sub(r"-\d+$", "", path.stem), []).append(path)
        pygame.register_quit(self.close)  # SDL mustn't be shut down under the device's thread
        self._started, self._quiet_at = True, self._timeline.now + QUIET_SECONDS
        self.update()
        while self._device and not self._device.wait_for_answer(_SLICE_SECONDS):
            yield
        self.update()
        for path in self._effects.to_preload(paths):
            yield
            if not self.is_open:
                return
            self._effects.get(path)

    def close(self) -> None:
        """Waits for the device to go. `pygame.quit` calls this."""
        self._started = False
        self._release()
        if self._device:
            self._device.wait_until_gone()
        self._effects.clear()

    def update(self) -> None:
        """At any rate: opens or closes the device, and moves a fade on."""
        now = self._timeline.now
        if self._device and self._device.is_gone:
            self._device = None
        needed = self._music.choice or (self._effects_volume and now < self._quiet_at)
        if not (self._started and needed):
            self._release()
            self._retry_at = now
        elif self.is_open:
            self._music.update()
            self._play_waiting()
        elif not self._device and now >= self._retry_at:
            self._device, self._retry_at = Device(), now + RETRY_SECONDS

    def lose_device(self) -> None:
        """It was unplugged, and SDL won't use it again. The next updates look for another."""
        self._release()

    def _release(self) -> None:
        if self.is_open:
            self._music.stop()
            sdl_mixer.stop_sounds()
        if self._device:
            self._device.release()

    def set_volumes(self, effects: float, music: float) -> None:
        if effects and not self._effects_volume:
            self._quiet_at = self._timeline.now + QUIET_SECONDS  # be ready for the first
        if self.is_open and not effects:
            sdl_mixer.stop_sounds()
        self._effects_volume, self._music_volume = effects, music
        self._music.volume = music * (self._ducking if effects else 1)

    def set_music(self, name: str) -> None:
        """Fade over to "table", or to `music-name.ogg`. Asking for it again costs nothing."""
        self._music.wanted = name

    def play(self, name: str, gain: float = 1.0) -> None:
        """Play `name.ogg`, or one of `name-1.ogg`, `name-2.ogg` and so on."""
        self.on_play(name)
        now = self._timeline.now
        crowded = now - self._last_played.get(name, -1.0) < CROWDING_SECONDS
        if crowded or not self._effects_volume:
            return
        self._last_played[name], self._quiet_at = now, now + QUIET_SECONDS
        self._waiting[name] = gain
        if self.is_open:
            self._play_waiting()

    def _play_waiting(self) -> None:
        while self._waiting:
            name, gain = self._waiting.popitem()
            if self._timeline.now - self._last_played[name] > LATEST_SECONDS:
                continue
            paths = self._variants.get(name, [])
            shuffled = self._random.sample(paths, len(paths))
            if sound := next(filter(None, map(self._effects.get, shuffled)), None):
                sound.play(gain * self._effects_volume)

    def duck(self, ducked: bool, to: float = _DUCKED) -> None:
        """Hush the music under a tune that has its own tempo."""
        self._ducking = to if ducked else 1.0
        self.set_volumes(self._effects_volume, self._music_volume)

    def fade(self, name: str) -> None:
        self._waiting.pop(name, None)
        for path in self._variants.get(name, ()):
            if self.is_open and (sound := self._effects.loaded.get(path)):
                sound.fade_out(_FADE_SECONDS)
