"""Takes a game at the table from phase to phase."""

from collections.abc import Callable

from game.engine.pads import WIN
from game.engine.timeline import STEP
from game.rules import Status
from game.scenes.play.clock import GameClock
from game.scenes.play.phase import Phase
from game.table.view import GameView
from game.ui import motion

_WAITING = (Phase.DEALING, Phase.BETWEEN_BOARDS)


class Phases:
    """`now` is the phase. The clock is told of each change."""

    def __init__(
        self,
        view: GameView,
        clock: GameClock,
        begin_show: Callable[[], None],
        open_result: Callable[[], None],
    ) -> None:
        self._view, self._table, self._session = view, view.table, view.table.session
        self._clock = clock
        self._begin_show, self._open_result = begin_show, open_result
        self.now = self._paused_in = Phase.DEALING
        self._seconds = 0.0

    def begin(self, phase: Phase) -> None:
        self.now, self._seconds = phase, 0.0
        self._clock.follow(phase)

    def position_changed(self) -> None:
        over = Phase.RULED if self._session.called else Phase.ENDING
        after = Phase.PLAYING if self._session.status is Status.PLAYING else over
        if self.now is Phase.PAUSED:  # the coach has answered under the menu
            self._paused_in = after
        else:
            self.begin(after)
        if self._session.status is Status.WON:
            self._table.ui.pads.rumble(WIN)

    @property
    def cards_hidden(self) -> bool:
        return self.now in _WAITING and self._clock.counts

    def go(self) -> None:
        """The player won't wait for a timed game's cards to turn up."""
        if self.cards_hidden:
            self._table.hurry()
            self.begin(Phase.PLAYING)

    def cover(self) -> None:
        if self.cards_hidden:
            self._table.hurry()  # or a count would go on under the menu
        if self.now not in (Phase.PAUSED, Phase.RESULT):
            self._paused_in = self.now
            self.begin(Phase.PAUSED)

    def uncover(self) -> None:
        if self._session.left_ms and self._session.status is Status.PLAYING:
            self._paused_in = Phase.DEALING
            self._table.get_ready()
        self.begin(Phase.LOST if self.now is Phase.RESULT else self._paused_in)

    def skip_ahead(self) -> None:
        """A click or a key, when no move can be made any more."""
        self._table.hurry()
        self._view.end_show()
        if self._cut_short:
            self._seconds = 0.0  # these clicks mustn't reach the result

    @property
    def _cut_short(self) -> bool:
        """Whether the clock ended the game, with the player still clicking flat out."""
        return self._session.state.status is Status.PLAYING

    def update(self, coach_is_thinking: bool) -> None:
        self._seconds += STEP
        if self.now in _WAITING:
            in_view_long = not self._clock.counts and self._seconds > motion.CLOCK_GRACE
            if (self._table.landed or in_view_long) and not self._table.ui.images.busy:
                self.begin(Phase.PLAYING)
        elif self.now is Phase.ENDING:
            if coach_is_thinking or not self._table.landed:
                self._seconds = 0.0
            self._end_after_a_pause()
        elif self.now is Phase.SHOW and not self._view.showing:
            self._to_result()
        self._clock.follow(self.now)  # the focus may have come back

    def _end_after_a_pause(self) -> None:
        won = self._session.status is Status.WON
        if self._seconds < (
            motion.BEFORE_SHOW if won and not self._cut_short else motion.BEFORE_LOSS
        ):
            return
        if won:
            self._begin_show()
            self.begin(Phase.SHOW)
        else:
            self._table.ui.audio.play("lose")
            self._to_result()

    def _to_result(self) -> None:
        self.begin(Phase.RESULT)
        self._open_result()
