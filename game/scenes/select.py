"""Choosing a game and a mode."""

import math
from collections.abc import Iterator
from functools import partial

from pygame import Rect

from game.progress import dailies
from game.progress.dailies import DailyDeal
from game.progress.occasion import FreePlay
from game.rules import GAMES, MODES, Mode
from game.scenes.base.context import Context
from game.scenes.base.haggle_banner import banner_modes, haggle_banner
from game.scenes.base.screen import Screen
from game.table.games import GAME_SPECS, game_title, mode_name, modes_by_game, spec_for
from game.table.preload import preload_table
from game.table.thumbnail import thumbnail_source
from game.text import _, ngettext
from game.ui.button import Button
from game.ui.text import LEFT, RIGHT
from game.ui.theme import BUTTON, GOLD, HEADING, INK, IVORY, MIST, NOTE, TAG, TITLE, TURQUOISE
from game.ui.widgets import Drawing, Label, Panel, Picture, Widget

_GAMES_A_PAGE = 2
_PANEL, _INNER = 684, 612
_HEADING, _ROW, _LEAST_PICTURE = 120, 106, 110


class Select(Screen):
    name = "select"
    dimming = 1.0
    tall_size = 720, 1540

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._gentlest = next(iter(MODES.values()))
        latest = self.store.saves.unfinished()
        self._suggested = latest.mode if latest else self._gentlest
        self.default = self._suggested.key
        self._page = list(GAMES).index(self._suggested.game) // _GAMES_A_PAGE
        self._today = self.shell.today()

    def build(self) -> Iterator[Widget]:
        games = list(modes_by_game().items())[self._page * _GAMES_A_PAGE :][:_GAMES_A_PAGE]
        for index, (game, modes) in enumerate(games):
            across = 732 + (index - len(games) / 2) * (_PANEL + 24)
            place = (378, -30 + index * 524, 514) if self.is_tall else (across, 108, 736)
            yield from self._game(game, [m for m in modes if m not in banner_modes()], *place)
        banner_top = 1016 if self.is_tall else 848
        yield from haggle_banner(self.context, banner_top, self._suggested, self.is_tall)
        yield from self._header()

    def _header(self) -> Iterator[Widget]:
        box, routes, first = self.box, self.routes, self._gentlest
        left, right, y = (378, 1062, -124) if self.is_tall else (24, 1416, 16)
        yield Button("back", box(left, y + 8, 150, 68), self.back, _("Back"), "back")
        if len(GAMES) > _GAMES_A_PAGE:
            yield Button("more-games", box(left + 158, y + 8, 68, 68), self._turn, icon="next")
        title = box(378, y - 96, 684, 84) if self.is_tall else box(470, y, 500, 84)
        yield Label(title, _("Choose your game"), TITLE.sized(56))
        for index, (name, label, icon, action) in enumerate(
            (
                ("choose-deal", _("Pick a deal"), "hash", lambda: routes.choose_deal(first)),
                ("stats", _("Statistics"), "stats", lambda: routes.statistics(first)),
                ("settings", _("Settings"), "settings", routes.settings),
            )
        ):
            place = box(right - 440 + index * 149, y, 142, 84)
            yield Button(name, place, action, label.upper(), icon)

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
        self._page = (self._page + 1) % math.ceil(len(GAMES) / _GAMES_A_PAGE)
        self.refresh()

    def _game(
        self, game: str, modes: list[Mode], left: float, top: float, height: float
    ) -> Iterator[Widget]:
        box, x, daily_top = self.box, left + 36, top + height - 98
        row = min(_ROW, (daily_top - top - _HEADING) / len(modes))
        rows_top = daily_top - row * len(modes)
        yield Panel(box(left, top, _PANEL, height))
        yield Label(box(x, top + 16, _INNER, 66), game_title(game), TITLE.sized(54))
        yield Label(box(x, top + 80, _INNER, 32), _(GAME_SPECS[game].tagline), NOTE)
        if (spare := rows_top - top - _HEADING - 16) >= _LEAST_PICTURE:
            picture = box(x, top + _HEADING, _INNER, spare)
            yield Drawing(picture, partial(self._draw_thumbnail, modes[0]))
        for index, mode in enumerate(modes):
            yield from self._mode(mode, x, rows_top + index * row, row - 8)
        if modes[0].key in dailies.series(modes[0]).keys:
            yield self._daily(modes[0], x, daily_top)

    def _draw_thumbnail(self, mode: Mode, box: Rect) -> None:
        source = thumbnail_source(self.context.theme, mode, box.size)
        self.ui.canvas.draw(self.ui.images.get(source), box)

    def _mode(self, mode: Mode, x: float, y: float, height: float) -> Iterator[Widget]:
        box, spec, lit = self.box, spec_for(mode), mode is self._suggested
        strong, plain, accent = (INK, INK, INK) if lit else (IVORY, MIST, GOLD)
        upper, lower = y + height * 0.34, y + height * 0.73  # the middles of its two lines
        tag = _(spec.difficulty)
        if self.store.saves.has_unfinished(FreePlay(mode)):
            tag, accent = _("Continue"), INK if lit else TURQUOISE
        name = mode_name(mode)
        content: list[Widget] = [
            Label(box(x + 24, upper - 22, 200, 44), name, HEADING.coloured(strong), LEFT),
            Label(box(x + 24, lower - 14, 496, 28), _(spec.blurb), NOTE.coloured(plain), LEFT),
            Label(box(x + 400, upper - 14, 120, 28), tag.upper(), TAG.coloured(accent), RIGHT),
        ]
        if best := self.store.records.top_ten(mode):
            record = _("Best {score}", score=best[0].score).upper()
            content += [
                Picture(box(x + 232, upper - 12, 24, 24), "icons/crown", strong),
                Label(box(x + 262, upper - 14, 136, 28), record, TAG.coloured(strong), LEFT),
            ]
        start = partial(self.routes.play, FreePlay(mode))
        yield Button(mode.key, box(x, y, 540, height), start, primary=lit, content=content)
        how = partial(self.routes.help, mode)
        yield Button(f"help:{mode.key}", box(x + 548, y, 64, height), how, icon="help")

    def _daily(self, mode: Mode, x: float, y: float) -> Widget:
        box, today = self.box, self._today
        streak, done = self.store.records.daily_streak(mode, today)
        status = ngettext("Streak: {count} day", "Streak: {count} days", streak)
        if self.store.saves.has_unfinished(DailyDeal(mode, today)):
            status = _("In progress")
        elif not streak:
            status = _("Start a streak")
        content: list[Widget] = [
            Picture(box(x + 24, y + 21, 34, 34), "icons/check" if done else "icons/calendar", GOLD),
            Label(box(x + 72, y + 8, 320, 60), _("Daily deal · {day}", day=today), BUTTON, LEFT),
            Label(box(x + 394, y + 8, 160, 60), status, NOTE, RIGHT),
            Picture(box(x + 560, y + 23, 30, 30), "icons/flame", GOLD if streak else MIST),
        ]
        start = partial(self.routes.play, DailyDeal(mode, today))
        return Button(
            f"daily/{dailies.series(mode).id}", box(x, y, _INNER, 76), start, content=content
        )
