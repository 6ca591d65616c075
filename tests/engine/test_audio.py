"""The mixer, on SDL's dummy device. pygame's own calls only look at what SDL is doing."""

import os
import shutil
import sys
import threading
import time

import pygame
import pytest

from game.engine.audio import Audio, effects, mixer, music, sdl_mixer
from game.engine.timeline import TICKS_PER_SECOND, Timeline
from game.ui.assets import SOUNDS
from tests.engine.listening import PATIENCE, settle, until
from tests.engine.sdl_events import unplug


class Player(Audio):
    def __init__(self, folder):
        super().__init__(folder, Timeline())
        self.set_volumes(1, 1)
        list(self.open())

    def frame(self, ticks=1):
        for _ in range(ticks):
            self._timeline.advance()
        self.update()

    def wait(self, seconds, ticks_a_frame=1):
        """Returns the loop and its volume at each frame. The device takes no time to answer."""
        heard = []
        for _ in range(round(seconds * TICKS_PER_SECOND / ticks_a_frame)):
            self.frame(ticks_a_frame)
            settle(self)
            playing = self._music.playing
            heard.append((playing, pygame.mixer.music.get_volume() if playing else 0))
        return heard

    def sounds(self, name):
        self.wait(0.1)
        pygame.mixer.stop()
        self.play(name)
        return pygame.mixer.get_busy()


@pytest.fixture(autouse=True)
def _closed_mixer():
    yield
    pygame.quit()


@pytest.fixture
def folder(tmp_path):
    # Only Linux allows a name that is not UTF-8.
    folder = tmp_path / (os.fsdecode(b"caf\xe9") if sys.platform == "linux" else "café")
    folder.mkdir()
    for name in ("bell", "gong", "snap-1", "snap-2", "music", "music-map", "music-race"):
        shutil.copy(SOUNDS / "win.ogg", folder / f"{name}.ogg")
    return folder


def test_effects_end_while_the_game_holds_pythons_lock():
    """An audio thread that waited for the lock could deadlock with any call that holds it."""
    audio, interval = Player(SOUNDS), sys.getswitchinterval()
    audio.play("snap")
    audio.play("coin")  # is longer, so the thread must get past the first one's end
    sys.setswitchinterval(600)
    try:
        was_busy, deadline = pygame.mixer.get_busy(), time.monotonic() + PATIENCE
        while (busy := pygame.mixer.get_busy()) and time.monotonic() < deadline:
            pass
    finally:
        sys.setswitchinterval(interval)
    assert (was_busy, busy) == (True, False)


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


@pytest.mark.parametrize("ticks_a_frame", [1, 2, 4, 12])
def test_a_fade_takes_as_long_at_any_frame_rate(folder, ticks_a_frame):
    audio, frame = Player(folder), ticks_a_frame / TICKS_PER_SECOND
    audio.set_music("race")
    heard = audio.wait(2, ticks_a_frame)
    changed, full = [loop for loop, _ in heard].index("race"), heard.index(("race", 1))
    assert changed * frame == pytest.approx(0.45, abs=frame * 1.01)
    assert full * frame == pytest.approx(0.45 + 0.7, abs=frame * 1.01)


def test_a_fade_keeps_the_frames_coming_until_it_ends(folder):
    audio, wanted = Player(folder), []
    audio.set_music("race")
    for _ in range(20):
        audio.frame(TICKS_PER_SECOND // 10)
        audio._timeline.show(1)
        wanted.append(audio._timeline.needs_redraw)
    assert wanted == [True] * 12 + [False] * 8


def test_a_change_of_mind_keeps_the_loop_playing(folder, monkeypatch):
    audio = Player(folder)
    monkeypatch.setattr(music, "Stream", pytest.fail)
    audio.set_music("map")
    audio.wait(0.2)
    audio.set_music("table")
    assert audio.wait(1)[-1] == ("table", 1)


def test_muting_closes_the_device_and_a_change_of_music_waits_for_it(folder):
    audio = Player(folder)
    audio.set_volumes(0, 0)
    audio.set_music("map")
    assert set(audio.wait(1)) == {(None, 0)}
    assert not pygame.mixer.get_init()
    audio.set_volumes(1, 0.5)
    assert audio.wait(0.1)[-1] == ("map", 0.5)
    assert audio.sounds("bell")


@pytest.mark.parametrize("effects_volume", [0, 1])
def test_silenced_music_goes_on_from_where_it_was(effects_volume):
    audio = Player(SOUNDS)
    until(lambda: audio._music._stream.position > 0.2)
    audio.set_volumes(effects_volume, 0)
    audio.wait(0.1)
    assert not (pygame.mixer.get_init() and pygame.mixer.music.get_busy())
    audio.set_volumes(1, 1)
    audio.wait(0.02)
    assert audio._music._stream.position > 0.2


def test_with_no_music_a_long_quiet_closes_the_device_and_the_next_effect_is_heard(folder):
    audio = Player(folder)
    audio.set_volumes(1, 0)
    audio.wait(mixer.QUIET_SECONDS - 1, 12)
    assert pygame.mixer.get_init()
    audio.wait(2, 12)
    assert not pygame.mixer.get_init()
    audio.play("bell")
    audio.wait(0.02)
    assert pygame.mixer.get_busy()


@pytest.mark.parametrize("slow", ["open_device", "close_device"])
def test_frames_go_on_while_the_device_is_slow_and_late_effects_are_dropped(
    folder, monkeypatch, slow
):
    audio, may_end, real = Player(folder), threading.Event(), getattr(sdl_mixer, slow)
    monkeypatch.setattr(sdl_mixer, slow, lambda: may_end.wait(PATIENCE) and real())
    audio.set_volumes(0, 0)
    audio.frame()
    if slow == "open_device":
        settle(audio)
    audio.set_volumes(1, 1)
    audio.play("bell")
    for _ in range(TICKS_PER_SECOND):
        audio.frame()
    assert not audio.is_open
    may_end.set()
    assert audio.wait(0.1)[-1] == ("table", 1)
    assert not pygame.mixer.get_busy()


def test_quitting_waits_for_a_device_that_is_still_opening(folder, monkeypatch):
    real = sdl_mixer.open_device
    monkeypatch.setattr(sdl_mixer, "open_device", lambda: time.sleep(0.05) or real())
    audio = Audio(folder, Timeline())
    audio.set_volumes(1, 1)
    next(audio.open())
    pygame.quit()
    assert audio._device.is_gone
    assert not pygame.mixer.get_init()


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


def test_an_effect_can_be_faded_out_alone(folder):
    audio = Player(folder)
    audio.play("bell")
    audio.play("gong")
    audio.fade("bell")
    bell, gong = (audio._effects.loaded[folder / f"{name}.ogg"] for name in ("bell", "gong"))
    until(lambda: not bell.channels)
    assert gong.channels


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


@pytest.fixture
def game(start):
    game = start(sound=True)
    game.until(lambda: not game.app.ui.jobs)
    assert music_is_heard(game)
    return game


def music_is_heard(game, after=0.2):
    for _ in range(round(after * game.fps)):
        game.frame()
        settle(game.app.ui.audio)
    return bool(pygame.mixer.get_init()) and pygame.mixer.music.get_busy()


def test_a_minimised_game_has_no_device(game):
    game.send(pygame.WINDOWMINIMIZED)
    assert not music_is_heard(game) and not pygame.mixer.get_init()
    game.send(pygame.WINDOWRESTORED)
    game.send(pygame.WINDOWFOCUSGAINED)
    assert music_is_heard(game)


def test_sound_returns_after_its_only_device_is_unplugged(game, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "nonesuch")
    unplug(device=0)  # some other one
    assert music_is_heard(game)
    unplug(device=2)
    assert not music_is_heard(game, after=2 * mixer.RETRY_SECONDS)
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    assert music_is_heard(game, after=mixer.RETRY_SECONDS + 0.2)
