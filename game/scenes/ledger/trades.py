"""The ledger's table of traders: the runs, wins and best level of each."""

from collections.abc import Iterator

from game.engine.graphics.canvas import WHITE
from game.progress import traders
from game.scenes.ledger.book import ASIDE, FADED, SEPIA, WRITING
from game.storage.records import Records
from game.text import _
from game.text.formats import number
from game.text.spoken.phrases import listed
from game.text.traders import trader_name, trader_sprite
from game.ui.button import readout
from game.ui.layout import FILL, At, Box, share
from game.ui.text import LEFT, RIGHT
from game.ui.theme import HAIR, TIGHT
from game.ui.widgets import Block, Label, Picture, Widget, said_as, unsaid

_NONE = "–"


class Trades:
    def __init__(self, records: Records) -> None:
        self._records, self._feats = records.by_trader(), records.feats()

    def widgets(self, table: Box, foot: Box) -> Iterator[Widget]:
        titles = _("Runs"), _("Wins"), _("Best level")
        key, *columns = table.row(share(2), *[FILL] * len(self._records), gap=TIGHT)
        heights = FILL, WRITING.line, WRITING.line, WRITING.line
        for title, row in zip(titles, key.column(*heights, gap=0)[1:], strict=True):
            yield unsaid(Label(row, title, ASIDE, LEFT))
            yield Block(row.sized(table.units[0], HAIR, At.BOTTOM_LEFT), FADED)
        for (name, record), column in zip(self._records.items(), columns, strict=True):
            face, *rows = column.column(*heights, gap=0)
            is_earned, title = traders.is_earned(name, self._feats), trader_name(name)
            yield Picture(face.square(), trader_sprite(name), WHITE if is_earned else SEPIA)
            figures = record.runs, record.wins, record.best_level
            cells, said = [], [title]
            for heading, figure, row in zip(titles, figures, rows, strict=True):
                cells.append(Label(row, number(figure) if figure else _NONE, WRITING))
                said.append(f"{heading} {number(figure)}" if figure else "")
            yield from said_as(listed(said), *cells)
            about = title if is_earned else f"{title}\n{traders.feat_sentence(name)}"
            yield readout(f"trader/{name}", column, title, about)
        furthest = self._feats.get(traders.FURTHEST, 0)
        yield Label(foot, _("Most prices met: {count}", count=furthest), WRITING, RIGHT)
