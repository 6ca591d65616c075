"""The menu over a game."""

from collections.abc import Callable, Iterator

from game.scenes.base.choice import Choice
from game.scenes.base.screen import Overlay
from game.scenes.base.staging import Staging
from game.text import _
from game.ui.widgets import Button, Widget


class Menu(Overlay):
    name = "menu"
    default = "resume"
    tall_size = 920, 1080

    def __init__(self, staging: Staging) -> None:
        super().__init__(staging.context)
        self._staging = staging

    def build(self) -> Iterator[Widget]:
        routes, shell, session = self.routes, self.shell, self._staging.session
        yield from self.sheet(_("Paused"), 170, 820, 740)
        width = 348 if session.can_stop else 708
        yield Button("resume", self.box(366, 312, width, 88), self.back, _("Resume"), "play", True)
        if session.can_stop:
            place = self.box(726, 312, 348, 88)
            yield Button("end-run", place, lambda: routes.end_run(session), _("End run"), "flag")
        screen = _("Full screen: on") if shell.fullscreen else _("Full screen: off")
        entries = (
            *self._staging.menu(),
            Choice("help", _("How to play"), "help", lambda: routes.help(session.mode)),
            Choice("stats", _("Statistics"), "stats", lambda: routes.statistics(session.mode)),
            Choice("settings", _("Settings"), "settings", routes.settings),
            Choice("fullscreen", screen, "fullscreen", shell.toggle_fullscreen),
            Choice("select", _("Change game"), "back", routes.select),
            Choice("quit", _("Quit"), "quit", shell.quit),
        )
        for index, (name, label, icon, action) in enumerate(entries):
            row, column = divmod(index, 2)
            yield Button(
                name, self.box(366 + column * 360, 420 + row * 88, 348, 76), action, label, icon
            )

    def shortcuts(self) -> dict[str, Callable[[], object]]:
        return {"n": lambda: self.activate("new"), "f1": lambda: self.activate("help")}
