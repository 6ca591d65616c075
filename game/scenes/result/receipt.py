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
from game.text.formats import clock, number
from game.ui.context import UiContext
from game.ui.effects import FLOURISH
from game.ui.text import LEFT, RIGHT
from game.ui.theme import BODY, BUTTON, HEADING, INK, NOTE, NUMBER, TITLE, Style
from game.ui.widgets import Block, Drawing, Label, Picture, Widget

_RED, _SEPIA = PAPER_INKS.heading, PAPER_INKS.faint
SMALL_PRINT = NOTE.coloured(_SEPIA)
MARGIN, WIDTH = 30, 372
_LINE, _TOTAL_Y = 42, 556


class Receipt(ABC):
    """It fills 440 by 740 design units. A subclass says what the stars are for."""

    score_top: float  # under the stars

    def __init__(
        self, ui: UiContext, outcome: Outcome, count: CountUp, stars: int, stamp: str
    ) -> None:
        """`stars` has a bit for each that the game earned, and `stamp` names any record."""
        self._ui, self._session, self._count = ui, outcome.session, count
        self._result, self._stamp = outcome.result, stamp
        self._endings = spec_for(self._session.mode).endings
        self._points = self._session.mode.scoring.breakdown(self._session.step.tally)
        self._lines = {line: count.count() for line in self._points}
        places = [place for place in range(3) if stars >> place & 1]
        self._stars = {place: count.stamp(f"star{nth}") for nth, place in enumerate(places, 1)}
        self._stamped = count.stamp("best", FLOURISH) if stamp else count.quiet()

    @abstractmethod
    def _star_widgets(self) -> Iterator[Widget]: ...

    @abstractmethod
    def _how_to_earn_more(self) -> str:
        """After a win that lacks a star."""

    def _facts(self) -> list[str]:
        session, detail = self._session, self._endings.detail
        return [clock(session.clock_ms), *([detail(session)] if detail else [])]

    def widgets(self, x: float, y: float) -> Iterator[Widget]:
        self._x, self._y = x, y
        box, endings = self._box, self._endings
        yield Picture(box(0, 0, 440, 740), "result/receipt")
        title = _(endings.won if self._result.won else endings.lost)
        title = _("Run ended") if self._session.stopped else title
        style = TITLE.sized(56).coloured(_RED)
        yield Label(box(MARGIN, 42, WIDTH, 68), title, self._fitting(title, style, WIDTH))
        byline = f"{mode_title(self._session.mode)}\n{' · '.join(self._facts())}"
        yield Label(box(MARGIN, 108, WIDTH, 58), byline, SMALL_PRINT.sized(22))
        yield from self._star_widgets()
        yield from self._score(self.score_top)
        foot = box(46, 626, 340, 62)
        if self._stamp:
            words = Label(
                box(96, 630, 240, 54), self._stamp.upper(), BUTTON.sized(26).coloured(_RED)
            )
            content: list[Widget] = [Picture(foot, "result/stamp"), words]
        else:
            content = [Label(foot, self._advice(), SMALL_PRINT)]
        yield self._count.held_back(self._stamped, foot, content)

    def _box(self, x: float, y: float, width: float, height: float) -> Rect:
        return self._ui.box(self._x + x, self._y + y, width, height)

    def _fitting(self, text: str, style: Style, width: float) -> Style:
        return self._ui.text.narrowed(text, style, self._ui.px(width))

    def _star(self, place: int, box: Rect) -> Iterator[Widget]:
        yield Picture(box, "result/star-outline")
        if place in self._stars:
            yield self._count.star(self._stars[place], box)

    def _score(self, top: float) -> Iterator[Widget]:
        box, session = self._box, self._session
        yield Block(box(MARGIN, top - 6, WIDTH, 1.5), _SEPIA, 0.5)
        if keeps := self._endings.held and self._endings.held(session):
            for index, layers in enumerate(keeps):
                for sprite, share in layers:
                    middle, side = 216 + (index - (len(keeps) - 1) / 2) * 76, 76 * share
                    yield Picture(box(middle - side / 2, top + 46 - side / 2, side, side), sprite)
            top += 92
        step = min(_LINE, (_TOTAL_Y - top - 4) / max(len(self._lines), 1))
        top += (_TOTAL_Y - top - step * len(self._lines)) / 2
        for row, line in enumerate(self._lines):
            name, at = self._endings.line_name(line), top + row * step
            yield Label(box(MARGIN, at, 256, step), name, BODY.coloured(INK), LEFT)
            draw = partial(self._draw_sum, {line: self._lines[line]}, BUTTON.coloured(INK))
            yield Drawing(box(MARGIN, at, WIDTH, step), draw)
        yield Block(box(MARGIN, _TOTAL_Y, WIDTH, 3), INK)
        total = box(MARGIN, _TOTAL_Y + 4, WIDTH, 64)
        yield Label(box(MARGIN, _TOTAL_Y + 4, 180, 64), _("Score"), HEADING.coloured(_RED), LEFT)
        yield Drawing(total, partial(self._draw_sum, self._lines, NUMBER.sized(58).coloured(INK)))

    def _draw_sum(self, lines: dict[str, Beat], style: Style, box: Rect) -> None:
        points = sum(self._points[line] * beat.shown for line, beat in lines.items())
        self._ui.text.counter(number(round(points)), style, box.midright, RIGHT)

    def _advice(self) -> str:
        if not self._result.won:
            return _(self._endings.no_star)
        if len(self._stars) == 3:
            return _("All three stars!")
        return self._how_to_earn_more()
