"""A game's history and clock, for every mode."""

import uuid
from dataclasses import dataclass, field, replace

from game.rules import Event, IllegalMove, Mode, Move, State, Status, Tally

# What a move costs where the clock waits for the player. It keeps a combo, meets every stall's
# time, and ends a Rush on its eighth board.
PACE_MS = 1500


@dataclass(frozen=True, slots=True)
class Step:
    """A position and how it was reached. A move with its refills is one step."""

    state: State
    events: tuple[Event, ...]
    move: Move | None = None  # None for the deal
    ms: int = 0
    tally: Tally = field(default_factory=Tally)
    gained: int = 0
    boards: int = 0  # cleared so far, where another follows
    bought_ms: int = 0  # added to the time limit so far


class Session:
    """One game, from its deal to where it stands."""

    def __init__(
        self,
        mode: Mode,
        deal: int,
        occasion: str = "",
        *,
        opening: tuple[Move, ...] = (),
        open_stock: bool = False,
    ) -> None:
        """Raises `IllegalMove` if the opening can't be played."""
        self.id = uuid.uuid4().hex
        self.mode = mode
        self.deal = deal
        self.occasion = occasion  # the key of the occasion on which it is played
        self.opening = tuple(opening)  # played before the player sits down, and worth nothing
        self.open_stock = open_stock or mode.deals.is_face_up  # whether the stock lies face up
        start = mode.deal(deal)
        for move in self.opening:
            start, _ = start.apply(move)
        self.steps = [Step(start, start.deal_events())]  # those past the cursor can be redone
        self.cursor = 0
        self.clock_ms = 0.0
        self.coached = False  # by a hint, or by Take me back
        self._assisted = False
        self.untimed = False  # at some point, a clock that counts has waited for the player
        self.stopped = False  # by the player, with time left
        self.called: Status | None = None  # by an umpire, whatever the cards say
        self.winnable: bool | None = None  # from the deal; None until the solver knows
        self.proved = False  # the deal was chosen for being winnable

    def fresh(self) -> "Session":
        """The same game from its start, as a new one with no moves and no help."""
        copy = Session(
            self.mode, self.deal, self.occasion, opening=self.opening, open_stock=self.open_stock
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
        """What remains of the time limit, if the format has one."""
        limit = self.mode.format.limit_ms
        return None if limit is None else limit + self.step.bought_ms - self.clock_ms

    @property
    def _is_cut_short(self) -> bool:
        left = self.left_ms
        return self.stopped or (left is not None and left <= 0)

    @property
    def if_stopped(self) -> Status:
        """What the game would count as, if it ended here."""
        return self.mode.format.if_stopped(self.state, self.step.boards)

    @property
    def status(self) -> Status:
        return self.called or (self.if_stopped if self._is_cut_short else self.state.status)

    @property
    def is_ranked(self) -> bool:
        """Whether the game is over, with a score that may enter the top ten."""
        status = self.status
        return status is not Status.PLAYING and self.mode.format.is_ranked(status, self.score)

    @property
    def allows_help(self) -> bool:
        """Whether undo and hints exist right now."""
        return self.mode.allows_help and self.status is not Status.WON and not self.called

    @property
    def can_undo(self) -> bool:
        return self.allows_help and self.cursor > 0

    @property
    def can_redo(self) -> bool:
        return self.allows_help and self.cursor < len(self.steps) - 1

    @property
    def can_stop(self) -> bool:
        """Whether there is a win to keep, or a clock to cut short and a score to keep."""
        has_score = self.left_ms is not None and self.score > 0
        return self.status is Status.PLAYING and (has_score or self.if_stopped is Status.WON)

    def summary(self) -> dict[str, object]:
        """Enough to reach this position again, for traces and error logs."""
        kind, _, name = self.occasion.partition("/")
        return {
            "game": self.mode.game,
            "mode": self.mode.name,
            "deal": self.deal,
            "status": self.status.value,
            "moves": [str(move) for move in self.moves],
            **({kind: name, "opening": [str(move) for move in self.opening]} if kind else {}),
        }

    def pass_time(self, ms: float) -> None:
        if self.status is Status.PLAYING:
            left = self.left_ms
            self.clock_ms = self.clock_ms + ms if left is None or ms < left else self._deadline()

    def keep_pace(self) -> None:
        """Where the clock waits: it stands one move's cost after the latest move that stands."""
        if self.status is Status.PLAYING:
            self.clock_ms = float(self.step.ms)
            self.pass_time(PACE_MS if self.cursor else 0)

    def _deadline(self) -> int:
        return round(self.clock_ms + (self.left_ms or 0))

    def play(self, move: Move) -> Step:
        """Make a move, in place of any that could be redone. Raises `IllegalMove`."""
        if self._is_cut_short:
            raise IllegalMove("time is up", code="time-up")
        before, ms = self.step, int(self.clock_ms)
        state, events = before.state.apply(move)
        tally = self.mode.scoring.after(before.tally, before.state, events, ms)
        gained = tally.total - before.tally.total
        bought_ms = before.bought_ms + self.mode.format.bought_ms(before.boards)
        step = Step(state, events, move, ms, tally, gained, before.boards, bought_ms)
        self.steps[self.cursor + 1 :] = [self._dealt_on(step) if state.is_won else step]
        self.go_to(self.cursor + 1)
        return self.step

    def _dealt_on(self, cleared: Step) -> Step:
        """The same step, ending on the next board if the format has one."""
        number = self.mode.format.next_deal(self.deal, cleared.boards + 1)
        if number is None:
            return cleared
        board = self.mode.deal(number)
        events = cleared.events + board.deal_events()
        return replace(cleared, state=board, events=events, boards=cleared.boards + 1)

    def stop(self) -> None:
        """End the game here, as if its time were up."""
        self.stopped |= self.status is Status.PLAYING

    def call(self, status: Status) -> None:
        """End the game here, as won or as lost. `PLAYING` keeps it open until the next call."""
        self.called = status

    def play_out(self) -> list[Step]:
        """Make the remaining moves if any order wins. A game with goals uses `goals.play_out`."""
        steps = []
        while self.state.plays_itself and self.status is Status.PLAYING and not self.called:
            steps.append(self.play(min(self.state.legal_moves(), key=lambda move: move.cards)))
        return steps

    def go_to(self, cursor: int) -> None:
        """Undo or redo to a step. Going back marks the game as assisted."""
        if not 0 <= cursor < len(self.steps):
            raise IndexError(f"there is no step {cursor}")
        self.assisted |= cursor < self.cursor
        self.cursor = cursor
