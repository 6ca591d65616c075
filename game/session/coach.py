"""What the solver knows about one game. Slow answers are generators, to be run in slices."""

from collections.abc import Callable, Generator, Iterator, Sequence

from game.rules import Move, State
from game.rules.cause import Cause
from game.session.session import Session
from game.solver import DEFAULT_BUDGET, Advice, Answer, Verdict, advise, search, solve
from game.solver.answers import Line, Tip
from game.solver.causes import cause_of
from game.solver.methods import fair_odds, is_by_odds, method_for, tip

# Going back asks about several positions, and the player waits for them all.
_PROBE_BUDGET = DEFAULT_BUDGET // 10
_WATCHED_MOVE_MS = 700


class Coach:
    """Asks the solver about one game, and remembers its answers."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._answers: dict[State, Answer] = {}

    def judge_deal(self) -> Generator[None, None, None]:
        """Find out whether the deal could be won at all."""
        answer = yield from self._answer(0)
        if answer.verdict is not Verdict.UNKNOWN:
            self._session.winnable = answer.verdict is Verdict.WINNABLE

    @property
    def by_odds(self) -> bool:
        """Whether some cards are hidden, so that a fair hint can only follow the odds."""
        return is_by_odds(self._session.state, self._session.open_stock)

    @property
    def _proved_from(self) -> State | None:
        return self._session.steps[0].state if self._session.proved else None

    def chance(self) -> Generator[None, None, float]:
        if any(self.sure_finish()):  # the net would leave a doubt
            return 1.0
        return (yield from fair_odds(self._session.state, self._proved_from)).chance

    def fair_hint(self) -> Generator[None, None, Tip | Advice | Verdict]:
        """Like `hint`, but from no more than the player can see."""
        if not self.by_odds:
            return (yield from self.hint())
        return (yield from tip(self._session.state, self._proved_from)) or Verdict.UNWINNABLE

    def demonstration(self, line: Sequence[Move]) -> Session:
        """A game of its own that starts here and follows this line, to be watched."""
        game = self._session
        opening = (*game.opening, *game.moves)
        shown = Session(game.mode, game.deal, opening=opening, open_stock=game.open_stock)
        for move in line:
            shown.pass_time(_WATCHED_MOVE_MS)
            shown.play(move)
        return shown

    def hint(self) -> Generator[None, None, Advice | Verdict]:
        """A move that keeps the win alive, given the stock's order, or why there is none."""
        state = self._session.state
        answer = yield from self._answer(self._session.cursor)
        if not answer.solution:
            return answer.verdict
        advice = yield from advise(state, answer.solution)
        self._answers[state] = Answer(Verdict.WINNABLE, advice.solution)
        return advice

    def last_winnable(self) -> Generator[None, None, int | None]:
        """The latest earlier step that is known to be winnable."""
        # A lost position never becomes winnable again, so the turning point can be bisected.
        good, bad = -1, self._session.cursor
        for index in range(bad):
            if (known := self._known(index)) and known.solution:
                good = index
        while bad - good > 1:
            middle = (good + bad) // 2
            answer = yield from self._answer(middle, _PROBE_BUDGET if middle else DEFAULT_BUDGET)
            good, bad = (middle, bad) if answer.solution else (good, middle)
        return good if good >= 0 else None

    def cause(self, index: int) -> Generator[None, None, Cause | None]:
        """Why the move after `last_winnable` lost, unless that rests on a face-down stock."""
        if self.by_odds:
            return None
        state, move = self._session.steps[index].state, self._session.moves[index]
        win = (yield from self._answer(index)).solution or ()
        return (yield from cause_of(state, move, True, win=win))

    def sure_finish(self, first: Callable[[State], Line] = lambda state: ()) -> Iterator[Move]:
        """The rest of a game whose win is sure, each move chosen from what a player would see.

        Once it is settled, it goes on with the moves that `first` gives.
        """
        state = self._session.state
        while not state.is_settled:
            if not (move := method_for(state).sure_move(state)):
                return
            yield move
            state = state.apply(move)[0]
        for move in (opening := first(state)):
            state = state.apply(move)[0]
        # With no decision left there is nothing to search, so this needs no slices.
        if (rest := solve(state).solution) is not None:
            yield from (*opening, *rest)

    def _answer(self, index: int, budget: int = DEFAULT_BUDGET) -> Generator[None, None, Answer]:
        state = self._session.steps[index].state
        answer = self._known(index) or (yield from search(state, budget))
        if answer.verdict is not Verdict.UNKNOWN or budget == DEFAULT_BUDGET:
            self._answers[state] = answer
        return answer

    def _known(self, index: int) -> Answer | None:
        """An answer that needs no search: remembered, on a proved line, or past a lost step."""
        answer = None
        for step in self._session.steps[: index + 1]:
            if answer and answer.solution and answer.solution[0] == step.move:
                answer = Answer(Verdict.WINNABLE, answer.solution[1:])
            elif answer and answer.verdict is not Verdict.UNWINNABLE:
                answer = None
            remembered = self._answers.get(step.state)
            if remembered and (answer is None or remembered.verdict is not Verdict.UNKNOWN):
                answer = remembered
        return answer
