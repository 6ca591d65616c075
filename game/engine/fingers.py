"""Which of the things on a touch screen is the finger that plays. SDL tells no palm by its size."""

import math
from dataclasses import dataclass
from typing import Protocol

from game.engine.input import Point

_TOGETHER = 0.05  # seconds. Contacts that land this close in time are one hand's, and no tap
_ROLLING = 0.15  # a quick player's next finger may land this long before the last one lifts
_HAND = 160  # mouse coordinates around a resting contact, in which another is more of the same


class Stroke(Protocol):
    """What one finger does, from landing to lifting."""

    def move(self, at: Point) -> None: ...

    def lift(self, at: Point) -> None: ...

    def cancel(self) -> None: ...

    @property
    def is_resting(self) -> bool:
        """Whether it has long lain on nothing, as the thumb that holds a tablet does."""


class Surface(Protocol):
    def land(self, at: Point) -> Stroke: ...


@dataclass(slots=True)
class _Contact:
    at: Point
    landed: float
    stroke: Stroke | None = None  # only the one that plays has one
    is_next: bool = False  # it plays if that one lifts very soon


class Fingers:
    """At most one contact plays at a time. Points are in mouse coordinates."""

    def __init__(self, surface: Surface) -> None:
        self._surface = surface
        self._down: dict[object, _Contact] = {}

    def __bool__(self) -> bool:
        return bool(self._down)

    def land(self, finger: object, at: Point, now: float) -> None:
        if finger in self._down:  # its lift was lost
            self.forget()
        others = list(self._down.values())
        self._down[finger] = new = _Contact(at, now)
        playing = next((each.stroke for each in others if each.stroke), None)
        if any(now - each.landed < _TOGETHER for each in others):
            self._stop_all()
        elif playing and not playing.is_resting:
            new.is_next = True
        elif all(math.dist(at, each.at) > _HAND for each in others):
            self._stop_all()
            new.stroke = self._surface.land(at)

    def move(self, finger: object, at: Point) -> None:
        if contact := self._down.get(finger):
            contact.at = at
            if contact.stroke:
                contact.stroke.move(at)

    def lift(self, finger: object, at: Point, now: float) -> None:
        contact = self._down.pop(finger, None)
        if not (contact and contact.stroke):
            return
        contact.stroke.lift(at)
        waiting = [each for each in self._down.values() if each.is_next]
        self._stop_all()
        if len(waiting) == 1 and now - waiting[0].landed <= _ROLLING:
            waiting[0].stroke = self._surface.land(waiting[0].at)

    def forget(self) -> None:
        """Whatever is down does nothing more."""
        self._stop_all()
        self._down.clear()

    def _stop_all(self) -> None:
        for contact in self._down.values():
            if contact.stroke:
                contact.stroke.cancel()
            contact.stroke, contact.is_next = None, False
