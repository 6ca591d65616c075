"""The deal: the mat arrives, the deck riffles, and the cards go out as the theme has it."""

from functools import partial

from game.rules import Card, Dealt, Event, Founded
from game.table.cards.pose import Pose, arc
from game.table.table import Table
from game.table.themes.deals import DEALS, INSTANT, LAST_LEAVES, Deal
from game.ui import motion

_RIFFLED = 10  # cards that are seen to interleave
_SPLIT, _SPLIT_DEGREES = 0.4, 9  # how far each half moves aside, in card heights, and turns


def gather(table: Table) -> None:
    """Put every card in the deck, to wait for the deal."""
    table.mat.jump(0)
    deck = _deck(table)
    for card, track in table.tracks.items():
        track.jump(deck._replace(z=card.rank))


def deal(table: Table) -> None:
    """Open a game with the whole ceremony. A resumed one is laid out in the same way."""
    gather(table)
    table.mat.to(1, *motion.MAT)
    table.ui.audio.play(table.setup.mat.sound)
    table.cues.add(motion.RIFFLE_HEARD, partial(table.ui.audio.play, "riffle"))
    style = DEALS.get(table.theme.deal) or DEALS[table.setup.deal]
    if style.riffles and not table.ui.reduced_motion:
        _riffle(table, _deck(table))
    _send_out(table, style, table.state.deal_events(), style.start, LAST_LEAVES - style.start)


def lay(table: Table) -> None:
    """Open a game with no ceremony: its cards are in place as the table fades in."""
    table.mat.jump(1)
    for card, track in table.tracks.items():
        track.jump(table.rest.get(card) or track.target._replace(alpha=0))


def deal_again(table: Table, events: tuple[Event, ...], delay: float, pause: float = 0.0) -> None:
    """Sweep up, pause, and deal the next board of a run, quickly."""
    deck = _deck(table)
    for track in table.tracks.values():
        track.to(deck, *motion.GATHER, delay)
    start = delay + motion.GATHER.seconds + pause
    _send_out(table, DEALS[table.setup.deal], events, start, motion.NEXT_BOARD_WAVE)


def _deck(table: Table) -> Pose:
    return Pose(*table.layout.deck, table.layout.card_height, face=0)


def _riffle(table: Table, deck: Pose) -> None:
    merging = motion.RIFFLE - motion.RIFFLE_SPLIT.seconds - motion.RIFFLE_MERGE.seconds
    for index, track in enumerate(table.tracks.values()):
        if index > _RIFFLED:  # these would only be hidden under the others
            track.jump(deck._replace(alpha=0))
            track.to(deck, INSTANT, delay=motion.RIFFLE - 4 * INSTANT)
            continue
        way = (-1, 1)[index % 2]
        x, y = deck.x + way * deck.height * _SPLIT, deck.y - index // 2 * 2
        track.to(deck._replace(x=x, y=y, angle=way * _SPLIT_DEGREES, z=index), *motion.RIFFLE_SPLIT)
        track.then(deck._replace(z=index), *motion.RIFFLE_MERGE, merging * index / _RIFFLED * 0.95)


def _send_out(
    table: Table, style: Deal, events: tuple[Event, ...], start: float, seconds: float
) -> None:
    layout = table.layout
    dealt = [event for event in events if isinstance(event, Dealt)]
    dealt.sort(key=lambda event: style.order(layout, layout.cells[event.cell]))
    order: list[Card] = [event.card for event in events if isinstance(event, Founded)]
    order += [event.card for event in dealt]
    for index, card in enumerate(order):
        delay = start + seconds * index / len(order)
        if table.ui.reduced_motion:
            table.send(card, motion.DEAL_FLIGHT, delay, arc(layout.card_height))
        else:
            style.fly(table, card, index / len(order), delay)
        landing = delay + motion.DEAL_FLIGHT.seconds * motion.TOUCHDOWN
        table.cues.add(landing, partial(table.ui.audio.play, "snap"))
    for card in table.misplaced():  # the piles go first, or they would slide under the rest
        table.send(card, motion.DEAL_FLIGHT, start)
    table.lanterns.nudge()
