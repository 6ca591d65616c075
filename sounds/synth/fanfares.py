"""The longer tuned effects: flourishes, stars, winning and losing."""

from collections.abc import Sequence

from sounds.synth import scale
from sounds.synth.dsp import Rng, Signal, mix, soften
from sounds.synth.ney import breath
from sounds.synth.percussion import doum, glass, jingles, tek, zill
from sounds.synth.room import reverb
from sounds.synth.score import read
from sounds.synth.strings import BASS, OUD, QANUN, SANTUR, Strings

STARS = (("D4", "A4", "D5"), ("F#4", "D5", "F#5"), ("D4", "A4", "F#5", "A5"))
WIN_TUNE = (
    "D5:1 D5:.5 C5:.5 D5:1 A4:1 Bb4:.5 C5:.5 Bb4:.5 A4:.5 G4:1 A4:1 |"
    "Bb4:1 C5:.5 D5:.5 Eb5:1 C5:1 G5:.5 F#5:.5 Eb5:.5 D5:.5 C5:1 Eb5:1"
)


def strum(rng: Rng, strings: Strings, notes: Sequence[str], gap: float, seconds: float) -> Signal:
    """A chord, spread so that its attacks don't pile up into one peak."""
    plucks = [(gap * i, 1.0, strings.pluck(rng, n, seconds - gap * i)) for i, n in enumerate(notes)]
    return mix(seconds, *plucks)


def glissando(rng: Rng, first: str, last: str, seconds: float) -> Signal:
    """A swelling run. Each string is damped at once, or the semitones would smear."""
    notes = scale.run(first, last)
    plucks = [
        (seconds * i / len(notes), 1.0, QANUN.pluck(rng, note, 0.13, 0.6 + 0.4 * i / len(notes)))
        for i, note in enumerate(notes)
    ]
    return mix(seconds + 0.13, *plucks)


def suit(rng: Rng) -> Signal:
    dry = mix(
        1.2,
        (0, 0.7, glissando(rng, "D4", "C5", 0.28)),
        (0.28, 0.55, strum(rng, QANUN, ("D5", "F#5", "A5", "D6"), 0.025, 0.92)),
        (0.28, 0.7, doum(rng, "D3", 0.08)),
        (0.28, 0.15, zill(rng)),
    )
    return reverb(rng, dry, 0.25)


def star(rng: Rng, rank: int) -> Signal:
    """A stamp on the drum, and a chord whose top note climbs with each star."""
    chord = STARS[rank - 1]
    seconds = 0.55 + 0.15 * rank
    dry = mix(
        seconds,
        (0, 0.8, doum(rng, "D3", 0.05)),
        (0, 0.3, tek(rng)),
        (0, 0.35, strum(rng, QANUN, chord, 0.01, seconds)),
        (0.015, 0.45, glass(rng, chord[-1], 0.22)),
        (0.015, 0.05 * rank, zill(rng, ("D6", "F#6", "A6")[rank - 1])),
    )
    return reverb(rng, dry, 0.22)


def best(rng: Rng) -> Signal:
    call = [(0.1 * i, 0.7, QANUN.pluck(rng, n, 0.25)) for i, n in enumerate(("A4", "D5", "F#5"))]
    shower = [
        (0.48 + 0.08 * i, 0.25 * 0.82**i, glass(rng, note, 0.14))
        for i, note in enumerate(("D6", "F#6", "A6", "D7", "A6", "D7"))
    ]
    dry = mix(
        1.5,
        *call,
        (0.3, 0.7, QANUN.pluck(rng, "A5", 0.3)),
        (0.4, 0.5, strum(rng, SANTUR, ("D4", "A4", "F#5", "D6"), 0.014, 1.1)),
        (0.4, 0.6, doum(rng, "D3", 0.08)),
        *shower,
    )
    return reverb(rng, dry, 0.28)


def win(rng: Rng) -> Signal:
    """A run up, two bars of dance in maqsum rhythm, a roll and a ringing chord."""
    eighth, start = 0.2, 0.4
    end = start + 16 * eighth
    parts = [(0.0, 0.6, glissando(rng, "D4", "C5", start))]
    for note in read(WIN_TUNE):
        at, ring = start + note.start * eighth, note.length * eighth + 0.14
        below = f"{note.name[:-1]}{int(note.name[-1]) - 1}"
        parts.append((at, 0.7, QANUN.pluck(rng, note.name, ring)))
        parts.append((at + 0.008, 0.4, OUD.pluck(rng, below, ring)))
    for i, root in enumerate(("D3", "G2", "C3", "C3")):
        parts.append((start + 4 * i * eighth, 0.4, BASS.pluck(rng, root, 0.8)))
    for i, stroke in enumerate("D.T.kkT.D.kkT.kkD.T.kkT.D.kkTkTT"):
        at = start + i * eighth / 2
        if stroke == "D":
            parts.append((at, 0.55, doum(rng, "D2", 0.12)))
        elif stroke != ".":
            parts.append((at, 0.5 if stroke == "T" else 0.22, tek(rng)))
        if i % 2 == 0:
            parts.append((at, 0.14 if i % 4 else 0.22, jingles(rng)))
    parts += [
        (start, 0.15, zill(rng)),
        (end, 0.55, doum(rng, "D2", 0.25)),
        (end, 0.18, zill(rng, decay=0.5)),
        (end, 0.35, strum(rng, OUD, ("D3", "A3", "D4"), 0.015, 2.1)),
        (end, 0.45, strum(rng, QANUN, ("D5", "A4", "F#5", "A5", "D6"), 0.022, 2.1)),
    ]
    for i in range(10):
        shimmer = SANTUR.pluck(rng, ("A5", "D6")[i % 2], 0.9, 0.7)
        parts.append((end + 0.2 + 0.08 * i, 0.35 * 0.85**i, shimmer))
    return reverb(rng, soften(mix(5.7, *parts), 0.8), 0.25, 1.4)


def lose(rng: Rng) -> Signal:
    """The scale's own cadence, quietly: the evening is over, and nobody is laughing."""
    dry = mix(
        2.1,
        (0, 0.8, OUD.pluck(rng, "G4", 0.5, 0.6)),
        (0.26, 0.7, OUD.pluck(rng, "F#4", 0.45, 0.55)),
        (0.54, 0.7, OUD.pluck(rng, "Eb4", 0.55, 0.5)),
        (0.9, 0.8, OUD.pluck(rng, "D4", 1.2, 0.5)),
        (0.9, 0.25, BASS.pluck(rng, "D3", 1.2)),
        (0.9, 0.08, breath(rng, [("A4", 0.9)])),
    )
    return reverb(rng, dry, 0.3, 1.4)
