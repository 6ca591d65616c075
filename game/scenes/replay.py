"""A game that plays itself: "Watch replay", and the title's attract mode."""

from collections.abc import Callable, Iterable, Iterator

from game.engine.easing import clamp
from game.engine.input import Hover, Input, Key, OtherButton, Point, Press, Wheel
from game.engine.timeline import STEP
from game.progress.goals import is_at_stake
from game.rules import Status
from game.scenes.base.staging import Staging
from game.scenes.base.table_screen import TableScreen
from game.session.session import Step
from game.text import N_, _
from game.ui import motion
from game.ui.button import Button, quiet
from game.ui.widgets import Panel, Role, Widget

_NUDGE = 12  # units that the mouse must move to count as input
_WINDOW_SETTLES = 0.1  # seconds in which it may be the window that moves under the mouse


class Replay(TableScreen):
    """Shows a game's moves at about the pace at which they were made."""

    name = "replay"
    spoken_name = N_("Replay")
    _caption = ""

    def __init__(self, staging: Staging, leave: Callable[[], None]) -> None:
        game = staging.session
        super().__init__(staging.context, game.fresh(), staging.parts, staging.place)
        self._steps = game.steps[1 : game.cursor + 1]
        self._leave = leave
        self._wait = motion.CLOCK_GRACE + motion.REPLAY_GAPS[1]

    def under_cards(self) -> Iterator[Widget]:
        place = self.table.area("help").union(self.table.area("menu"))
        yield Panel(place, small=True)
        yield from self.deal_labels()
        yield Button("back", place, self.back, _("Back"), "back", skin=quiet)

    def over_cards(self) -> Iterator[Widget]:
        for part in () if self.view.show else self.table.parts:
            yield from (
                each for each in part.widgets(lambda move: None) if each.role is Role.READOUT
            )

    def back(self) -> None:
        self._leave()

    def skip(self, event: Press | Key) -> bool:
        if self.view.show:
            self.back()
        return bool(self.view.show)

    @property
    def standing_caption(self) -> str:
        return _("Click to continue") if self.view.show else _(self._caption)

    @property
    def still(self) -> bool:
        return False

    def update(self) -> None:
        if not self.ui.focused:
            return
        self.view.update()
        self.skyline = self.table.skyline
        if self.table.parts_landed:
            self._wait -= STEP * self.ui.timeline.speed
        if self._wait > 0 or self.view.showing:
            return
        if self.session.cursor < len(self._steps):
            self._advance()
        elif self.session.status is Status.WON and not self.view.show:
            self.celebrate()
        else:
            self.back()

    def _advance(self) -> None:
        session, step = self.session, self._steps[self.session.cursor]
        steps = [self._repeat()]
        # The last plays go together, as at the table, but in the order that this game had.
        if session.state.plays_itself and not is_at_stake(self.table.occasion.goals, session):
            steps += [self._repeat() for _step in self._steps[session.cursor :]]
        flight = self.view.director.perform(steps)
        self.refresh()
        if session.cursor < len(self._steps):
            self._wait = clamp(
                (self._steps[session.cursor].ms - step.ms) / 1000, *motion.REPLAY_GAPS
            )
            if step.boards > session.steps[-2].boards:
                self._wait += motion.CLOCK_GRACE
        else:
            self._wait = flight + motion.REPLAY_GAPS[1]

    def _repeat(self) -> Step:
        step = self._steps[self.session.cursor]
        assert step.move
        self.session.clock_ms = step.ms
        return self.session.play(step.move)


class Attract(Replay):
    """The demonstration that an idle title gives way to."""

    name = "attract"
    has_cards = False
    _caption = N_("The solver is playing. Click or press any key for your turn.")
    _pointer: Point | None = None

    def introduction(self) -> Iterable[str]:
        """Nobody asked for it, so a listener gets only its caption."""
        return ()

    news = introduction

    def arrange(self) -> None:
        self._steady_at = self.ui.timeline.now + _WINDOW_SETTLES
        super().arrange()

    def respond(self, event: Input) -> None:
        if isinstance(event, Hover):
            if self._pointer is None or self.ui.timeline.now < self._steady_at:
                self._pointer = event.at
            moved = abs(event.at[0] - self._pointer[0]) + abs(event.at[1] - self._pointer[1])
            if moved > self.ui.px(_NUDGE):
                self.back()
        elif isinstance(event, Press | Key | OtherButton | Wheel):
            self.back()
