"""The ney, a reed flute: one breath plays a whole phrase and slides between its notes."""

import numpy as np

from sounds.synth.dsp import TAU, Rng, Signal, clock, curve, fade, noise, phase, unit
from sounds.synth.scale import hertz

HARMONICS = (1, 0.3, 0.2, 0.06, 0.035, 0.012)


def breath(rng: Rng, notes: list[tuple[str, float]]) -> Signal:
    """A slurred phrase of (note, seconds)."""
    seconds = sum(length for _, length in notes) + 0.2
    t = clock(seconds)
    pitch = [(0.0, hertz(notes[0][0]) * 0.975)]
    force = [(0.0, 0.5)]
    vibrato = []
    start = 0.0
    for note, length in notes:
        end = start + length
        pitch += [(start + (0.035 if start else 0.14), hertz(note)), (end - 0.025, hertz(note))]
        force += [(start + length * 0.45, rng.uniform(0.85, 1)), (end, 0.62)]
        # A player lets vibrato grow only on the held notes.
        vibrato += [(start + 0.02, 0.0), (end - 0.03, min(0.007, 0.005 * length))]
        start = end
    wobble = np.sin(phase(4.9 + 0.4 * np.sin(TAU * 0.37 * t))) * curve(t, *vibrato)
    angle = phase(curve(t, *pitch) * (1 + wobble + 0.0008 * noise(rng, seconds, 2, 12)))
    air = curve(t, *force) * (1 + 10 * wobble)
    out = 0.045 * noise(rng, seconds, 900, 3200)
    for n, level in enumerate(HARMONICS, 1):
        # Noise clings to each harmonic, which makes the tone breathy and not just hissy.
        rough = 1 + 0.09 * noise(rng, seconds, 15, 130)
        out += level * air ** (0.5 * (n - 1)) * rough * np.sin(n * angle)
    return fade(unit(out * air), 0.13, 0.45)
