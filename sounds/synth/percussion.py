"""Hand drums, finger cymbals, glass and wood, each a handful of decaying modes."""

import numpy as np

from sounds.synth.dsp import TAU, Rng, Signal, burst, clock, fade, mix, phase, strike, unit
from sounds.synth.scale import hertz

Mode = tuple[float, float, float]  # frequency ratio, level, share of the decay time

SKIN: list[Mode] = [(1, 1, 1), (1.5, 0.22, 0.45), (2, 0.45, 0.5), (2.66, 0.2, 0.3), (3, 0.2, 0.3)]
RIM: list[Mode] = [(1, 1, 1), (1.59, 0.8, 0.8), (2.3, 0.7, 0.6), (3.16, 0.5, 0.5), (4.6, 0.4, 0.4)]
GLASS: list[Mode] = [(1, 1, 1), (1.003, 0.25, 1), (2.76, 0.2, 0.3), (5.4, 0.07, 0.12)]
BRASS: list[Mode] = [(1, 1, 1), (1.002, 0.5, 1), (2.38, 0.5, 0.6), (3.9, 0.2, 0.35)]
WOOD: list[Mode] = [(1, 1, 1), (2.57, 0.4, 0.5), (4.3, 0.15, 0.3)]


def ring(rng: Rng, modes: list[Mode], note: str, decay: float, bend: float = 0.0) -> Signal:
    """Something struck. A skin starts sharp by `bend` and relaxes to its note."""
    t = clock(6 * decay)
    angle = phase(hertz(note) * (1 + bend * np.exp(-t / 0.014)))
    out = np.zeros(len(t))
    for ratio, level, life in modes:
        if ratio * hertz(note) < 13000:
            wave = np.sin(ratio * angle + rng.uniform(0, TAU))
            out += level * rng.uniform(0.8, 1.2) * wave * strike(t, 0.0006, decay * life)
    return fade(unit(out), 0, decay)


def doum(rng: Rng, note: str = "D2", decay: float = 0.16) -> Signal:
    """The open stroke in the middle of the drum."""
    skin = ring(rng, SKIN, note, decay, bend=rng.uniform(0.25, 0.35))
    return mix(6 * decay, (0, 1, skin), (0, 0.13, burst(rng, 200, 1100, 0.01)))


def tek(rng: Rng, bright: float = 5000) -> Signal:
    """A fingertip on the rim."""
    skin = ring(rng, RIM, "A4", 0.03, bend=0.05)
    return mix(0.18, (0, 0.8, skin), (0, 0.3, burst(rng, 1000, bright, 0.009)))


def jingles(rng: Rng) -> Signal:
    """A tambourine's discs, which never land quite together."""
    hits = [(0.009 * i, 0.3 * 0.7**i, burst(rng, 5000, 8000, 0.025)) for i in range(3)]
    return mix(0.25, *hits)


def zill(rng: Rng, note: str = "D7", decay: float = 0.3) -> Signal:
    """Finger cymbals."""
    return ring(rng, BRASS, note, decay)


def glass(rng: Rng, note: str, decay: float = 0.1) -> Signal:
    return ring(rng, GLASS, note, decay)


def wood(rng: Rng, note: str, decay: float = 0.01) -> Signal:
    tap = burst(rng, 900, 3500, 0.0015)
    return mix(6 * decay, (0, 1, ring(rng, WOOD, note, decay)), (0, 0.2, tap))
