"""Fireworks, heard from across the town."""

import numpy as np

from sounds.synth.dsp import Rng, Signal, burst, clock, curve, mix, phase, sweep
from sounds.synth.paper import crackle
from sounds.synth.room import reverb
from sounds.synth.scale import hertz


def launch(rng: Rng) -> Signal:
    t = clock(0.6)
    pitch = curve(t, (0, hertz("D5")), (0.25, hertz("D6")), (0.6, hertz("A6")))
    trail = sweep(rng, 1.5 * pitch, 0.4) + 0.35 * np.sin(phase(pitch))
    trail *= curve(t, (0, 0.3), (0.12, 1), (0.6, 0.1))
    return mix(0.6, (0, 1, burst(rng, 130, 600, 0.02, attack=0.001)), (0, 0.3, trail))


def firework(rng: Rng) -> Signal:
    """A round boom, then sparks."""
    size = rng.uniform(0.8, 1.25)
    sparks = crackle(rng, 0.9, 70, 1800 * size, 5500)
    sparks *= curve(clock(0.9), (0, 0), (0.15, 1), (0.9, 0))
    dry = mix(
        1.1,
        (0, 1, burst(rng, 60 * size, 230 * size, 0.1, attack=0.002)),
        (0, 0.6, burst(rng, 300, 1600 * size, 0.018, attack=0.0006)),
        (0.1, 0.06, sparks),
    )
    return reverb(rng, dry, 0.8, 1.3)
