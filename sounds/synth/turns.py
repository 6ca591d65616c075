"""The table's tune as each street of the Journey plays it.

Every mode is drawn from the one scale, so the tuned effects suit them all.
"""

from typing import NamedTuple

from sounds.synth import voices
from sounds.synth.score import SECTIONS
from sounds.synth.strings import HARP, OUD, QANUN, SAZ
from sounds.synth.voices import Voice, plucked

THEME, CLIMB, SONG = SECTIONS[1].oud, SECTIONS[2].qanun, SECTIONS[3].ney
REST = "-:8 | -:8"


class Part(NamedTuple):
    voice: Voice
    level: float
    octave: int = 0  # above where it is written


class Turn(NamedTuple):
    """A figure's words are notes of the bar's chord, from 1 upward, one to an eighth."""

    mode: str  # from its tonic
    chords: str  # the first is home
    strains: tuple[tuple[str, Part], ...]
    figure: str
    accompanist: Part
    tools: str  # the trade's own noises, in sixteenths: see `TOOLS`
    tempo: int  # quarter notes a minute
    gait: tuple[int, ...] = (1,) * 8  # the eighths that each of the tune's eighths becomes


_HARP, _TILE = Part(plucked(HARP, 0.7), 1), Part(voices.tile, 0.8, 1)
_SAZ, _CHIME = Part(plucked(SAZ, 0.2), 1.1), Part(voices.chime, 0.5, 1)
_FIDDLE, _RIM = Part(voices.fiddle, 0.36), Part(voices.rim, 0.26)

TURNS = {
    # A harp, over a shuttle that runs there and back, and the knock of the batten.
    "music-weavers": Turn(
        "D F# G A C",
        "D C5 G5",
        ((REST, _HARP), (THEME, _HARP), (REST, _HARP), (CLIMB, Part(plucked(QANUN, 0.3), 0.8))),
        "1 2 3 4 5 4 3 2",
        Part(plucked(HARP, 0.8), 0.3),
        "d.....w.w.......",
        tempo=79,
    ),
    # Struck tiles, laid in threes and twos.
    "music-tilers": Turn(
        "C D Eb G A",
        "Cm G5 D5",
        ((REST, _TILE), (THEME, _TILE), (CLIMB, _TILE._replace(octave=0)), (THEME, _TILE)),
        "1 . 3 2 . 4 3 5",
        Part(voices.tile, 0.32),
        "d.....c.....c.c.",
        tempo=100,
    ),
    # A saz in a limping nine, with the pestle and a sieve of seeds.
    "music-spice": Turn(
        "C D Eb F# G A Bb",
        "Cm D Gm",
        ((REST, _SAZ), (THEME, _SAZ), (CLIMB, _SAZ), (SONG, Part(plucked(OUD, 0.3), 1))),
        "1 . 3 . 1 . 3 2 3",
        Part(plucked(OUD, 0.2), 0.36),
        "D...s...d...s.s.s.",
        tempo=114,
        gait=(1, 1, 1, 1, 1, 1, 2, 1),
    ),
    # Chimes that swing in twelve, like lamps in a breeze.
    "music-lanterns": Turn(
        "G A Bb D Eb",
        "Gm Eb D5",
        ((REST, _CHIME), (THEME, _CHIME), (SONG, _CHIME._replace(octave=0))),
        "1 3 5 . 3 . 2 4 6 . 4 .",
        Part(plucked(HARP, 0.9), 0.3),
        "d.................z.....",
        tempo=106,
        gait=(2, 1) * 4,
    ),
    # A fiddle, over copper bowls and a hammer that rebounds on the anvil.
    "music-copper": Turn(
        "G A Bb C D Eb F#",
        "Gm Cm D",
        ((REST, _FIDDLE), (THEME, _FIDDLE), (REST, _FIDDLE), (CLIMB, Part(voices.bowl, 0.6, -1))),
        "1 . . 1 3 . 2 .",
        Part(voices.bowl, 0.3),
        "D...A.a.d...A.aa",
        tempo=76,
    ),
    # Glass, slowly, with far bells and no drum.
    "music-stars": Turn(
        "Eb G A Bb C D",
        "Eb Cm Gm",
        ((REST, _RIM), (THEME, _RIM), (REST, _RIM)),
        "4 . 6 8 . 7 . 5",
        Part(voices.chime, 0.13),
        "................",
        tempo=47,
    ),
}
