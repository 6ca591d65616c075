"""A game's history and clock, for every mode."""

import uuid
from dataclasses import dataclass, field, replace
from datetime import date

from game.rules import Event, IllegalMove, Mode, Move, State, Status, Tally, board_deal


@dataclass(frozen=True, slots=True)
class Step:
    """A position and how it was reached. A move with its refills is one step."""

    state: State
    events: tuple[Event, ...]
    move: Move | None = None  # None for the deal
    ms: int = 0
    tally: Tally = field(default_factory=Tally)
    gained: int = 0
    boards: int = 0  # cleared so far, against a countdown
    bought_ms: int = 0  # added to the countdown so far


class Session:
    """One game, from its deal to where it stands."""

    def __init__(
        self,
        mode: Mode,
        deal: int,
        daily: date | None = None,
        *,
        stall: str | None = None,
        opening: tuple[Move, ...] = (),
        open_stock: bool = False,
    ) -> None:
        """Raises `IllegalMove` if the opening can't be played."""
        self.id = uuid.uuid4().hex
        self.mode = mode
        self.deal = deal
        self.daily = daily  # the day whose daily deal this is
        self.stall = stall  # the id of the Journey's stall that this is a try at
        self.opening = tuple(opening)  # played before the player sits down, and worth nothing
        self.open_stock = open_stock  # whether the stock lies face up
        start = mode.deal(deal)
        for move in self.opening:
            start, _ = start.apply(move)
        self.steps = [Step(start, start.deal_events())]  # those past the cursor can be redone
        self.cursor = 0
        self.clock_ms = 0.0
        self.coached = False  # by a hint, or by Take me back
        self._assisted = False
        self.ended = False  # a run that the player stopped with time left
        self.winnable: bool | None = None  # from the deal; None until the solver knows
        self.proved = False  # the deal was chosen for being winnable
        self.initials = ""

    def fresh(self) -> "Session":
        """The same game from its start, as a new one with no moves and no help."""
        copy = Session(
            self.mode,
            self.deal,
            self.daily,
            stall=self.stall,
            opening=self.opening,
            open_stock=self.open_stock,
        )
        copy.winnable, copy.proved = self.winnable, self.proved
        return copy

    @property
    def assisted(self) -> bool:
        """Whether there was help of any kind: an undo, or the coach."""
        return self._assisted or self.coached

    @assisted.setter
    def assisted(self, value: bool) -> None:
        self._assisted = value

    @property
    def step(self) -> Step:
        return self.steps[self.cursor]

    @property
    def state(self) -> State:
        return self.step.state

    @property
    def score(self) -> int:
        return self.step.tally.total

    @property
    def moves(self) -> list[Move]:
        """The moves that stand, without the opening."""
        return [step.move for step in self.steps[: self.cursor + 1] if step.move]

    @property
    def left_ms(self) -> float | None:
        """What remains of the countdown, in a mode that has one."""
        countdown = self.mode.countdown
        return countdown.start_ms + self.step.bought_ms - self.clock_ms if countdown else None

    @property
    def status(self) -> Status:
        """A run against the clock counts as won if it cleared a board."""
        left = self.left_ms
        if left is not None and (left <= 0 or self.ended):
            return Status.WON if self.step.boards else Status.LOST
        return self.state.status

    @property
    def is_ranked(self) -> bool:
        """Whether the score may enter the top ten: a win, or any finished run that scored."""
        if self.mode.countdown or self.mode.rules.has_shop:
            return self.status is not Status.PLAYING and self.score > 0
        return self.status is Status.WON

    @property
    def allows_help(self) -> bool:
        """Whether undo and hints exist right now."""
        return self.mode.allows_help and self.status is not Status.WON

    @property
    def can_undo(self) -> bool:
        return self.allows_help and self.cursor > 0

    @property
    def can_redo(self) -> bool:
        return self.allows_help and self.cursor < len(self.steps) - 1

    @property
    def can_end_run(self) -> bool:
        """Whether this is a run of free play against the clock, with a score to keep."""
        in_play = self.mode.countdown and not self.stall and self.status is Status.PLAYING
        return bool(in_play and self.score)

    def summary(self) -> dict[str, object]:
        """Enough to reach this position again, for traces and error logs."""
        stall = {"stall": self.stall, "opening": [str(move) for move in self.opening]}
        return {
            "game": self.mode.game,
            "mode": self.mode.name,
            "deal": self.deal,
            "status": self.status.value,
            "moves": [str(move) for move in self.moves],
            **(stall if self.stall else {}),
        }

    def pass_time(self, ms: float) -> None:
        if self.status is Status.PLAYING:
            left = self.left_ms
            self.clock_ms = self.clock_ms + ms if left is None or ms < left else self._deadline()

    def _deadline(self) -> int:
        return round(self.clock_ms + (self.left_ms or 0))

    def play(self, move: Move) -> Step:
        """Make a move, in place of any that could be redone. Raises `IllegalMove`."""
        if self.mode.countdown and self.status is not Status.PLAYING:
            raise IllegalMove("time is up", code="time-up")
        before, ms = self.step, int(self.clock_ms)
        state, events = before.state.apply(move)
        tally = self.mode.scoring.after(before.tally, before.state, events, ms)
        gained = tally.total - before.tally.total
        step = Step(state, events, move, ms, tally, gained, before.boards, before.bought_ms)
        self.steps[self.cursor + 1 :] = [self._against_the_clock(step)]
        self.go_to(self.cursor + 1)
        return self.step

    def _against_the_clock(self, step: Step) -> Step:
        countdown = self.mode.countdown
        if countdown is None:
            return step
        step = replace(step, bought_ms=step.bought_ms + countdown.bought_ms(step.boards))
        if not step.state.is_won:
            return step
        board = self.mode.deal(board_deal(self.deal, step.boards + 1))
        events = step.events + board.deal_events()
        return replace(step, state=board, events=events, boards=step.boards + 1)

    def end_run(self) -> None:
        """Stop a run against the clock here, as if its time were up. It keeps its score."""
        if self.mode.countdown is None:
            raise ValueError(f"{self.mode.key} is not a run against the clock")
        self.ended |= self.status is Status.PLAYING

    def play_out(self) -> list[Step]:
        """Make the remaining moves if the player has no choice left."""
        steps = []
        while self.state.plays_itself and self.status is Status.PLAYING:
            steps.append(self.play(min(self.state.legal_moves(), key=lambda move: move.cards)))
        return steps

    def go_to(self, cursor: int) -> None:
        """Undo or redo to a step. Going back marks the game as assisted."""
        if not 0 <= cursor < len(self.steps):
            raise IndexError(f"there is no step {cursor}")
        self.assisted |= cursor < self.cursor
        self.cursor = cursor
