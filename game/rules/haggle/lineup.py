"""All that may fire on a removal, in the order in which it does, and how it bends the pairing."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from game.rules.haggle.charm import Lineup, RemovalCharm
from game.rules.haggle.pairing import MAKING_TEN, Pairing
from game.rules.haggle.rule import RemovalRule
from game.rules.run import BASE, Charm, Edition, Effect, Held, ScoreStep


class Firing(NamedTuple):
    opening: ScoreStep
    charms: Lineup
    pairing: Pairing
    falls: bool


@lru_cache(maxsize=64)
def firing(
    edition: Edition[RemovalCharm, RemovalRule],
    awake: tuple[Held, ...],
    used: frozenset[str],
    trader: str,
    taste: Charm | None,
    no_knack: bool,
) -> Firing:
    """Charms that add fire before those that multiply, so only a copier minds their order."""
    held = [(edition.charms[it.name].improved(it.improved), it.grown) for it in awake]
    goods = [good for good in edition.goods.values() if good.name in used]
    marks = _innate(*(good.charm for good in goods if good.cards))
    knack = _innate(edition.traders[trader].knack if trader else None)
    charms = [*_innate(*edition.innate, *(good.charm for good in goods if not good.cards)), *marks]
    for place, (charm, grown) in enumerate(held):
        if charm.copies:
            copied = charm.copies(held[:place], held[place + 1 :], marks)
            charms += [(_copy(charm, other), gained) for other, gained in copied]
        else:
            charms.append((charm, grown))
    charms += [*_innate(taste), *([] if no_knack else knack)]
    charms.sort(key=lambda each: (each[0].reads_others, each[0].effect is Effect.TIMES))
    benders = [charm for charm, _ in (*held, *knack)]
    pairing = Pairing(
        sum((charm.pairs for charm in benders), MAKING_TEN),
        any(charm.triples for charm in benders),
        sum(charm.lone_courts for charm in benders),
        any(charm.by_colour for charm in benders),
    )
    points, multiplier = edition.base
    opening = ScoreStep(BASE, Effect.POINTS, points, points, multiplier)
    return Firing(opening, charms, pairing, any(charm.falls for charm in benders))


def _innate(*charms: Charm | None) -> Lineup:
    return [(charm, 0) for charm in charms if isinstance(charm, RemovalCharm)]


def _copy(copier: RemovalCharm, other: RemovalCharm) -> RemovalCharm:
    """It scores as the other does, but neither grows nor bends a rule."""
    return replace(
        copier,
        effect=other.effect,
        amount=other.amount,
        reads_others=other.reads_others,
        trigger=(lambda removal, sight: 0) if other.grows else other.trigger,
        gate=copier.trigger,
    )
