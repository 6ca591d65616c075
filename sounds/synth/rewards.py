"""The Journey's effects: goals, stalls, streets and things gained."""

from sounds.synth.dsp import Rng, Signal, burst, clock, curve, mix, sweep
from sounds.synth.fanfares import glissando, strum
from sounds.synth.ney import breath
from sounds.synth.paper import crackle, rub
from sounds.synth.percussion import doum, glass, wood, zill
from sounds.synth.room import reverb
from sounds.synth.strings import BASS, OUD, QANUN, SANTUR


def goal(rng: Rng) -> Signal:
    dry = mix(
        0.55,
        (0, 0.4, wood(rng, "D5")),
        (0, 0.5, glass(rng, "A5", 0.06)),
        (0.085, 0.6, glass(rng, "D6", 0.16)),
        (0.085, 0.4, QANUN.pluck(rng, "D5", 0.45)),
    )
    return reverb(rng, dry, 0.2)


def miss(rng: Rng) -> Signal:
    """A soft falling third. The game goes on, so it must not sound like a refusal or a loss."""
    high, low = SANTUR.pluck(rng, "Bb4", 0.25, 0.5), SANTUR.pluck(rng, "G4", 0.4, 0.42)
    return reverb(rng, mix(0.55, (0, 1, high), (0.15, 1, low)), 0.2)


def light(rng: Rng) -> Signal:
    """A match is struck, the wick takes, and the lantern glows."""
    t = clock(0.4)
    wick = sweep(rng, curve(t, (0, 250), (0.4, 900))) * curve(t, (0, 0), (0.1, 1), (0.4, 0)) ** 2
    dry = mix(
        1.05,
        (0, 0.12, rub(rng, 0.1, 2000, 4500) * curve(clock(0.1), (0, 0.8), (0.04, 1), (0.1, 0))),
        (0.05, 0.14, wick),
        (0.16, 0.4, strum(rng, SANTUR, ("D4", "A4", "D5", "F#5", "A5"), 0.05, 0.89)),
        (0.41, 0.2, glass(rng, "D6", 0.22)),
    )
    return reverb(rng, dry, 0.3)


def gate(rng: Rng) -> Signal:
    """The bolt is drawn, the doors swing, and a gong sounds down the new street."""
    t = clock(0.55)
    hinge = crackle(rng, 0.55, 160, 180, 900) * curve(t, (0, 0.3), (0.3, 1), (0.55, 0))
    dry = mix(
        1.9,
        (0, 0.6, wood(rng, "A3", 0.025)),
        (0.11, 0.7, wood(rng, "D3", 0.04)),
        (0.13, 0.06, hinge),
        (0.25, 0.4, glissando(rng, "D4", "C5", 0.35)),
        (0.6, 0.6, doum(rng, "D2", 0.22)),
        (0.6, 0.35, zill(rng, "D4", 0.5)),
        (0.6, 0.3, BASS.pluck(rng, "D3", 1.3)),
        (0.62, 0.3, strum(rng, OUD, ("A3", "D4", "F#4"), 0.03, 1.25)),
        (0.6, 0.25, breath(rng, [("A4", 0.25), ("D5", 0.85)])),
    )
    return reverb(rng, dry, 0.3, 1.4)


def unlock(rng: Rng) -> Signal:
    """A key turns twice and the lid lifts."""
    shine = ("A5", "D6", "F#6", "A6", "D7")
    dry = mix(
        1.3,
        (0, 0.5, wood(rng, "A5", 0.008)),
        (0.08, 0.7, wood(rng, "D5", 0.014)),
        (0.2, 0.5, doum(rng, "D3", 0.07)),
        (0.2, 0.35, strum(rng, QANUN, ("G4", "Bb4", "D5"), 0.02, 0.3)),
        (0.42, 0.42, strum(rng, QANUN, ("D4", "A4", "D5", "F#5"), 0.02, 0.88)),
        *((0.46 + 0.065 * i, 0.26 * 0.87**i, glass(rng, n, 0.16)) for i, n in enumerate(shine)),
    )
    return reverb(rng, dry, 0.28)


def keepsake(rng: Rng) -> Signal:
    """A music box's phrase."""
    tune = ((0, "F#5"), (0.12, "G5"), (0.24, "A5"), (0.42, "D6"))
    dry = mix(
        1.1,
        *((at, 0.6, glass(rng, note, 0.07 + 0.4 * at)) for at, note in tune),
        (0.42, 0.3, strum(rng, SANTUR, ("D4", "A4", "F#5"), 0.02, 0.68)),
    )
    return reverb(rng, dry, 0.3)


def page(rng: Rng) -> Signal:
    shape = curve(clock(0.22), (0, 0.55), (0.05, 0.7), (0.14, 1), (0.22, 0)) ** 2
    falls = burst(rng, 300, 1500, 0.014, attack=0.004)
    return mix(0.3, (0, 0.5, rub(rng, 0.22, 900, 2800) * shape), (0.2, 0.7, falls))
