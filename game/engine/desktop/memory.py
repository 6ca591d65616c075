"""Handing freed memory back to the system."""

import ctypes
import sys

_MMAP_THRESHOLD = -3
_LARGE_BYTES = 1 << 20  # above a turning card, whose memory is reused many times a frame


def return_large_blocks() -> None:
    """Once glibc has freed a picture, it keeps the next ones' memory for itself: 30 MiB of it."""
    if sys.platform == "linux":
        libc = ctypes.CDLL(None)
        if hasattr(libc, "mallopt"):  # musl has none, and needs none
            libc.mallopt(_MMAP_THRESHOLD, _LARGE_BYTES)
