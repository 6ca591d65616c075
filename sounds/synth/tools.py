"""The tools of Carpet's small tables: a corked jar, copper tongs and a sandglass."""

from sounds.synth.dsp import Rng, Signal, burst, clock, curve, mix, noise
from sounds.synth.paper import crackle, rub
from sounds.synth.percussion import BRASS, WOOD, glass, ring, wood
from sounds.synth.room import reverb


def cork_in(rng: Rng) -> Signal:
    """A card rings on the glass and settles in seeds, and the cork squeaks home."""
    seeds = crackle(rng, 0.14, 500, 2500, 7000) * curve(clock(0.14), (0, 1), (0.14, 0))
    return mix(
        0.45,
        (0, 0.5, glass(rng, "A5", 0.07)),
        (0.01, 0.08, seeds),
        (0.1, 0.3, ring(rng, WOOD, "D6", 0.018, bend=-0.3)),
        (0.15, 0.9, wood(rng, "A3", 0.022)),
        (0.15, 0.2, glass(rng, "D5", 0.05)),
    )


def cork_out(rng: Rng) -> Signal:
    """The pop rises in pitch, as the neck opens."""
    return mix(
        0.3,
        (0, 1, ring(rng, [(1, 1, 1), (2, 0.15, 0.5)], "D5", 0.028, bend=-0.55)),
        (0, 0.15, burst(rng, 600, 3000, 0.004)),
        (0.02, 0.15, glass(rng, "A5", 0.05)),
    )


def tongs(rng: Rng) -> Signal:
    """They leave their hook, and the jaws meet."""
    return mix(
        0.4,
        (0, 0.3, ring(rng, BRASS, "A5", 0.03)),
        (0.17, 0.7, ring(rng, BRASS, "D6", 0.04)),
        (0.17, 0.4, wood(rng, "D4", 0.012)),
    )


def swap(rng: Rng) -> Signal:
    """Two cards pass, and each is set down on a copper tray."""
    passing = rub(rng, 0.35, 900, 2600) * curve(clock(0.35), (0, 0), (0.2, 1), (0.35, 0))
    dry = mix(
        0.9,
        (0, 0.4, ring(rng, BRASS, "D6", 0.03)),
        (0.03, 0.05, passing),
        (0.38, 0.6, ring(rng, BRASS, "A4", 0.1)),
        (0.45, 0.7, ring(rng, BRASS, "D5", 0.13)),
    )
    return reverb(rng, dry, 0.15)


def sandglass(rng: Rng) -> Signal:
    """It swings over and knocks on its stand, and the sand runs out under a few falling notes."""
    grains = noise(rng, 1.0, 4000, 9000) + crackle(rng, 1.0, 900, 3000, 8000)
    sand = grains * curve(clock(1.0), (0, 0), (0.12, 1), (0.6, 0.6), (1.0, 0))
    notes = enumerate(("D7", "A6", "F#6", "D6"))
    dry = mix(
        1.55,
        (0, 0.35, glass(rng, "D5", 0.12)),
        (0.22, 0.35, glass(rng, "A5", 0.12)),
        (0.48, 0.8, wood(rng, "D4", 0.02)),
        (0.5, 0.03, sand),
        *((0.58 + 0.16 * place, 0.16, glass(rng, note, 0.1)) for place, note in notes),
    )
    return reverb(rng, dry, 0.2)
