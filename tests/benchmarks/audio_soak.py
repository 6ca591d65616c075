"""Fades, effects, muting and unplugging, flat out. A hang ends it, with status 1.

python -m tests.benchmarks.audio_soak [MINUTES]
"""

import faulthandler
import os
import statistics
import sys
import time
from collections import Counter
from random import Random

os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

import pygame

from game.engine.audio import Audio
from game.engine.audio.music import LOOPS
from game.engine.timeline import Timeline
from game.ui.assets import SOUNDS

HUNG_SECONDS = 20
EFFECTS_A_SECOND = 30  # of real time, in which they end
UPDATES_A_CHANGE = 100  # of game time, so the music is always fading
MUTES = 50


def soak(audio, timeline, seconds):
    rng, counts = Random(1), Counter()
    names = sorted({path.stem.partition("-")[0] for path in SOUNDS.glob("*.ogg")} - {"music"})
    upsets = {
        "mutes": lambda: audio.set_volumes(0, 0),
        "stops of the music": lambda: audio.set_volumes(1, 0),
        "unpluggings": audio.lose_device,
    }
    began = time.monotonic()
    for beat in range(1, round(seconds * EFFECTS_A_SECOND)):
        faulthandler.dump_traceback_later(HUNG_SECONDS, exit=True)
        audio.set_volumes(1, rng.uniform(0.1, 1))
        audio.duck(rng.random() < 0.5)
        counts["effects"] += audio.is_open
        audio.play("snap" if beat % 3 else rng.choice(names))
        audio.fade(rng.choice(names))
        if beat % EFFECTS_A_SECOND == 0:
            name = rng.choice(list(upsets))
            upsets[name]()
            counts[name] += 1
        while time.monotonic() < began + beat / EFFECTS_A_SECOND:
            timeline.advance()
            if timeline.tick % UPDATES_A_CHANGE == 0:
                audio.set_music(rng.choice(list(LOOPS)))
            audio.update()
            counts["updates with the device open"] += audio.is_open
    assert counts["effects"] > beat / 2, "the device was mostly closed, so this proves nothing"
    return counts


def slowest_update(audio, volume):
    """In ms, until the device has followed a change of volume."""
    audio.set_volumes(volume, volume)
    slowest, done = 0, False
    while not done:
        done, began = audio.is_open == bool(volume), time.perf_counter()
        audio.update()
        slowest = max(slowest, time.perf_counter() - began)
        time.sleep(0.002)
    return slowest * 1000


def main():
    minutes = float(sys.argv[1]) if sys.argv[1:] else 10
    timeline = Timeline()
    audio = Audio(SOUNDS, timeline)
    audio.set_volumes(1, 1)
    list(audio.open())
    counts = soak(audio, timeline, minutes * 60)
    print(f"No hang in {minutes:g} minutes:", ", ".join(f"{n:,} {it}" for it, n in counts.items()))
    faulthandler.dump_traceback_later(HUNG_SECONDS + MUTES, exit=True)
    times = [[slowest_update(audio, volume) for volume in (0, 1)] for _ in range(MUTES)]
    off, on = map(statistics.median, zip(*times, strict=True))
    print(f"The slowest update of a mute takes {off:.1f} ms, and of its end {on:.1f} ms (medians).")
    pygame.quit()


if __name__ == "__main__":
    main()
