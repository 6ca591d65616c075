"""Between frames: background jobs if there are any, and otherwise as much sleep as can be."""

import time

import pygame

from game.engine.jobs import BackgroundJobs

IDLE_POLL = 1 / 40
IDLE_POLLS_A_FRAME = 4
UNFOCUSED_POLL = 1 / 9
_JOB_MARGIN = 0.002  # a slice, such as a step of a search, can overrun by this much


def wait_until(deadline: float, jobs: BackgroundJobs) -> None:
    """Use up the rest of a frame that was drawn."""
    spare = deadline - time.perf_counter() - _JOB_MARGIN
    if spare > 0:
        jobs.work(spare)
    time.sleep(max(0, deadline - time.perf_counter()))


def doze(focused: bool) -> None:
    """With nothing to draw, keep looking for input, but update in batches."""
    if not focused:
        time.sleep(UNFOCUSED_POLL)
        return
    for _ in range(IDLE_POLLS_A_FRAME):
        time.sleep(IDLE_POLL)
        if pygame.event.peek():
            return
