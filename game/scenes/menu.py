"""The menu over a game."""

from collections.abc import Callable, Iterator

from game.scenes.base.context import Context, Overlay
from game.session.session import Session
from game.ui.widgets import Button, Widget


class Menu(Overlay):
    name = "menu"
    default = "resume"

    def __init__(self, context: Context, session: Session) -> None:
        super().__init__(context)
        self._session = session

    def build(self) -> Iterator[Widget]:
        routes, shell, session, mode = self.routes, self.shell, self._session, self._session.mode
        yield from self.sheet("Paused", 170, 820, 740)
        yield Button("resume", self.box(366, 312, 708, 88), self.back, "Resume", "play", True)
        screen = f"Full screen: {'on' if shell.fullscreen else 'off'}"
        entries: tuple[tuple[str, str, str, Callable[[], None]], ...] = (
            ("restart", "Restart", "restart", lambda: routes.restart(session)),
            ("new", "New deal", "cards", lambda: routes.next_deal(session)),
            ("choose-deal", "Pick a deal", "hash", lambda: routes.choose_deal(mode)),
            ("earlier", "Earlier games", "rewind", lambda: routes.earlier(mode)),
            ("help", "How to play", "help", lambda: routes.help(mode)),
            ("stats", "Statistics", "stats", lambda: routes.statistics(mode)),
            ("settings", "Settings", "settings", routes.settings),
            ("fullscreen", screen, "fullscreen", shell.toggle_fullscreen),
            ("select", "Change game", "back", routes.select),
            ("quit", "Quit", "quit", shell.quit),
        )
        for index, (name, label, icon, action) in enumerate(entries):
            row, column = divmod(index, 2)
            yield Button(
                name, self.box(366 + column * 360, 420 + row * 88, 348, 76), action, label, icon
            )

    def shortcuts(self) -> dict[str, Callable[[], object]]:
        return {"n": lambda: self.activate("new"), "f1": lambda: self.activate("help")}
