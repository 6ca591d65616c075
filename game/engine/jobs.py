"""Long jobs done in slices between frames: no thread to stretch one, no process to outlive us."""

import time
from collections.abc import Iterator


class BackgroundJobs:
    """Named generators, of which the newest runs first."""

    def __init__(self) -> None:
        self._jobs: dict[str, Iterator[object]] = {}

    def __bool__(self) -> bool:
        return bool(self._jobs)

    def start(self, name: str, job: Iterator[object]) -> None:
        """Begin a generator, dropping any other job of the same name. The newest runs first."""
        self.cancel(name)
        self._jobs[name] = job

    def cancel(self, name: str) -> None:
        self._jobs.pop(name, None)

    def work(self, seconds: float) -> None:
        """Run at least one slice, and more until the time is used up."""
        deadline = time.perf_counter() + seconds
        while self._jobs:
            name, job = next(reversed(self._jobs.items()))
            try:
                next(job)
            except StopIteration:
                if self._jobs.get(name) is job:
                    del self._jobs[name]
            if time.perf_counter() >= deadline:
                return
