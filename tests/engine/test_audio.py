"""The mixer, on SDL's dummy device."""

import os
import shutil
import sys

import pygame
import pytest

from game.engine.audio import Audio, effects, mixer
from game.engine.timeline import TICKS_PER_SECOND, Timeline
from game.ui.assets import SOUNDS


class Player(Audio):
    def __init__(self, folder):
        super().__init__(folder, Timeline())
        self.set_volumes(1, 1)
        list(self.open())

    def wait(self, seconds):
        """Returns the loop and its volume at each tick."""
        heard = []
        for _ in range(round(seconds * TICKS_PER_SECOND)):
            self._timeline.advance()
            self.update()
            volume = pygame.mixer.music.get_volume() if pygame.mixer.get_init() else 0
            heard.append((self._music.playing, volume))
        return heard

    def sounds(self, name):
        self.wait(0.1)
        pygame.mixer.stop()
        self.play(name)
        return pygame.mixer.get_busy()


@pytest.fixture(autouse=True)
def _closed_mixer():
    pygame.mixer.quit()
    yield
    pygame.mixer.quit()


@pytest.fixture
def folder(tmp_path):
    # Only Linux allows a name that is not UTF-8.
    folder = tmp_path / (os.fsdecode(b"caf\xe9") if sys.platform == "linux" else "café")
    folder.mkdir()
    for name in ("bell", "gong", "snap-1", "snap-2", "music", "music-map", "music-race"):
        shutil.copy(SOUNDS / "win.ogg", folder / f"{name}.ogg")
    return folder


def test_a_change_of_music_fades_out_and_in(folder):
    audio = Player(folder)
    assert audio.wait(0.1)[-1] == ("table", 1)
    audio.set_music("race")
    heard = audio.wait(2)
    out, back = ([volume for loop, volume in heard if loop == name] for name in ("table", "race"))
    assert out == sorted(out, reverse=True) and back == sorted(back)
    assert len(set(out)) > 20 and len(set(back)) > 20
    assert (out[-1], back[0], back[-1]) == (0, 0, 1)
    assert pygame.mixer.music.get_busy()


def test_a_change_of_mind_keeps_the_loop_playing(folder, monkeypatch):
    audio = Player(folder)
    monkeypatch.setattr(pygame.mixer.music, "load", pytest.fail)
    audio.set_music("map")
    audio.wait(0.2)
    audio.set_music("table")
    assert audio.wait(1)[-1] == ("table", 1)


def test_muted_music_stays_silent_through_a_change(folder):
    audio = Player(folder)
    audio.set_volumes(0, 0)
    audio.set_music("map")
    assert set(audio.wait(1)) == {("map", 0)}
    assert not pygame.mixer.music.get_busy()


@pytest.mark.parametrize("kept", [0, 30, 2000])
def test_a_damaged_file_silences_only_itself_and_is_named_once(folder, caplog, kept):
    damaged = [folder / f"{name}.ogg" for name in ("bell", "music-map", "snap-1")]
    for path in damaged:
        path.write_bytes(path.read_bytes()[:kept])
    audio = Player(folder)
    audio.set_music("map")
    assert [audio.sounds(name) for name in ("bell", "gong", *["snap"] * 6)] == [False] + [True] * 7
    assert audio.wait(2)[-1] == ("table", 1)
    assert pygame.mixer.music.get_busy()
    assert sorted(record.args[0] for record in caplog.records) == damaged


def test_effects_play_when_no_music_can(folder):
    for path in folder.glob("music*"):
        path.unlink()
    audio = Player(folder)
    audio.set_music("race")
    assert audio.wait(1)[-1][0] is None
    assert audio.sounds("bell")


def test_a_device_that_appears_later_is_used(folder, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "nonesuch")
    audio = Player(folder)
    audio.set_music("map")
    assert audio.wait(mixer.RETRY_SECONDS + 1)[-1] == (None, 0)
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    assert audio.wait(mixer.RETRY_SECONDS)[-1] == ("map", 1)
    assert audio.sounds("bell")


def test_every_effect_plays_within_the_memory_budget():
    audio = Player(SOUNDS)
    for name in audio._variants:
        audio.wait(0.1)
        pygame.mixer.stop()
        audio.play(name)
        assert audio._effects.loaded.keys() & audio._variants[name]
        assert audio._effects.seconds <= effects.SECONDS_KEPT
