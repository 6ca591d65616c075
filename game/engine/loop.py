"""The fixed-timestep loop."""

import time
from collections import deque
from collections.abc import Callable, Iterable
from typing import Protocol

from pygame import Event

from game.engine.timeline import STEP, Timeline

# A longer gap is a stall or a sleeping computer, and is not played back. See `gaps.py`.
LONGEST_CATCH_UP = 0.2
# Events carry no time. After a long frame, they are taken to have come about this long ago.
FRESH_INPUT = 1 / 60


class Host(Protocol):
    """What the loop drives."""

    def poll(self) -> Iterable[Event]: ...

    def handle(self, event: Event) -> None: ...

    def update(self) -> None: ...

    def draw(self, between: float) -> None: ...


class Loop:
    """Updates in fixed steps, and draws once a frame."""

    def __init__(
        self, host: Host, timeline: Timeline, clock: Callable[[], float] = time.perf_counter
    ) -> None:
        self._host = host
        self._timeline = timeline
        self._clock = clock
        self._last = clock()
        self._owed = 0.0
        self._input: deque[tuple[int, Event]] = deque()

    def start_from_now(self) -> None:
        """Let the time since the last frame go unplayed."""
        self._last = self._clock()

    def post(self, event: Event, tick: int) -> None:
        """Queue input for a tick. The same stamped input gives the same game at any frame rate."""
        self._input.append((tick, event))

    def frame(self) -> None:
        now = self._clock()
        self._owed += min(max(now - self._last, 0.0), LONGEST_CATCH_UP)
        self._last = now
        self._update(leaving=FRESH_INPUT)
        for event in self._host.poll():
            self.post(event, self._timeline.tick)
        self._update(leaving=0)
        self._host.draw(self._owed / STEP)

    def _update(self, leaving: float) -> None:
        self._deliver()
        while self._owed >= STEP + leaving:
            self._owed -= STEP
            self._timeline.advance()
            self._host.update()
            self._deliver()

    def _deliver(self) -> None:
        while self._input and self._input[0][0] <= self._timeline.tick:
            self._host.handle(self._input.popleft()[1])
