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
from game.scenes.title.doors import ASPECT, SIGN_HEIGHT, Door, Doorway, doors, sign
from game.scenes.title.festival import Festival
from game.scenes.title.heading import TALL_SIZE, Heading, logo_source
from game.text import _
from game.text.titles import daily_name, game_title, mode_title
from game.ui import motion, theme
from game.ui.backdrop import backdrop_sources
from game.ui.button import Button
from game.ui.context import UiContext
from game.ui.layout import FILL, At, Box
from game.ui.text import LEFT
from game.ui.theme import BRASS, GAP, GOLD, HAIR, ICON, MARGIN, NIGHT, PAD, STRONG, TAG, TIGHT
from game.ui.widgets import Block, Drawing, Label, Picture, Widget

_CONTINUE, _RIBBON, _FOOT = 420, 1020, 84  # two widths, and a height
_BREEZE_TICKS = 60


class Title(Screen):
    name = "title"
    spoken_name = "Night Bazaar"
    tall_size = TALL_SIZE
    music = "map"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._today = self.shell.today()
        self._heading = Heading(self.ui)
        self._doorways: list[Doorway] = []
        self._arrival = Tween(self.ui.timeline)  # of the doors
        self._preloaded, self._alone = False, 0.0
        self.reread()

    def reread(self) -> None:
        self._unfinished = self.store.saves.unfinished()
        self._earned = self.store.records.earned()
        self.default = "continue" if self._unfinished else "journey"
        self._festival = Festival(self.ui, self._earned)

    def build(self) -> Iterator[Widget]:
        game, ways = self._unfinished, doors(self.context, self._earned)
        heights = SIGN_HEIGHT, FILL, _FOOT * (2 if self.is_tall else 1)
        top, street, foot = self._heading.below.column(*heights, gap=GAP)
        if game:
            note = occasion_of(game).title or mode_title(game.mode)
            way = Door("continue", _("Continue"), note, partial(self.routes.resume, game))
            yield sign(way, top.sized(_CONTINUE), lit=True)
        width = (street.units[1] - SIGN_HEIGHT) * ASPECT
        edge, gap = (TIGHT, TIGHT) if self.is_tall else (GAP, MARGIN)
        places = street.pad(edge, 0).row(*[width] * len(ways), gap=gap)
        self._doorways = [
            Doorway(door, place, door.name == self.default, self._arrival)
            for door, place in zip(ways, places, strict=True)
        ]
        yield from (doorway.button for doorway in self._doorways)
        yield from (Block(foot, NIGHT, STRONG), Block(foot.sized(None, HAIR, At.TOP), BRASS))
        ribbon = foot.sized(min(_RIBBON, foot.units[0] - PAD), _FOOT, At.TOP)
        yield from self._ribbon(ribbon.pad(0, GAP - HAIR))
        yield from self._icons(foot.sized(None, _FOOT, At.BOTTOM).pad(GAP))

    def _ribbon(self, box: Box) -> Iterator[Widget]:
        modes, routes = dailies.modes(self._today), self.routes
        heading, *places = box.pad(PAD, HAIR).grid(1 + len(modes), 1, 0)
        yield Drawing(box, partial(self.ui.frame, "title/ribbon", corner=box.units[1] / 2))
        icon, words = heading.pad(GAP, 0).row(ICON, FILL)
        day = Label(words, _("Daily deals, {day}", day=self._today), TAG, LEFT)
        face = Picture(icon.square(), "icons/calendar", GOLD), day
        tip = _("Three new deals a day, the same for everyone. Open the calendar for earlier days.")
        yield Button("calendar", heading, routes.calendar, skin=_bare, content=face, about=tip)
        for (daily, mode), place in zip(modes.items(), places, strict=True):
            ticket = Ticket(self.context, DailyDeal(mode, self._today))
            title = daily_name(mode) if len(set(daily.keys)) > 1 else game_title(mode.game)
            yield replace(ticket.button(place, title), skin=_bare, about=ticket.about)

    def _icons(self, box: Box) -> Iterator[Widget]:
        routes, game, side = self.routes, self._unfinished, theme.SMALL_BUTTON
        mode = game.mode if game else next(iter(MODES.values()))
        chest, chart, how, _gap, gear, leave = box.row(side, side, side, FILL, side, side, gap=HAIR)
        for name, place, action, label in (
            ("collection", chest, partial(routes.collection), _("Collection")),
            ("stats", chart, partial(routes.statistics, mode), _("Statistics")),
            ("help", how, partial(routes.help, mode), _("How to play")),
            ("settings", gear, routes.settings, _("Settings")),
            ("quit", leave, self.shell.quit, _("Quit")),
        ):
            yield Button(name, place, action, label, name, skin=_bare, icon_only=True)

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
        art = chain(*zip(*(doorway.sources for doorway in self._doorways), strict=True))
        self.ui.images.preload([logo_source(self.ui.size), *art, *backdrop_sources(self.ui.size)])

    def shortcuts(self) -> Shortcuts:
        return {Action.HELP: "help", Action.MENU: "settings"}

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
        if self._arrival.value == 1 and not self._preloaded:
            self._preloaded = True
            self.hovered(self.default)
        if self.ui.timeline.tick % _BREEZE_TICKS == 0:
            self._heading.lanterns.nudge()
        self._alone += STEP
        is_unhurried = self.settings.untimed or self.ui.voice.is_heard
        if self._alone > motion.ATTRACT_AFTER and not is_unhurried:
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
