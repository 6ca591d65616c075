"""The receipt: what was played, the score line by line, the stars, and a stamp for a record."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence

from pygame import Rect

from game.progress.outcome import Outcome
from game.scenes.base.top_ten import PAPER_INKS
from game.scenes.result.count_up import Beat, CountUp
from game.table.games.registry import spec_for
from game.table.setup import Kept
from game.text import _, ngettext
from game.text.formats import number, percent, share_percent
from game.text.large_numbers import short_number
from game.text.results import time_taken
from game.text.titles import mode_title
from game.ui.button import readout
from game.ui.context import UiContext
from game.ui.effects import FLOURISH
from game.ui.layout import FILL, At, Box
from game.ui.text import LEFT, RIGHT
from game.ui.theme import BODY, BUTTON, FINE, GAP, HAIR, HALF, HEADING, INK, NOTE, PAD, TIGHT, Style
from game.ui.widgets import Block, Drawing, Label, Picture, ProgressBar, Widget, said_as

_RED, _SEPIA = PAPER_INKS.heading, PAPER_INKS.faint
SMALL_PRINT, BOLD_PRINT = NOTE.coloured(_SEPIA), BUTTON.coloured(INK)
STARS = 3
_PRINTED = 30, 42, 372, 648  # the part of the sprite between its borders
_SEAL = 340, 96, 100, 100
_TITLE, _TOTAL = HEADING.sized(56).coloured(_RED), BOLD_PRINT.sized(56)
_SHARE = BOLD_PRINT.sized(FINE)
_BAND, _HELD = 62, 76  # the height of the title, byline and stamp; the side of a thing held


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
        self._lines = {line: count.count() for line in self._points}
        places = [place for place in range(STARS) if stars >> place & 1]
        self._stars = {place: count.stamp(f"star{nth}") for nth, place in enumerate(places, 1)}
        self._stamped = count.stamp("best", FLOURISH) if stamp else count.quiet()
        self.sealed: Beat | None = None  # once the game is known to be flawless

    @abstractmethod
    def _star_widgets(self, box: Box) -> Iterator[Widget]: ...

    @abstractmethod
    def _how_to_earn_more(self) -> str:
        """After a win that lacks a star."""

    def _facts(self) -> list[str]:
        session, detail = self._session, self._endings.detail
        time = time_taken(session.clock_ms, self._result.untimed)
        return [time, *filter(None, [detail and detail(session)])]

    @property
    def _title(self) -> str:
        endings = self._endings
        title = endings.title(self._session) if endings.title else ""
        title = title or _(endings.won if self._result.won else endings.lost)
        return _("Run ended") if self._session.stopped else title

    def spoken(self) -> list[str]:
        """At once, with no count-up."""
        shortfall, stars = self._endings.shortfall, len(self._stars)
        lacked = shortfall(self._session)[0] if shortfall and not self._result.won else ""
        score = ngettext(
            "{score} points, {count} star.",
            "{score} points, {count} stars.",
            stars,
            score=self._result.score,
        )
        return [self._title, lacked, score, self._stamp]

    def widgets(self, box: Box) -> Iterator[Widget]:
        endings, won, title = self._endings, self._result.won, self._title
        heights = _BAND, _BAND, self.stars_height, FILL, _BAND
        heading, byline, stars, score, foot = box.part(*_PRINTED).column(*heights, gap=TIGHT)
        facts = f"{mode_title(self._session.mode)}\n{' · '.join(self._facts())}"
        yield Picture(box, "result/receipt")
        yield Label(heading, title, self._ui.text.narrowed(title, _TITLE, heading.width))
        yield Label(byline, facts, SMALL_PRINT)
        if endings.shortfall and not won:  # in the place of the stars, and ahead of any stamp
            lacked, reached = endings.shortfall(self._session)
            above, bar = stars.pad(PAD, GAP).column(FILL, GAP)
            yield Label(above, lacked, BOLD_PRINT)
            yield ProgressBar(bar, reached, percent(reached), _RED, PAPER_INKS.stripe)
        else:
            yield from self._star_widgets(stars)
        yield from self._score(score)
        content: list[Widget] = [Label(foot, self._advice(), SMALL_PRINT)]
        if self._stamp:
            stamp, style = foot.pad(GAP, 0), BUTTON.sized(NOTE.size).coloured(_RED)
            words = Label(stamp.pad(2 * PAD, HAIR), self._stamp.upper(), style)
            content = [Picture(stamp, "result/stamp"), words]
        yield self._count.held_back(self._stamped, foot, content)
        if self.sealed:
            yield from self._seal(self.sealed, box.part(*_SEAL))

    def _seal(self, beat: Beat, box: Box) -> Iterator[Widget]:
        about = _("Flawless: a win with no help, and every choice that mattered found.")
        yield self._count.held_back(beat, box, [Picture(box, "result/flawless")])
        yield readout("about/flawless", box, _("Flawless"), about)

    def _star(self, place: int, box: Box, reason: Label) -> Iterator[Widget]:
        """With what it is for."""
        yield Picture(box, "result/star-outline")
        if place in self._stars:
            yield self._count.star(self._stars[place], box)
        earned, lacked = _("Star: {goal}", goal=reason.text), _("No star: {goal}", goal=reason.text)
        yield from said_as(earned if place in self._stars else lacked, reason)

    def _score(self, box: Box) -> Iterator[Widget]:
        held = self._endings.held(self._session) if self._endings.held else ()
        shelf, lines, total = box.column(_HELD + GAP if held else 0, FILL, _BAND, gap=0)
        yield Block(box.sized(height=HAIR, at=At.TOP), _SEPIA, HALF)
        if held:
            yield from self._shelf(shelf, held)
        rows = lines.pad(0, TIGHT).column(*[BUTTON.line] * len(self._lines), gap=0)
        for line, row in zip(self._lines, rows, strict=True):
            figure = self._sum(row, [line], BOLD_PRINT)
            name = row.row(FILL, figure.rect.width / row.unit)[0]
            yield from (
                Label(name, self._endings.line_name(line), BODY.coloured(INK), LEFT),
                figure,
            )
        yield Block(total.sized(height=HAIR, at=At.TOP), INK)
        yield Label(total, _("Score"), HEADING.coloured(_RED), LEFT)
        yield self._sum(total, list(self._lines), _TOTAL)

    def _shelf(self, box: Box, held: Sequence[Kept]) -> Iterator[Widget]:
        places = box.row(*[_HELD] * len(held), gap=0)
        for kept, place in zip(held, places, strict=True):
            above, under = place.column(TIGHT, FILL, _SHARE.size + TIGHT, gap=0)[1:]
            yield from (Picture(above.square().scale_by(size), it) for it, size in kept.layers)
            figure = share_percent(kept.share)
            yield from said_as(f"{kept.name} {figure}", Label(under, figure, _SHARE))
        said = "\n".join(f"{kept.name} {share_percent(kept.share)}" for kept in held)
        about = _("Each charm’s share of your points. The story has the rest.")
        yield readout("about/shares", box, said, f"{about}\n{said}")

    def _sum(self, row: Box, lines: list[str], style: Style) -> Drawing:
        """It counts up at the end of its row."""

        def draw(box: Rect) -> None:
            shown = sum(self._points[line] * self._lines[line].shown for line in lines)
            self._ui.text.counter(short_number(round(shown)), style, box.midright, RIGHT)

        points = sum(self._points[line] for line in lines)
        width = self._ui.text.width(short_number(points), style) / row.unit
        return Drawing(row.sized(width, at=At.RIGHT), draw, label=number(points))

    def _advice(self) -> str:
        if not self._result.won:
            return _(self._endings.no_star)
        return _("All three stars!") if len(self._stars) == STARS else self._how_to_earn_more()
