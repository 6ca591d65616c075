"""Signal basics: time, envelopes, filters, noise and mixing. Times are in seconds."""

import numpy as np
from numpy.typing import NDArray

RATE = 44100
TAU = 2 * np.pi

Signal = NDArray[np.float64]
Rng = np.random.Generator


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Signal:
    return np.arange(samples(seconds), dtype=np.float64) / RATE


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def unit(signal: Signal) -> Signal:
    """The signal, scaled to peak at 1."""
    return signal / float(np.abs(signal).max())


def soften(signal: Signal, drive: float) -> Signal:
    """Round off the tallest peaks, as tape does."""
    return np.tanh(drive * unit(signal))


def strike(t: Signal, attack: float, decay: float) -> Signal:
    """The envelope of something hit; both arguments are time constants."""
    return np.asarray((1 - np.exp(-t / attack)) * np.exp(-t / decay))


def curve(t: Signal, *points: tuple[float, float]) -> Signal:
    """Straight lines through (time, value) points."""
    times, values = zip(*points, strict=True)
    return np.asarray(np.interp(t, times, values))


def fade(signal: Signal, start: float, end: float) -> Signal:
    out = signal.copy()
    head, tail = samples(start), samples(end)
    out[:head] *= np.sin(np.linspace(0, np.pi / 2, head)) ** 2
    out[len(out) - tail :] *= np.cos(np.linspace(0, np.pi / 2, tail)) ** 2
    return out


def phase(hertz: Signal) -> Signal:
    """The running phase of a tone whose pitch moves."""
    return np.cumsum(hertz) * (TAU / RATE)


def band(signal: Signal, low: float, high: float) -> Signal:
    """Band-pass at 12 dB an octave. Causal, so that nothing rings ahead of an attack."""
    size = 1 << (len(signal) + samples(0.1)).bit_length()
    s = 1j * np.fft.rfftfreq(size, 1 / RATE)
    response = s**2 / (s**2 + 2**0.5 * low * s + low**2)
    response *= high**2 / (s**2 + 2**0.5 * high * s + high**2)
    return np.fft.irfft(np.fft.rfft(signal, size) * response, size)[: len(signal)]


def noise(rng: Rng, seconds: float, low: float, high: float) -> Signal:
    """Band-limited noise with an RMS of 1."""
    out = band(band(rng.standard_normal(samples(seconds)), low, high), low / 2, high * 1.5)
    return out / float(out.std())


def burst(rng: Rng, low: float, high: float, decay: float, attack: float = 0.0003) -> Signal:
    """A puff of noise that dies away."""
    seconds = 8 * decay + attack
    return noise(rng, seconds, low, high) * strike(clock(seconds), attack, decay)


def sweep(rng: Rng, centre: Signal, octaves: float = 0.6) -> Signal:
    """Noise that follows a moving centre frequency, cross-faded from a bank of fixed bands."""
    out = np.zeros(len(centre))
    power = np.zeros(len(centre))
    for hertz in np.geomspace(100, 9000, 14):
        weight = np.exp(-0.5 * (np.log2(centre / hertz) / octaves) ** 2)
        out += weight * noise(rng, len(centre) / RATE, hertz / 1.1, hertz * 1.1)
        power += weight**2
    return out / np.sqrt(power)


def mix(seconds: float, *parts: tuple[float, float, Signal]) -> Signal:
    """Sum (start, level, signal) parts, dropping whatever runs past the end."""
    out = np.zeros(samples(seconds))
    for start, level, signal in parts:
        room = out[samples(start) :][: len(signal)]
        room += level * signal[: len(room)]
    return out


def loudness(signal: Signal) -> float:
    """The loudest tenth of a second in dBFS, discounting the bass as ears and laptops do."""
    window = samples(0.1)
    heard = band(np.pad(signal, window), 150, 12000)
    energy = np.cumsum(heard**2)
    return float(10 * np.log10((energy[window:] - energy[:-window]).max() / window))
