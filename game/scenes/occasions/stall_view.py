"""A view of the stall that was just won, as it lights up, and how its street stands."""

from collections.abc import Callable, Iterator

from pygame import Rect

from game.progress import journey
from game.progress.outcome import Outcome
from game.progress.stalls import STREETS, Stall
from game.scenes.result.count_up import CountUp
from game.scenes.result.news import stall_frame, stall_sprite
from game.text import _
from game.text.formats import number
from game.ui.context import UiContext
from game.ui.effects import FLOURISH
from game.ui.text import LEFT
from game.ui.theme import GOLD, NOTE, NUMBER, TITLE
from game.ui.widgets import Drawing, Label, Picture, Widget

_MIDDLE, _GROUND = 272, 478


class StallView:
    """It fills 550 by 740 design units."""

    def __init__(
        self,
        ui: UiContext,
        stall: Stall,
        outcome: Outcome,
        count: CountUp,
        new_stars: Callable[[], int],
    ) -> None:
        self._ui, self._stall = ui, stall
        self._before, self._after = outcome.before.earned, outcome.after.earned
        self._lit = (
            None if stall.id in self._before else count.stamp("light", FLOURISH, waits=False)
        )
        self._new_stars = new_stars  # those that the receipt has stamped so far

    def widgets(self, x: float, y: float) -> Iterator[Widget]:
        box, stall, street = self._ui.box, self._stall, STREETS[self._stall.street - 1]
        yield Picture(box(x, y, 550, 740), f"result/niche-{stall.street}")
        scale = 0.86 if stall.is_showpiece else 1.62
        left, top, width, height = (side * scale for side in stall_frame(stall))
        yield Drawing(box(x + _MIDDLE + left, y + _GROUND + top, width, height), self._draw_stall)
        yield Label(box(x + 40, y + 514, 464, 56), stall.name, TITLE.sized(40))
        yield Label(box(x + 40, y + 566, 464, 32), street.name, NOTE)
        for index, each in enumerate(street.stalls):
            middle, stars = (
                x + _MIDDLE + (index - 5) * 42,
                journey.stall_stars(self._after, each.id),
            )
            for star in range(3):
                place = box(middle - 21 + (3, 21, 12)[star], y + (620, 620, 605)[star], 18, 18)
                yield Picture(place, "ui/star" if star < stars else "ui/star-open")
        yield Picture(box(x + 172, y + 652, 46, 46), "ui/star")
        yield Drawing(box(x + 224, y + 648, 64, 54), self._draw_total)
        most = _("of {stars}", stars=journey.MOST_STARS)
        yield Label(box(x + 296, y + 660, 130, 36), most, NOTE.sized(26), LEFT)

    def _draw_stall(self, box: Rect) -> None:
        lit, sprite = 1.0, stall_sprite(self._stall)
        if self._lit:
            self._lit.box, lit = box, min(1.0, self._lit.shown)
        if lit < 1:
            self._ui.sprite(f"{sprite}-dark", box)
        self._ui.sprite(sprite, box, lit)

    def _draw_total(self, box: Rect) -> None:
        total = journey.total_stars(self._before) + self._new_stars()
        self._ui.text.counter(number(total), NUMBER.coloured(GOLD), box.center)
