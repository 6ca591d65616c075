"""A question before leaving a run that has cleared a board."""

from collections.abc import Callable, Iterator
from functools import partial

from game.scenes.base.context import Context
from game.scenes.base.screen import Overlay
from game.session.session import Session
from game.text import _, ngettext
from game.ui.theme import GOLD, NOTE, NUMBER
from game.ui.widgets import Button, Label, Panel, Picture, Widget


class LeaveRun(Overlay):
    name = "leave-run"
    default = "end-run"
    tall_size = 920, 1080

    def __init__(self, context: Context, session: Session, leave: Callable[[], None]) -> None:
        super().__init__(context)
        self._session, self._leave = session, leave

    def build(self) -> Iterator[Widget]:
        box, session = self.box, self._session
        yield from self.sheet(_("Leave this run?"), 250, 860, 580)
        figures = (
            ("flag", ngettext("{count} board", "{count} boards", session.step.boards)),
            ("star", ngettext("{count} point", "{count} points", session.score)),
        )
        for index, (icon, words) in enumerate(figures):
            x = 346 + index * 380
            yield Panel(box(x, 400, 368, 104), small=True)
            yield Picture(box(x + 26, 428, 48, 48), f"icons/{icon}", GOLD)
            yield Label(box(x + 84, 420, 268, 64), words, NUMBER.sized(42))
        yield Label(box(346, 516, 748, 64), _("Its score counts either way."), NOTE.sized(28))
        end = partial(self.routes.end_run, session)
        yield Button("end-run", box(346, 596, 748, 88), end, _("End run"), "flag", True)
        yield Button("cancel", box(346, 700, 368, 76), self.back, _("Play on"), "play")
        yield Button("leave", box(726, 700, 368, 76), self._leave, _("Leave it"), "cards")

    def shortcuts(self) -> dict[str, Callable[[], object]]:
        return {"n": lambda: self.activate("leave")}
