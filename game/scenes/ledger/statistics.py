"""A mode's record: totals, recent form, charts and the top ten."""

from collections.abc import Iterator, Sequence
from functools import partial

from game.progress import traders
from game.rules import Mode
from game.scenes.base.context import Context
from game.scenes.base.mode_tabs import with_shelf
from game.scenes.base.screen import Shortcuts, pages_in_a_ring
from game.scenes.base.top_ten import HEIGHT, PAPER_INKS, ranking, score_figure
from game.scenes.ledger import book, charts, trades
from game.scenes.ledger.book import ASIDE, FADED, FIGURE, OCHRE, SECTION, TAB, TEAL, WRITING
from game.session.findings import is_reviewed
from game.storage.records import FORM_GAMES
from game.table.games.registry import spec_for
from game.text import _, ngettext
from game.text.formats import clock, number, percent
from game.text.large_numbers import shorter_number
from game.text.results import star_count
from game.text.titles import mode_name, mode_title, shelf_title, shelves
from game.ui.button import Button, frameless, readout
from game.ui.layout import FILL, At, Box
from game.ui.text import LEFT, RIGHT
from game.ui.theme import FINE, GAP, HAIR, HALF, ICON, PAD, SMALL_ICON, TAG, TIGHT
from game.ui.widgets import Block, Label, Picture, ProgressBar, Widget, said_as, unsaid

_NONE, _SMALL = "–", ASIDE.sized(FINE)
_DIAL, _TIMES, _FORM, _SCALE = 190, 138, 96, 60  # the left page's parts, and a chart's figures
_HEADROOM = 1.08  # over the highest score
_TALLEST = 4  # of the towers, to the highest par: one long night mustn't flatten the rest
_SHELF = 44  # the height of a heading among the tabs


def _stars(box: Box, count: int) -> Iterator[Widget]:
    for star in box.row(*[SMALL_ICON] * count, gap=0, at=At.LEFT):
        yield Picture(star.square(), "icons/star", OCHRE)


class StatisticsPage(book.Ledger):
    name = "statistics"

    def __init__(self, context: Context, mode: Mode) -> None:
        super().__init__(context)
        listed = shelves()[shelf_title(mode)]
        self._read(mode if mode in listed else listed[0])  # a twist has no page

    def _read(self, mode: Mode) -> None:
        results, self._mode = self.store.records, mode
        self._record = results.statistics(mode)
        self._best, self._fastest = results.top_ten(mode), results.fastest(mode)
        self._found = results.choices_found(mode) if is_reviewed(mode) else None
        self._trades = trades.Trades(results) if mode is traders.MODE else None

    def reread(self) -> None:
        self._read(self._mode)

    def _choose(self, mode: Mode) -> None:
        self._read(mode)
        self.refresh()

    def shortcuts(self) -> Shortcuts:
        keys = [mode.key for modes in shelves().values() for mode in modes]
        return pages_in_a_ring(keys, self._mode.key)

    def pages(self, left: Box, right: Box) -> Iterator[Widget]:
        title, totals, times, form, scores = left.column(book.HEAD, _DIAL, _TIMES, _FORM, FILL)
        best, rule, below = right.column(HEIGHT, book.FLOURISH[1], FILL)
        above, foot = below.column(FILL, SECTION.line + GAP, gap=PAD)
        reset, beside = foot.row(FILL, FILL, gap=PAD)
        yield from book.heading(title, _("Statistics"), mode_title(self._mode))
        yield from (*self._totals(totals), *self._times(times))
        yield from (*self._form(form), *self._scores(scores))
        yield from ranking(best, self._mode, self._best, "", PAPER_INKS)
        yield Picture(rule.sized(*book.FLOURISH), "ledger/flourish")
        if self._trades:
            yield from self._trades.widgets(above, beside)
        else:
            yield from self._wins(above.row(FILL, FILL, gap=PAD)[0])
            side, found = below.row(FILL, FILL, gap=PAD)[1], self._found
            yield from self._win_rate(side) if found is None else self._trends(side, found)
        why = "" if self._record.played else _("There is nothing to reset.")
        face = Block(reset, FADED), Label(reset, _("Reset…"), WRITING.coloured(book.MADDER))
        yield Button("reset", reset, self._ask, skin=frameless, content=face, disabled_reason=why)

    def tabs(self, edge: Box) -> Iterator[Widget]:
        listed = shelves()
        heights = [it for modes in listed.values() for it in (_SHELF, *[TAB[1]] * len(modes))]
        places = iter(edge.column(*heights, PAD, TAB[1], gap=TIGHT, at=At.TOP))
        for shelf, modes in listed.items():
            yield unsaid(Label(next(places).sized(None, TAG.line, At.BOTTOM), shelf.upper(), TAG))
            for mode in modes:
                choose, here = partial(self._choose, mode), mode is self._mode
                tab = book.tab(mode.key, next(places), choose, mode_name(mode), chosen=here)
                yield with_shelf(self.ui, tab, shelf)
        yield book.tab("puzzles", [*places][-1], self.routes.puzzles, _("Puzzles"))

    def _totals(self, box: Box) -> Iterator[Widget]:
        record, (dial, table) = self._record, box.row(_DIAL, FILL, gap=PAD)
        share = record.won / record.played if record.played else 0
        figure, word = dial.sized(_DIAL / 2).column(FIGURE.line, _SMALL.line, gap=0)
        yield charts.chart(self.ui, dial, charts.dial(_DIAL, share), _("Win rate"))
        yield Label(figure, percent(share) if record.played else _NONE, FIGURE)
        # Translators: under a percentage, in a small ring.
        yield unsaid(Label(word, _("won"), _SMALL))
        lines = {
            _("Played"): record.played,
            _(spec_for(self._mode).endings.wins): record.won,
            _("Streak"): record.streak,
            _("Best streak"): record.best_streak,
        }
        for (words, count), row in zip(lines.items(), table.grid(1, len(lines), 0), strict=True):
            yield Label(row.row(FILL, _SCALE)[0], words, WRITING, LEFT)
            yield Label(row, number(count), FIGURE, RIGHT)
            yield Block(row.sized(None, HAIR, At.BOTTOM), FADED)
        about = _("A game given up after a move counts as lost. A streak is wins in a row.")
        if self._trades:
            about = _("Nine prices met are a win, however the run ends. A streak is wins in a row.")
        yield readout("totals", box, _("Played"), about)

    def _times(self, box: Box) -> Iterator[Widget]:
        record, best = self._record, self._best
        quicker = spec_for(self._mode).endings.quicker_is_better
        timed, title = (self._fastest, _("Best time")) if quicker else (best, _("Best run lasted"))
        figures = (
            ("crown", _("Best score"), best[0].score if best else _NONE),
            ("bolt", title, clock(timed[0].ms) if timed else _NONE),
            ("book", _("Total time"), clock(record.total_ms) if record.played else _NONE),
            ("clock", _("Average time"), clock(record.average_ms) if record.played else _NONE),
        )
        for (icon, words, figure), cell in zip(figures, box.grid(2, 2, TIGHT), strict=True):
            picture, writing = cell.pad(GAP, HAIR).row(ICON, FILL)
            above, below = writing.column(_SMALL.line, FIGURE.line, gap=0)
            yield Block(cell, FADED, HALF)
            yield Picture(picture.square(), f"icons/{icon}", TEAL)
            yield Label(above, words, _SMALL, LEFT)
            if isinstance(figure, int):
                yield from score_figure("best-score", below, figure, FIGURE, LEFT)
            else:
                yield Label(below, figure, FIGURE, LEFT)

    def _form(self, box: Box) -> Iterator[Widget]:
        form, (title, row) = self._record.form, box.column(SECTION.line, FILL, gap=TIGHT)
        words = ngettext("{won} won of {count}", "{won} won of {count}", len(form), won=sum(form))
        yield Label(title, _("Recent form"), SECTION, LEFT)
        yield Label(title, words if form else "", ASIDE, RIGHT)
        stamps = ["won" if won else "lost" for won in form] + ["unplayed"] * FORM_GAMES
        for stamp, place in zip(stamps, row.grid(FORM_GAMES, 1, TIGHT), strict=False):
            yield Picture(place.square(), f"ledger/{stamp}")
        yield readout("form", box, words, _("Your last games. A star is a win, a cross a loss."))

    def _scores(self, box: Box) -> Iterator[Widget]:
        games, pars = self._record.recent, self._mode.pars
        title, body, key = box.column(SECTION.line, FILL, _SMALL.line, gap=TIGHT)
        yield Label(title, _("Recent scores"), SECTION, LEFT)
        if not games:
            picture, words = body.row(_DIAL, FILL)
            yield Picture(picture.square(), "ledger/inkwell")
            yield Label(words, _("Finished games will show here."), ASIDE, LEFT)
            return
        top = _HEADROOM * min(max(*pars, *(game.score for game in games)), _TALLEST * max(pars))
        chart, scale = body.row(FILL, _SCALE + GAP)
        latest = "; ".join(number(game.score) for game in games[-FORM_GAMES:])
        yield charts.chart(self.ui, chart, charts.scores(chart, games, top, pars), latest)
        yield unsaid(Label(key, _("Oldest first. Solid towers are wins."), _SMALL, LEFT))
        mark = scale.sized(None, 2 * SMALL_ICON).move_to(top=scale.bottom)
        for stars, par in enumerate(pars, 2):
            level = chart.bottom - chart.height * par / top
            mark = mark.move_to(centery=min(round(level), mark.centery - mark.height))
            above, below = mark.grid(1, 2, 0)
            yield from (
                *_stars(above, stars),
                unsaid(Label(below, shorter_number(par), _SMALL, LEFT)),
            )
        yield readout("scores", box, _("Recent scores"), _("A win above a line earns its stars."))

    def _wins(self, box: Box) -> Iterator[Widget]:
        counts, (title, body) = self._record.stars, box.column(SECTION.line, FILL, gap=0)
        yield Label(title, _("Wins by stars"), SECTION, LEFT)
        for stars, row in enumerate(reversed(body.grid(1, len(counts), TIGHT)), 1):
            count, (line, bar) = counts[stars - 1], row.column(FILL, TIGHT, gap=0)
            said = f"{star_count(stars)}: {number(count)}"
            yield from said_as(said, Label(line, number(count), WRITING, RIGHT))
            yield from _stars(line, stars)
            yield ProgressBar(bar, count / max(1, *counts), number(count), TEAL, FADED, edge=FADED)

    def _win_rate(self, box: Box) -> Iterator[Widget]:
        title, note, body = box.column(SECTION.line, _SMALL.line, FILL, gap=0)
        chart, scale = body.pad(0, TIGHT).row(FILL, _SCALE, gap=0)
        over = ngettext("over {count} game", "over {count} games", FORM_GAMES)
        yield from (Label(title, _("Win rate"), SECTION, LEFT), Label(note, over, _SMALL, LEFT))
        rates = self._record.win_rates
        latest = percent(rates[-1]) if rates else ""
        yield charts.chart(self.ui, chart, charts.trend(chart, rates), latest)
        for at in (At.TOP, At.CENTRE, At.BOTTOM):
            level = percent(1 - at.value[1])
            yield unsaid(Label(scale.sized(None, FINE, at), level, _SMALL, RIGHT))

    def _trends(self, box: Box, found: Sequence[float]) -> Iterator[Widget]:
        """Two small charts, each with its latest figure in place of a scale."""
        wins = _("The share of games that you won, ten at a time.")
        choices = _("Of the choices that mattered, the share that you found, ten games at a time.")
        trends = (
            ("win-rate", _("Win rate"), self._record.win_rates, wins),
            ("choices", _("Choices found"), found, choices),
        )
        for (name, words, shares, about), place in zip(trends, box.grid(1, 2, TIGHT), strict=True):
            heading, chart = place.column(SECTION.line, FILL, gap=0)
            title, figure = heading.row(FILL, _SCALE, gap=0)
            latest = percent(shares[-1]) if shares else _NONE
            yield Label(title, words, self.ui.text.narrowed(words, SECTION, title.width), LEFT)
            yield Label(figure, latest, ASIDE.coloured(book.MADDER), RIGHT)
            yield charts.chart(self.ui, chart, charts.trend(chart, shares), "")
            yield readout(name, place, f"{words} {latest}", about)

    def _ask(self) -> None:
        question = _(
            "This erases the results, top ten, streaks and earlier games of {mode} for good."
            " Its unfinished game, keepsakes and dailies stay.",
            mode=mode_title(self._mode),
        )
        self.routes.confirm(question, _("Erase"), self._reset)

    def _reset(self) -> None:
        self.store.records.reset(self._mode)
        self._read(self._mode)
