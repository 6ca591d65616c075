"""The booth's book, open at the mode's top ten."""

from collections.abc import Iterator

from game.scenes.base.top_ten import HEIGHT, PAPER_INKS, WIDTH, ranking
from game.scenes.occasions.initials import Initials
from game.scenes.result.base import ResultScene
from game.text import _
from game.text.formats import number
from game.ui.layout import FILL, Box
from game.ui.theme import DISPLAY, GAP, HAIR, NOTE, NUMBER, PAD, TIGHT
from game.ui.widgets import Label, Panel, Picture, Widget


class TopTenBook:
    """A game that made the top ten can be signed."""

    def __init__(self, scene: ResultScene) -> None:
        self._scene, self._records = scene, scene.store.records
        self._mode, self._own = scene.session.mode, scene.outcome.result.id
        placed = [each for each in self._records.top_ten(self._mode) if each.id == self._own]
        self.initials = Initials(scene, scene.session, placed[0].initials) if placed else None

    def widgets(self, box: Box) -> Iterator[Widget]:
        page = box.pad(0, GAP + HAIR).sized(WIDTH).shifted(-HAIR, -HAIR)
        table, foot = page.column(HEIGHT, FILL, gap=0)
        yield Picture(box, "result/ledger")
        results = self._records.top_ten(self._mode)
        yield from ranking(table, self._mode, results, self._own, PAPER_INKS)
        yield Panel(foot, small=True)
        if self.initials:
            yield from self.initials.widgets(foot.pad(PAD, TIGHT))
            return
        totals = self._records.statistics(self._mode)
        figures = {
            _("Played"): totals.played,
            _(self._scene.endings.wins): totals.won,
            _("Streak"): totals.streak,
        }
        columns = foot.pad(GAP, PAD).grid(len(figures), 1, gap=0)
        for (name, figure), column in zip(figures.items(), columns, strict=True):
            above, below = column.column(FILL, FILL, gap=0)
            yield Label(above, number(figure), NUMBER.sized(DISPLAY))
            yield Label(below, name, NOTE, at_top=True)
