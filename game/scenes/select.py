"""Choosing a mode, from a shelf for each game and one for each series of levels."""

import math
from collections import defaultdict
from collections.abc import Iterator
from functools import partial

from pygame import Rect

from game.engine.graphics.canvas import WHITE, Colour
from game.progress import dailies
from game.progress.dailies import DailyDeal
from game.progress.occasion import FreePlay
from game.rules import MODES, Mode
from game.scenes.base.context import Context
from game.scenes.base.daily_ticket import Ticket
from game.scenes.base.haggle_banner import why_locked
from game.scenes.base.screen import Screen
from game.table.games import GAME_SPECS, game_title, mode_name, modes_by_game, spec_for
from game.table.preload import preload_table
from game.table.thumbnail import thumbnail_source
from game.text import _
from game.ui.button import Button, framed, quiet
from game.ui.layout import FILL, At, Box
from game.ui.text import LEFT, RIGHT
from game.ui.theme import (
    DIM,
    DISPLAY,
    GAP,
    GOLD,
    HEADING,
    HUGE,
    INK,
    IVORY,
    LARGE,
    MIST,
    NOTE,
    PAD,
    SMALL_BUTTON,
    TAG,
    TIGHT,
    TITLE,
    TURQUOISE,
)
from game.ui.widgets import Drawing, Label, Panel, Picture, Widget

_SHELVES_A_PAGE = _LEAST_PLACES = 3
_AWNING = 64, 40  # one length of it
_PICTURE_ASPECT = 1.15
_TITLE, _SHELF, _MODE = TITLE.sized(DISPLAY), TITLE.sized(HUGE), HEADING.sized(LARGE)


def _shelves() -> list[list[Mode]]:
    shelves = defaultdict(list)
    for game, modes in modes_by_game().items():
        for mode in modes:
            shelves[game, mode.format.series].append(mode)
    return list(shelves.values())


class Select(Screen):
    name = "select"
    dimming = 1.0
    tall_size = 940, 1660

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._shelves, self._gentlest = _shelves(), next(iter(MODES.values()))
        latest = self.store.saves.unfinished()
        suggested = (
            latest.mode if latest and not why_locked(self.store, latest.mode) else self._gentlest
        )
        self.default = suggested.key
        self._page = [suggested in shelf for shelf in self._shelves].index(True) // _SHELVES_A_PAGE
        self._today = self.shell.today()

    def build(self) -> Iterator[Widget]:
        header, room = self.ui.window.pad(PAD, GAP).column(_TITLE.line, FILL)
        places = (room.column if self.is_tall else room.row)(*[FILL] * _SHELVES_A_PAGE, gap=PAD)
        page = self._shelves[self._page * _SHELVES_A_PAGE :]
        for index, (modes, place) in enumerate(zip(page, places, strict=False)):
            yield from self._shelf(modes, place, f"select/awning-{index}")
        yield from self._header(header)

    def _header(self, box: Box) -> Iterator[Widget]:
        routes, first = self.routes, self._gentlest
        left = [("back", _("Back"), "back", self.back)]
        if len(self._shelves) > _SHELVES_A_PAGE:
            left.append(("more-games", _("More games"), "next", self._turn))
        right = [
            ("choose-deal", _("Pick a deal"), "hash", lambda: routes.choose_deal(first)),
            ("stats", _("Statistics"), "stats", lambda: routes.statistics(first)),
            ("settings", _("Settings"), "settings", routes.settings),
        ]
        yield Label(box.pad((SMALL_BUTTON + GAP) * len(right), 0), _("Choose your game"), _TITLE)
        for icons, at in ((left, At.LEFT), (right, At.RIGHT)):
            places = box.row(*[SMALL_BUTTON] * len(icons), at=at)
            for (name, label, icon, action), place in zip(icons, places, strict=True):
                yield Button(name, place.square(), action, label, icon, skin=quiet, icon_only=True)

    def _shelf(self, modes: list[Mode], box: Box, awning: str) -> Iterator[Widget]:
        first = modes[0]
        title, tagline = game_title(first.game), _(GAME_SPECS[first.game].tagline)
        if first.format.series:
            title, tagline = (
                mode_name(first),
                _("{game}, in levels. Win one to open the next.", game=title),
            )
        yield Panel(box)
        lengths = round(box.units[0] / _AWNING[0])
        for length in box.sized(height=_AWNING[1], at=At.TOP).grid(lengths, 1, 0):
            yield Picture(length, awning)
        _top, sign, under, room = box.pad(PAD).column(PAD, SMALL_BUTTON, NOTE.line, FILL, gap=TIGHT)
        daily, heading, how = sign.row(SMALL_BUTTON, FILL, SMALL_BUTTON)
        yield Label(heading, title, _SHELF)
        yield Label(under, tagline, NOTE)
        cells = [FILL] * max(len(modes), _LEAST_PLACES)
        yield from map(self._mode, modes, room.row(*cells) if self.is_tall else room.column(*cells))
        if first in dailies.modes(self._today).values():
            ticket = Ticket(self.context, DailyDeal(first, self._today))
            icon = "check" if ticket.won else "calendar"
            yield Button(
                ticket.name, daily, ticket.play, ticket.about, icon, skin=quiet, icon_only=True
            )
        show = partial(self.routes.help, first)
        yield Button(
            f"help:{first.key}", how, show, _("How to play"), "help", skin=quiet, icon_only=True
        )

    def _mode(self, mode: Mode, box: Box) -> Button:
        spec, lit, locked = spec_for(mode), mode.key == self.default, why_locked(self.store, mode)
        strong, plain, accent = (INK,) * 3 if lit else (DIM,) * 3 if locked else (IVORY, MIST, GOLD)
        inside = box.pad(GAP + TIGHT)
        picture, words = (inside.column if box.units[0] < 1.3 * box.units[1] else inside.row)(
            FILL, FILL, gap=GAP
        )
        name, blurb, foot = words.column(_MODE.line, FILL, TAG.line, gap=0)
        tag, record = foot.row(FILL, FILL, gap=0)
        content: list[Widget] = [
            Drawing(picture, partial(self._draw_table, mode, DIM if locked else WHITE)),
            Label(name, mode_name(mode), _MODE.coloured(strong), LEFT),
            Label(blurb, _(spec.blurb), NOTE.coloured(plain), LEFT, at_top=True),
            Label(tag, _(spec.difficulty), TAG.coloured(accent), LEFT),
        ]
        if spec.emblem:
            emblem = picture.scale_by(0.5).square().move_to(bottomright=picture.bottomright)
            content.append(Picture(emblem, spec.emblem, DIM if locked else WHITE))
        if locked:
            content.append(Picture(record.square(at=At.RIGHT), "icons/lock", MIST))
        elif best := self.store.records.top_ten(mode):
            content.append(
                Label(record, _("Best {score}", score=best[0].score), TAG.coloured(strong), RIGHT)
            )
        if self.store.saves.has_unfinished(FreePlay(mode)):
            badge = picture.sized(height=TAG.line + TIGHT, at=At.BOTTOM_LEFT)
            content += [
                Panel(badge, small=True),
                Label(badge, _("Continue"), TAG.coloured(TURQUOISE)),
            ]
        start, skin = partial(self.routes.play, FreePlay(mode)), framed if lit else quiet
        return Button(
            mode.key,
            box,
            start,
            primary=lit,
            skin=skin,
            content=content,
            about=locked,
            disabled_reason=locked,
        )

    def _draw_table(self, mode: Mode, tint: Colour, box: Rect) -> None:
        source = thumbnail_source(self.context.theme, mode, box.size)
        self.ui.canvas.draw(self.ui.images.get(source), box, tint=tint)

    def back(self) -> None:
        self.routes.title()

    def enter(self) -> None:
        self.hovered(self.default)

    def hovered(self, name: str) -> None:
        if mode := MODES.get(name):
            preload_table(self.ui, self.context.theme, mode)

    def update(self) -> None:
        if self._today != (today := self.shell.today()):
            self._today = today
            self.refresh()

    def _turn(self) -> None:
        self._page = (self._page + 1) % math.ceil(len(self._shelves) / _SHELVES_A_PAGE)
        self.refresh()
