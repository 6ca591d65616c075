"""A mode's record: totals, recent form, charts and the top ten."""

from collections.abc import Callable, Iterator
from functools import partial

from game.rules import MODES, Mode
from game.scenes.base.context import Context
from game.scenes.base.top_ten import PAPER_INKS, top_ten
from game.scenes.ledger import charts
from game.scenes.ledger.book import (
    ASIDE,
    FADED,
    FIGURE,
    LEFT_PAGE,
    OCHRE,
    PAGE_WIDTH,
    RIGHT_PAGE,
    SECTION,
    SEPIA,
    TAB_HEIGHT,
    TEAL,
    WRITING,
    Ledger,
    Tab,
)
from game.storage.records import FORM_GAMES
from game.table.games import game_title, mode_name, mode_title, modes_by_game, spec_for
from game.text import _, ngettext
from game.text.formats import clock, number, percent
from game.ui.text import LEFT, RIGHT
from game.ui.widgets import Bar, Button, Label, Picture, Widget

_NONE = "–"
_SMALL = ASIDE.sized(20)
_TABS_TOP, _TABS_ROOM, _HEADING_ROOM = 84, 860, 56


class StatisticsPage(Ledger):
    name = "statistics"

    def __init__(self, context: Context, mode: Mode) -> None:
        super().__init__(context)
        self._read(mode)

    def _read(self, mode: Mode) -> None:
        results, self._mode = self.store.records, mode
        self._record = results.statistics(mode)
        self._best, self._fastest = results.top_ten(mode), results.fastest(mode)

    def reread(self) -> None:
        self._read(self._mode)

    def _choose(self, mode: Mode) -> None:
        self._read(mode)
        self.refresh()

    def shortcuts(self) -> dict[str, Callable[[], object]]:
        keys = [mode.key for modes in modes_by_game().values() for mode in modes]
        here = keys.index(self._mode.key)
        return {
            "page up": partial(self.activate, keys[here - 1]),
            "page down": partial(self.activate, keys[(here + 1) % len(keys)]),
        }

    def pages(self) -> Iterator[Widget]:
        yield from self.heading(_("Statistics"), mode_title(self._mode))
        yield from self._totals(LEFT_PAGE, 206)
        yield from self._times(LEFT_PAGE, 408)
        yield from self._form(LEFT_PAGE, 558)
        yield from self._scores(LEFT_PAGE, 672)
        yield from top_ten(self.ui, RIGHT_PAGE, 90, self._mode, self._best, inks=PAPER_INKS)
        yield Picture(self.box(RIGHT_PAGE, 642, PAGE_WIDTH, 20), "ledger/flourish")
        yield from self._stars(RIGHT_PAGE, 672)
        yield from self._trend(RIGHT_PAGE + 256, 672)
        why_not = "" if self._record.played else _("There is nothing to reset.")
        place = self.box(RIGHT_PAGE, 876, 224, 54)
        yield Button("reset", place, self._ask, _("Reset…"), "restart", disabled_reason=why_not)

    def tabs(self) -> Iterator[Widget]:
        games, y = modes_by_game(), float(_TABS_TOP)
        step = min(TAB_HEIGHT + 6, (_TABS_ROOM - _HEADING_ROOM * len(games)) / len(MODES))
        for game, modes in games.items():
            yield self.tab_heading(y + 20, game_title(game))
            y += _HEADING_ROOM
            for mode in modes:
                box, choose = self.tab_box(y, step - 6), partial(self._choose, mode)
                yield Tab(mode.key, box, choose, mode_name(mode), primary=mode is self._mode)
                y += step

    def _totals(self, x: float, y: float) -> Iterator[Widget]:
        box, record = self.box, self._record
        share = record.won / record.played if record.played else 0
        yield charts.Chart(box(x, y, 190, 190), (190, 190), charts.dial(190, share))
        yield Label(
            box(x + 44, y + 54, 102, 52),
            percent(share) if record.played else _NONE,
            FIGURE.sized(44),
        )
        # Translators: under a percentage, in a small ring.
        yield Label(box(x + 52, y + 102, 86, 28), _("won"), _SMALL)
        lines = {
            _("Played"): record.played,
            _(spec_for(self._mode).endings.wins): record.won,
            _("Streak"): record.streak,
            _("Best streak"): record.best_streak,
        }
        for row, (words, count) in enumerate(lines.items()):
            top = y + 2 + row * 46
            yield Label(box(x + 214, top, 186, 44), words, WRITING.sized(26), LEFT)
            yield Label(box(x + 394, top, 100, 44), number(count), FIGURE.sized(32), RIGHT)
            yield Bar(box(x + 214, top + 44, 280, 1.5), FADED)

    def _times(self, x: float, y: float) -> Iterator[Widget]:
        box, record, best = self.box, self._record, self._best
        quicker = spec_for(self._mode).endings.quicker_is_better
        timed = self._fastest if quicker else best
        figures = (
            ("crown", _("Best score"), number(best[0].score) if best else _NONE),
            (
                "bolt",
                _("Best time") if quicker else _("Best run lasted"),
                clock(timed[0].ms) if timed else _NONE,
            ),
            ("book", _("Total time"), clock(record.total_ms) if record.played else _NONE),
            ("clock", _("Average time"), clock(record.average_ms) if record.played else _NONE),
        )
        for index, (icon, words, figure) in enumerate(figures):
            left, top = x + index % 2 * 251, y + index // 2 * 72
            yield Bar(box(left, top, 243, 66), FADED, 0.4)
            yield Picture(box(left + 12, top + 15, 36, 36), f"icons/{icon}", TEAL)
            yield Label(box(left + 60, top + 2, 180, 26), words, _SMALL, LEFT)
            yield Label(box(left + 60, top + 24, 180, 40), figure, FIGURE.sized(32), LEFT)

    def _form(self, x: float, y: float) -> Iterator[Widget]:
        box, form = self.box, self._record.form
        yield Label(box(x, y, 290, 42), _("Recent form"), SECTION, LEFT)
        if form:
            words = ngettext(
                "{won} won of {count}", "{won} won of {count}", len(form), won=sum(form)
            )
            yield Label(box(x + 290, y + 6, 204, 34), words, ASIDE, RIGHT)
        stamps = ["won" if won else "lost" for won in form]
        for index, stamp in enumerate(stamps + ["unplayed"] * (FORM_GAMES - len(form))):
            yield Picture(box(x + index * 49.8, y + 50, 46, 46), f"ledger/{stamp}")

    def _scores(self, x: float, y: float) -> Iterator[Widget]:
        box, games, pars = self.box, self._record.recent, self._mode.pars
        yield Label(box(x, y, PAGE_WIDTH, 42), _("Recent scores"), SECTION, LEFT)
        if not games:
            yield Picture(box(x + 20, y + 56, 190, 190), "ledger/inkwell")
            words = _("Finished games will show here.")
            yield Label(box(x + 226, y + 90, 260, 130), words, ASIDE.sized(28), LEFT)
            return
        size, top = (
            (PAGE_WIDTH - 70, 178),
            round(1.08 * max(*pars, *(game.score for game in games))),
        )
        yield charts.Chart(box(x, y + 52, *size), size, charts.scores(size, games, top, pars))
        key = _("Oldest first. Solid towers are wins.")
        yield Label(box(x, y + 234, PAGE_WIDTH, 28), key, _SMALL, LEFT)
        below = float("inf")
        for stars, par in enumerate(pars, 2):
            level = below = min(y + 52 + size[1] * (1 - par / top), y + 206, below - 42)
            yield from self._row_of_stars(x + size[0] + 8, level - 20, stars, 19)
            yield Label(
                box(x + size[0] + 8, level - 2, 66, 24), number(par), _SMALL.sized(18), LEFT
            )

    def _row_of_stars(self, x: float, y: float, count: int, side: float) -> Iterator[Widget]:
        for star in range(count):
            yield Picture(self.box(x + star * side, y, side, side), "icons/star", OCHRE)

    def _stars(self, x: float, y: float) -> Iterator[Widget]:
        box, counts = self.box, self._record.stars
        yield Label(box(x, y, 238, 42), _("Wins by stars"), SECTION, LEFT)
        for stars, count in enumerate(counts, 1):
            top = y + 54 + (3 - stars) * 46
            yield from self._row_of_stars(x, top, stars, 24)
            yield Label(box(x + 120, top - 4, 104, 30), number(count), FIGURE.sized(26), RIGHT)
            yield Bar(box(x, top + 28, 224, 8), FADED, 0.6)
            if count:
                yield Bar(box(x, top + 28, max(4, 224 * count / max(counts)), 8), TEAL)

    def _trend(self, x: float, y: float) -> Iterator[Widget]:
        box, size = self.box, (188, 124)
        yield Label(box(x, y, 238, 42), _("Win rate"), SECTION, LEFT)
        over = ngettext("over {count} game", "over {count} games", FORM_GAMES)
        yield Label(box(x, y + 38, 238, 28), over, _SMALL, LEFT)
        shapes = charts.trend(size, self._record.win_rates)
        yield charts.Chart(box(x, y + 74, *size), size, shapes)
        for share in (0, 0.5, 1):
            place = box(x + size[0], y + 180 - 112 * share, 52, 24)
            yield Label(place, percent(share), _SMALL.sized(18).coloured(SEPIA), RIGHT)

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
