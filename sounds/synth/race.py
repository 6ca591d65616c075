"""Effects that drive play on: the count-in, a rising multiplier, a cleared board, a closing run."""

from sounds.synth import scale
from sounds.synth.dsp import Rng, Signal, clock, curve, mix, soften, sweep
from sounds.synth.fanfares import glissando, strum
from sounds.synth.percussion import doum, glass, jingles, tek, wood, zill
from sounds.synth.room import reverb
from sounds.synth.strings import BASS, OUD, QANUN


def ready(rng: Rng) -> Signal:
    """On the fifth, so that `go` resolves it."""
    return mix(
        0.28,
        (0, 0.8, QANUN.pluck(rng, "A4", 0.28)),
        (0, 0.6, doum(rng, "A2", 0.05)),
        (0, 0.3, wood(rng, "A5")),
    )


def go(rng: Rng) -> Signal:
    dry = mix(
        0.6,
        (0, 0.7, doum(rng, "D3", 0.08)),
        (0, 0.5, strum(rng, QANUN, ("D5", "A5", "D6"), 0.012, 0.6)),
        (0, 0.3, jingles(rng)),
        (0.01, 0.15, zill(rng)),
    )
    return reverb(rng, dry, 0.2)


def heat(rng: Rng) -> Signal:
    """A flame catches."""
    t = clock(0.4)
    flame = sweep(rng, curve(t, (0, 350), (0.2, 2400), (0.4, 3400)))
    flame *= curve(t, (0, 0.5), (0.13, 1), (0.4, 0)) ** 2
    dry = mix(
        0.55,
        (0, 0.17, flame),
        (0, 0.5, doum(rng, "D3", 0.04)),
        (0.05, 0.4, QANUN.pluck(rng, "A4", 0.14)),
        (0.12, 0.6, QANUN.pluck(rng, "D5", 0.43)),
        (0.12, 0.25, jingles(rng)),
    )
    return reverb(rng, dry, 0.2)


def fanfare(rng: Rng) -> Signal:
    """Three quick notes and a leap, over before the next board is dealt."""
    call = ((0, "A4"), (0.09, "A4"), (0.18, "A4"), (0.27, "D5"), (0.45, "C5"), (0.54, "Eb5"))
    dry = mix(
        1.5,
        *((at, 0.7, QANUN.pluck(rng, note, 0.2)) for at, note in call),
        *((at, 0.3, tek(rng)) for at, _ in call),
        (0.27, 0.5, doum(rng, "D3", 0.05)),
        (0.66, 0.6, doum(rng, "D2", 0.15)),
        (0.66, 0.35, strum(rng, OUD, ("D3", "A3", "D4"), 0.012, 0.84)),
        (0.66, 0.5, strum(rng, QANUN, ("D5", "F#5", "A5", "D6"), 0.018, 0.84)),
        (0.66, 0.18, zill(rng)),
    )
    return reverb(rng, soften(dry, 0.8), 0.25)


def crescendo(rng: Rng) -> Signal:
    """A quickening roll and a climb that stop short of the tonic, which the win supplies."""
    top = 1.85
    parts = [(0.0, 0.2, doum(rng, "D3", 0.06)), (0.0, 0.1, BASS.pluck(rng, "A2", 1.8))]
    at = 0.0
    while at < top:
        along = at / top
        parts.append((at, 0.08 + 0.3 * along**2, tek(rng)))
        parts.append((at, 0.03 + 0.16 * along**2, jingles(rng)))
        at += 0.14 - 0.095 * along
    notes = scale.run("A3", "Bb4")
    for i, note in enumerate(notes):
        along = i / len(notes)
        parts.append((1.4 * along**0.85, 0.12 + 0.4 * along**1.5, OUD.pluck(rng, note, 0.22)))
    t = clock(2.0)
    air = sweep(rng, curve(t, (0, 400), (2, 4500))) * curve(t, (0, 0.2), (top, 1), (2, 0)) ** 2
    parts += [
        (0, 0.04, air),
        (1.4, 0.75, glissando(rng, "C5", "A5", top - 1.4)),
        (top, 0.4, glass(rng, "A6", 0.12)),
    ]
    return reverb(rng, mix(2.35, *parts), 0.25)
