"""The trades of Four by Ten's twists: tiles, mirrors, a mortar and a hammer."""

import numpy as np

from sounds.synth.dsp import TAU, Rng, Signal, burst, clock, curve, mix, noise
from sounds.synth.percussion import RIM, doum, glass, ring, wood, zill
from sounds.synth.room import reverb

GLINTS = ("D6", "F#6", "A6")  # a beam's bounces climb these


def clack(rng: Rng) -> Signal:
    """A glazed tile lands on another, and rocks once."""
    knock = mix(0.1, (0, 1, ring(rng, RIM, "D6", 0.011)), (0, 0.5, burst(rng, 1800, 6500, 0.003)))
    weight = doum(rng, "D3", 0.025), wood(rng, "A4", 0.014)
    rocks = rng.uniform(0.1, 0.12)
    return mix(0.22, (0, 0.8, knock), *((0, 0.7, part) for part in weight), (rocks, 0.25, knock))


def glint(rng: Rng, note: str) -> Signal:
    return mix(0.4, (0, 1, glass(rng, note, 0.09)), (0, 0.08, burst(rng, 6000, 11000, 0.01)))


def grind(rng: Rng) -> Signal:
    """Seeds crack under two turns of the pestle."""
    t = clock(0.44)
    turns = (0.6 - 0.4 * np.cos(TAU * t / 0.2)) * curve(t, (0, 1), (0.36, 0.8), (0.44, 0))
    seeds = [(rng.uniform(0, 0.36), 0.3, burst(rng, 1500, 6000, 0.002)) for _ in range(22)]
    rub = 0.16 * noise(rng, 0.44, 350, 2200) * turns
    return mix(0.5, (0, 0.6, wood(rng, "A3", 0.02)), (0, 1, rub), *seeds)


def strike(rng: Rng) -> Signal:
    """The hammer rings, the stone splits, and its chips patter down."""
    chips = [
        (0.12 + 0.04 * n + rng.uniform(0, 0.03), 0.22 * 0.85**n, burst(rng, 700, 4000, 0.006))
        for n in range(9)
    ]
    dry = mix(
        0.8,
        (0, 0.55, zill(rng, "D6", 0.2)),
        (0, 0.35, zill(rng, "A6", 0.14)),
        (0, 0.7, doum(rng, "D2", 0.06)),
        (0.004, 0.45, burst(rng, 500, 5000, 0.03)),
        *chips,
    )
    return reverb(rng, dry, 0.14)
