"""Reverb: a small stone courtyard."""

import numpy as np

from sounds.synth.dsp import RATE, Rng, Signal, clock, curve, noise


def impulse(rng: Rng, seconds: float) -> Signal:
    """An echo that falls 60 dB in `seconds`, the treble sooner."""
    t = clock(seconds)
    out = np.zeros(len(t))
    for low, high, life, level in ((180, 900, 1, 1), (900, 2800, 0.75, 1), (2800, 7000, 0.4, 0.7)):
        out += level * noise(rng, seconds, low, high) * np.exp(-6.9 * t / (seconds * life))
    out *= curve(t, (0.012, 0), (0.035, 1))
    # Unit gain where the notes lie, so that a wet level is the echo's level beside the sound.
    hertz = np.fft.rfftfreq(len(out), 1 / RATE)
    middle = np.abs(np.fft.rfft(out))[(hertz > 250) & (hertz < 1200)]
    return out / float(np.sqrt(np.mean(middle**2)))


def around(signal: Signal, echo: Signal) -> Signal:
    """Circular convolution: what rings past the end comes back at the start."""
    size = len(signal)
    return np.fft.irfft(np.fft.rfft(signal) * np.fft.rfft(echo, size), size)


def reverb(rng: Rng, signal: Signal, wet: float, seconds: float = 0.9) -> Signal:
    """The signal with its echo, at the same length."""
    padded = np.pad(signal, (0, int(seconds * RATE) + 1))
    return signal + wet * around(padded, impulse(rng, seconds))[: len(signal)]
