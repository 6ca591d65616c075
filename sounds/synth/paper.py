"""Cards and cloth, from shaped noise."""

import numpy as np

from sounds.synth.dsp import Rng, Signal, band, burst, clock, curve, mix, noise, soften, sweep


def crackle(rng: Rng, seconds: float, per_second: float, low: float, high: float) -> Signal:
    """Fibres catching: sparse, uneven clicks, with an RMS of 1."""
    count = len(clock(seconds))
    clicks = np.zeros(count)
    places = rng.integers(0, count, round(seconds * per_second))
    clicks[places] = rng.uniform(0.2, 1, len(places)) * rng.choice((-1, 1), len(places))
    out = band(band(clicks, low, high), low / 2, high * 1.5)
    return out / float(out.std())


def rub(rng: Rng, seconds: float, start: float, end: float) -> Signal:
    """Card on card: a hiss that moves from `start` to `end` Hz, with the paper's grain in it."""
    hiss = sweep(rng, curve(clock(seconds), (0, start), (seconds, end)), 0.8)
    grain = crackle(rng, seconds, 900, 1800, 6000)
    return (hiss + 0.4 * grain) * (1 + 0.22 * noise(rng, seconds, 40, 220))


def snap(rng: Rng) -> Signal:
    """The edge ticks, then the face slaps down. It is over before the next card is dealt."""
    tone = rng.uniform(0.85, 1.18)
    flat = rng.uniform(0.004, 0.008)
    return mix(
        0.075,
        (0, 0.7, burst(rng, 2200 * tone, 6500, 0.0018)),
        (flat, 1, burst(rng, 900 * tone, 3800 * tone, 0.0055)),
        (flat, 0.6, burst(rng, 170, 520 * tone, 0.008, attack=0.001)),
        (flat, 0.1, burst(rng, 2000, 6000, 0.014)),
    )


def slide(rng: Rng) -> Signal:
    seconds = rng.uniform(0.14, 0.18)
    shape = curve(clock(seconds), (0, 0.45), (seconds * 0.3, 1), (seconds, 0)) ** 2
    hiss = rub(rng, seconds, rng.uniform(1300, 1700), rng.uniform(3000, 4000))
    return mix(seconds, (0, 1, hiss * shape), (0, 0.7, burst(rng, 900, 3500, 0.002)))


def flip(rng: Rng) -> Signal:
    """The card scrapes off the stock, its corner flicks free, and it falls over."""
    free = rng.uniform(0.035, 0.05)
    shape = curve(clock(0.08), (0, 0.4), (free, 1), (free + 0.008, 0.2), (0.08, 0))
    out = mix(
        0.16,
        (0, 0.3, rub(rng, 0.08, 1600, 4200) * shape),
        (free, 1.2, burst(rng, 1600, 5500, 0.003)),
        (free, 0.25, burst(rng, 300, 900, 0.018, attack=0.006)),
        (free + rng.uniform(0.03, 0.04), 0.5, snap(rng)),
    )
    return soften(out, 2)


def riffle(rng: Rng) -> Signal:
    """Corners leave the thumbs faster and faster, and the deck is tapped square."""
    parts = [(0.0, 0.1, rub(rng, 0.42, 1800, 3600) * np.hanning(len(clock(0.42))))]
    at = 0.0
    while at < 0.39:
        along = at / 0.39
        level = (0.45 + 0.55 * np.sin(np.pi * along)) * rng.uniform(0.6, 1)
        parts.append((at, level, burst(rng, 1100 + 900 * along, 5500, 0.002)))
        parts.append((at, 0.3 * level, burst(rng, 250, 800, 0.004)))
        at += (0.019 - 0.01 * along) * rng.uniform(0.8, 1.2)
    return mix(0.52, *parts, (0.43, 0.7, snap(rng)))


def unroll(rng: Rng) -> Signal:
    """Wool tumbles faster as the roll gets thinner, and the end flops down."""
    t = clock(0.44)
    turns = 0.7 + 0.3 * np.cos(2 * np.pi * (9 * t + 16 * t**2))
    cloth = sweep(rng, curve(t, (0, 330), (0.44, 1100)), 0.9)
    cloth += 0.16 * crackle(rng, 0.44, 700, 1200, 4000)
    return mix(
        0.55,
        (0, 0.5, cloth * turns * curve(t, (0, 0.4), (0.2, 1), (0.35, 0.8), (0.44, 0))),
        (0.38, 1.5, burst(rng, 80, 300, 0.03, attack=0.005)),
        (0.39, 0.2, burst(rng, 700, 2600, 0.025, attack=0.004)),
    )


def whoosh(rng: Rng) -> Signal:
    t = clock(0.34)
    air = sweep(rng, curve(t, (0, 380), (0.13, 1300), (0.34, 550)), 0.5)
    return air * curve(t, (0, 0.42), (0.11, 1), (0.34, 0)) ** 2


def undo(rng: Rng) -> Signal:
    """A slide backwards: it swells, falls in pitch and stops."""
    shape = curve(clock(0.12), (0, 0.4), (0.095, 1), (0.12, 0)) ** 2
    return mix(0.19, (0, 0.5, rub(rng, 0.12, 3800, 800) * shape), (0.11, 0.6, snap(rng)))
