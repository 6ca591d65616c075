"""The receipt: what was played, the score line by line, the stars, and a stamp for a record."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from functools import partial

from pygame import Rect

from game.progress.outcome import Outcome
from game.scenes.base.top_ten import PAPER_INKS
from game.scenes.result.count_up import Beat, CountUp
from game.table.games import mode_title, spec_for
from game.text import _
from game.text.formats import clock, number, percent
from game.ui.context import UiContext
from game.ui.effects import FLOURISH
from game.ui.layout import FILL, Box
from game.ui.text import LEFT, RIGHT
from game.ui.theme import (
    BODY,
    BUTTON,
    DISPLAY,
    GAP,
    HAIR,
    HALF,
    HEADING,
    INK,
    LARGE,
    LARGE_ICON,
    NOTE,
    NUMBER,
    PAD,
    SMALL,
    SMALL_BUTTON,
    TIGHT,
    TITLE,
    Style,
)
from game.ui.widgets import Block, Drawing, Label, Picture, ProgressBar, Widget

_RED, _SEPIA = PAPER_INKS.heading, PAPER_INKS.faint
SMALL_PRINT = NOTE.coloured(_SEPIA)
STARS = 3
_PRINTED = 30, 42, 372, 648  # the part of the sprite between its borders
_TITLE, _TOTAL = TITLE.sized(DISPLAY).coloured(_RED), NUMBER.sized(DISPLAY).coloured(INK)
_HELD = 76  # the side of a thing that the player held


class Receipt(ABC):
    """A subclass says what the stars are for."""

    stars_height: float

    def __init__(
        self, ui: UiContext, outcome: Outcome, count: CountUp, stars: int, stamp: str
    ) -> None:
        """`stars` has a bit for each that the game earned, and `stamp` names any record."""
        self._ui, self._session, self._count = ui, outcome.session, count
        self._result, self._stamp = outcome.result, stamp
        self._endings = spec_for(self._session.mode).endings
        self._points = self._session.mode.scoring.breakdown(self._session.step.tally)
        lacks = None if outcome.result.won else self._endings.shortfall
        self._shortfall = lacks and partial(lacks, self._session)
        self._lines = {line: count.count() for line in self._points}
        places = [place for place in range(STARS) if stars >> place & 1]
        self._stars = {place: count.stamp(f"star{nth}") for nth, place in enumerate(places, 1)}
        self._stamped = count.stamp("best", FLOURISH) if stamp else count.quiet()

    @abstractmethod
    def _star_widgets(self, box: Box) -> Iterator[Widget]: ...

    @abstractmethod
    def _how_to_earn_more(self) -> str:
        """After a win that lacks a star."""

    def _facts(self) -> list[str]:
        session, detail = self._session, self._endings.detail
        return [clock(session.clock_ms), *([detail(session)] if detail else [])]

    def widgets(self, box: Box) -> Iterator[Widget]:
        endings, printed = self._endings, box.part(*_PRINTED)
        heading, byline, stars, rule, score, foot = printed.column(
            _TITLE.line - TIGHT,
            SMALL_PRINT.lines(2) - TIGHT,
            self.stars_height,
            HAIR,
            FILL,
            SMALL_BUTTON,
            gap=TIGHT,
        )
        title = _(endings.won if self._result.won else endings.lost)
        title = _("Run ended") if self._session.stopped else title
        facts = f"{mode_title(self._session.mode)}\n{' · '.join(self._facts())}"
        yield Picture(box, "result/receipt")
        yield Label(heading, title, self._ui.text.narrowed(title, _TITLE, heading.width))
        yield Label(byline, facts, SMALL_PRINT.sized(SMALL - 2))
        yield from self._how_short(stars) if self._shortfall else self._star_widgets(stars)
        yield Block(rule, _SEPIA, HALF)
        yield from self._score(score)
        content: list[Widget] = [Label(foot, self._advice(), SMALL_PRINT)]
        if self._stamp:
            stamp, style = foot.pad(GAP, 0), BUTTON.sized(SMALL).coloured(_RED)
            words = Label(stamp.pad(LARGE_ICON, HAIR), self._stamp.upper(), style)
            content = [Picture(stamp, "result/stamp"), words]
        yield self._count.held_back(self._stamped, foot, content)

    def _how_short(self, box: Box) -> Iterator[Widget]:
        """A lost run has this in the place of its stars, from the start."""
        assert self._shortfall
        words, reached = self._shortfall()
        above, bar = box.pad(PAD, GAP).column(FILL, GAP)
        yield Label(above, words, BUTTON.sized(LARGE).coloured(INK))
        yield ProgressBar(bar, reached, percent(reached), _RED, PAPER_INKS.stripe)

    def _star(self, place: int, box: Rect) -> Iterator[Widget]:
        yield Picture(box, "result/star-outline")
        if place in self._stars:
            yield self._count.star(self._stars[place], box)

    def _score(self, box: Box) -> Iterator[Widget]:
        held = self._endings.held(self._session) if self._endings.held else ()
        shelf, lines, rule, total = box.column(
            _HELD if held else 0, FILL, HAIR, _TOTAL.size, gap=TIGHT
        )
        for layers, place in zip(held, shelf.row(*[_HELD] * len(held), gap=0), strict=True):
            yield from (Picture(place.square(_HELD * size), sprite) for sprite, size in layers)
        rows = lines.column(*[BUTTON.line] * len(self._lines), gap=0)
        for (line, beat), row in zip(self._lines.items(), rows, strict=True):
            name = self._endings.line_name(line)
            yield from self._sum(row, name, BODY.coloured(INK), {line: beat}, BUTTON.coloured(INK))
        yield Block(rule, INK)
        yield from self._sum(total, _("Score"), HEADING.coloured(_RED), self._lines, _TOTAL)

    def _sum(
        self, row: Box, name: str, style: Style, lines: dict[str, Beat], figures: Style
    ) -> Iterator[Widget]:
        points = number(sum(self._points[line] for line in lines))
        left, right = row.row(FILL, self._ui.text.width("0" * len(points), figures) / row.unit)
        yield Label(left, name, style, LEFT)
        yield Drawing(right, partial(self._draw_sum, lines, figures), label=points)

    def _draw_sum(self, lines: dict[str, Beat], style: Style, box: Rect) -> None:
        points = sum(self._points[line] * beat.shown for line, beat in lines.items())
        self._ui.text.counter(number(round(points)), style, box.midright, RIGHT)

    def _advice(self) -> str:
        if not self._result.won:
            return _(self._endings.no_star)
        if len(self._stars) == STARS:
            return _("All three stars!")
        return self._how_to_earn_more()
