"""What every scene is given, and the ways out of it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import date
from typing import Any, Protocol

from game.rules import Mode
from game.session.session import Session
from game.storage import Store
from game.storage.settings import Settings
from game.table.cards.painter import Deck
from game.ui.captions import Captions
from game.ui.context import UiContext
from game.ui.screen import Screen
from game.ui.theme import DESIGN_WIDTH, TITLE
from game.ui.widgets import Button, Label, Panel, Picture, Widget


class WaysBack(Protocol):
    """What a lost result can ask of the table beneath it."""

    def undo(self) -> None: ...
    def take_back(self) -> None: ...


class Routes(Protocol):
    # To a new bottom scene
    def title(self) -> None: ...
    def select(self) -> None: ...
    def attract(self) -> None: ...
    def start(self, mode: Mode) -> None: ...
    def next_deal(self, after: Session) -> None: ...
    def deal(self, mode: Mode, number: int) -> None: ...
    def daily(self, mode: Mode) -> None: ...
    def restart(self, session: Session) -> None: ...
    def resume(self, session: Session) -> None: ...

    # To a scene on top
    def menu(self, session: Session) -> None: ...
    def result(self, session: Session, ways_back: WaysBack) -> None: ...
    def replay(self, session: Session) -> None: ...
    def earlier(self, mode: Mode) -> None: ...
    def choose_deal(self, mode: Mode) -> None: ...
    def help(self, mode: Mode) -> None: ...
    def statistics(self, mode: Mode) -> None: ...
    def settings(self) -> None: ...
    def confirm(self, question: str, verb: str, action: Callable[[], None]) -> None: ...
    def close(self) -> None: ...


class Shell(Protocol):
    """The program round the scenes."""

    @property
    def fullscreen(self) -> bool: ...
    @property
    def muted(self) -> bool: ...
    def change(self, **settings: Any) -> None: ...
    def toggle_fullscreen(self) -> None: ...
    def toggle_mute(self) -> None: ...
    @property
    def today(self) -> Callable[[], date]: ...
    def quit(self) -> None: ...


@dataclass(frozen=True)
class Context:
    ui: UiContext
    captions: Captions
    store: Store
    deck: Deck
    routes: Routes
    shell: Shell


class Page(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context.ui, context.captions)
        self.context = context
        self.store = context.store
        self.routes = context.routes
        self.shell = context.shell
        self.box = context.ui.box

    @property
    def settings(self) -> Settings:
        return self.store.preferences.current


class Overlay(Page):
    is_overlay = True

    def back(self) -> None:
        self.routes.close()

    def sheet(self, title: str, top: float, width: float, height: float) -> Iterator[Widget]:
        """A centred panel with a title and a close button. Content starts 130 below `top`."""
        left = (DESIGN_WIDTH - width) / 2
        yield Panel(self.box(left, top, width, height))
        yield Label(self.box(left + 110, top + 22, width - 220, 76), title, TITLE.sized(54))
        yield Picture(self.box(DESIGN_WIDTH / 2 - 200, top + 98, 400, 24), "ui/divider")
        yield Button(
            "close", self.box(left + width - 96, top + 36, 60, 60), self.back, icon="close"
        )
