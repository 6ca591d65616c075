"""The shipped OGG files, as the game's own mixer decodes them."""

import math
import operator
from array import array
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path

import pygame
import pytest

from game.scenes.finale.plan import ACT
from game.table.themes.places import STREET_PLACES

FOLDER = Path(__file__).parent.parent / "sounds"
RATE = 44100
FULL = 32768
CEILING = FULL * 10 ** (-3 / 20)

VARIANTS = {"snap": 4, "slide": 3, "flip": 3, "riffle": 2, "thump": 3, "pair": 2, "firework": 3}
VARIANTS |= {"coin": 2, "charm": 2, "clack": 2}
NOTES = [f"note{step:02}" for step in range(1, 13)]
EFFECTS = [
    *(f"{name}-{n}" for name, count in VARIANTS.items() for n in range(1, count + 1)),
    *NOTES,
    *("unroll", "tiles", "whoosh", "undo", "suit", "refuse", "select", "hint", "rewind"),
    *("click", "hover", "count", "star1", "star2", "star3", "best", "win", "lose"),
    *("glint1", "glint2", "glint3", "grind", "strike"),
    *("launch", "pulse", "tick", "timeup"),
    *("ready", "go", "heat", "fanfare", "crescendo", "goal", "miss", "light", "gate"),
    *("unlock", "keepsake", "page", "buy", "sell", "bell"),
    *("cork-in", "cork-out", "tongs", "swap", "sandglass"),
]
FINALE = [f"finale{phrase}" for phrase in range(1, 9)]
TURNS = [f"music-{place.music}" for place in STREET_PLACES]
LOOPS = ["music", "music-map", "music-race", *TURNS]
HIJAZ = {2, 3, 6, 7, 9, 10, 0}  # semitones above C

Decoded = dict[str, Sequence[int]]


def rate_of(name: str) -> int:
    return RATE // 2 if name in TURNS else RATE


@pytest.fixture(scope="module")
def stereo() -> Iterator[Decoded]:
    """Every sound as interleaved samples. Leaves the mixer as it found it.

    Each is at its own rate: resampling a whole file would bend its ends, as streaming it does not.
    """
    before = pygame.mixer.get_init()
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SDL_AUDIODRIVER", "dummy")
        decoded: Decoded = {}
        for rate in RATE, RATE // 2:
            pygame.mixer.quit()
            pygame.mixer.init(rate, -16, 2, allowedchanges=0)
            decoded |= {
                path.stem: array("h", pygame.mixer.Sound(path).get_raw())
                for path in FOLDER.glob("*.ogg")
                if rate_of(path.stem) == rate
            }
        yield decoded
        pygame.mixer.quit()
        if before:
            pygame.mixer.init(*before)


@pytest.fixture(scope="module")
def effects(stereo: Decoded) -> Decoded:
    return {name: stereo[name][::2] for name in EFFECTS}


def peak(wave: Sequence[int]) -> int:
    return max(max(wave), -min(wave))


def rms(wave: Sequence[int]) -> float:
    return math.sqrt(sum(map(operator.mul, wave, wave)) / len(wave))


def midi_note(wave: Sequence[int]) -> int:
    """The highest note at whose period the wave repeats itself."""
    start, size = RATE // 10, 2000
    window = wave[start : start + size]

    def likeness(note: int) -> float:
        lag = round(RATE / (440 * 2 ** ((note - 69) / 12)))
        return sum(map(operator.mul, window, wave[start + lag : start + lag + size]))

    scores = {note: likeness(note) for note in range(48, 97)}
    bar = 0.9 * max(scores.values())
    return max(n for n in range(49, 96) if scores[n] >= max(bar, scores[n - 1], scores[n + 1]))


def test_the_folder_holds_exactly_the_expected_sounds(stereo: Decoded) -> None:
    assert set(stereo) == {*EFFECTS, *FINALE, *LOOPS}


def test_sounds_stay_small(effects: Decoded) -> None:
    assert sum((FOLDER / f"{name}.ogg").stat().st_size for name in EFFECTS) < 800_000
    assert sum(map(len, effects.values())) < 60 * RATE
    assert all((FOLDER / f"{name}.ogg").stat().st_size < 900_000 for name in LOOPS)
    assert sum((FOLDER / f"{name}.ogg").stat().st_size for name in TURNS) < 1_200_000


def test_the_streets_turns_are_about_as_loud_as_the_tables_tune(stereo: Decoded) -> None:
    home = rms(stereo["music"][::50])
    assert [name for name in TURNS if not 0.7 < rms(stereo[name][::50]) / home < 1.4] == []


@pytest.mark.parametrize("name", [*EFFECTS, *FINALE, *LOOPS])
def test_a_sound_is_audible_without_clipping_or_dc(stereo: Decoded, name: str) -> None:
    wave = stereo[name]
    assert FULL / 100 < peak(wave) <= CEILING
    assert abs(sum(wave) / len(wave)) < FULL / 1000


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_starts_promptly_and_has_silent_ends(effects: Decoded, name: str) -> None:
    wave = effects[name]
    assert abs(wave[0]) < FULL / 200
    assert peak(wave[: RATE * 3 // 1000]) > peak(wave) / 30
    assert peak(wave[-RATE // 1000 :]) < FULL / 1000


def test_chain_notes_rise_through_the_scale(effects: Decoded) -> None:
    notes = [midi_note(effects[name]) for name in NOTES]
    # They overlap, so neighbours must be more than a semitone apart.
    assert all(high - low >= 2 for low, high in pairwise(notes))
    assert {note % 12 for note in notes} <= HIJAZ


def test_a_deal_is_not_a_roar(effects: Decoded) -> None:
    gap = RATE * 45 // 1000
    for n in range(1, VARIANTS["snap"] + 1):
        snap = effects[f"snap-{n}"]
        assert rms(snap[gap:]) < rms(snap[:gap]) / 20
        assert rms(snap[:gap]) < FULL / 20


def test_the_finale_is_small_and_builds_with_no_gap_between_phrases(stereo: Decoded) -> None:
    assert sum((FOLDER / f"{name}.ogg").stat().st_size for name in FINALE) < 300_000
    waves, bar_line = [stereo[name][::2] for name in FINALE], round(ACT * RATE)
    assert all(rms(wave[bar_line - RATE // 10 : bar_line]) > FULL / 100 for wave in waves)
    assert all(peak(wave[-RATE // 1000 :]) < FULL / 1000 for wave in waves)
    assert rms(waves[-1][:bar_line]) > 1.5 * rms(waves[0][:bar_line])


def test_the_crescendo_swells(effects: Decoded) -> None:
    wave, half = effects["crescendo"], RATE // 2
    levels = [rms(wave[start : start + half]) for start in range(half, 4 * half, half)]
    assert all(later > 1.2 * earlier for earlier, later in pairwise(levels))


@pytest.mark.parametrize("name", LOOPS)
@pytest.mark.parametrize("channel", [0, 1])
def test_the_music_loops_without_a_seam(stereo: Decoded, name: str, channel: int) -> None:
    wave, rate = stereo[name][channel::2], rate_of(name)
    assert len(wave) >= 60 * rate
    tail, head = wave[-rate // 100 :], wave[: rate // 100]
    neighbours = [abs(b - a) for side in (tail, head) for a, b in pairwise(side)]
    assert abs(head[0] - tail[-1]) <= max(neighbours)
    assert 0.5 < rms(head) / rms(tail) < 2
