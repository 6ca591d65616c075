"""Free play's meter, which fills toward the next star and has the player's best marked on it."""

from itertools import pairwise

from pygame import Rect

from game.engine.easing import clamp, linear
from game.engine.tween import Tween
from game.rules import Status
from game.rules.scoring import WIN_POINTS
from game.session.session import Step
from game.table.table import Table, TablePart
from game.text import _
from game.ui import motion
from game.ui.effects import SPARKS
from game.ui.text import LEFT, RIGHT
from game.ui.theme import BUTTON, GOLD, IVORY, NIGHT, PALE_GOLD, SHADE, TURQUOISE

# Along the bar, the same in every mode, however close together its pars are.
_STARS = (0.0, 0.46, 0.86)
_TALLEST, _WIDEST = 116, 900


class StarMeter(TablePart):
    """Stars need a win, so it counts the win's bonus from the start."""

    def __init__(self, table: Table, best: int) -> None:
        super().__init__(table)
        self.best, self._pars = best, table.mode.pars
        self._floor = WIN_POINTS if table.setup.endings.bonus_comes_last else 0
        self.points = Tween(self.ui.timeline, self._worth(self.session.step))
        self._passed = self._marks_passed()

    def _worth(self, step: Step) -> int:
        return step.tally.total + (0 if step.state.is_won else self._floor)

    def _marks(self) -> tuple[int, ...]:
        return (*self._pars, self.best + 1) if self.best else self._pars

    def _marks_passed(self) -> set[int]:
        return {mark for mark in self._marks() if self.points.value >= mark}

    def along(self, points: float) -> float:
        """Where a score lies on the bar, from 0 to 1."""
        top = max(self._pars[1] * 1.15, self.best * 1.03)
        stops = zip((self._floor, *self._pars, top), (*_STARS, 1.0), strict=True)
        return sum(
            (end - start) * clamp((points - low) / (high - low))
            for (low, start), (high, end) in pairwise(stops)
        )

    @property
    def words(self) -> str:
        points = round(self.points.target)
        for par in self._pars:
            if par > points:
                return _("{points} to go", points=par - points)
        return _("Three stars!") if self._has_first_star else _("Now win it!")

    @property
    def _has_first_star(self) -> bool:
        return self.session.status is Status.WON or self.session.step.boards > 0

    def perform(self, step: Step, delay: float) -> None:
        self.points.to(self._worth(step), motion.SCORE.seconds, linear, delay + motion.MEET.seconds)

    def update(self) -> None:
        self.points.to(self._worth(self.session.step), *motion.SCORE)  # after an undo
        before, self._passed = self._passed, self._marks_passed()
        if (new := self._passed - before) and (boxes := self._boxes()):
            self.ui.audio.play("goal")
            self.table.effects.burst(SPARKS, self._spot(boxes[1], self.along(max(new))))

    def _boxes(self) -> tuple[Rect, Rect] | None:
        """The plaque and its bar, unless the table has no place for them."""
        area, px = self.table.layout.areas.get("goals"), self.ui.px
        if not area or "score" in self.table.hidden:
            return None
        size = min(area.width, px(_WIDEST)), min(area.height, px(_TALLEST))
        box = Rect((0, 0), size).move_to(midtop=area.midtop)
        bar = Rect(box.left + px(34), 0, box.width - px(54), px(12))
        bar.centery = box.top + round(box.height * (0.68 if self._has_words(box) else 0.5))
        return box, bar

    def _has_words(self, box: Rect) -> bool:
        return box.height >= self.ui.px(76)

    def _spot(self, bar: Rect, share: float) -> tuple[int, int]:
        return bar.left + round(bar.width * share), bar.centery

    def draw_hud(self) -> None:
        if boxes := self._boxes():
            is_large = boxes[0].width > self.ui.px(600) and boxes[0].height > self.ui.px(110)
            with self.ui.zoomed(self.ui.unit * (1.35 if is_large else 1)):
                self._draw(*boxes)

    def _draw(self, box: Rect, bar: Rect) -> None:
        ui, points = self.ui, self.points.shown
        ui.frame("ui/plaque", box)
        ui.canvas.fill(bar.inflate(ui.px(4), ui.px(4)), NIGHT)
        ui.canvas.fill(bar, SHADE)
        filled = bar.move_to(width=round(bar.width * self.along(points)))
        ui.canvas.fill(filled, GOLD)
        ui.canvas.fill(filled.move_to(height=bar.height // 3), PALE_GOLD)
        lit = (self._has_first_star, *(points >= par for par in self._pars))
        for share, is_lit in zip(_STARS, lit, strict=True):
            star = Rect(0, 0, ui.px(38), ui.px(38)).move_to(center=self._spot(bar, share))
            ui.sprite("ui/star-open", star)
            ui.sprite("ui/star", star, is_lit)
        if self.best:
            x, y = self._spot(bar, self.along(self.best))
            ui.canvas.fill((x - ui.px(2), y - ui.px(9), ui.px(4), ui.px(20)), TURQUOISE)
            crown = Rect(0, 0, ui.px(20), ui.px(20)).move_to(midbottom=(x, y - ui.px(5)))
            ui.sprite("icons/crown", crown, tint=TURQUOISE)
        if self._has_words(box):
            self._draw_words(box.inflate(-ui.px(32), 0))

    def _draw_words(self, box: Rect) -> None:
        ui, style = self.ui, BUTTON.sized(22)
        best = _("Best {points}", points=self.best) if self.best else ""
        best_style, y = style.coloured(TURQUOISE), box.top + ui.px(22)
        if best and box.width >= ui.px(380):
            ui.text.line(self.words, style.coloured(IVORY), (box.left, y), box.width * 0.62, LEFT)
            ui.text.line(best, best_style, (box.right, y), box.width * 0.36, RIGHT)
            return
        ui.text.line(self.words, style, (box.centerx, y), box.width)
        if best and box.height >= ui.px(110):
            ui.text.line(best, best_style.sized(20), (box.centerx, y + ui.px(23)), box.width)
