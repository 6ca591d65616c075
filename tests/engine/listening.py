"""Waits for the audio threads, which a stepped clock doesn't drive."""

import time

PATIENCE = 20  # seconds; only a failing test waits this long


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, "the audio never got there"
        time.sleep(0.001)


def settle(audio):
    """Until the device has done what it was last asked."""
    if device := audio._device:
        until(lambda: device.is_open or device.is_gone)
