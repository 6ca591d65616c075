"""Haggle's effects: coins, trades, charms and the merchant's bell."""

from sounds.synth.dsp import Rng, Signal, burst, mix
from sounds.synth.percussion import doum, glass, jingles, wood, zill
from sounds.synth.room import reverb
from sounds.synth.strings import OUD, QANUN


def coin(rng: Rng, note: str = "A6") -> Signal:
    """It lands and bounces twice."""
    hops = ((0, 1), (rng.uniform(0.055, 0.07), 0.5), (rng.uniform(0.1, 0.115), 0.22))
    rings = [(at, level, zill(rng, note, 0.045)) for at, level in hops]
    return mix(0.3, *rings, (0, 0.2, burst(rng, 3000, 8000, 0.002)))


def buy(rng: Rng) -> Signal:
    """Coins go down on the counter, and the tune goes up."""
    dry = mix(
        0.6,
        (0, 0.5, wood(rng, "D4", 0.02)),
        (0, 0.25, coin(rng)),
        (0.04, 0.2, coin(rng, "D7")),
        (0.1, 0.5, QANUN.pluck(rng, "A4", 0.2)),
        (0.2, 0.6, QANUN.pluck(rng, "D5", 0.4)),
        (0.21, 0.35, QANUN.pluck(rng, "F#5", 0.39)),
    )
    return reverb(rng, dry, 0.18)


def sell(rng: Rng) -> Signal:
    """The tune goes down, and coins drop into the purse."""
    return mix(
        0.5,
        (0, 0.6, OUD.pluck(rng, "D5", 0.16, 0.8)),
        (0.09, 0.6, OUD.pluck(rng, "A4", 0.3, 0.8)),
        (0.15, 0.22, coin(rng, "D7")),
        (0.2, 0.22, coin(rng, "F#6")),
        (0.2, 0.3, doum(rng, "A2", 0.03)),
    )


def charm(rng: Rng, note: str) -> Signal:
    """A trinket jumps on its hook. D and A suit whichever chain note is played with it."""
    return mix(
        0.25,
        (0, 0.6, doum(rng, "A3", 0.02)),
        (0, 0.5, glass(rng, note, 0.05)),
        (0.005, 0.3, jingles(rng)),
    )


def bell(rng: Rng) -> Signal:
    """The counter's bell, struck twice: done!"""
    dry = mix(
        1.2,
        (0, 0.5, zill(rng, "D6", 0.12)),
        (0.13, 0.7, zill(rng, "D6", 0.4)),
        (0.13, 0.3, glass(rng, "A5", 0.35)),
        (0.13, 0.3, glass(rng, "D5", 0.4)),
        (0.13, 0.5, doum(rng, "D3", 0.06)),
    )
    return reverb(rng, dry, 0.2)
