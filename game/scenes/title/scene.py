"""The title: the logo, a door for each way to play, and the dailies' ribbon."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import chain

from game.engine.actions import Action
from game.engine.input import Input
from game.engine.timeline import STEP
from game.engine.tween import Tween
from game.progress import dailies
from game.progress.dailies import DailyDeal
from game.progress.occasions import occasion_of
from game.rules import MODES
from game.scenes.base.context import Context
from game.scenes.base.daily_ticket import Ticket
from game.scenes.base.screen import Screen, Shortcuts
from game.scenes.title.doors import Doorway, door_places, doors, two_lines
from game.scenes.title.festival import Festival
from game.scenes.title.heading import TALL_SIZE, Heading, logo_source
from game.table.games import game_title, mode_name, mode_title
from game.text import _
from game.ui import motion
from game.ui.backdrop import backdrop_sources
from game.ui.button import Button
from game.ui.context import UiContext
from game.ui.layout import FILL, Box
from game.ui.text import LEFT
from game.ui.theme import (
    GAP,
    GOLD,
    ICON,
    PAD,
    SMALL_BUTTON,
    TAG,
    TIGHT,
)
from game.ui.widgets import Drawing, Label, Panel, Picture, Widget

_CONTINUE = 420, 92
_RIBBON = 1040, 68
_BREEZE_TICKS = 60


class Title(Screen):
    name = "title"
    tall_size = TALL_SIZE
    music = "map"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._unfinished = self.store.saves.unfinished()
        self._earned = self.store.records.earned()
        self._today = self.shell.today()
        self.default = "continue" if self._unfinished else "journey"
        self._heading = Heading(self.ui)
        self._festival = Festival(self.ui, self._earned)
        self._doorways: list[Doorway] = []
        self._arrival = Tween(self.ui.timeline)  # of the doors
        self._arrived = False
        self._alone = 0.0

    def build(self) -> Iterator[Widget]:
        game, ways, tall = self._unfinished, doors(self.context, self._earned), self.is_tall
        top, middle, foot, under = self._heading.below.column(
            _CONTINUE[1] if game else 0, FILL, _RIBBON[1], _RIBBON[1] if tall else 0, gap=PAD
        )
        if game:
            place = top.sized(*_CONTINUE)
            note = occasion_of(game).title or mode_title(game.mode)
            resume, face = (
                partial(self.routes.resume, game),
                two_lines(place, _("Continue"), note, True),
            )
            yield Button("continue", place, resume, primary=True, content=face)
        places = door_places(middle, len(ways), rows=2 if tall else 1)
        self._doorways = [
            Doorway(door, place, door.name == self.default, self._arrival)
            for door, place in zip(ways, places, strict=True)
        ]
        yield from (doorway.button for doorway in self._doorways)
        yield from self._foot(foot, under if tall else None)

    def _foot(self, foot: Box, under: Box | None) -> Iterator[Widget]:
        routes, game = self.routes, self._unfinished
        mode = game.mode if game else next(iter(MODES.values()))
        icons = (
            ("collection", _("Collection"), routes.collection),
            ("stats", _("Statistics"), partial(routes.statistics, mode)),
            ("help", _("How to play"), partial(routes.help, mode)),
            ("settings", _("Settings"), routes.settings),
            ("quit", _("Quit"), self.shell.quit),
        )
        width = SMALL_BUTTON * len(icons) + GAP
        ribbon, tray = (foot, under.sized(width)) if under else foot.row(_RIBBON[0], width, gap=PAD)
        yield from self._ribbon(ribbon)
        yield Panel(tray, small=True)
        for (name, label, action), place in zip(
            icons, tray.pad(TIGHT).grid(len(icons), 1, 0), strict=True
        ):
            yield Button(name, place, action, label, name, skin=_bare, icon_only=True)

    def _ribbon(self, box: Box) -> Iterator[Widget]:
        modes = dailies.modes(self._today)
        heading, *places = box.pad(PAD, TIGHT).grid(1 + len(modes), 1, 0)
        yield Drawing(box, partial(self.ui.frame, "title/ribbon", corner=_RIBBON[1] / 2))
        icon, words = heading.pad(GAP, 0).row(ICON, FILL)
        face = [
            Picture(icon.square(), "icons/calendar", GOLD),
            Label(words, _("Daily deals, {day}", day=self._today), TAG, LEFT),
        ]
        about = _(
            "Three new deals a day, the same for everyone. Open the calendar for earlier days."
        )
        yield Button(
            "calendar", heading, self.routes.calendar, skin=_bare, content=face, about=about
        )
        for (daily, mode), place in zip(modes.items(), places, strict=True):
            ticket = Ticket(self.context, DailyDeal(mode, self._today))
            button = ticket.button(
                place, mode_name(mode) if len(set(daily.keys)) > 1 else game_title(mode.game)
            )
            yield replace(button, skin=_bare, about=ticket.about)

    def enter(self) -> None:
        self._arrival.to(1, *motion.DOORS, motion.BEAT)  # the first frame doesn't wait for them

    def hovered(self, name: str) -> None:
        if name == "journey":
            self.routes.preload_journey()

    def uncover(self) -> None:
        self.refresh()

    def arrange(self) -> None:
        self._heading.arrange()
        super().arrange()
        art = chain(*zip(*(doorway.sources() for doorway in self._doorways), strict=True))
        self.ui.images.preload([logo_source(self.ui.size), *art, *backdrop_sources(self.ui.size)])

    def shortcuts(self) -> Shortcuts:
        return {Action.HELP: "help"}

    def back(self) -> None:
        self.focus.spot = self.buttons["quit"].rect.center
        self.refresh()

    def respond(self, event: Input) -> None:
        self._alone = 0.0
        super().respond(event)

    def update(self) -> None:
        if (today := self.shell.today()) != self._today:
            self._today = today
            self.refresh()
        if not self.ui.focused:
            return
        if self._arrival.value == 1 and not self._arrived:
            self._arrived = True
            self.hovered(self.default)
        if self.ui.timeline.tick % _BREEZE_TICKS == 0:
            self._heading.lanterns.nudge()
        self._alone += STEP
        if self._alone > motion.ATTRACT_AFTER:
            self.routes.attract()

    def draw(self, opacity: float) -> None:
        if self._arrival.shown == 1:
            self._festival.draw(opacity)
        super().draw(opacity)

    def paint(self) -> None:
        self._heading.draw()
        super().paint()


def _bare(ui: UiContext, button: Button) -> None:
    """On a ground that it shares with others."""
    if button.glow > 0:
        ui.frame("ui/button", button.rect, alpha=button.glow)
    button.draw_face(ui)
