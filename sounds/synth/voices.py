"""The instruments of the six streets. Each plays a note for about so long, with so much force."""

from collections.abc import Callable

import numpy as np

from sounds.synth.dsp import TAU, Rng, Signal, burst, clock, curve, fade, mix, noise, phase, unit
from sounds.synth.percussion import Mode, ring
from sounds.synth.scale import hertz
from sounds.synth.strings import Strings

Voice = Callable[[Rng, str, float, float], Signal]

_TILE: list[Mode] = [(1, 1, 1), (2, 0.12, 0.5), (4, 0.3, 0.3), (6.3, 0.08, 0.12)]
_CHIME: list[Mode] = [(1, 1, 1), (1.003, 0.3, 1), (2, 0.16, 0.6), (3, 0.12, 0.3), (5.4, 0.03, 0.1)]
_BOWL: list[Mode] = [(1, 1, 1), (1.006, 0.4, 1), (2, 0.6, 0.7), (3, 0.3, 0.5), (5.1, 0.08, 0.15)]
_FIDDLE_BODY = (420, 1100)  # its resonances in Hz


def plucked(strings: Strings, rings_on: float) -> Voice:
    return lambda rng, note, seconds, force: strings.pluck(rng, note, seconds + rings_on, force)


def _struck(modes: list[Mode], decay: float, knock: float) -> Voice:
    def play(rng: Rng, note: str, seconds: float, force: float) -> Signal:
        length = min(6 * decay, seconds + 2 * decay)  # then damped, so that semitones don't smear
        tone, tap = ring(rng, modes, note, decay), burst(rng, 700, 3000, 0.003)
        return force * fade(mix(length, (0, 1, tone), (0, knock, tap)), 0.002, length / 2)

    return play


tile, chime, bowl = _struck(_TILE, 0.2, 0.1), _struck(_CHIME, 0.55, 0), _struck(_BOWL, 0.5, 0.06)


def fiddle(rng: Rng, note: str, seconds: float, force: float) -> Signal:
    """A spike fiddle: one stroke of the bow, with a vibrato that grows."""
    t, pitch = clock(seconds + 0.12), hertz(note)
    vibrato = np.sin(TAU * 5.4 * t) * curve(t, (0.15, 0), (0.7, 0.006))
    angle = phase(pitch * (1 + vibrato - 0.012 * np.exp(-t / 0.03)))
    out = 0.02 * noise(rng, seconds + 0.12, 1200, 3200)
    for n in range(1, int(4500 / pitch) + 1):
        body = sum(np.exp(-((np.log2(n * pitch / f) / 0.4) ** 2)) for f in _FIDDLE_BODY)
        out += (0.5 + body) / n**1.4 * np.sin(n * angle)
    swell = curve(t, (0, 0.7), (seconds * 0.4, 1), (seconds, 0.7))
    return force * fade(unit(out) * swell, 0.06, 0.16)


def rim(rng: Rng, note: str, seconds: float, force: float) -> Signal:
    """A wet finger on a glass: it swells slowly, and beats against itself."""
    t, pitch = clock(seconds + 0.5), hertz(note)
    partials = ((pitch, 1), (pitch + 1.6, 0.3), (2 * pitch, 0.14), (3 * pitch, 0.05))
    out = np.zeros(len(t))
    for partial, level in partials:
        out += level * np.sin(TAU * partial * t + rng.uniform(0, TAU))
    return force * fade(unit(out), min(0.2, seconds / 2), 0.6)
