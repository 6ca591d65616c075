"""Games that were left by Restart or New deal, to be picked up again."""

from collections.abc import Iterator
from functools import partial

from game.rules import Mode
from game.scenes.base.context import Context
from game.scenes.base.screen import Overlay
from game.table.games import mode_title
from game.text import _, ngettext
from game.text.formats import clock
from game.ui.text import LEFT, RIGHT
from game.ui.theme import BUTTON, NOTE
from game.ui.widgets import Button, Label, Widget

MOST = 6


class Earlier(Overlay):
    name = "earlier"
    default = "earlier-1"

    def __init__(self, context: Context, mode: Mode) -> None:
        super().__init__(context)
        self._mode = mode
        self._games = self.store.saves.earlier(mode, MOST)

    def build(self) -> Iterator[Widget]:
        box = self.box
        height = 250 + 88 * len(self._games)
        top = 540 - height / 2
        yield from self.sheet(_("Earlier games"), top, 820, height)
        note = (
            _("Pick one up where you left it.")
            if self._games
            else _("You have left none unfinished.")
        )
        yield Label(
            box(366, top + 136, 708, 56), f"{mode_title(self._mode)}. {note}", NOTE.sized(26)
        )
        for index, game in enumerate(self._games):
            y = top + 208 + index * 88
            progress = (
                ngettext("{count} move", "{count} moves", game.cursor),
                ngettext("{count} point", "{count} points", game.score),
            )
            line = " · ".join((*progress, clock(game.clock_ms)))
            content: list[Widget] = [
                Label(box(394, y, 240, 76), f"#{game.deal}", BUTTON, LEFT),
                Label(box(640, y, 406, 76), line, NOTE.sized(26), RIGHT),
            ]
            resume = partial(self.routes.resume, game)
            yield Button(f"earlier-{index + 1}", box(366, y, 708, 76), resume, content=content)
