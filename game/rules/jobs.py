"""Work that is done in slices, so that it never holds up a frame."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")
Job = Generator[None, None, T]


def finish(job: Job[T]) -> T:
    """Runs a job to its end and returns its value."""
    try:
        while True:
            next(job)
    except StopIteration as end:
        value: T = end.value
        return value


def within(slices: int, job: Job[T]) -> Job[T | None]:
    """The job's value, or None if it takes more slices than this."""
    for _ in range(slices):
        try:
            next(job)
        except StopIteration as end:
            value: T = end.value
            return value
        yield
    return None
