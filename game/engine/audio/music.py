"""The music. One loop is streamed at a time, so a change fades out and then in."""

import logging
from pathlib import Path

import pygame

from game.engine.audio.sdl_mixer import Stream
from game.engine.timeline import Timeline

LOOP_PREFIX = "music"
LOOPS = {"table": "music.ogg", "map": "music-map.ogg", "race": "music-race.ogg"}
FADE_OUT_SECONDS, FADE_IN_SECONDS = 0.45, 0.7


class Music:
    def __init__(self, folder: Path, timeline: Timeline) -> None:
        self._folder = folder
        self._timeline = timeline
        self.wanted = "table"
        self.playing: str | None = None
        self.volume = 0.0
        self._stream: Stream | None = None
        self._stopped_at: dict[str | None, float] = {}  # the latest loop's place, in seconds
        self._damaged: set[str] = set()
        self._level = 1.0  # how far it has faded in
        self._gain = 0.0  # as the stream has it
        self._updated = 0.0
        self._leaving = False

    @property
    def choice(self) -> str | None:
        """The loop to be heard, if any. Another stands in for one that can't be read."""
        if not self.volume:
            return None  # decoding costs CPU even at no volume
        return next((name for name in (self.wanted, *LOOPS) if name not in self._damaged), None)

    def update(self) -> None:
        """At any rate, but only while the device is open."""
        seconds, self._updated = self._timeline.now - self._updated, self._timeline.now
        if not self.choice:
            self.stop()
        elif not self.playing:
            self._level = 1.0
            self._start()
        else:
            self._fade(seconds)
        if self._stream and (gain := self.volume * self._level**2) != self._gain:
            self._gain = gain
            self._stream.set_volume(gain)

    def _fade(self, seconds: float) -> None:
        # The time since the last update belongs to the fade that was under way then.
        rate = -1 / FADE_OUT_SECONDS if self._leaving else 1 / FADE_IN_SECONDS
        self._level = min(1.0, self._level + rate * seconds)
        if self._level <= 0:
            overrun = -self._level * FADE_OUT_SECONDS
            self._level = min(1.0, overrun / FADE_IN_SECONDS)
            if self.playing != self.choice:
                self.stop()
                self._start()
        self._leaving = self.playing != self.choice
        if self._leaving or self._level < 1:
            self._timeline.request_redraw()  # at an idle game's rate, it would be heard in steps

    def _start(self) -> None:
        while name := self.choice:
            path = self._folder / LOOPS.get(name, f"{LOOP_PREFIX}-{name}.ogg")
            try:
                self._stream = Stream(path, self._stopped_at.get(name, 0.0))
                break
            except pygame.error as error:
                self._damaged.add(name)
                logging.warning("can't play %s (%s)", path, error)
        self.playing, self._gain, self._leaving = name, 0.0, False

    def stop(self) -> None:
        """If the same loop is the next to start, it goes on from here."""
        if self._stream:
            self._stopped_at = {self.playing: self._stream.position}
            self._stream.stop()
        self._stream = self.playing = None
