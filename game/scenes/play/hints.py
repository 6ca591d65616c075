"""The coach at the table: hints, "Take me back" and "Finish", worked out between frames."""

from collections.abc import Callable, Iterator

from game.progress.feats import lead_first
from game.progress.goals import is_at_stake
from game.rules import Move, Status
from game.session.coach import Coach
from game.session.session import Session
from game.solver import Advice, Verdict
from game.table.table import Table
from game.text import N_, _
from game.text.hints import NO_WIN_AT_ALL, hint_text

_NO_WIN_FROM_HERE = N_("There is no win from here, but an earlier turn may have another way.")
_UNSURE = N_("The solver can’t tell whether this can still be won.")
_NO_KNOWN_WAY = N_("The solver found no earlier position that it can prove winnable.")
_ANOTHER_WAY = N_("Here is another way.")
_ANOTHER_WAY_BY_PEEKING = N_("Here is another way, found by looking at the stock’s order.")


class HintController:
    """Asks the coach, and holds what it has said about the position in view."""

    def __init__(
        self,
        session: Session,
        table: Table,
        changed: Callable[[], None],
        go_to: Callable[[int], None],
    ) -> None:
        self._session = session
        self._table = table
        self._jobs = table.ui.jobs
        self._coach = Coach(session)
        self._changed = changed
        self._go_to = go_to
        self.words = ""
        self.move: Move | None = None  # the one being shown
        self.line: tuple[Move, ...] = ()  # the win on offer after Take me back
        self.guiding = False  # showing each move of a winning line unasked
        self.thinking = False
        self.offers_way_back = False
        self.can_finish = False
        if session.winnable is None:
            self._jobs.start("judge", self._judge())
        self.forget()

    def forget(self) -> None:
        """The position has changed, so any answer on its way is for one that has passed."""
        self._jobs.cancel("coach")
        self.words, self.move, self.line, self.thinking = "", None, (), False
        self._table.marks.hint(())
        session = self._session
        # Finish knows nothing of goals, and could throw a star away.
        at_stake = is_at_stake(self._table.occasion.goals, session)
        self.can_finish = bool(session.cursor) and not at_stake and any(self._coach.sure_finish())
        lost = session.status is Status.LOST
        self.offers_way_back = lost and session.can_undo and session.winnable is not False
        self.guiding &= session.status is Status.PLAYING
        if self.guiding:
            self.hint()

    def close(self) -> None:
        self._jobs.cancel("coach")
        self._jobs.cancel("judge")

    def finish(self) -> Iterator[Move]:
        return self._coach.sure_finish(lead_first)

    def hint(self) -> None:
        self._think(self._hint())

    def take_back(self) -> None:
        self._think(self._take_back())

    def toggle_guide(self) -> None:
        self.guiding = not self.guiding
        self.forget()
        self._changed()

    def demonstration(self) -> Session:
        return self._coach.demonstration(self.line)

    def _think(self, job: Iterator[None]) -> None:
        if not self.thinking:
            self.thinking = True
            self._jobs.start("coach", job)

    def _judge(self) -> Iterator[None]:
        yield from self._coach.judge_deal()
        self._changed()

    def _hint(self) -> Iterator[None]:
        # On a known line the odds could lead the player straight off it again.
        on_a_line = self.guiding or self.line
        answer = yield from self._coach.hint() if on_a_line else self._coach.fair_hint()
        session = self._session
        session.coached |= answer is not Verdict.UNKNOWN
        if not isinstance(answer, Verdict):
            self._show(answer.move, hint_text(answer))
            return
        self.guiding = False
        if session.winnable is False:
            self._say(_(NO_WIN_AT_ALL))
        else:
            self.offers_way_back = session.can_undo
            self._say(_(_NO_WIN_FROM_HERE if answer is Verdict.UNWINNABLE else _UNSURE))

    def _take_back(self) -> Iterator[None]:
        step = yield from self._coach.last_winnable()
        if step is None:
            self.offers_way_back = False
            self._say(_(NO_WIN_AT_ALL if self._session.winnable is False else _NO_KNOWN_WAY))
            return
        self._session.coached = True
        self._go_to(step)
        self._think(self._offer_line())

    def _offer_line(self) -> Iterator[None]:
        advice = yield from self._coach.hint()
        assert isinstance(advice, Advice)  # the step was chosen because a win is known from it
        self.line = advice.solution
        opening = _(_ANOTHER_WAY_BY_PEEKING if self._coach.by_odds else _ANOTHER_WAY)
        self._show(advice.move, f"{opening} {hint_text(advice)}")

    def _show(self, move: Move, words: str) -> None:
        self.move = move
        self._table.marks.hint(move.cards or self._session.state.stock[:1], self._table.lands_at)
        self._say(words)

    def _say(self, words: str) -> None:
        self.words, self.thinking = words, False
        if not self.guiding:
            self._table.ui.audio.play("hint")
        self._changed()
