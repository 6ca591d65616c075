"""Every effect by name, and how loud it is beside the others."""

import zlib
from collections.abc import Callable
from functools import partial

import numpy as np

from sounds.synth import (
    cues,
    fanfares,
    finale,
    fireworks,
    market,
    paper,
    race,
    rewards,
    tools,
    trades,
)
from sounds.synth.dsp import RATE, Rng, Signal, band, fade, gain, loudness, samples

Recipe = Callable[[Rng], Signal]
Effect = tuple[Recipe, float]  # with its loudness in dBFS

CEILING = gain(-4.5)  # Vorbis overshoots, and decoded peaks must stay under -3 dBFS


def variants(name: str, count: int, recipe: Recipe, level: float) -> dict[str, Effect]:
    """One recipe under several names, which seed it differently."""
    return {f"{name}-{n}": (recipe, level) for n in range(1, count + 1)}


# Music, but played as effects are. It grows louder from street to street.
FINALE: dict[str, Effect] = {
    **{f"finale{n}": (partial(finale.street, number=n), -22 + n / 2) for n in range(1, 7)},
    "finale7": (finale.rise, -18.5),
    "finale8": (finale.chord, -17),
}

EFFECTS: dict[str, Effect] = {
    **variants("snap", 4, paper.snap, -32),
    **variants("slide", 3, paper.slide, -32),
    **variants("flip", 3, paper.flip, -30),
    **variants("riffle", 2, paper.riffle, -28),
    "unroll": (paper.unroll, -26),
    "whoosh": (paper.whoosh, -31),
    "undo": (paper.undo, -30),
    "tiles": (cues.tiles, -27),
    **variants("thump", 3, cues.thump, -25),
    # The ear is keener toward the top of the chain, so equal levels would turn shrill.
    **{
        f"note{step:02}": (partial(cues.chain_step, note=note), -22 - 0.15 * step)
        for step, note in enumerate(cues.CHAIN, 1)
    },
    "pair-1": (partial(cues.pair, sparkle=("D6", "A6", "D7")), -24),
    "pair-2": (partial(cues.pair, sparkle=("A5", "F#6", "A6", "D7")), -24),
    **variants("clack", 2, trades.clack, -27),
    **{
        f"glint{step}": (partial(trades.glint, note=note), -26 - 0.5 * step)
        for step, note in enumerate(trades.GLINTS, 1)
    },
    "grind": (trades.grind, -27),
    "strike": (trades.strike, -22),
    "refuse": (cues.refuse, -27),
    "select": (cues.select, -28),
    "hint": (cues.hint, -25),
    "rewind": (cues.rewind, -25),
    "click": (cues.click, -30),
    "hover": (cues.hover, -44),
    "count": (cues.count, -38),
    "pulse": (cues.pulse, -26),
    "tick": (cues.tick, -28),
    "timeup": (cues.timeup, -20),
    "suit": (fanfares.suit, -19),
    **{f"star{rank}": (partial(fanfares.star, rank=rank), -22 + rank) for rank in (1, 2, 3)},
    "best": (fanfares.best, -19),
    "win": (fanfares.win, -18),
    **FINALE,
    "lose": (fanfares.lose, -24),
    "launch": (fireworks.launch, -33),
    **variants("firework", 3, fireworks.firework, -27),
    "ready": (race.ready, -24),
    "go": (race.go, -20),
    "heat": (race.heat, -23),
    "fanfare": (race.fanfare, -19),
    "crescendo": (race.crescendo, -20),
    "goal": (rewards.goal, -23),
    "miss": (rewards.miss, -28),
    "light": (rewards.light, -21),
    "gate": (rewards.gate, -19),
    "unlock": (rewards.unlock, -20),
    "keepsake": (rewards.keepsake, -22),
    "page": (rewards.page, -31),
    "coin-1": (partial(market.coin, note="A6"), -29),
    "coin-2": (partial(market.coin, note="D7"), -30),
    "buy": (market.buy, -23),
    "sell": (market.sell, -25),
    "charm-1": (partial(market.charm, note="D6"), -27),
    "charm-2": (partial(market.charm, note="A6"), -27),
    "cork-in": (tools.cork_in, -25),
    "cork-out": (tools.cork_out, -25),
    "tongs": (tools.tongs, -27),
    "swap": (tools.swap, -24),
    "sandglass": (tools.sandglass, -24),
    "bell": (market.bell, -21),
}


def render(name: str) -> Signal:
    """The finished effect. Its name is its seed, so changing one leaves the rest alone."""
    recipe, level = EFFECTS[name]
    signal = band(recipe(np.random.default_rng(zlib.crc32(name.encode()))), 35, 15000)
    signal = fade(signal, 0.0005, min(0.5, 0.25 * len(signal) / RATE))
    # A moment's silence gives the codec's ringing somewhere to die away.
    signal = np.pad(signal, (samples(0.001), samples(0.004)))
    signal *= gain(level - loudness(signal))
    if np.abs(signal).max() > CEILING:
        raise ValueError(f"{name} peaks too high at a loudness of {level} dBFS")
    return signal
