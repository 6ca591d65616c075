"""The sign beside a twist's board: its trade's emblem, and its rule in a sentence."""

from collections.abc import Callable, Iterator

from game.rules import Move
from game.table.table import Table, TablePart
from game.text import _
from game.ui.layout import FILL, At
from game.ui.text import LEFT
from game.ui.theme import BODY, GAP, LARGE, PAD
from game.ui.widgets import Label, Panel, Picture, Widget

_EMBLEM, _LINES, _WIDEST = 170, 5, 900


class Sign(TablePart):
    """A narrow window leaves it out when a stall's goals need its place."""

    def __init__(self, table: Table, rule: str) -> None:
        super().__init__(table)
        self._rule = rule

    def widgets(self, attempt: Callable[[Move], None]) -> Iterator[Widget]:
        if "sign" not in self.table.layout.areas:
            return
        box = self.table.area("sign")
        if box.is_tall:
            box = box.sized(None, _EMBLEM + GAP + BODY.lines(_LINES) + 2 * PAD, At.TOP).clip(box)
            emblem, words = box.pad(PAD).column(_EMBLEM, FILL)
            label = Label(words, _(self._rule))
        else:
            box = box.sized(_WIDEST).clip(box)
            inside = box.pad(PAD, GAP)
            emblem, words = inside.row(inside.units[1], FILL, gap=PAD)
            label = Label(words, _(self._rule), BODY.sized(LARGE), LEFT)
        yield Panel(box, small=True)
        yield Picture(emblem.square(), f"tens/sign-{self.table.mode.name}")
        yield label
