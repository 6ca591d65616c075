"""The menu over a game."""

import math
from collections.abc import Iterator

from game.engine.actions import Action
from game.scenes.base.choice import Choice
from game.scenes.base.screen import Overlay, Shortcuts
from game.scenes.base.staging import Staging
from game.text import _
from game.ui.button import Button, quiet
from game.ui.layout import FILL
from game.ui.theme import LARGE_BUTTON, PAD
from game.ui.widgets import Widget

_SIZE = 820, 740


class Menu(Overlay):
    name = "menu"
    default = "resume"
    tall_size = 920, 1080

    def __init__(self, staging: Staging) -> None:
        super().__init__(staging.context)
        self._staging = staging

    def build(self) -> Iterator[Widget]:
        routes, shell, session = self.routes, self.shell, self._staging.session
        frame, body = self.sheet(_("Paused"), *_SIZE)
        top, others = body.column(LARGE_BUTTON, FILL, gap=PAD)
        resume, stop = top.row(FILL, FILL if session.can_stop else 0)
        yield from frame
        yield Button("resume", resume, self.back, _("Resume"), "play", primary=True)
        if session.can_stop:
            yield Button("end-run", stop, lambda: routes.end_run(session), _("End run"), "flag")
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
        places = others.grid(2, math.ceil(len(entries) / 2))
        for (name, label, icon, action), place in zip(entries, places, strict=False):
            yield Button(name, place, action, label, icon, skin=quiet)

    def shortcuts(self) -> Shortcuts:
        return {Action.NEW: "new", Action.HELP: "help", Action.MENU: "resume"}
