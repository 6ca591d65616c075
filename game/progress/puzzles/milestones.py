"""Milestones of the puzzles. Each earns a star toward designs, and none can be lost again."""

from typing import NamedTuple

from game.progress.career import Career
from game.text import ngettext


class Milestone(NamedTuple):
    """So many puzzles solved at the first try: in all, or in a row and with no hint."""

    target: int
    in_a_row: bool = False

    @property
    def sentence(self) -> str:
        if self.in_a_row:
            return ngettext(
                "Solve {count} puzzle in a row", "Solve {count} puzzles in a row", self.target
            )
        return ngettext("Solve {count} puzzle", "Solve {count} puzzles", self.target)

    def progress(self, solved: int, run: int) -> int:
        """From 0 to `target`."""
        return min(run if self.in_a_row else solved, self.target)

    def is_reached(self, career: Career) -> bool:
        return self.progress(career.puzzles_solved, career.puzzle_run) == self.target


MILESTONES = (
    *(Milestone(count) for count in (3, 10, 25, 50, 100, 150, 250, 500, 750, 1000)),
    *(Milestone(count, in_a_row=True) for count in (5, 10, 15, 20, 25)),
)


def reached(career: Career) -> list[Milestone]:
    return [each for each in MILESTONES if each.is_reached(career)]


def gained(before: Career, after: Career) -> list[Milestone]:
    return [each for each in reached(after) if not each.is_reached(before)]


def coming(career: Career) -> list[Milestone]:
    """The next of each kind, while there is one."""
    wanted = [each for each in MILESTONES if not each.is_reached(career)]
    kinds = ([each for each in wanted if each.in_a_row is kind] for kind in (False, True))
    return [min(kind) for kind in kinds if kind]
