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
        self.running = False
        self._saved_ms = self._session.clock_ms
        table.face_up.jump(not self.counts)
        self._session.untimed |= table.clock_waits  # the first save stores it

    @property
    def counts(self) -> bool:
        """Whether the seconds that pass count toward a score or a goal."""
        return self._table.is_timed and not self._table.clock_waits

    def follow(self, phase: Phase) -> None:
        """Start or stop, as the phase and the window's focus have it."""
        face_up, focused = self._table.face_up, self._table.ui.focused
        was_running, self.running = self.running, phase is Phase.PLAYING and focused
        if self._table.clock_waits and self._session.status is Status.PLAYING:
            self._mark()
        if self.running or not self.counts or self._session.status is not Status.PLAYING:
            face_up.to(1, *motion.REVEAL)
        elif phase is Phase.BETWEEN_BOARDS and focused:
            # The old board tells nothing of the new, so its last pair may burst in view.
            face_up.to(0, *motion.BURST, motion.MEET.seconds + motion.BURST.seconds)
        else:
            self.hide()
        if self.counts and self.running != was_running:
            self.save()

    def _mark(self) -> None:
        """Before the cards turn up, or a look with the clock stopped could go unmarked."""
        if not self._session.untimed:
            self._session.untimed = True
            self.save()

    def moved(self) -> None:
        """After a move, an undo or a redo."""
        if self._table.clock_waits:
            self._session.keep_pace()

    def hide(self) -> None:
        """At once: a turn would give a free look at every pause."""
        face_up = self._table.face_up
        if face_up.target or not face_up.still:
            face_up.jump(0)

    def pass_time(self, seconds: float) -> None:
        if self.running and not self._table.clock_waits:
            self._session.pass_time(seconds * 1000)
            unsaved_ms = self._session.clock_ms - self._saved_ms
            if unsaved_ms > (_RENEW_MS if self.counts else AUTOSAVE_MS):
                self.save()

    def save(self) -> None:
        self._saved_ms = self._session.clock_ms
        self._saves.save(self._session, ADVANCE_MS if self.counts and self.running else 0)
