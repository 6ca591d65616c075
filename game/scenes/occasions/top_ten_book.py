"""The booth's book, open at the mode's top ten."""

from collections.abc import Callable, Iterator

from game.progress.outcome import Outcome
from game.scenes.base.context import Context
from game.scenes.base.top_ten import PAPER_INKS, top_ten
from game.scenes.occasions.initials import Initials
from game.table.games import spec_for
from game.text import _
from game.text.formats import number
from game.ui.theme import NOTE, NUMBER
from game.ui.widgets import Label, Panel, Picture, Widget


class TopTenBook:
    """It fills 550 by 740 design units. A game that made the top ten can be signed."""

    def __init__(self, context: Context, outcome: Outcome, refresh: Callable[[], None]) -> None:
        self._ui, self._records = context.ui, context.store.records
        self._mode, self._own = outcome.session.mode, outcome.result.id
        placed = [each for each in self._records.top_ten(self._mode) if each.id == self._own]
        self.initials = None
        if placed:
            self.initials = Initials(context, outcome.session, placed[0].initials, refresh)

    def widgets(self, x: float, y: float) -> Iterator[Widget]:
        ui, mode = self._ui, self._mode
        yield Picture(ui.box(x, y, 550, 740), "result/ledger")
        results = self._records.top_ten(mode)
        yield from top_ten(ui, x + 25, y + 12, mode, results, self._own, PAPER_INKS)
        yield Panel(ui.box(x + 25, y + 552, 494, 168), small=True)
        if self.initials:
            yield from self.initials.widgets(x + 33, y + 558)
            return
        totals = self._records.statistics(mode)
        figures = (
            (_("Played"), totals.played),
            (_(spec_for(mode).endings.wins), totals.won),
            (_("Streak"), totals.streak),
        )
        for column, (name, figure) in enumerate(figures):
            left = x + 38 + column * 156
            yield Label(ui.box(left, y + 574, 156, 68), number(figure), NUMBER.sized(56))
            yield Label(ui.box(left, y + 640, 156, 60), name, NOTE, at_top=True)
