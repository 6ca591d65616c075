"""A game's clock. Where time counts, the cards are in view only while it runs."""

from game.rules import Status
from game.scenes.play.phase import Phase
from game.storage.saves import Saves
from game.table.table import Table
from game.ui import motion

AUTOSAVE_MS = 5000  # for the clock; moves are saved at once
# A running clock that counts is stored this far ahead, so that killing the game gains no time.
ADVANCE_MS = 1000
_RENEW_MS = 750


class GameClock:
    """Runs the session's clock, turns the cards with it, and saves the game."""

    def __init__(self, table: Table, saves: Saves) -> None:
        self._table, self._session, self._saves = table, table.session, saves
        self.counts = table.mode.is_timed or table.occasion.is_timed  # toward a score or a goal
        self.running = False
        self._saved_ms = self._session.clock_ms
        table.face_up.jump(not self.counts)

    def follow(self, phase: Phase) -> None:
        """Start or stop, as the phase and the window's focus have it."""
        face_up, focused = self._table.face_up, self._table.ui.focused
        was_running, self.running = self.running, phase is Phase.PLAYING and focused
        if self.running or not self.counts or self._session.status is not Status.PLAYING:
            face_up.to(1, *motion.REVEAL)
        elif phase is Phase.BETWEEN_BOARDS and focused:
            # The old board tells nothing of the new, so its last pair may burst in view.
            face_up.to(0, *motion.BURST, motion.MEET.seconds + motion.BURST.seconds)
        else:
            self.hide()
        if self.counts and self.running != was_running:
            self.save()

    def hide(self) -> None:
        """At once: a turn would give a free look at every pause."""
        face_up = self._table.face_up
        if face_up.target or not face_up.still:
            face_up.jump(0)

    def pass_time(self, seconds: float) -> None:
        if self.running:
            self._session.pass_time(seconds * 1000)
            unsaved_ms = self._session.clock_ms - self._saved_ms
            if unsaved_ms > (_RENEW_MS if self.counts else AUTOSAVE_MS):
                self.save()

    def save(self) -> None:
        self._saved_ms = self._session.clock_ms
        self._saves.save(self._session, ADVANCE_MS if self.counts and self.running else 0)
