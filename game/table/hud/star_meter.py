"""Free play's meter, which fills toward the next star and has the player's best marked on it."""

from itertools import pairwise

from game.engine.easing import clamp
from game.rules import Status
from game.rules.scoring import WIN_POINTS
from game.session.session import Step
from game.table.hud.readouts import ScorePlaque
from game.table.table import Table
from game.text import N_, _
from game.text.large_numbers import short_number
from game.ui.effects import SPARKS
from game.ui.layout import FILL, At, Box
from game.ui.theme import BUTTON, FINE, GAP, HAIR, ICON, PAD, SMALL, TIGHT, TURQUOISE
from game.ui.widgets import ProgressBar

# Along the bar, the same in every mode, however close together its pars are.
_STARS = (0.0, 0.46, 0.86)
_PAST_PAR, _PAST_BEST = 1.15, 1.03  # where the bar ends
_TALLEST, _WIDEST, _ROOM_FOR_BEST = 116, 900, 280
_WORDS = BUTTON.sized(SMALL)


class StarMeter(ScorePlaque):
    """Stars need a win, so it counts the win's bonus from the start."""

    area, title = "goals", N_("Stars")
    about = N_(
        "A win earns the first star, and points earn the other two. The crown marks your best."
    )

    def __init__(self, table: Table, best: int) -> None:
        self.best, self._pars = best, table.mode.pars
        self._floor = WIN_POINTS if table.setup.endings.bonus_comes_last else 0
        super().__init__(table)
        self._passed = self._marks_passed()

    @property
    def wanted(self) -> bool:
        table = self.table
        return self.area in table.layout.areas and not ("score" in table.hidden or table.is_bare)

    @property
    def box(self) -> Box:
        area = self.table.area(self.area)
        return area.sized(min(area.units[0], _WIDEST), min(area.units[1], _TALLEST), At.TOP)

    def worth(self, step: Step) -> int:
        return step.tally.total + (0 if step.state.is_won else self._floor)

    def _marks_passed(self) -> set[int]:
        marks = (*self._pars, self.best + 1) if self.best else self._pars
        return {mark for mark in marks if self.points.value >= mark}

    def along(self, points: float) -> float:
        """Where a score lies on the bar, from 0 to 1."""
        top = max(self._pars[1] * _PAST_PAR, self.best * _PAST_BEST)
        stops = zip((self._floor, *self._pars, top), (*_STARS, 1.0), strict=True)
        return sum(
            (end - start) * clamp((points - low) / (high - low))
            for (low, start), (high, end) in pairwise(stops)
        )

    @property
    def figure(self) -> str:
        points = round(self.points.target)
        for par in self._pars:
            if par > points:
                return _("{points} to go", points=par - points)
        return _("Three stars!") if self._has_first_star else _("Now win it!")

    @property
    def _has_first_star(self) -> bool:
        return Status.WON in (self.session.status, self.session.if_stopped)

    def update(self) -> None:
        super().update()
        before, self._passed = self._passed, self._marks_passed()
        if (new := self._passed - before) and self.wanted:
            self.ui.audio.play("goal")
            bar = self._rows(self.box.pad(GAP, TIGHT))[1]
            self.table.effects.burst(SPARKS, _spot(bar, self.along(max(new))).center)

    @staticmethod
    def _rows(box: Box) -> tuple[Box, Box]:
        """For the words, if there is room for them, and the bar."""
        line = _WORDS.line if box.units[1] >= _WORDS.line + ICON else 0
        words, track = box.column(line, ICON, gap=HAIR)
        return words, track.pad(PAD - TIGHT, 0).sized(height=GAP - HAIR)

    def draw_face(self, box: Box) -> None:
        ui, points, (words, bar) = self.ui, self.points.shown, self._rows(box)
        ProgressBar(bar, self.along(points), "").draw(ui)
        lit = (self._has_first_star, *(points >= par for par in self._pars))
        for share, is_lit in zip(_STARS, lit, strict=True):
            ui.sprite("ui/star-open", _spot(bar, share))
            ui.sprite("ui/star", _spot(bar, share), is_lit)
        if self.best:
            mark = _spot(bar, self.along(self.best))
            ui.canvas.fill(mark.sized(2 * HAIR, FINE), TURQUOISE)
            ui.sprite("icons/crown", mark.square(FINE).shifted(0, -GAP - HAIR), tint=TURQUOISE)
        if words.height:
            best = _("Best {points}", points=short_number(self.best)) if self.best else ""
            has_room = best and words.units[0] > _ROOM_FOR_BEST
            to_go, record = words.row(FILL, FILL if has_room else 0)
            ui.text.line(self.figure, _WORDS, to_go.center, to_go.width)
            if has_room:
                ui.text.line(best, _WORDS.coloured(TURQUOISE), record.center, record.width)


def _spot(bar: Box, share: float) -> Box:
    return bar.square(ICON).shifted(bar.units[0] * share - bar.units[0] / 2)
