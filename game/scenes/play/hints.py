"""The coach at the table: hints, "Take me back" and "Finish", worked out between frames."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from game.progress.aims import Aim, Aimer
from game.progress.feats import lead_first
from game.progress.goals import Goal, is_at_stake
from game.rules import DRAW, Move, Status
from game.rules.jobs import Job
from game.rules.moves import WordMove
from game.scenes.base.staging import Staging
from game.scenes.play.pointer import Pointer
from game.session.coach import Coach
from game.session.session import Session
from game.solver import Advice, Verdict
from game.solver.answers import Tip
from game.solver.methods import explain, is_small
from game.text import N_, _
from game.text.aims import in_reach, set_back, way_back
from game.text.hints import NO_WIN_AT_ALL, hint_text
from game.text.nudges import nudge

_NO_WIN_FROM_HERE = N_("There is no win from here, but an earlier turn may have another way.")
_UNSURE = N_("The solver can’t tell whether this can still be won.")
_NO_KNOWN_WAY = N_("The solver found no earlier position that it can prove winnable.")
_ANOTHER_WAY = N_("Here is another way.")
_ANOTHER_WAY_BY_PEEKING = N_("Here is another way, found by looking at the stock’s order.")
_BY_PEEKING = N_("The coach looked at the stock’s order.")


class HintController:
    """Asks the coach, and holds what it has said about the position in view.

    With goals or an umpire, a hint first says where to look, and shows the move when asked again.
    """

    def __init__(
        self,
        staging: Staging,
        pointer: Pointer,
        changed: Callable[[], None],
        go_to: Callable[[int], None],
    ) -> None:
        self._staging, self._pointer = staging, pointer
        self._session = session = staging.session
        self._table = table = pointer.table
        self._jobs = table.ui.jobs
        self._coach = Coach(session)
        self._aimer = Aimer(session, table.occasion.proof)
        self._changed = changed
        self._go_to = go_to
        self._slip: Sequence[Move] = ()  # the moves as far as the last one said to have lost a goal
        self.words = ""
        self.move: Move | None = None  # the one being shown
        self.line: tuple[Move, ...] = ()  # the win on offer after Take me back
        self.guiding = False  # showing each move of a winning line unasked
        self.thinking = False
        self.offers_way_back = False
        self.can_finish = False
        self._is_a_test = bool(table.occasion.goals) or table.occasion.is_judged
        if session.winnable is None and not table.occasion.is_judged:
            self._jobs.start("judge", self._judge())
        self.forget()

    def forget(self) -> None:
        """The position has changed, so any answer on its way is for one that has passed."""
        self._jobs.cancel("coach")
        self.words, self.move, self.line, self.thinking = "", None, (), False
        self._why: Callable[[], None] | None = None  # shows what lost the game, if asked again
        self._table.marks.hint(())
        self._pointer.point()
        session = self._session
        # Finish knows nothing of goals, and could throw a star away.
        at_stake = self._table.occasion.is_judged or is_at_stake(
            self._table.occasion.goals, session
        )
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
        if self._why:
            self._why()
        else:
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
        on_a_line = bool(self.guiding or self.line)
        answer, aim = yield from self._answer(on_a_line)
        if isinstance(answer, Verdict):
            yield from self._no_move(answer)
        elif on_a_line or self.move or self._pointer.nudge or not self._is_a_test:
            peeked = _(_BY_PEEKING) if aim.line and self._coach.by_odds and not on_a_line else ""
            self._show(answer.move, hint_text(answer), _claim(aim), peeked)
        else:
            yield from self._nudge(answer)

    def _answer(self, on_a_line: bool) -> Job[tuple[Tip | Advice | Verdict, Aim]]:
        aim = yield from self._aimer.aim(self._staging.goals_to_earn())
        if aim.line:
            return (yield from explain(self._session.state, aim.line)), aim
        return (yield from self._coach.hint() if on_a_line else self._coach.fair_hint()), aim

    def _nudge(self, answer: Tip | Advice) -> Iterator[None]:
        session, state = self._session, self._session.state
        setback = yield from self._aimer.setback(self._staging.goals_to_earn())
        session.coached = True
        if setback and (slip := session.moves[: session.cursor - setback.moves + 1]) != self._slip:
            self._slip = slip  # a player who then plays on has made up their mind
            self._say(set_back(_words(setback.goals), setback.is_proved, setback.moves))
            return
        waste = state.waste if self._table.layout.waste_strip else state.waste[:1]
        piles = (*state.stock, *waste) if session.open_stock else waste
        found = nudge(state, answer.move, answer, {*filter(None, state.cells), *piles})
        self._pointer.point(found)
        self._say(found.words, _("Ask again to see the move."))

    def _no_move(self, verdict: Verdict) -> Iterator[None]:
        session, step = self._session, None
        is_lost = verdict is Verdict.UNWINNABLE
        if is_lost and (self._table.occasion.goals or is_small(session.state)):
            step = yield from self._coach.last_winnable()
        session.coached |= verdict is not Verdict.UNKNOWN
        self.guiding = False
        if session.winnable is False:
            self._say(_(NO_WIN_AT_ALL))
            return
        self.offers_way_back = session.can_undo
        if step is None:
            self._say(_(_NO_WIN_FROM_HERE if is_lost else _UNSURE))
            return
        moves, more = session.moves[: step + 1], ""
        if cause := (yield from self._coach.cause(step)):
            self._why = partial(self._staging.routes.why, session, moves, cause)
            more = _("Ask again to see why.")
        self._say(_("There is no win from here."), way_back(session.cursor - step), more)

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
        advice, aim = yield from self._answer(on_a_line=True)
        assert isinstance(advice, Advice)  # the step was chosen because a win is known from it
        self.line = advice.solution
        opening = _(_ANOTHER_WAY_BY_PEEKING if self._coach.by_odds else _ANOTHER_WAY)
        self._show(advice.move, opening, hint_text(advice), _claim(aim))

    def _show(self, move: Move, *sentences: str) -> None:
        self.move, self._session.coached = move, True
        cards = self._session.state.stock[:1] if move == DRAW else move.cards
        self._table.marks.hint(cards, self._table.lands_at)
        self._pointer.point(word=move.word if isinstance(move, WordMove) else "")
        self._say(*sentences)

    def _say(self, *sentences: str) -> None:
        self.words, self.thinking = " ".join(filter(None, sentences)), False
        if not self.guiding:
            self._table.ui.audio.play("hint")
        self._changed()


def _claim(aim: Aim) -> str:
    return in_reach(_words(aim.goals), _words(aim.met))


def _words(goals: tuple[Goal, ...]) -> list[str]:
    return [goal.text for goal in goals]
