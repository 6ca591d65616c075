"""What a hint plays for: the most of the goals still to be earned that can be met with the win."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from game.progress.goals import Goal, GoalState, GoalStatus
from game.rules import Move
from game.rules.jobs import Job, within
from game.session.session import Session
from game.solver import Answer, Verdict
from game.solver.answers import Line
from game.solver.methods import is_small, prober
from game.solver.plain import plainest_first

Goals = tuple[Goal, ...]

# In slices: for a small table, which it covers; for a full one; and for a look at an earlier step.
_SMALL_BUDGET, _BUDGET, _EARLIER_BUDGET = 50_000, 1500, 400
_PROBE_BUDGET = 200  # positions, to prove that a branch has lost the win


class Aim(NamedTuple):
    """`line` wins from here and meets `goals`. With no goal to play for, it is empty."""

    line: Line = ()
    goals: Goals = ()
    met: Goals = ()  # those of them that its first move settles


class Setback(NamedTuple):
    """These goals can be met together from `moves` back, but no way to that is known from here."""

    goals: Goals
    moves: int
    is_proved: bool  # that there is none


class Aimer:
    """Searches one game for lines that meet goals, and remembers what it has found."""

    def __init__(self, session: Session, proof: Line) -> None:
        """`proof` wins from the game's start, and meets every untimed goal."""
        self._session = session
        self._is_small = is_small(session.state)
        # A small table's own search finds a plainer line.
        self._proof = () if self._is_small else proof
        self._answers: dict[Goals, dict[Line, Answer]] = {}  # by the moves that lead to a step

    def aim(self, wanted: Sequence[Goal]) -> Job[Aim]:
        goals, line = yield from self._most(_untimed(wanted))
        game = _copy(self._session, self._session.cursor)
        if not (goals := _that_are(GoalState.OPEN, goals, game)):
            return Aim()
        game.play(line[0])
        return Aim(line, goals, _that_are(GoalState.MET, goals, game))

    def setback(self, wanted: Sequence[Goal]) -> Job[Setback | None]:
        """What an undo would bring back, if anything."""
        wanted, cursor = _untimed(wanted), self._session.cursor
        kept = (yield from self._most(wanted))[0]
        backs = {}
        for goals in combinations(wanted, len(kept) + 1):
            if (step := (yield from self._last_step_for(goals))) is not None:
                backs[goals] = cursor - step
        if not backs:
            return None
        goals = min(backs, key=backs.__getitem__)
        gained = tuple(goal for goal in goals if goal not in kept)
        answer = yield from self._answer(gained, cursor)
        if answer.verdict is Verdict.WINNABLE:  # but not beside those that are kept
            gained, answer = goals, (yield from self._answer(goals, cursor))
        return Setback(gained, backs[goals], answer.verdict is Verdict.UNWINNABLE)

    def _most(self, wanted: Goals) -> Job[tuple[Goals, Line]]:
        for count in range(len(wanted), 0, -1):
            for goals in combinations(wanted, count):
                if line := (yield from self._answer(goals, self._session.cursor)).solution:
                    return goals, line
        return (), ()

    def _last_step_for(self, goals: Goals) -> Job[int | None]:
        # What is out of reach never comes back by playing on, so the turning point can be bisected.
        cursor = self._session.cursor
        known = (step for step in range(cursor) if self._known_line(goals, step))
        good, bad = max(known, default=-1), cursor
        while bad - good > 1:
            middle = (good + bad) // 2
            answer = yield from self._answer(goals, middle)
            good, bad = (middle, bad) if answer.solution else (good, middle)
        return good if good >= 0 else None

    def _known_line(self, goals: Goals, step: int) -> Line:
        made = tuple(self._session.moves[:step])
        answers = self._answers.get(goals, {}).items()
        found = [(*moves, *answer.solution) for moves, answer in answers if answer.solution]
        return next((way[step:] for way in (*found, self._proof) if way[:step] == made), ())

    def _answer(self, goals: Goals, step: int) -> Job[Answer]:
        if line := self._known_line(goals, step):
            return Answer(Verdict.WINNABLE, line)
        made, answers = tuple(self._session.moves[:step]), self._answers.setdefault(goals, {})
        is_earlier = step < self._session.cursor
        for moves, answer in answers.items():
            is_settled = answer.verdict is Verdict.UNWINNABLE or is_earlier or moves == made
            if answer.solution is None and made[: len(moves)] == moves and is_settled:
                return answer
        budget = _SMALL_BUDGET if self._is_small else _EARLIER_BUDGET if is_earlier else _BUDGET
        search = _Search(self._session, step, goals, self._proof)
        answers[made] = (yield from within(budget, search.run())) or Answer(Verdict.UNKNOWN)
        return answers[made]


def _untimed(goals: Sequence[Goal]) -> Goals:
    return tuple(goal for goal in goals if not goal.is_timed)


def _that_are(state: GoalState, goals: Goals, game: Session) -> Goals:
    return tuple(goal for goal in goals if goal.status(game.steps, 0).state is state)


def _copy(session: Session, step: int) -> Session:
    game = session.fresh()
    game.steps, game.cursor = session.steps[: step + 1], step
    return game


class _Search:
    """Depth first, on a copy of the game. It knows a goal only by its status."""

    def __init__(self, session: Session, step: int, goals: Goals, proof: Line) -> None:
        self._game = game = _copy(session, step)
        self._goals, self._proof, self._probe = goals, proof, prober(game.state)
        self._seen: set[object] = set()
        self._proved_moves: set[object] = set()

    def run(self) -> Job[Answer]:
        state = self._game.steps[0].state
        for move in self._proof:
            self._proved_moves.add((state.stock, state.waste, move))
            state = state.apply(move)[0]
        yield
        line = yield from self._line()
        return Answer(Verdict.UNWINNABLE if line is None else Verdict.WINNABLE, line)

    def _line(self) -> Job[Line | None]:
        game, state, cursor = self._game, self._game.state, self._game.cursor
        statuses = tuple(goal.status(game.steps, 0) for goal in self._goals)
        if state.is_won:
            return () if all(each.state is GoalState.MET for each in statuses) else None
        if any(each.state is GoalState.FAILED for each in statuses) or self._was_seen(statuses):
            return None
        yield
        if (yield from self._probe(state, _PROBE_BUDGET)).verdict is Verdict.UNWINNABLE:
            return None
        for move in sorted(plainest_first(state), key=self._unlikeness):
            game.cursor = cursor
            game.play(move)
            if (rest := (yield from self._line())) is not None:
                return move, *rest
        return None

    def _was_seen(self, statuses: tuple[GoalStatus, ...]) -> bool:
        """Beyond its status, all that a goal needs of the past is the combo and the last cards."""
        game = self._game
        last = next((move for move in reversed(game.moves) if move.cards), None)
        key, count = (game.state, statuses, game.step.tally.combo, last), len(self._seen)
        self._seen.add(key)
        return len(self._seen) == count

    def _unlikeness(self, move: Move) -> tuple[bool, int]:
        """What the proof does with the same piles comes first, and then its moves in order."""
        state, proof = self._game.state, self._proof
        is_proved = (state.stock, state.waste, move) in self._proved_moves
        return not is_proved, proof.index(move) if move in proof else len(proof)
