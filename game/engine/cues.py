"""Things that happen a little later, in order."""

import heapq
from collections.abc import Callable
from itertools import count

from game.engine.timeline import Timeline

_LATE = 0.1  # seconds. A cue that was held up this long, under the menu say, passes in silence
_Call = Callable[[], object] | None


class Cues:
    """A cue's `effect` is sound and sparks, which a skip drops. Its `change` always happens."""

    def __init__(self, timeline: Timeline) -> None:
        self._timeline = timeline
        self._waiting: list[tuple[float, int, _Call, _Call]] = []
        self._order = count()

    def __bool__(self) -> bool:
        return bool(self._waiting)

    def add(self, delay: float, effect: _Call = None, *, change: _Call = None) -> None:
        cue = self._timeline.after(delay), next(self._order), change, effect
        heapq.heappush(self._waiting, cue)

    def update(self) -> None:
        now = self._timeline.now
        while self._waiting and self._waiting[0][0] <= now:
            due, _, change, effect = heapq.heappop(self._waiting)
            if change:
                change()
            if effect and now - due < _LATE:
                effect()

    def skip(self) -> None:
        while self._waiting:
            if change := heapq.heappop(self._waiting)[2]:
                change()
