"""The coach at the table: hints, "Take me back" and "Finish", worked out between frames."""

from collections.abc import Callable, Iterator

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
        self.thinking = False
        self.offers_way_back = False
        self.finish: tuple[Move, ...] | None = None
        if session.winnable is None:
            self._jobs.start("judge", self._judge())
        self.forget()

    def forget(self) -> None:
        """The position has changed, so any answer on its way is for one that has passed."""
        self._jobs.cancel("coach")
        self.words, self.thinking = "", False
        self._table.marks.hint(())
        self.finish = self._coach.sure_finish()
        session = self._session
        lost = session.status is Status.LOST
        self.offers_way_back = lost and session.can_undo and session.winnable is not False

    def close(self) -> None:
        self._jobs.cancel("coach")
        self._jobs.cancel("judge")

    def hint(self) -> None:
        self._think(self._hint(""))

    def take_back(self) -> None:
        self._think(self._take_back())

    def _think(self, job: Iterator[None]) -> None:
        if not self.thinking:
            self.thinking = True
            self._jobs.start("coach", job)

    def _judge(self) -> Iterator[None]:
        yield from self._coach.judge_deal()
        self._changed()

    def _hint(self, opening: str) -> Iterator[None]:
        answer = yield from self._coach.hint()
        session = self._session
        if isinstance(answer, Advice):
            self._table.marks.hint(
                answer.move.cards or session.state.stock[:1], self._table.lands_at
            )
            words = f"{opening} {hint_text(answer)}".lstrip()
        elif session.winnable is False:
            words = _(NO_WIN_AT_ALL)
        else:
            words = _(_NO_WIN_FROM_HERE if answer is Verdict.UNWINNABLE else _UNSURE)
            self.offers_way_back = session.can_undo
        session.coached |= answer is not Verdict.UNKNOWN
        self._say(words)

    def _take_back(self) -> Iterator[None]:
        step = yield from self._coach.last_winnable()
        if step is None:
            self.offers_way_back = False
            self._say(_(NO_WIN_AT_ALL if self._session.winnable is False else _NO_KNOWN_WAY))
            return
        self._session.coached = True
        self._go_to(step)
        self._think(self._hint(_("Here is another way.")))

    def _say(self, words: str) -> None:
        self.words, self.thinking = words, False
        self._table.ui.audio.play("hint")
        self._changed()
