"""A mode's record: totals, a chart of recent games and the top ten."""

from collections.abc import Iterator

from game.rules import Mode
from game.scenes.base.context import Context
from game.scenes.base.mode_tabs import mode_tabs
from game.scenes.base.screen import Overlay
from game.scenes.base.top_ten import top_ten
from game.storage.results import RECENT_GAMES, Entry
from game.table.games import mode_title, spec_for
from game.text import _, ngettext
from game.text.formats import clock, number, percent
from game.ui.text import LEFT, RIGHT
from game.ui.theme import BRASS, GOLD, HEADING, MIST, NOTE, NUMBER, TAG
from game.ui.widgets import Bar, Button, Label, Panel, Picture, Widget

_CHART = (110, 650, 690, 230)


class StatisticsPage(Overlay):
    name = "statistics"

    def __init__(self, context: Context, mode: Mode) -> None:
        super().__init__(context)
        self._mode = mode

    def build(self) -> Iterator[Widget]:
        box, mode, results = self.box, self._mode, self.store.results
        record, best, fastest = (
            results.statistics(mode),
            results.top_ten(mode),
            results.fastest(mode),
        )
        yield from self.sheet(_("Statistics"), 50, 1340, 960)
        yield from mode_tabs(self.ui, 184, 1220, mode, self._choose)
        share = f" · {percent(record.won / record.played)}" if record.played else ""
        figures = {
            _("Played"): number(record.played),
            _(spec_for(mode).endings.wins): number(record.won) + share,
            _("Best score"): number(best[0].score) if best else "–",
            _("Streak"): number(record.streak),
            _("Best streak"): number(record.best_streak),
        }
        if mode.countdown:
            figures[_("Best run lasted")] = clock(best[0].ms) if best else "–"
        else:
            figures[_("Best time")] = clock(fastest[0].ms) if fastest else "–"
        for index, (title, figure) in enumerate(figures.items()):
            x, y = 110 + index % 3 * 234, 310 + index // 3 * 124
            yield Panel(box(x, y, 222, 112), small=True)
            yield Label(box(x + 10, y + 12, 202, 28), title.upper(), TAG)
            yield Label(box(x + 10, y + 42, 202, 58), figure, NUMBER)
        yield from self._chart(record.recent)
        yield from top_ten(self.ui, 850, 304, mode, best)
        disabled_reason = "" if record.played else _("There is nothing to reset.")
        yield Button(
            "reset",
            box(1050, 886, 280, 68),
            self._ask,
            _("Reset…"),
            "restart",
            disabled_reason=disabled_reason,
        )

    def _chart(self, games: list[Entry]) -> Iterator[Widget]:
        box, (x, y, width, height) = self.box, _CHART
        yield Label(box(x, y - 76, 300, 48), _("Recent games"), HEADING, LEFT)
        yield Bar(box(x, y + height, width, 2), BRASS)
        if not games:
            yield Label(box(x, y, width, height), _("Finished games will show here."), NOTE)
            return
        top = max(1, *(game.score for game in games))
        yield Label(
            box(x + 310, y - 66, width - 310, 32),
            ngettext("tallest: {count} point", "tallest: {count} points", top),
            NOTE,
            RIGHT,
        )
        step = width / RECENT_GAMES
        for index, game in enumerate(games):
            tall, left = max(3, height * game.score / top), x + index * step
            colour = (GOLD, 1.0) if game.won else (MIST, 0.4)
            yield Bar(box(left + 3, y + height - tall, step - 6, tall), *colour)
            if game.won:
                yield Picture(box(left + 3, y + height + 8, 17, 17), "fx/star", GOLD)
        key = _("Scores, oldest first. A star marks a win.")
        yield Label(box(x, y + height + 40, width, 32), key, NOTE, LEFT)

    def _choose(self, mode: Mode) -> None:
        self._mode = mode
        self.refresh()

    def _ask(self) -> None:
        mode = self._mode
        question = _(
            "This erases the results, top ten, streaks and earlier games of {mode}"
            " for good. Its unfinished game stays.",
            mode=mode_title(mode),
        )
        self.routes.confirm(question, _("Erase"), lambda: self.store.results.reset(mode))
