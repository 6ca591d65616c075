"""Short tuned effects: moves, buttons and the clock."""

from sounds.synth import scale
from sounds.synth.dsp import Rng, Signal, burst, clock, curve, mix, sweep
from sounds.synth.paper import snap
from sounds.synth.percussion import doum, glass, wood, zill
from sounds.synth.room import reverb
from sounds.synth.strings import MUTED, OUD, QANUN, SANTUR

# The steps of a chain overlap, so they climb the scale's tonic seventh chord and skip the
# semitones, which would grind against each other.
CHAIN = ("A3", "C4", "D4", "F#4", "A4", "C5", "D5", "F#5", "A5", "C6", "D6", "F#6")


def chain_step(rng: Rng, note: str) -> Signal:
    return reverb(rng, QANUN.pluck(rng, note, 0.7), 0.12)


def thump(rng: Rng) -> Signal:
    """Tuned an octave above the music's drum, so that small speakers carry it."""
    skin = doum(rng, "D3", rng.uniform(0.05, 0.065))
    return mix(0.28, (0, 1, skin), (0, 0.4, doum(rng, "D2", 0.06)), (0, 0.1, snap(rng)))


def pair(rng: Rng, sparkle: tuple[str, ...]) -> Signal:
    """Two cards clap together and scatter like coins, above the chain note played with it."""
    coins = [(0.012 + 0.04 * i, 0.5 * 0.8**i, glass(rng, n, 0.11)) for i, n in enumerate(sparkle)]
    dry = mix(
        0.6,
        (0, 0.35, snap(rng)),
        (0, 0.7, doum(rng, "D3", 0.045)),
        (0.01, 0.04, burst(rng, 4000, 8000, 0.07, attack=0.01)),
        *coins,
    )
    return reverb(rng, dry, 0.2)


def tiles(rng: Rng) -> Signal:
    notes = ("D5", "A5", "F#5", "D6", "A5", "F#6", "D6", "A6", "F#6", "D7")
    taps = [(0.036 * i, rng.uniform(0.7, 1), glass(rng, n, 0.055)) for i, n in enumerate(notes)]
    return reverb(rng, mix(0.58, *taps), 0.25)


def refuse(rng: Rng) -> Signal:
    """Two damped notes, falling: a shake of the head."""
    first, second = MUTED.pluck(rng, "Eb3", 0.15), MUTED.pluck(rng, "D3", 0.2, 0.85)
    return mix(0.3, (0, 1, first), (0.1, 1, second))


def select(rng: Rng) -> Signal:
    return mix(0.2, (0, 1, OUD.pluck(rng, "A4", 0.2, 0.7)), (0, 0.3, wood(rng, "A5")))


def hint(rng: Rng) -> Signal:
    dry = mix(
        0.7,
        (0, 0.6, SANTUR.pluck(rng, "D5", 0.5, 0.7)),
        (0.12, 0.8, SANTUR.pluck(rng, "A5", 0.58, 0.7)),
        (0.12, 0.12, glass(rng, "A6", 0.15)),
    )
    return reverb(rng, dry, 0.25)


def rewind(rng: Rng) -> Signal:
    """Plucks played backwards tumble down the scale and land on the tonic."""
    notes = scale.run("Eb5", "Eb4")
    back = [(0.062 * i, 0.6, QANUN.pluck(rng, n, 0.11, 0.7)[::-1]) for i, n in enumerate(notes)]
    t = clock(0.58)
    air = sweep(rng, curve(t, (0, 3000), (0.58, 500))) * curve(t, (0, 0.6), (0.3, 1), (0.58, 0))
    dry = mix(0.8, (0, 0.04, air), *back, (0.55, 0.6, OUD.pluck(rng, "D4", 0.25, 0.8)))
    return reverb(rng, dry, 0.2)


def click(rng: Rng) -> Signal:
    return mix(0.07, (0, 1, wood(rng, "D5", 0.011)), (0, 0.4, wood(rng, "A5", 0.006)))


def hover(rng: Rng) -> Signal:
    return wood(rng, "A5", 0.007)


def count(rng: Rng) -> Signal:
    return glass(rng, "A6", 0.007)


def pulse(rng: Rng) -> Signal:
    """Short enough to stay distinct at five beats a second."""
    knock = doum(rng, "A3", 0.025)  # all that a laptop's speakers will play of it
    return mix(0.3, (0, 1, doum(rng, "D2", 0.07)), (0, 0.7, doum(rng, "A2", 0.04)), (0, 0.3, knock))


def tick(rng: Rng) -> Signal:
    return wood(rng, "D6", 0.016)


def timeup(rng: Rng) -> Signal:
    """A small gong over the drum."""
    dry = mix(
        1.4,
        (0, 0.8, doum(rng)),
        (0, 0.5, zill(rng, "D4", 0.45)),
        (0, 0.2, zill(rng, "A5")),
        (0, 0.5, OUD.pluck(rng, "D3", 1.4)),
        (0.02, 0.4, OUD.pluck(rng, "A3", 1.3)),
    )
    return reverb(rng, dry, 0.25)
