"""A result's score, counted up line by line, and its stars."""

from collections.abc import Iterator
from functools import partial

from pygame import Rect

from game.engine.easing import clamp, linear
from game.engine.timeline import Scheduler
from game.engine.tween import Tween
from game.text import _
from game.text.formats import number
from game.ui import motion
from game.ui.context import UiContext
from game.ui.effects import FLOURISH, SPARKS, Effects
from game.ui.text import LEFT, RIGHT
from game.ui.theme import BODY, BRASS, BUTTON, GOLD, HEADING, NOTE, NUMBER, TURQUOISE
from game.ui.widgets import Bar, Drawing, Label, Widget

_STAR, _STAR_PITCH, _LINE = 132, 150, 44


class CountUp:
    """It fills 540 by 480 design units from (`x`, `y`)."""

    def __init__(
        self, ui: UiContext, x: float, y: float, parts: dict[str, int], stars: int
    ) -> None:
        self._ui, self._x, self._y = ui, x, y
        self.scheduler = Scheduler(ui.timeline)
        self.effects = Effects(ui)
        self._lines = {name: Tween(ui.timeline) for name in parts}
        self.seconds = motion.SCENE
        for name, tween in self._lines.items():
            tween.to(parts[name], motion.RESULT_LINE, linear, self.seconds)
            for tick in range(5):
                self._sound("count", self.seconds + tick * motion.RESULT_LINE / 5)
            self.seconds += motion.RESULT_LINE
        self._cheered = Tween(ui.timeline)
        self._stars = [Tween(ui.timeline) for star in range(3)]
        for index, tween in enumerate(self._stars[:stars]):
            tween.to(1, *motion.STAMP, self.seconds)
            landing = self.seconds + motion.STAMP.seconds / 3
            self._sound(f"star{index + 1}", landing)
            self.effects.burst(SPARKS, self._star_box(index).center, GOLD, landing)
            self.seconds += motion.RESULT_STAR

    def cheer(self, box: Rect) -> None:
        """Celebrate a personal best, once the count is done."""
        self._sound("best", self.seconds)
        self._cheered.to(1, *motion.CAPTION, self.seconds + 0.3)
        for at, colour in ((box.midleft, GOLD), (box.center, TURQUOISE), (box.midright, GOLD)):
            self.effects.burst(FLOURISH, at, colour, self.seconds + 0.3, "fx/diamond")

    def record(self, label: Label) -> Widget:
        """The label, held back until the cheer."""

        def draw(box: Rect) -> None:
            with self._ui.canvas.faded(self._cheered.shown):
                label.draw(self._ui)

        return Drawing(label.rect, draw, [label])

    def _sound(self, name: str, delay: float) -> None:
        self.scheduler.add(delay, partial(self._ui.audio.play, name))

    def _star_box(self, index: int) -> Rect:
        x = self._x + 270 + (index - 1) * _STAR_PITCH - _STAR / 2
        return self._ui.box(x, self._y, _STAR, _STAR)

    def widgets(self, pars: tuple[int, int]) -> Iterator[Widget]:
        box, x, y = self._ui.box, self._x, self._y
        for index, par in enumerate((_("Win"), *map(number, pars))):
            star = self._star_box(index)
            yield Drawing(star, partial(self._draw_star, self._stars[index]))
            yield Label(Rect(star.left, star.bottom, star.width, self._ui.px(30)), par, NOTE)
        top = y + 190 + (4 - len(self._lines)) * _LINE / 2
        for row, (name, tween) in enumerate(self._lines.items()):
            yield Label(box(x + 30, top + row * _LINE, 280, _LINE), name, BODY.sized(30), LEFT)
            yield Drawing(
                box(x + 310, top + row * _LINE, 200, _LINE), partial(self._draw_line, tween)
            )
        yield Bar(box(x + 30, y + 380, 480, 2), BRASS)
        yield Label(box(x + 30, y + 394, 200, 76), _("Score"), HEADING.sized(44), LEFT)
        yield Drawing(box(x + 230, y + 394, 280, 76), self._draw_total)

    def _draw_star(self, tween: Tween, box: Rect) -> None:
        ui, landed = self._ui, tween.shown
        ui.sprite("ui/star-empty", box)
        grown = 0 if ui.reduced_motion else round(box.width * 1.4 * (1 - landed))
        image = ui.art.sprite("ui/star", *box.size)
        ui.canvas.draw(image, box.inflate(grown, grown), grown / 4, clamp(landed * 1.5))

    def _draw_line(self, tween: Tween, box: Rect) -> None:
        self._ui.text.counter(number(round(tween.shown)), BUTTON, box.midright, RIGHT)

    def _draw_total(self, box: Rect) -> None:
        total = round(sum(tween.shown for tween in self._lines.values()))
        self._ui.text.counter(number(total), NUMBER.sized(68), box.midright, RIGHT)
