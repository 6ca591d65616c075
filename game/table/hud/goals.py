"""An occasion's three goals, which tick or fail as it happens."""

from collections.abc import Iterator

from pygame import Rect

from game.engine.easing import clamp
from game.engine.graphics.canvas import WHITE
from game.engine.tween import Tween
from game.progress.goals import GoalState, GoalStatus, judge
from game.rules import Status
from game.table.table import Table, TablePart
from game.text.languages import current_language
from game.ui import motion
from game.ui.effects import SPARKS
from game.ui.text import CENTRE, LEFT
from game.ui.theme import BUTTON, DIM, GOLD, IVORY, MIST, PALE_GOLD, ROSE, TAG
from game.ui.widgets import Label

_INKS = {GoalState.OPEN: IVORY, GoalState.MET: PALE_GOLD, GoalState.FAILED: DIM}
_SHORT = 5  # letters of progress that fit under a star
_FLASH = 0.9  # seconds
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

    def places(self) -> list[Rect]:
        """Of each goal, and then of Retry."""
        area, px = self.table.layout.areas["goals"], self.ui.px
        is_strip = area.width > 3 * area.height
        length, gap = area.width if is_strip else area.height, px(10 if is_strip else 6)
        shares = (0.62, 1.2, 1.2, 0.56) if is_strip else self._column_shares()
        places, at = [], 0.0
        for share in shares:
            size = (length + gap) * share / sum(shares)
            across = Rect(area.left + at, area.top, size - gap, area.height)
            places.append(
                across if is_strip else Rect(area.left, area.top + at, area.width, size - gap)
            )
            at += size
        return places

    def _column_shares(self) -> tuple[float, ...]:
        """A narrow column has no line to spare, so the longer goal takes some of the other's."""
        second, third = (len(goal.text) for goal in self._goals[1:])
        share = clamp(2.4 * second / (second + third), 1.0, 1.4)
        return 0.6, share, 2.4 - share, 0.72

    def update(self) -> None:
        session = self.session
        over = session.status is not Status.PLAYING
        tick = session.clock_ms // _TICK_MS if self.table.occasion.is_timed else 0
        is_ending = over and not self.table.landed
        moment = (session.cursor, id(session.step), session.coached, tick, is_ending)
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
        self._flashes[place].to(0, _FLASH)
        if state is GoalState.MET:
            self.table.effects.burst(SPARKS, self._star_box(self.places()[place]).center)

    @property
    def _is_wide(self) -> bool:
        """For all three rows, so that the short first one is set like the others."""
        return self.places()[1].width > self.ui.px(320)

    def _star_box(self, row: Rect) -> Rect:
        side = min(self.ui.px(64 if self._is_wide else 44), row.height * 4 // 5)
        return Rect(row.left + self.ui.px(9), row.centery - side // 2, side, side)

    def labels(self) -> list[Label]:
        key = (self.statuses, tuple(self.table.layout.areas["goals"]), current_language())
        if key != self._labels[0]:
            self._labels = key, list(self._make_labels())
        return self._labels[1]

    def _make_labels(self) -> Iterator[Label]:
        px = self.ui.px
        for goal, status, row in zip(self._goals, self.statuses, self.places(), strict=False):
            star, ink = self._star_box(row), _INKS[status.state]
            words = Rect(star.right + px(6), row.top + px(4), 0, row.height - px(8))
            words.width = row.right - px(14) - words.left
            is_wide = self._is_wide
            if status.progress and is_wide:
                room = self.ui.text.width(status.progress, BUTTON.sized(26)) + px(24)
                words.width -= room
                figure = words.move_to(left=words.right, width=room)
                yield Label(figure, status.progress, BUTTON.sized(26).coloured(ink))
            elif len(status.progress) > _SHORT:
                words.height //= 2
                yield Label(words.move(0, words.height), status.progress, TAG.coloured(ink), LEFT)
            elif status.progress:
                figure = Rect(row.left + px(4), star.bottom - px(9), star.width + px(10), px(24))
                style, align = TAG.sized(19).coloured(ink), CENTRE
                if len(status.progress) > _ROOM_UNDER_A_STAR:
                    words.height -= figure.height
                    figure, align = words.move_to(top=words.bottom, height=figure.height), LEFT
                yield Label(figure, status.progress, style, align)
            size = 24 if not is_wide else 28 if row.height < px(100) else 34
            yield Label(words, goal.text, BUTTON.sized(size).coloured(ink), LEFT)

    def draw_hud(self) -> None:
        for place, (status, row) in enumerate(zip(self.statuses, self.places(), strict=False)):
            self._draw_goal(place, status, row)
        for label in self.labels():
            label.draw(self.ui)

    def _draw_goal(self, place: int, status: GoalStatus, row: Rect) -> None:
        ui, star, landed = self.ui, self._star_box(row), self._stamps[place].shown
        met = status.state is GoalState.MET
        if flash := self._flashes[place].shown:
            ui.halo(row, GOLD if met else ROSE, flash)
        ui.frame("ui/plaque", row)
        if 0 < len(status.progress) <= _SHORT and not self._is_wide:
            star.y -= ui.px(10)
        ui.sprite("ui/star-open", star)
        if self.had >> place & 1:
            ui.sprite("ui/star", star, 0.4, MIST)
        if status.state is GoalState.OPEN:
            return
        grown = 0 if ui.reduced_motion else round(star.width * (1 - landed))
        box = star if met else star.inflate(-star.width // 3, -star.height // 3)
        image = ui.art.sprite("ui/star" if met else "icons/close", *box.size)
        tint = WHITE if met else ROSE
        ui.canvas.draw(image, box.inflate(grown, grown), 0, clamp(landed), tint)
