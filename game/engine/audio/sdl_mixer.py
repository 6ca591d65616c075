"""SDL's mixer, called directly. Never use `pygame.mixer` beside it.

pygame has the audio thread wait for Python's lock whenever an effect ends, and some of its calls
(`music.pause`, `music.unpause`, `quit`) wait for that thread while they hold the lock, which hangs
both. Its `init` also holds the lock until the device has woken. Here the audio thread runs no
Python, and every call lets go of the lock.
"""

import ctypes
import sys
from functools import cache
from pathlib import Path

import pygame

from game.engine.desktop import pulseaudio, sdl

CHANNELS = 24
_RATE, _SPEAKERS, _BUFFER_SAMPLES = 44100, 2, 1024
_FORMAT = 0x8010  # signed 16 bits, little-endian
_BYTES_A_SECOND = _RATE * _SPEAKERS * 2
_LOUDEST = 128
_ANY = _ALL = _FOR_EVER = -1


class _Chunk(ctypes.Structure):
    _fields_ = (
        ("allocated", ctypes.c_int),
        ("samples", ctypes.c_void_p),
        ("length", ctypes.c_uint32),
        ("volume", ctypes.c_uint8),
    )


@cache
def _mixer() -> ctypes.CDLL:
    mixer = sdl.library(pygame.mixer, "SDL2_mixer")
    mixer.Mix_LoadWAV_RW.restype = mixer.Mix_GetChunk.restype = ctypes.c_void_p
    mixer.Mix_LoadMUS_RW.restype = ctypes.c_void_p
    mixer.Mix_GetMusicPosition.restype = ctypes.c_double
    return mixer


def open_device() -> bool:
    try:
        mixer = _mixer()
    except (NotImplementedError, OSError):  # pygame couldn't load it
        return False
    if pulseaudio.lacks_output() or not sdl.start_audio():
        return False
    # Asked for a device that isn't there, Windows waits eight seconds for one.
    missing = sys.platform == "win32" and not sdl.has_speakers()
    # No change of format is allowed, so that a decoded sound suits any later device.
    if missing or mixer.Mix_OpenAudioDevice(_RATE, _FORMAT, _SPEAKERS, _BUFFER_SAMPLES, None, 0):
        sdl.stop_audio()
        return False
    mixer.Mix_AllocateChannels(CHANNELS)
    return True


def close_device() -> None:
    _mixer().Mix_CloseAudio()
    sdl.stop_audio()


def stop_sounds() -> None:
    _mixer().Mix_HaltChannel(_ALL)


class Sound:
    """A decoded effect. It outlasts the device, but is made and played only while one is open."""

    def __init__(self, path: Path) -> None:
        """Raises `pygame.error`."""
        if not (chunk := _mixer().Mix_LoadWAV_RW(sdl.open_file(path), True)):
            raise sdl.error()
        self._chunk = ctypes.c_void_p(chunk)
        self.seconds: float = _Chunk.from_address(chunk).length / _BYTES_A_SECOND

    def play(self, volume: float) -> None:
        mixer = _mixer()
        mixer.Mix_VolumeChunk(self._chunk, int(volume * _LOUDEST))
        channel = mixer.Mix_PlayChannelTimed(_ANY, self._chunk, 0, _FOR_EVER)
        if channel >= 0:
            mixer.Mix_Volume(channel, _LOUDEST)  # a sound that ended in mid-fade leaves it low

    @property
    def channels(self) -> list[int]:
        """Those on which it is playing."""
        mixer = _mixer()
        playing = filter(mixer.Mix_Playing, range(CHANNELS))
        return [each for each in playing if mixer.Mix_GetChunk(each) == self._chunk.value]

    def fade_out(self, seconds: float) -> None:
        for channel in self.channels:
            _mixer().Mix_FadeOutChannel(channel, round(seconds * 1000))

    def free(self) -> None:
        _mixer().Mix_FreeChunk(self._chunk)


class Stream:
    """Music that loops from its file, silent at first. Stop it before the device closes."""

    def __init__(self, path: Path, position: float) -> None:
        """Raises `pygame.error`."""
        mixer = _mixer()
        if not (music := mixer.Mix_LoadMUS_RW(sdl.open_file(path), True)):
            raise sdl.error()
        self._music = ctypes.c_void_p(music)
        self.set_volume(0)
        # A seek to the very end can fail, and then the loop may as well begin again.
        starts = (ctypes.c_double(position), ctypes.c_double(0))
        if all(mixer.Mix_FadeInMusicPos(self._music, _FOR_EVER, 0, at) for at in starts):
            error = sdl.error()
            self.stop()
            raise error

    @property
    def position(self) -> float:
        """In seconds from the start of the file."""
        return max(0.0, float(_mixer().Mix_GetMusicPosition(self._music)))

    def set_volume(self, volume: float) -> None:
        _mixer().Mix_VolumeMusic(int(volume * _LOUDEST))

    def stop(self) -> None:
        _mixer().Mix_FreeMusic(self._music)
