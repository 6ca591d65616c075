"""Presses, drags and drops, turned into moves. The rules decide whether a move stands."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from game.engine.easing import clamp
from game.engine.input import Point, Press
from game.rules import DRAW, Card, Move
from game.table.cards.pose import AIRBORNE, arc
from game.table.table import Table
from game.ui import motion

_DRAG_STARTS = 0.05  # of a card's height
_STILL_A_CLICK = 0.2  # a hurried click slides this far, and is no failed drag
_MOST_TILT = 22


@dataclass
class _Grip:
    card: Card
    start: Point
    offset: Point  # from the pointer to the card's middle
    dragging: bool = False
    farthest: float = 0.0
    legal: tuple[Move, ...] = ()  # known once it is dragged


class Gestures:
    def __init__(
        self, table: Table, attempt: Callable[[Move], None], explain: Callable[[str], None]
    ) -> None:
        self._explain = explain
        self._table = table
        self._attempt = attempt
        self._grip: _Grip | None = None
        self._pointer: Point | None = None

    @property
    def busy(self) -> bool:
        return bool(self._grip or self._table.marks.selected)

    def press(self, press: Press) -> None:
        table, at = self._table, press.at
        self._drop_grip()
        self._pointer = at
        card = table.card_at(at)
        if table.layout.stock.collidepoint(at):
            self._attempt(DRAW)
        elif press.repeated:
            return  # it would play the card that replaced the one just played
        elif card is None:
            table.marks.select(None)
            if table.landed and (idle := table.face_at(at)):
                self._attempt(Move(idle))  # to hear why not
            table.hurry()
        elif not table.is_seen(card, at):
            table.hurry()
        elif table.state.is_blocker(card):
            self._attempt(Move(card))
        else:
            rest = table.rest[card]
            self._grip = _Grip(card, at, (rest.x - at[0], rest.y - at[1]))
            table.marks.press(card)

    def point(self, at: Point) -> None:
        table, grip = self._table, self._grip
        self._pointer = at
        height = table.layout.card_height
        if grip:
            grip.farthest = max(grip.farthest, math.dist(at, grip.start))
        if grip and not grip.dragging and grip.farthest > height * _DRAG_STARTS:
            grip.dragging, grip.legal = True, table.state.legal_moves()
            table.ui.audio.play("slide")
            if table.layout.arches and Move(grip.card) in grip.legal:
                table.marks.goal = table.layout.arches[grip.card.suit]
        if grip and grip.dragging:
            track = table.tracks[grip.card]
            x, y = at[0] + grip.offset[0], at[1] + grip.offset[1]
            held = table.rest[grip.card]._replace(x=x, y=y, lift=1, z=AIRBORNE * 100)
            tilt = track.value.angle + 30 * (x - track.value.x) / height
            tilt = 0 if table.ui.reduced_motion else clamp(tilt, -_MOST_TILT, _MOST_TILT)
            track.jump(held._replace(angle=tilt))
            track.to(held, *motion.DRAG_RIGHTS_ITSELF)
        self.refresh_hover()

    def refresh_hover(self) -> None:
        """Also needed when cards move under a resting pointer."""
        table, at = self._table, self._pointer
        card = table.card_at(at) if at and not (self._grip and self._grip.dragging) else None
        if at and card and not table.state.is_blocker(card) and table.tracks[card].still:
            box = table.places[card]
            table.marks.hover(card, 2 * (at[0] - box.centerx) / box.width)
        else:
            table.marks.hover(None)

    def release(self, at: Point) -> None:
        grip, table = self._grip, self._table
        if grip is None:
            return
        if at != self._pointer:
            self.point(at)
        self._grip = None
        table.marks.press(None)
        nearby = table.layout.card_height * _STILL_A_CLICK
        if grip.farthest <= nearby:
            self.choose(grip.card)
        elif math.dist(at, grip.start) > nearby:  # otherwise the player thought better of it
            table.marks.select(None)
            if move := self._dropped(grip, at):
                self._attempt(move)
            elif table.layout.arches:
                self._explain("Cards move only to the arches.")
        self._spring_home(grip)

    def choose(self, card: Card) -> None:
        """A click on a card, or Enter on it."""
        marks = self._table.marks
        if move := self._clicked(card):
            if len(move.cards) > 1:
                marks.select(None)
            self._attempt(move)
        else:
            marks.select(None if marks.selected == card else card)
            self._table.ui.audio.play("select")

    def _clicked(self, card: Card) -> Move | None:
        state, first = self._table.state, self._table.marks.selected
        if not state.needs_partner(card):
            return Move(card)
        # Even if they are walled off, so that the player is told why.
        return Move(first, card) if first and state.are_partners(first, card) else None

    def cancel(self) -> None:
        self._drop_grip()
        self._table.marks.select(None)

    def leave(self) -> None:
        """The pointer is no longer on this table."""
        self.cancel()
        self._pointer = None
        self.refresh_hover()

    def _drop_grip(self) -> None:
        grip, self._grip = self._grip, None
        self._table.marks.press(None)
        if grip:
            self._spring_home(grip)

    def _spring_home(self, grip: _Grip) -> None:
        """Unless a move has sent the card on from where it was dropped."""
        self._table.marks.goal = None
        if grip.dragging and grip.card in self._table.misplaced():
            self._table.send(grip.card, motion.SPRING_HOME, arc=arc(0)._replace(lift=0))

    def _dropped(self, grip: _Grip, at: Point) -> Move | None:
        table, card = self._table, grip.card
        held = table.places[card].move(at[0] - grip.start[0], at[1] - grip.start[1])
        if not table.state.needs_partner(card):
            goals = table.layout.arches
            return Move(card) if not goals or held.collidelist(goals) >= 0 else None
        touched = {
            Move(card, other): math.prod(held.clip(box).size)
            for other, box in table.places.items()
            if other != card and held.colliderect(box)
        }
        return max(touched, key=lambda move: (move in grip.legal, touched[move]), default=None)
