"""The deal: the mat arrives, the deck riffles, and the cards go out in a wave."""

from functools import partial

from game.rules import Card, Dealt, Event, Founded
from game.table.cards.pose import Pose, arc
from game.table.table import Table
from game.ui import motion

_INSTANT = 0.001
_RIFFLED = 10  # cards that are seen to interleave


def deal(table: Table) -> None:
    """Open a game with the whole ceremony. A resumed one is laid out in the same way."""
    deck = _deck(table)
    for card, track in table.tracks.items():
        track.jump(deck._replace(z=card.rank))
    table.mat.jump(0)
    table.mat.to(1, *motion.MAT)
    table.ui.audio.play(table.spec.reveal_sound)
    table.scheduler.add(0.05, partial(table.ui.audio.play, "riffle"))
    if not table.ui.reduced_motion:
        _riffle(table, deck)
    _wave(table, table.state.deal_events(), motion.RIFFLE, motion.DEAL_WAVE)


def deal_again(table: Table, events: tuple[Event, ...], delay: float) -> None:
    """Sweep up and deal the next board of a run, quickly, because its clock is running."""
    deck = _deck(table)
    for track in table.tracks.values():
        track.to(deck, *motion.GATHER, delay)
    _wave(table, events, delay + motion.GATHER.seconds, motion.NEXT_BOARD_WAVE)


def _deck(table: Table) -> Pose:
    return Pose(*table.layout.deck, table.layout.card_height, face=0)


def _riffle(table: Table, deck: Pose) -> None:
    merging = motion.RIFFLE - motion.RIFFLE_SPLIT.seconds - motion.RIFFLE_MERGE.seconds
    for index, track in enumerate(table.tracks.values()):
        if index > _RIFFLED:  # these would only be hidden under the others
            track.jump(deck._replace(alpha=0))
            track.to(deck, _INSTANT, delay=motion.RIFFLE - 4 * _INSTANT)
            continue
        way = (-1, 1)[index % 2]
        half = deck._replace(
            x=deck.x + way * deck.height * 0.4, y=deck.y - index // 2 * 2, angle=way * 9, z=index
        )
        track.to(half, *motion.RIFFLE_SPLIT)
        track.then(deck._replace(z=index), *motion.RIFFLE_MERGE, merging * index / _RIFFLED * 0.95)


def _wave(table: Table, events: tuple[Event, ...], start: float, seconds: float) -> None:
    layout, spec, calm = table.layout, table.spec, table.ui.reduced_motion
    dealt = [event for event in events if isinstance(event, Dealt)]
    dealt.sort(key=lambda event: spec.deal_order(layout, layout.cells[event.cell]))
    order: list[Card] = [event.card for event in events if isinstance(event, Founded)]
    order += [event.card for event in dealt]
    for index, card in enumerate(order):
        delay = start + seconds * index / len(order)
        track = table.tracks[card]
        if spec.deal_spin and not calm:
            track.to(
                track.target._replace(angle=-spec.deal_spin), _INSTANT, delay=delay - 2 * _INSTANT
            )
        flight = arc(layout.card_height, *((0, 0) if calm else (0.45, 14)))
        table.send(card, motion.DEAL_FLIGHT, delay, flight)
        landing = delay + motion.DEAL_FLIGHT.seconds * 0.8
        table.scheduler.add(landing, partial(table.ui.audio.play, "snap"))
    for card in table.misplaced():
        table.send(card, motion.DEAL_FLIGHT, start + seconds)
    table.lanterns.nudge()
