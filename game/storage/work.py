"""Long work that yields the share of it that is done, from 0 to 1."""

import threading
from collections.abc import Generator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing
from typing import TypeVar

T = TypeVar("T")
Work = Generator[float, None, T]

_GLANCE_SECONDS = 0.001


def scaled(work: Work[T], start: float, end: float) -> Work[T]:
    """As one part of some greater work."""
    with closing(work):
        try:
            while True:
                yield start + (end - start) * next(work)
        except StopIteration as done:
            value: T = done.value
            return value


def complete(work: Work[T]) -> T:
    try:
        while True:
            next(work)
    except StopIteration as done:
        value: T = done.value
        return value


def in_a_thread(work: Work[T]) -> Work[T]:
    """Each step only looks at how far it has come. Closing this stops it at its next yield.

    It suits work that SQLite and zlib do, since they let go of Python's lock.
    """
    share, stopped = 0.0, threading.Event()

    def run() -> T:
        nonlocal share
        with closing(work):
            try:
                while not stopped.is_set():
                    share = next(work)
            except StopIteration as done:
                value: T = done.value
                return value
        raise InterruptedError

    with ThreadPoolExecutor(1) as pool:
        try:
            running = pool.submit(run)
            yield share
            while not wait([running], _GLANCE_SECONDS).done:
                yield share
        finally:
            stopped.set()
    return running.result()
