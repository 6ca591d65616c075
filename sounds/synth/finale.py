"""The finale's music: a phrase for each street in its trade's voice, a rise, and the last chord.

The game starts each phrase on its bar line, over the ring of the one before, so that the music
keeps with the pictures after a mute or a pause.
"""

from collections.abc import Iterator

from game.scenes.finale.plan import ACT, BEAT, CALL, CHORD, END, HIT, RISE
from sounds.synth import fireworks, scale
from sounds.synth.dsp import Rng, Signal, mix, soften
from sounds.synth.fanfares import glissando, strum
from sounds.synth.ney import breath
from sounds.synth.paper import crackle
from sounds.synth.percussion import doum, glass, jingles, tek, wood, zill
from sounds.synth.room import reverb
from sounds.synth.score import CHORDS, read
from sounds.synth.strings import BASS, OUD, QANUN, SANTUR, Strings

Parts = Iterator[tuple[float, float, Signal]]

_EIGHTH, _RING = BEAT / 2, 0.9
# Each climbs for a bar to the note on which its street lights, and each of those is higher.
_STREETS = (
    ("D D", "D4:2 Eb4:1 D4:1 F#4:2 G4:1 F#4:1 | A4:4 G4:1 A4:1 F#4:2"),
    ("D Gm", "D4:1 F#4:1 A4:1 F#4:1 G4:1 A4:1 G4:1 A4:1 | Bb4:3 A4:1 G4:1 A4:1 Bb4:2"),
    ("Gm Cm", "G4:1.5 A4:.5 Bb4:1 G4:1 A4:1.5 Bb4:.5 A4:1 Bb4:1 | C5:3 Bb4:1 A4:1 G4:1 C5:2"),
    ("Cm Gm", "G4:2 C5:1 Bb4:1 A4:1 Bb4:1 C5:2 | D5:4 C5:1 Bb4:1 D5:2"),
    ("Gm Cm", "D5:1 D5:.5 C5:.5 Bb4:1 C5:1 D5:2 D5:2 | Eb5:3 D5:1 C5:1 D5:1 Eb5:2"),
    ("Cm Gm", "C5:2 Eb5:2 D5:1 Eb5:1 F#5:2 | G5:4 F#5:1 Eb5:1 D5:2"),
)
_DRUMS = (
    "D...............D.......d...k...",
    "D.......d...k...D.....k.d...T...",
    "D.k...T.d.k.T.k.D.k...T.d.kkT.k.",
    "D.....T.d...T...D.k...T.d.k.T.kk",
    "D.kT.kT.D...D...D.kT.kT.D.kT.kTk",
    "D.kkD.T.D.kkT.TkD.kkD.T.D.kkT.Tk",
)
_CALLS = "A4", "Bb4", "C5", "D5", "Eb5", "F#5"
_HOME = "A5:3 G5:1 F#5:1 G5:1 A5:2 | Bb5:1.5 A5:.5 G5:1 F#5:1 Eb5:2 C5:1 Eb5:1 | D5:8"


def _tune(rng: Rng, line: str, strings: Strings, level: float, octaves: int = 0) -> Parts:
    for note in read(line):
        name = f"{note.name[:-1]}{int(note.name[-1]) + octaves}"
        yield note.start * _EIGHTH, level, strings.pluck(rng, name, note.length * _EIGHTH + 0.2)


def _sung(rng: Rng, line: str, level: float) -> Parts:
    yield 0, level, breath(rng, [(note.name, note.length * _EIGHTH) for note in read(line)])


def _drums(rng: Rng, strokes: str, tambourine: float) -> Parts:
    for index, stroke in enumerate(strokes):
        at = index * _EIGHTH / 2
        if stroke in "Dd":
            yield at, 0.55 if stroke == "D" else 0.3, doum(rng, "D2", 0.12)
        elif stroke != ".":
            yield at, 0.45 if stroke == "T" else 0.2, tek(rng)
        if tambourine and index % 2 == 0:
            yield at, tambourine * (0.65 if index % 4 else 1), jingles(rng)


def _ground(rng: Rng, chords: str) -> Parts:
    for bar, chord in enumerate(chords.split()):
        bass, *above = CHORDS[chord]
        yield bar * HIT, 0.42, BASS.pluck(rng, bass, HIT + 0.1)
        for step in range(1, 8):
            yield bar * HIT + step * _EIGHTH, 0.13, SANTUR.pluck(rng, above[step % 3], 0.5, 0.6)


def _trade(rng: Rng, number: int, line: str) -> Parts:
    if number == 1:  # the oud, and a shuttle's knock at each end of its run
        yield from _tune(rng, line, OUD, 0.8)
        yield from ((0.16 + 0.32 * pick, 0.2, wood(rng, "D5")) for pick in range(5))
    elif number == 2:  # tiles clack into place
        yield from _tune(rng, line, QANUN, 0.65)
        for tile, note in enumerate(scale.run("D5", "Bb6")):
            yield BEAT + tile * (HIT - BEAT) / 14, 0.26, wood(rng, note, 0.014)
    elif number == 3:  # the ney, and powder poured
        yield from _sung(rng, line, 0.24)
        yield from _tune(rng, line, OUD, 0.45, -1)
        yield 0.1, 0.03, crackle(rng, HIT, 700, 3000, 8000)
    elif number == 4:  # glass rings at each mirror
        yield from _tune(rng, line, SANTUR, 0.65)
        for mirror, note in enumerate(("G5", "C6", "Eb6", "G6", "C6", "Eb6", "G6", "C7"), 1):
            yield BEAT / 2 + mirror * (HIT - BEAT / 2) / 9, 0.16, glass(rng, note, 0.12)
    elif number == 5:  # three blows
        yield from _tune(rng, line, QANUN, 0.55)
        yield from _tune(rng, line, OUD, 0.45, -1)
        for blow, note in enumerate(("G5", "Bb5", "C6")):
            yield HIT + (blow - 2) * BEAT, 0.36, zill(rng, note, 0.16)
    else:  # the ney again, under falling stars
        yield from _sung(rng, line, 0.24)
        yield from _tune(rng, line, QANUN, 0.55)
        for star, note in enumerate(("G7", "D7", "Bb6", "G6", "D6", "Bb5")):
            yield HIT + (star + 1) * _EIGHTH, 0.12, glass(rng, note, 0.16)


def _finished(rng: Rng, seconds: float, *parts: tuple[float, float, Signal]) -> Signal:
    return reverb(rng, soften(mix(seconds, *parts), 0.8), 0.26, 1.2)


def street(rng: Rng, number: int) -> Signal:
    chords, line = _STREETS[number - 1]
    return _finished(
        rng,
        ACT + _RING,
        *_trade(rng, number, line),
        *_ground(rng, chords),
        *_drums(rng, _DRUMS[number - 1], 0.04 * max(0, number - 2)),
        (HIT, 0.13, zill(rng, decay=0.35)),
        (HIT, 0.3, strum(rng, QANUN, CHORDS[chords.split()[1]][1:], 0.016, HIT)),
    )


def rise(rng: Rng) -> Signal:
    """The masters call one after another, up the scale, over a roll."""
    parts = [(0.0, 0.5, doum(rng, "D2", 0.2)), (0.0, 0.45, BASS.pluck(rng, "C3", ACT))]
    for index, note in enumerate(_CALLS):
        at, swell = CALL - RISE + index * BEAT, 0.6 + 0.08 * index
        parts += [
            (at, 0.7 * swell, QANUN.pluck(rng, note, BEAT + 0.1)),
            (at + 0.01, 0.4 * swell, OUD.pluck(rng, f"{note[:-1]}{int(note[-1]) - 1}", BEAT)),
            (at, 0.25 * swell, glass(rng, f"{note[:-1]}{int(note[-1]) + 1}", 0.14)),
            (at, 0.5 * swell, doum(rng, "D2", 0.1)),
        ]
    for stroke in range(48):
        parts.append((stroke * ACT / 48, 0.05 + 0.3 * (stroke / 48) ** 2, tek(rng)))
    parts.append((ACT - BEAT, 0.5, glissando(rng, "D4", "G5", BEAT)))
    return _finished(rng, ACT + BEAT, *parts)


def chord(rng: Rng) -> Signal:
    """Every voice has the tune, and it comes home."""
    seconds = END - CHORD
    shimmer = (
        (ACT + 0.2 + 0.09 * n, 0.3 * 0.88**n, SANTUR.pluck(rng, ("A5", "D6")[n % 2], 0.9, 0.7))
        for n in range(16)
    )
    return _finished(
        rng,
        seconds,
        *_tune(rng, _HOME, QANUN, 0.6),
        *_tune(rng, _HOME, OUD, 0.45, -1),
        *_sung(rng, _HOME, 0.16),
        *_ground(rng, "D Cm"),
        *_drums(rng, "D.T.kkT.D.kkT.kkD.T.kkT.D.kkTkTT", 0.2),
        (0, 0.25, fireworks.firework(rng)),
        (ACT, 0.45, BASS.pluck(rng, "D2", ACT)),
        *((at, 0.4, strum(rng, QANUN, ("D4", "A4", "F#5", "D6"), 0.02, 2.6)) for at in (0, ACT)),
        *((at, 0.18, zill(rng, decay=0.5)) for at in (0, ACT)),
        (ACT, 0.55, doum(rng, "D2", 0.25)),
        *shimmer,
    )
