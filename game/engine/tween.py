"""Tweens as functions of time, so that drawing between two updates needs no extra state."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Generic, TypeVar

from game.engine.easing import Easing, ease_out
from game.engine.timeline import Timeline

Value = TypeVar("Value", bound=tuple[float, ...])


@dataclass(slots=True)
class _Leg(Generic[Value]):
    start: float
    end: float
    source: Value
    target: Value
    ease: Easing
    arc: tuple[float, ...]


class Track(Generic[Value]):
    """The motion of a tuple of numbers. However it is interrupted, it ends at the last target."""

    def __init__(
        self, timeline: Timeline, value: Value, make: Callable[[Iterable[float]], Value]
    ) -> None:
        self._timeline = timeline
        self._make = make
        self._legs: list[_Leg[Value]] = []
        self.target = value
        self.end = -math.inf

    def jump(self, value: Value) -> None:
        self._legs = []
        self.target = value
        self.end = -math.inf
        self._timeline.request_redraw()

    def to(
        self,
        target: Value,
        seconds: float,
        ease: Easing = ease_out,
        delay: float = 0.0,
        arc: Value | None = None,
    ) -> None:
        """After `delay`, leave from wherever the track then is. `arc` is added at mid-way."""
        self._add(self._timeline.after(delay), target, seconds, ease, arc)

    def then(
        self,
        target: Value,
        seconds: float,
        ease: Easing = ease_out,
        delay: float = 0.0,
        arc: Value | None = None,
    ) -> None:
        """Like `to`, once the motion so far has ended."""
        start = max(self.end, self._timeline.now) + delay / self._timeline.speed
        self._add(start, target, seconds, ease, arc)

    def _add(
        self, start: float, target: Value, seconds: float, ease: Easing, arc: Value | None
    ) -> None:
        source = self.at(start)
        kept = [] if self.still else self._legs_before(start)
        self.target = target
        self.end = start + seconds / self._timeline.speed
        leg = _Leg(start, self.end, source, target, ease, arc or (0.0,) * len(target))
        self._legs = [*kept, leg]
        self._timeline.request_redraw(self.end)

    def _legs_before(self, start: float) -> list[_Leg[Value]]:
        now = self._timeline.now
        begun = [leg for leg in self._legs if leg.start <= now][-1:]
        return begun + [leg for leg in self._legs if now < leg.start < start]

    def at(self, time: float) -> Value:
        if time >= self.end:
            return self.target
        for leg in reversed(self._legs):
            if time >= leg.end:
                return leg.target
            if time >= leg.start:
                done = leg.ease((time - leg.start) / (leg.end - leg.start))
                bulge = math.sin(math.pi * min(done, 1.0))
                parts = zip(leg.source, leg.target, leg.arc, strict=True)
                return self._make([a + (b - a) * done + arc * bulge for a, b, arc in parts])
        return self._legs[0].source

    @property
    def value(self) -> Value:
        """As of the latest update, for decisions."""
        return self.at(self._timeline.now)

    @property
    def shown(self) -> Value:
        """As of the frame being drawn."""
        time = self._timeline.shown
        return self.target if time >= self.end else self.at(time)

    @property
    def still(self) -> bool:
        return self._timeline.shown >= self.end


class Tween:
    """A track of one number."""

    def __init__(self, timeline: Timeline, value: float = 0.0) -> None:
        self._track: Track[tuple[float, ...]] = Track(timeline, (value,), tuple)

    def jump(self, value: float) -> None:
        self._track.jump((value,))

    def to(
        self, target: float, seconds: float, ease: Easing = ease_out, delay: float = 0.0
    ) -> None:
        """Head for `target`, unless that is already where it is going."""
        if target != self.target:
            self._track.to((target,), seconds, ease, delay)

    def hurry(self, seconds: float) -> None:
        if self.value != self.target:
            self._track.to(self._track.target, seconds)

    @property
    def target(self) -> float:
        return self._track.target[0]

    @property
    def value(self) -> float:
        return self._track.value[0]

    @property
    def shown(self) -> float:
        return self._track.shown[0]

    @property
    def still(self) -> bool:
        return self._track.still
