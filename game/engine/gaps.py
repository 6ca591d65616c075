"""Long gaps between frames: a frozen window, which stays in view, or a computer asleep."""

import sys
import time
from collections.abc import Callable
from typing import NamedTuple

from game.engine.loop import LONGEST_CATCH_UP

AWAY_SECONDS = 3.0


def awake_seconds() -> float:
    """A clock that stops while the computer sleeps. On Windows, `time.monotonic` doesn't."""
    if sys.platform != "win32":
        return time.monotonic()
    import ctypes

    ticks = ctypes.c_ulonglong()
    ctypes.windll.kernel32.QueryUnbiasedInterruptTime(ctypes.byref(ticks))
    return ticks.value / 1e7


class Gap(NamedTuple):
    """The time between two frames, as far as it matters to a game's clock."""

    frozen: float  # seconds that the loop won't play, with the last frame on screen all along
    away: bool  # long enough that the player may have left


class GapWatch:
    def __init__(
        self, awake: Callable[[], float] = awake_seconds, wall: Callable[[], float] = time.time
    ) -> None:
        self._awake, self._wall = awake, wall
        self._last: tuple[float, float] | None = None

    def measure(self) -> Gap:
        """Since the last call."""
        now = self._awake(), self._wall()
        awake, wall = (end - start for start, end in zip(self._last or now, now, strict=True))
        self._last = now
        if awake > AWAY_SECONDS:
            return Gap(awake, True)  # the game pauses before the loop can catch up on any of it
        return Gap(max(0.0, awake - LONGEST_CATCH_UP), wall > AWAY_SECONDS)
