"""Show me: the right moves from where a try went wrong, each with the coach's reason."""

from collections.abc import Iterator
from typing import NamedTuple

from game.rules import DRAW, Move, State
from game.rules.jobs import Job
from game.rules.moves import WordMove
from game.scenes.play.pointer import Pointer
from game.scenes.play.puzzle.trial import Trial
from game.solver import search
from game.solver.answers import Advice, Line, Tip
from game.solver.causes.slip import played
from game.solver.methods import explain, tip
from game.table.table import Table, TablePart
from game.table.view import GameView
from game.text.hints import hint_text
from game.ui import motion

_JOB = "solution"


class _Stand(NamedTuple):
    view: GameView
    pointer: Pointer


class SolutionShow(TablePart):
    """It plays a copy of the game on a stand-in for the table, as `CauseShow` does."""

    def __init__(self, table: Table, trial: Trial) -> None:
        super().__init__(table)
        self._trial = trial
        self.game = table.session  # and then its copy
        self._stand: _Stand | None = None
        self._waiting: list[Tip | Advice] = []
        self._reason: Tip | Advice | None = None
        self._is_pointing = self._is_searching = False
        self._next_at = 0.0

    def begin(self) -> None:
        self.game = game = self.session.fresh()
        for move in self.session.moves[: self._trial.ruling.right]:
            game.play(move)
        view = GameView(self.ui, self.table.theme, game, self.table.place)
        areas = view.table.layout.areas
        tools = {kind.word: areas["tool"] for kind in game.state.move_kinds if "tool" in areas}
        self._stand = _Stand(view, Pointer(view.table, lambda: tools))
        view.table.parts.append(self._stand.pointer)
        self._waiting, self._reason, self._is_pointing = [], None, False
        self._is_searching, self.table.stand_in = True, view.draw
        self.ui.jobs.start(_JOB, self._find(game.state, tuple(game.moves)))
        self.ui.timeline.request_redraw()

    def close(self) -> None:
        self.ui.jobs.cancel(_JOB)

    def _find(self, state: State, made: Line) -> Iterator[None]:
        if self._trial.by_odds:  # what follows is up to the cards
            self._waiting = list(filter(None, [(yield from tip(state))]))
        else:
            self._waiting = yield from self._deciding(state, made)
        self._is_searching, self._next_at = False, self.ui.timeline.now

    def _deciding(self, state: State, made: Line) -> Job[list[Tip | Advice]]:
        puzzle, found = self._trial.puzzle, list[Tip | Advice]()
        line = puzzle.proof[len(made) :] if puzzle.proof[: len(made)] == made else ()
        line += (yield from search(played(state, line))).solution or ()
        while line and len(made) + len(found) < puzzle.length:
            advice = yield from explain(state, line)
            found.append(advice)
            state, line = state.apply(advice.move)[0], advice.solution[1:]
        return found

    @property
    def thinking(self) -> bool:
        is_moving = self._stand and not self._stand.view.table.landed
        return bool(self._is_searching or self._waiting or is_moving)

    @property
    def caption(self) -> str:
        return hint_text(self._reason) if self._reason else ""

    def skip(self) -> bool:
        """On to the next move."""
        self._next_at = self.ui.timeline.now
        return bool(self._waiting)

    def update(self) -> None:
        if not self._stand:
            return
        view, pointer = self._stand
        view.arrange()
        view.update()
        timeline = self.ui.timeline
        if not self._waiting or timeline.now < self._next_at:
            return
        if self._is_pointing:
            view.table.marks.hint(())
            pointer.point()
            view.director.perform([view.table.session.play(self._waiting.pop(0).move)])
            self._next_at = view.table.lands_at + motion.VERDICT_WAITS
        else:
            self._reason = self._waiting[0]
            self._point_at(self._reason.move, *self._stand)
            reading = motion.READING + motion.READING_A_LETTER * len(self.caption)
            self._next_at = timeline.now + reading
        self._is_pointing = not self._is_pointing

    def _point_at(self, move: Move, view: GameView, pointer: Pointer) -> None:
        table = view.table
        table.marks.hint(table.state.stock[:1] if move == DRAW else move.cards, table.lands_at)
        pointer.point(word=move.word if isinstance(move, WordMove) else "")
        self.ui.audio.play("hint")
