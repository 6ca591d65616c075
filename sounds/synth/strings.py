"""Plucked strings, summed partial by partial so that they are exactly in tune."""

from dataclasses import dataclass

import numpy as np

from sounds.synth.dsp import TAU, Rng, Signal, burst, clock, fade, mix, unit
from sounds.synth.scale import hertz


@dataclass(frozen=True)
class Strings:
    ring: float  # time constant of the fundamental at 220 Hz
    damping: float  # partials above this many Hz die much sooner
    bright: float  # the pluck's treble rolls off above this many Hz
    position: float  # where the string is plucked, as a fraction of its length
    course: tuple[float, ...]  # the strings that sound one note, each this many cents out
    body: tuple[float, ...]  # the soundbox's resonances in Hz
    pick: float  # level of the plectrum's noise

    def pluck(self, rng: Rng, note: str, seconds: float, force: float = 1.0) -> Signal:
        """One note, peaking near `force`; a softer pluck is also darker."""
        t = clock(seconds)
        pitch = hertz(note)
        bright = self.bright * (0.45 + 0.55 * force)
        position = self.position * rng.uniform(0.92, 1.08)
        # A plucked string is stretched, so it starts a few cents sharp.
        bent = t + 0.004 * force * 0.03 * (1 - np.exp(-t / 0.03))
        out = np.zeros(len(t))
        for n in range(1, min(28, int(9000 / pitch)) + 1):
            partial = pitch * n * (1 + 2e-5 * n * n)
            level = np.sin(np.pi * n * position) / n**1.15 / (1 + (partial / bright) ** 2)
            level *= 1 + sum(np.exp(-((np.log2(partial / f) / 0.3) ** 2)) for f in self.body)
            life = self.ring * (220 / pitch) ** 0.35 / n**0.3
            life /= 1 + (partial / self.damping) ** 1.5
            # Coupled strings lose most of their energy at once, then sing on.
            envelope = 0.6 * np.exp(-t / (0.25 * life)) + 0.4 * np.exp(-t / life)
            offset = rng.uniform(0, TAU)
            for index, cents in enumerate(self.course):
                # Unequal strings shimmer; equal ones would beat down to silence.
                angle = TAU * partial * 2 ** (cents / 1200) * bent + offset
                out += level * 0.45**index * envelope * np.sin(angle)
        out = mix(
            seconds,
            (0, 1, unit(out)),
            (0, self.pick, burst(rng, 1200, bright * 1.3, 0.003)),
            (0, self.pick, burst(rng, 130, 420, 0.012)),
        )
        return force * fade(out, 0.0015, seconds * 0.35)


OUD = Strings(0.85, 1500, 2600, 0.14, (-1, 3), (115, 230, 480), 0.09)
QANUN = Strings(1.1, 3000, 4200, 0.12, (0, 3, -4), (300, 720, 1500), 0.07)
SANTUR = Strings(1.5, 3400, 2400, 0.2, (0, 4, -3), (420, 950), 0.03)
HARP = Strings(1.3, 1700, 1500, 0.42, (0,), (260, 560), 0.01)
SAZ = Strings(0.7, 3600, 4200, 0.08, (0, 6), (250, 900), 0.08)
BASS = Strings(0.75, 700, 750, 0.2, (0,), (150,), 0.02)
MUTED = Strings(0.11, 900, 1400, 0.2, (0, 5), (230, 480), 0.1)
