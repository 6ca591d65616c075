"""The puzzles' page: the rating over time, the next milestones, and each theme's record."""

import math
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from functools import partial

from game.engine.actions import Action
from game.engine.input import Device
from game.progress.career import Career
from game.progress.puzzles import milestones
from game.progress.puzzles.choosing import themes_on_offer
from game.progress.puzzles.standing import PLACING, Try
from game.progress.puzzles.themes import THEMES, theme_lesson, theme_name
from game.scenes.base.context import Context
from game.scenes.base.screen import Shortcuts
from game.scenes.ledger import book, charts
from game.scenes.ledger.book import ASIDE, FADED, FIGURE, MADDER, OCHRE, SECTION, TEAL, WRITING
from game.text import _, ngettext
from game.text.formats import number, out_of, short_date
from game.ui.button import Button, readout
from game.ui.context import UiContext
from game.ui.layout import FILL, At, Box, share
from game.ui.text import LEFT, RIGHT
from game.ui.theme import (
    FINE,
    GAP,
    GIANT,
    HAIR,
    HALF,
    HEADING,
    PAD,
    SMALL,
    SMALL_BUTTON,
    SMALL_ICON,
    TIGHT,
)
from game.ui.widgets import Block, Label, Picture, ProgressBar, Widget, unsaid

_NONE, _SMALL, _RATING = "–", ASIDE.sized(FINE), HEADING.sized(GIANT).coloured(TEAL)
_NAME, _LINK = WRITING.sized(26), WRITING.sized(SMALL).coloured(MADDER)
_FIGURES, _SCALE, _MILESTONE, _VERDICTS = 136, 56, 44, 72  # heights, and a chart's figures
_RECORD, _PRACTISE, _EMBLEM = 96, 112, 200  # widths
_NEXT = 420, 68


def _entry(ui: UiContext, button: Button) -> None:
    """A line of the page, which is washed over when it is pointed at."""
    if button.glow > 0:
        ui.canvas.fill(button.rect, FADED, button.glow)
    button.draw_face(ui)


def _day(each: Try) -> str:
    with suppress(ValueError):
        return short_date(date.fromisoformat(each.day), year=True)
    return ""


class PuzzlesPage(book.Ledger):
    name = "puzzles"
    default = "next"
    tabs_width = 0

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._page = 0
        self.reread()

    def reread(self) -> None:
        self._standing = self.store.puzzles.standing()
        self._taught = themes_on_offer(self.store.puzzles.modes())
        self._waiting = len(self.store.own_puzzles.waiting())

    def arrange(self) -> None:
        """A finger needs taller lines, so its themes take two pages."""
        self._pages = 2 if self.ui.device is Device.TOUCH else 1
        self._page %= self._pages
        super().arrange()

    def shortcuts(self) -> Shortcuts:
        return {Action.PAGE_BACK: "earlier", Action.PAGE_ON: "later"} if self._pages > 1 else {}

    def _turn(self) -> None:
        self._page = (self._page + 1) % self._pages
        self.refresh()

    def pages(self, left: Box, right: Box) -> Iterator[Widget]:
        record, goals, foot = left.column(FILL, 2 * _MILESTONE + GAP, _NEXT[1], gap=PAD)
        title, figures, chart, source = record.column(book.HEAD, _FIGURES, FILL, _SMALL.lines(2))
        yield from book.heading(title, _("Puzzles"), _("Find the move that keeps the win"))
        if self._standing.tried:
            yield from self._figures(figures)
        if self._standing.history:
            yield from self._chart(chart)
        else:
            yield from self._invitation(chart if self._standing.tried else figures.union(chart))
        words = _(
            "Ratings come from model players, not from people."
            " Practice, second tries and tries with a hint are unrated."
        )
        yield Label(source, words, _SMALL)
        yield from self._milestones(goals)
        words = _("Next puzzle") if self._standing.tried else _("First puzzle")
        yield Button("next", foot.within(*_NEXT), self._play, words, "puzzle", primary=True)
        yield from self._themes(right)

    def _play(self, theme: str = "") -> None:
        self.routes.play(self.store.puzzles.next_try(theme))

    def _figures(self, box: Box) -> Iterator[Widget]:
        standing, (rating, table) = self._standing, box.row(FILL, FILL, gap=PAD)
        figure, under = rating.column(FILL, ASIDE.line, gap=0)
        value = number(round(standing.rating.value)) if standing.history else _NONE
        words = _("Your rating")
        if not standing.is_placed:
            words = _("Finding your level: {done}", done=out_of(len(standing.history), PLACING))
        yield from (Label(figure, value, _RATING), Label(under, words, ASIDE))
        about = _("It rises with each puzzle solved, and most with a hard one.")
        yield readout("rating", rating, f"{words}, {value}", about)
        lines = {
            _("Tried"): standing.tried,
            _("Solved"): standing.solved,
            _("Most in a row"): standing.best_run,
        }
        for (words, count), row in zip(lines.items(), table.grid(1, len(lines), 0), strict=True):
            yield Label(row.row(FILL, _SCALE)[0], words, _NAME, LEFT)
            yield Label(row, number(count), FIGURE, RIGHT)
            yield Block(row.sized(None, HAIR, At.BOTTOM), FADED)

    def _invitation(self, box: Box) -> Iterator[Widget]:
        picture, words = box.column(_EMBLEM, WRITING.lines(3))
        yield Picture(picture.square(), "keepsakes/puzzle-box")
        invitation = _(
            "Each puzzle is a position with one idea in it. The first ten find your level,"
            " and your rating will be drawn here."
        )
        yield Label(words.pad(PAD, 0), invitation, WRITING)

    def _chart(self, box: Box) -> Iterator[Widget]:
        history = self._standing.history
        body, scale = box.row(FILL, _SCALE, gap=0)
        chart, days = body.pad(0, TIGHT).column(FILL, _SMALL.line, gap=0)
        tries = [(rating.value, each.solved) for each, rating in history]
        levels = charts.round_levels([value for value, _solved in tries])
        yield charts.chart(self.ui, chart, charts.ratings(chart, tries, levels), "")
        for level in levels:
            y = chart.top + round(charts.height_of(chart, level, levels) * chart.unit)
            place = scale.sized(None, FINE).move_to(centery=y)
            yield unsaid(Label(place, number(level), _SMALL, RIGHT))
        first, last = _day(history[0][0]), _day(history[-1][0])
        yield unsaid(Label(days, first, _SMALL, LEFT))
        yield unsaid(Label(days, last if last != first else "", _SMALL, RIGHT))
        yield readout("chart", box, _("Your rating"), _("After each rated try, oldest first."))

    def _milestones(self, box: Box) -> Iterator[Widget]:
        standing = self._standing
        career = Career(puzzles_solved=standing.solved, puzzle_run=standing.best_run)
        if not (coming := milestones.coming(career)):
            yield Label(box, _("Every milestone is yours."), SECTION)
        for milestone, row in zip(coming, box.column(*[_MILESTONE] * len(coming)), strict=True):
            done = milestone.progress(standing.solved, standing.run)
            star, rest = row.row(_MILESTONE, FILL)
            line, bar = rest.column(FILL, TIGHT, gap=HAIR)
            words, count = line.row(FILL, _PRACTISE)
            figure = out_of(done, milestone.target)
            yield Picture(star.square(), "ui/star")
            yield Label(words, milestone.sentence, _NAME, LEFT)
            yield Label(count, figure, ASIDE, RIGHT)
            yield ProgressBar(bar, done / milestone.target, figure, TEAL, FADED, edge=FADED)
        about = _("Each milestone earns a star toward the Collection’s designs.")
        yield readout("milestones", box, _("Milestones"), about)

    def _themes(self, box: Box) -> Iterator[Widget]:
        own = _SMALL.lines(2) if self._waiting else 0
        title, verdicts, rows, foot = box.column(SECTION.line, _VERDICTS, FILL, own, gap=TIGHT)
        yield Label(title, _("Themes"), SECTION, LEFT)
        if ends := self._standing.strongest_and_weakest:
            strongest, weakest = verdicts.grid(2, 1, TIGHT)
            yield self._verdict("strongest", strongest, "crown", _("Strongest"), ends[0])
            yield self._verdict("weakest", weakest, "target", _("Weakest"), ends[1])
        else:
            words = _("Open a theme for its lesson. In time, your strongest and weakest show here.")
            yield Label(verdicts, words, ASIDE, LEFT)
        lines = math.ceil(len(THEMES) / self._pages)
        if self._pages > 1:
            rows, pager = rows.column(FILL, SMALL_BUTTON)
            yield from self._pager(pager)
        shown = list(THEMES)[self._page * lines :]
        for theme, row in zip(shown, rows.grid(1, lines, 0), strict=False):
            yield from self._theme(row, theme)
        if self._waiting:
            words = ngettext(
                "{count} move from your own games will come back as a puzzle.",
                "{count} moves from your own games will come back as puzzles.",
                self._waiting,
            )
            yield Label(foot, words, _SMALL)

    def _pager(self, box: Box) -> Iterator[Widget]:
        back, words, on = box.sized(book.FLOURISH[0]).row(FILL, share(4), FILL)
        yield Button("earlier", back, self._turn, _("Previous page"), "back", icon_only=True)
        where = _("Page {page} of {pages}", page=self._page + 1, pages=self._pages)
        yield Label(words, where, WRITING)
        yield Button("later", on, self._turn, _("Next page"), "next", icon_only=True)

    def _verdict(self, target: str, box: Box, icon: str, title: str, theme: str) -> Widget:
        head, below = box.pad(GAP, HAIR).column(_SMALL.line, _NAME.line, gap=0)
        picture, above = head.row(SMALL_ICON, FILL, gap=TIGHT)
        face = (
            Block(box, FADED, HALF),
            Picture(picture.square(), f"icons/{icon}", TEAL),
            Label(above, title, _SMALL, LEFT),
            Label(below, theme_name(theme), _NAME, LEFT),
        )
        show = partial(self.routes.lesson, theme)
        about = _("Judged against how often your rating says that you would solve them.")
        return Button(target, box, show, skin=_entry, content=face, about=about)

    def _theme(self, box: Box, theme: str) -> Iterator[Widget]:
        name, record = theme_name(theme), self._standing.themes.get(theme)
        lesson, practise = box.pad(0, HAIR).row(FILL, _PRACTISE, gap=TIGHT)
        icon, words, score = lesson.pad(TIGHT, 0).row(SMALL_ICON, FILL, _RECORD)
        face: list[Widget] = [
            Picture(icon.square(), "icons/book", OCHRE),
            Label(words, name, _NAME, LEFT),
        ]
        show, about = partial(self.routes.lesson, theme), theme_lesson(theme)
        if record:
            line, bar = score.column(_SMALL.line, TIGHT, gap=0)
            figure = out_of(record.solved, record.tried)
            face.append(Label(line, figure, _SMALL))
            face.append(ProgressBar(bar, record.share, figure, TEAL, FADED, edge=FADED))
            about += " " + _("Solved with no hint: {record}.", record=figure)
        yield Block(box.sized(None, HAIR, At.BOTTOM), FADED)
        yield Button(f"lesson/{theme}", lesson, show, skin=_entry, content=face, about=about)
        why, about = "", _("Puzzles of this theme alone. They are unrated.")
        face = [Label(practise, _("Practise"), _LINK)]
        if theme not in self._taught:
            why = about = _("Its puzzles open once the Journey has taught their twist.")
            icon, words = practise.row(FINE, FILL, gap=TIGHT)
            face = [
                Picture(icon.square(), "icons/lock", book.SEPIA),
                Label(words, _("Journey"), _SMALL, LEFT),
            ]
        yield Button(
            f"practise/{theme}",
            practise,
            partial(self._play, theme),
            _("Practise: {theme}", theme=name),
            skin=_entry,
            content=face,
            about=about,
            disabled_reason=why,
        )
