"""The menu over a game."""

from collections.abc import Callable, Iterator

from game.scenes.base.context import Context
from game.scenes.base.screen import Overlay
from game.session.session import Session
from game.text import _
from game.ui.widgets import Button, Widget


class Menu(Overlay):
    name = "menu"
    default = "resume"
    tall_size = 920, 1080

    def __init__(self, context: Context, session: Session) -> None:
        super().__init__(context)
        self._session = session

    def build(self) -> Iterator[Widget]:
        routes, shell, session, mode = self.routes, self.shell, self._session, self._session.mode
        yield from self.sheet(_("Paused"), 170, 820, 740)
        width = 348 if session.can_end_run else 708
        yield Button("resume", self.box(366, 312, width, 88), self.back, _("Resume"), "play", True)
        if session.can_end_run:
            place = self.box(726, 312, 348, 88)
            yield Button("end-run", place, lambda: routes.end_run(session), _("End run"), "flag")
        screen = _("Full screen: on") if shell.fullscreen else _("Full screen: off")
        entries: tuple[tuple[str, str, str, Callable[[], None]], ...] = (
            ("restart", _("Restart"), "restart", lambda: routes.restart(session)),
            ("new", _("New deal"), "cards", lambda: routes.next_deal(session)),
            ("choose-deal", _("Pick a deal"), "hash", lambda: routes.choose_deal(mode)),
            ("earlier", _("Earlier games"), "rewind", lambda: routes.earlier(mode)),
            ("help", _("How to play"), "help", lambda: routes.help(mode)),
            ("stats", _("Statistics"), "stats", lambda: routes.statistics(mode)),
            ("settings", _("Settings"), "settings", routes.settings),
            ("fullscreen", screen, "fullscreen", shell.toggle_fullscreen),
            ("select", _("Change game"), "back", routes.select),
            ("quit", _("Quit"), "quit", shell.quit),
        )
        if session.stall:
            entries = (
                ("restart", _("Retry"), "restart", lambda: routes.restart(session)),
                ("new", _("Next stall"), "next", lambda: routes.next_deal(session)),
                ("journey", _("Map"), "map", routes.journey),
                ("title", _("Title screen"), "lantern", routes.title),
                *entries[4:],
            )
        for index, (name, label, icon, action) in enumerate(entries):
            row, column = divmod(index, 2)
            yield Button(
                name, self.box(366 + column * 360, 420 + row * 88, 348, 76), action, label, icon
            )

    def shortcuts(self) -> dict[str, Callable[[], object]]:
        return {"n": lambda: self.activate("new"), "f1": lambda: self.activate("help")}
