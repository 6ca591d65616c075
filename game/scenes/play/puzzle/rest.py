"""The rest of a solved puzzle, which is saved already and plays itself briskly."""

from collections.abc import Sequence
from functools import partial

from game.session.session import Step
from game.table.director import Director
from game.table.table import TablePart
from game.ui import motion


class Rest(TablePart):
    """Each move waits for its cue, since a card may have several to make."""

    def __init__(self, director: Director) -> None:
        super().__init__(director.table)
        self._director, self._ends_at = director, 0.0
        self.to_come = 0

    def begin(self, steps: Sequence[Step]) -> None:
        self.to_come = len(steps)
        gap = min(motion.REST_GAP, motion.LONGEST_REST / max(1, len(steps)))
        for index, step in enumerate(steps):
            delay = motion.BEFORE_REST + index * gap
            self._ends_at = self.ui.timeline.after(delay + gap)
            self.table.cues.add(delay, change=partial(self._play, step))

    def _play(self, step: Step) -> None:
        self.to_come -= 1
        self._director.perform([step])

    @property
    def lands_at(self) -> float:
        return self._ends_at if self.to_come else 0.0
