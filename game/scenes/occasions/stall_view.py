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
from game.ui.button import readout
from game.ui.context import UiContext
from game.ui.effects import FLOURISH
from game.ui.layout import FILL, At, Box
from game.ui.text import LEFT
from game.ui.theme import (
    GOLD,
    HEADING,
    ICON,
    LARGE_ICON,
    NOTE,
    NUMBER,
    SMALL_BUTTON,
    SMALLEST_TEXT,
    TIGHT,
)
from game.ui.widgets import Drawing, Label, Picture, Widget

_GROUND, _FLOOR = (272, 478), (40, 514, 464, 188)  # where the sprite has room for stall and words
_SCALE, _SHOWPIECE_SCALE = 1.62, 0.86
_PILE = (At.BOTTOM_LEFT, At.BOTTOM_RIGHT, At.TOP)  # a stall's stars


class StallView:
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

    def widgets(self, box: Box) -> Iterator[Widget]:
        stall, street = self._stall, STREETS[self._stall.street - 1]
        yield Picture(box, f"result/niche-{stall.street}")
        scale = _SHOWPIECE_SCALE if stall.is_showpiece else _SCALE
        frame = box.shifted(*_GROUND).part(*(side * scale for side in stall_frame(stall)))
        yield Drawing(frame, self._draw_stall, label=stall.name)
        name, where, piles, total = box.part(*_FLOOR).column(
            HEADING.line, NOTE.line, ICON, FILL, gap=TIGHT
        )
        yield Label(name, stall.name, HEADING)
        yield Label(where, street.name, NOTE)
        for each, pile in zip(street.stalls, piles.grid(len(street.stalls), 1, TIGHT), strict=True):
            for index, at in enumerate(_PILE):
                is_won = index < journey.stall_stars(self._after, each.id)
                yield Picture(
                    pile.square(SMALLEST_TEXT, at), "ui/star" if is_won else "ui/star-open"
                )
        star, figure, most = total.row(FILL, SMALL_BUTTON, FILL, gap=TIGHT)
        yield Picture(star.square(LARGE_ICON, At.RIGHT), "ui/star", label=_("Stars"))
        yield Drawing(figure, self._draw_total, label=number(journey.total_stars(self._after)))
        yield Label(most, _("of {stars}", stars=journey.MOST_STARS), NOTE, LEFT)
        about = _("The stars of each stall in this street, and of the whole Journey.")
        yield readout("stars", piles.union(total), _("Stars"), about)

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
