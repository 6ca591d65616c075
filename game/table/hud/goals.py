"""An occasion's three goals, which tick or fail as it happens."""

from collections.abc import Callable, Iterator

from game.engine.easing import clamp
from game.engine.graphics.canvas import WHITE
from game.engine.tween import Tween
from game.progress.goals import GoalState, GoalStatus, judge
from game.rules import Move, Status
from game.table.table import Table, TablePart
from game.text import N_, _
from game.text.goals import goal_meaning
from game.text.languages import current_language
from game.ui import motion
from game.ui.button import readout
from game.ui.effects import SPARKS
from game.ui.layout import FILL, Box, share
from game.ui.text import CENTRE, LEFT
from game.ui.theme import BUTTON, DIM, FAINT, GOLD, HAIR, IVORY, MIST, PALE_GOLD, ROSE, TAG, TIGHT
from game.ui.widgets import Label, Widget

_INKS = {GoalState.OPEN: IVORY, GoalState.MET: PALE_GOLD, GoalState.FAILED: DIM}
_STATES = {
    GoalState.OPEN: N_("Still open"),
    GoalState.MET: N_("Met"),
    GoalState.FAILED: N_("Missed"),
}
_SHORT_ROW, _GOAL_SHARES = share(0.52), (0.84, 1.16)  # the win and Retry, against the two goals
_STRIP, _WIDE = 3, 320  # an area this much wider than tall is a row; units that leave a line spare
_WORDS, _STAR = BUTTON.sized(24), 42
_SHORT_GOAL = 48  # characters, which fit in an equal share
_TICK_MS = 100  # quick removals lapse between whole seconds
_ROOM_UNDER_A_STAR = 5  # characters; a longer count, such as a score, goes under the words


class GoalBoard(TablePart):
    """It shares the layout's `goals` area with Retry."""

    def __init__(self, table: Table, had: int) -> None:
        """`had` has a bit for each star that earlier tries won."""
        super().__init__(table)
        self._goals, self.had = table.occasion.goals, had
        self.statuses = judge(self._goals, self.session)
        self._judged: object = None
        self._stamps = [Tween(self.ui.timeline, 1.0) for goal in self._goals]
        self._flashes = [Tween(self.ui.timeline) for goal in self._goals]
        self._labels: tuple[object, list[Label]] = (None, [])

    def places(self) -> list[Box]:
        """Of each goal, and then of Retry. A long goal takes some of the other's room."""
        area = self.table.area("goals")
        lengths = [max(len(goal.text), _SHORT_GOAL) for goal in self._goals[1:]]
        goals = [share(clamp(2 * length / sum(lengths), *_GOAL_SHARES)) for length in lengths]
        line = area.row if area.width > _STRIP * area.height else area.column
        return line(_SHORT_ROW, *goals, _SHORT_ROW, gap=TIGHT)

    def widgets(self, attempt: Callable[[Move], None]) -> Iterator[Widget]:
        rows = zip(self._goals, self.statuses, self.places(), strict=False)
        for place, (goal, status, row) in enumerate(rows, 1):
            label = ", ".join(filter(None, (goal.text, status.progress, _(_STATES[status.state]))))
            yield readout(f"about/goal/{place}", row, label, goal_meaning(goal.kind))

    def update(self) -> None:
        session = self.session
        over = session.status is not Status.PLAYING
        tick = session.clock_ms // _TICK_MS if self.table.occasion.is_timed else 0
        is_ending = over and not self.table.landed
        moment = (session.cursor, id(session.step), tick, is_ending)
        if moment == self._judged:
            return
        before, self.statuses, self._judged = self.statuses, judge(self._goals, session), moment
        if is_ending:  # only what the player's own move has met is shown before the cards land
            self.statuses = tuple(
                now if now.state is GoalState.MET and not goal.ignores_order else was
                for goal, was, now in zip(self._goals, before, self.statuses, strict=True)
            )
        if before != self.statuses:
            self.ui.timeline.request_redraw()
        decided = [
            (place, now.state)
            for place, (was, now) in enumerate(zip(before, self.statuses, strict=True))
            if now.state not in (was.state, GoalState.OPEN)
        ]
        for place, state in decided:
            self._mark(place, state)
        if states := {state for place, state in decided if place and not over}:
            self.ui.audio.play("miss" if GoalState.FAILED in states else "goal")

    def _mark(self, place: int, state: GoalState) -> None:
        self._stamps[place].jump(0)
        self._stamps[place].to(1, *motion.STAMP)
        self._flashes[place].jump(not self.ui.reduced_motion)
        self._flashes[place].to(0, *motion.GOAL_FLASH)
        if state is GoalState.MET:
            self.table.effects.burst(SPARKS, self._cut(self.places()[place], "")[0].center)

    def _cut(self, row: Box, progress: str) -> tuple[Box, Box, Box]:
        """For the star, the words and the progress, which goes beside them or under something."""
        inside, is_wide = row.pad(2 * TIGHT - HAIR, HAIR), self.places()[1].units[0] > _WIDE
        figure = self.ui.text.width(progress, _WORDS) / row.unit + 2 * TIGHT if progress else 0
        star, words, end = inside.row(_STAR, FILL, figure if is_wide else 0, gap=TIGHT)
        if progress and not is_wide and len(progress) > _ROOM_UNDER_A_STAR:
            words, end = words.column(FILL, TAG.size + HAIR, gap=0)
        elif progress and not is_wide:
            star, end = star.column(star.units[0], TAG.size + HAIR, gap=0)
            end = end.pad(-TIGHT, 0)
        return star.square(), words, end

    def labels(self) -> list[Label]:
        key = (self.statuses, tuple(self.table.layout.areas["goals"]), current_language())
        if key != self._labels[0]:
            self._labels = key, list(self._make_labels())
        return self._labels[1]

    def _make_labels(self) -> Iterator[Label]:
        for goal, status, row in zip(self._goals, self.statuses, self.places(), strict=False):
            (_star, words, end), ink = self._cut(row, status.progress), _INKS[status.state]
            if status.progress:
                style = _WORDS if end.height == words.height else TAG
                align = LEFT if end.left == words.left else CENTRE
                yield Label(end, status.progress, style.coloured(ink), align)
            yield Label(words, goal.text, _WORDS.coloured(ink), LEFT)

    def draw_hud(self) -> None:
        for place, (status, row) in enumerate(zip(self.statuses, self.places(), strict=False)):
            self._draw_goal(place, status, row)
        for label in self.labels():
            label.draw(self.ui)

    def _draw_goal(self, place: int, status: GoalStatus, row: Box) -> None:
        ui, star, landed = self.ui, self._cut(row, status.progress)[0], self._stamps[place].shown
        met = status.state is GoalState.MET
        if flash := self._flashes[place].shown:
            ui.halo(row, GOLD if met else ROSE, flash)
        ui.frame("ui/plaque", row)
        ui.sprite("ui/star-open", star)
        if self.had >> place & 1:
            ui.sprite("ui/star", star, FAINT, MIST)
        if status.state is GoalState.OPEN:
            return
        grown = 0 if ui.reduced_motion else round(star.width * (1 - landed))
        box = star if met else star.pad(TIGHT)
        image = ui.art.sprite("ui/star" if met else "icons/close", *box.size)
        tint = WHITE if met else ROSE
        ui.canvas.draw(image, box.inflate(grown, grown), 0, clamp(landed), tint)
