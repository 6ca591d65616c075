"""Presses, drags and drops, turned into moves. The rules decide whether a move stands."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from pygame import Rect

from game.engine.actions import Action
from game.engine.easing import clamp
from game.engine.input import Point, Press
from game.rules import DRAW, Card, Move
from game.rules.moves import WordMove
from game.table.cards.pose import AIRBORNE, arc
from game.table.table import Table
from game.text import _
from game.ui import motion

_DRAG_STARTS = 0.05  # of a card's height
_AIMED = 0.4
_TILT, _MOST_TILT = 30, 22  # degrees: for a move of a card's height, and in all
_HELD_Z = AIRBORNE * 100


@dataclass
class _Grip:
    card: Card
    start: Point
    offset: Point  # from the pointer to the card's middle
    dragging: bool = False
    farthest: float = 0.0


class Gestures(ABC):
    """Follows the pointer. A game's subclass says what a click and a drop mean."""

    missed = ""  # what to say of a drop that means no move
    still_a_click = 0.6  # of a card's height: a hurried click slides this far, and is no drag

    def __init__(
        self, table: Table, attempt: Callable[[Move], None], explain: Callable[[str], None]
    ) -> None:
        self._explain = explain
        self.table = table
        self._attempt = attempt
        self._grip: _Grip | None = None
        self._pointer: Point | None = None

    @abstractmethod
    def clicked(self, card: Card) -> Move | None:
        """What a click on a card tries. None selects it."""

    @abstractmethod
    def dropped(self, card: Card, box: Rect) -> Move | None:
        """What letting go of a dragged card here tries."""

    def shortcuts(self) -> Mapping[Action, Callable[[], object]]:
        """The game's own keys."""
        return {}

    def takes(self, card: Card) -> bool:
        """Whether a card can be pointed at and picked up."""
        return not self.table.state.is_blocker(card)

    def choices(self) -> set[Card]:
        """The cards that would go on with those picked, or else those that can be played."""
        picked, legal = set(self.table.marks.picked), self.table.state.legal_moves()
        plays = [set(move.cards) for move in legal if not isinstance(move, WordMove)]
        partners = {card for cards in plays if picked < cards for card in cards} - picked
        return partners or {card for cards in plays for card in cards}

    def needs_a_look(self, card: Card) -> bool:
        """Whether a click makes a move for good, of which only pointing shows the outcome."""
        return False

    def pick(self, card: Card) -> None:
        """A click that tries no move."""
        self.table.marks.select(None if self.table.marks.selected == card else card)

    def let_go(self, move: Move | None) -> None:
        """The end of a drag, and what it tries."""
        self.table.marks.select(None)
        if move:
            self._attempt(move)
        elif self.missed:
            self._explain(_(self.missed))

    def goal(self, card: Card) -> Rect | None:
        """The place to light up while this card is dragged."""
        return None

    @property
    def busy(self) -> bool:
        return bool(self._grip or self.table.marks.selected)

    @property
    def dragging(self) -> bool:
        return bool(self._grip and self._grip.dragging)

    def press(self, press: Press) -> None:
        table, at = self.table, press.at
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
        elif not self.takes(card):
            self._attempt(Move(card))
        else:
            rest = table.rest[card]
            self._grip = _Grip(card, at, (rest.x - at[0], rest.y - at[1]))
            table.marks.press(card)

    def point(self, at: Point) -> None:
        table, grip = self.table, self._grip
        self._pointer = at
        height = table.layout.card_height
        if grip:
            grip.farthest = max(grip.farthest, math.dist(at, grip.start))
        if grip and not grip.dragging and grip.farthest > height * _DRAG_STARTS:
            grip.dragging = True
            table.ui.audio.play("slide")
            table.marks.goal = self.goal(grip.card)
        if grip and grip.dragging:
            track = table.tracks[grip.card]
            x, y = at[0] + grip.offset[0], at[1] + grip.offset[1]
            held = table.rest[grip.card]._replace(x=x, y=y, lift=1, z=_HELD_Z)
            tilt = track.value.angle + _TILT * (x - track.value.x) / height
            tilt = 0 if table.ui.reduced_motion else clamp(tilt, -_MOST_TILT, _MOST_TILT)
            track.jump(held._replace(angle=tilt))
            track.to(held, *motion.DRAG_RIGHTS_ITSELF)
            table.marks.drop = self.dropped(grip.card, held.rect)
        self.refresh_hover()

    def refresh_hover(self) -> None:
        """Also needed when cards move under a resting pointer. The focus lifts a card too."""
        table, at = self.table, self._pointer
        pointed = table.card_at(at) if at else None
        card = None if self.dragging else pointed or table.marks.focused
        if card and self.takes(card) and table.tracks[card].end <= table.ui.timeline.now:
            box = table.rest[card].rect
            table.marks.hover(card, 2 * (at[0] - box.centerx) / box.width if at and pointed else 0)
        else:
            table.marks.hover(None)

    def release(self, at: Point) -> None:
        grip, table = self._grip, self.table
        if grip is None:
            return
        if at != self._pointer:
            self.point(at)
        self._grip = None
        table.marks.press(None)
        held = table.places[grip.card].move(at[0] - grip.start[0], at[1] - grip.start[1])
        move = self.dropped(grip.card, held) if grip.dragging else None
        slid, height = math.dist(at, grip.start), table.layout.card_height
        # A short slide is a drop only if it has carried the card well onto a legal place.
        aimed = slid > height * _AIMED and move in table.state.legal_moves()
        if grip.farthest <= height * self.still_a_click and not aimed:
            self.choose(grip.card)
        elif slid > height * _AIMED:  # otherwise the player thought better of it
            self.let_go(move)
        self._spring_home(grip)

    def choose(self, card: Card) -> None:
        """A click on a card, or Enter on it."""
        marks = self.table.marks
        if move := self.clicked(card):
            if len(move.cards) > 1:
                marks.select(None)
            self._attempt(move)
        else:
            self.pick(card)
            self.table.ui.audio.play("select")

    def cancel(self) -> None:
        self._drop_grip()
        self.table.marks.select(None)

    def lift(self) -> None:
        """A finger has left. What it picked stays picked."""
        self._drop_grip()
        self.follow_focus()

    def leave(self) -> None:
        """The pointer is no longer on this table."""
        self.cancel()
        self.follow_focus()

    def follow_focus(self) -> None:
        """Until the pointer moves again."""
        self._pointer = None
        self.refresh_hover()

    def _drop_grip(self) -> None:
        grip, self._grip = self._grip, None
        self.table.marks.press(None)
        if grip:
            self._spring_home(grip)

    def _spring_home(self, grip: _Grip) -> None:
        """Unless a move has sent the card on from where it was dropped."""
        self.table.marks.goal = self.table.marks.drop = None
        if grip.dragging and grip.card in self.table.misplaced():
            self.table.send(grip.card, motion.SPRING_HOME, arc=arc(0)._replace(lift=0))
