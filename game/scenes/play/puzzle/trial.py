"""One try at a puzzle as it goes: the umpire's rulings, and what they did to the standing."""

from collections.abc import Callable, Iterator

from game.engine.jobs import BackgroundJobs
from game.progress import keepsakes
from game.progress.career import Career
from game.progress.outcome import Outcome
from game.progress.puzzles import milestones
from game.progress.puzzles.occasion import Attempt
from game.rules import DRAW, Move, Status
from game.rules.cause import Cause
from game.rules.jobs import Job
from game.session import umpire
from game.session.session import Session
from game.session.umpire import Ruling
from game.solver import odds
from game.solver.causes import cause_of
from game.solver.methods import is_by_odds
from game.storage import Store
from game.text import _

_JOB = "umpire"


def _last_choice(ruling: Ruling) -> int:
    return ruling.right - 1 if ruling.solved else ruling.right


class Trial:
    """`ruled` is told of each ruling, once it is saved, and `explained` of a failure's cause."""

    def __init__(
        self,
        store: Store,
        jobs: BackgroundJobs,
        session: Session,
        attempt: Attempt,
        ruled: Callable[[], None],
        explained: Callable[[Cause | None], None],
    ) -> None:
        self._store, self._jobs, self._ruled, self._explained = store, jobs, ruled, explained
        self.session, self.attempt, self.puzzle = session, attempt, attempt.puzzle
        self.by_odds = is_by_odds(session.state, session.open_stock)
        self.ruling = Ruling(0, None)
        self.thinking = False
        self.chances: dict[Move, float] = {}  # of the deciding move, and then of its rival
        self.before = self.after = store.puzzles.standing()
        self.outcome: Outcome | None = None  # if it earned something
        session.call(Status.PLAYING)

    @property
    def solved(self) -> bool | None:
        return self.ruling.solved

    @property
    def last_choice(self) -> int:
        """The step from which the deciding move was made."""
        return _last_choice(self.ruling)

    @property
    def why_unrated(self) -> str:
        """Empty for a try that counts."""
        if self.attempt.is_own:
            return _("Your own games are unrated.")
        if self.attempt.theme:
            return _("Practice is unrated.")
        if any(each.id == self.attempt.id for each in self.before.tries):
            return _("Tried before, so unrated.")
        is_helped = any(each.helped and each.id == self.attempt.id for each in self.after.tries)
        return _("Unrated, after a hint.") if is_helped or self.session.coached else ""

    @property
    def change(self) -> int:
        """Of the rating, as it is shown."""
        return round(self.after.rating.value) - round(self.before.rating.value)

    def reread(self) -> None:
        if self.solved is None:
            self.before = self.after = self._store.puzzles.standing()

    def judge(self) -> None:
        """All the moves so far, in place of any ruling that is on its way."""
        self.thinking = True
        self._jobs.start(_JOB, self._judge())

    def stop(self) -> None:
        self.thinking = False
        self._jobs.cancel(_JOB)

    def _judge(self) -> Iterator[None]:
        session = self.session
        ruling = yield from umpire.rule(session, self.puzzle.length)
        if ruling.solved is not None and self.by_odds:
            self.chances = yield from self._odds(ruling)
        self.ruling, self.thinking = ruling, ruling.solved is False
        if ruling.solved is not None:
            umpire.settle(session, ruling)
            self._store.saves.save(session)
            self.after = self._store.puzzles.standing()
            self._find_rewards()
        self._ruled()
        if ruling.solved is False:
            yield
            state, move = session.steps[ruling.right].state, session.moves[-1]
            cause = yield from cause_of(state, move, not self.by_odds)
            self.thinking = False
            self._explained(cause)

    def _find_rewards(self) -> None:
        """An outcome reads the whole career, so it is asked for only at a milestone."""
        before, after = (
            Career(puzzles_solved=each.solved, puzzle_run=each.best_run)
            for each in (self.before, self.after)
        )
        if milestones.gained(before, after) or keepsakes.gained(before, after):
            line = self._store.saves.line(self.session)
            self.outcome = self._store.records.outcome(self.session, line)

    def _odds(self, ruling: Ruling) -> Job[dict[Move, float]]:
        """A right move stands against the other kind, play or draw, and a wrong one the best."""
        step = _last_choice(ruling)
        found = (yield from odds(self.session.steps[step].state)).moves
        made = self.session.moves[step]
        others = [move for move in found if DRAW in (move, made) or not ruling.solved]
        rivals = sorted((move for move in others if move != made), key=found.__getitem__)
        return {move: found[move] for move in (made, *rivals[-1:])}
