"""Choosing a game and a mode."""

from collections.abc import Iterator
from functools import partial

from game.rules import GAMES, MODES, Mode, find_mode
from game.scenes.base.context import Page
from game.scenes.base.words import BLURBS, TAGLINES, counted
from game.table.thumbnail import draw_table_picture
from game.ui.text import LEFT, RIGHT
from game.ui.theme import BUTTON, GOLD, HEADING, INK, IVORY, MIST, NOTE, TAG, TITLE, TURQUOISE
from game.ui.widgets import Button, Drawing, Label, Panel, Picture, Widget

_PANEL, _INNER = 684, 612


class Select(Page):
    name = "select"
    default = "carpet/classic"
    dusk = 1.0

    def build(self) -> Iterator[Widget]:
        box, routes = self.box, self.routes
        first = MODES[self.default]
        yield Button("back", box(24, 24, 170, 68), self.back, "Back", "back")
        yield Label(box(440, 16, 560, 84), "Choose your game", TITLE)
        for index, (name, label, icon, action) in enumerate(
            (
                ("choose-deal", "PICK A DEAL", "hash", lambda: routes.choose_deal(first)),
                ("stats", "STATISTICS", "stats", lambda: routes.statistics(first)),
                ("settings", "SETTINGS", "settings", routes.settings),
            )
        ):
            yield Button(
                name, box(1040 + index * 128, 16, 120, 84), action, label, icon, stacked=True
            )
        for index, game in enumerate(GAMES):
            yield from self._game(game, 24 + index * (_PANEL + 24))

    def back(self) -> None:
        self.routes.title()

    def _game(self, game: str, left: float) -> Iterator[Widget]:
        box, x, classic = self.box, left + 36, find_mode(game)
        yield Panel(box(left, 114, _PANEL, 902))
        yield Label(box(x, 132, _INNER, 66), GAMES[game], TITLE.sized(54))
        yield Label(box(x, 198, _INNER, 32), TAGLINES[game], NOTE)
        picture = partial(draw_table_picture, self.ui, self.context.deck, classic)
        yield Drawing(box(x, 242, _INNER, 258), picture)
        modes = [MODES[key] for key in BLURBS if MODES[key].game == game]
        for row, mode in enumerate(modes):
            yield from self._mode(mode, x, 516 + row * 128)
        yield self._daily(classic, x, 904)

    def _mode(self, mode: Mode, x: float, y: float) -> Iterator[Widget]:
        box, blurb = self.box, BLURBS[mode.key]
        lit = blurb.featured
        strong, plain, accent = (INK, INK, INK) if lit else (IVORY, MIST, GOLD)
        best = self.store.results.top_ten(mode)
        record = f"BEST {best[0].score:,}" if best else "NO BEST YET"
        content: list[Widget] = [
            Label(box(x + 24, y + 10, 230, 52), mode.name.title(), HEADING.coloured(strong), LEFT),
            Label(box(x + 24, y + 66, 380, 34), blurb.line, NOTE.coloured(plain), LEFT),
            Label(
                box(x + 396, y + 22, 120, 30), blurb.difficulty.upper(), TAG.coloured(accent), RIGHT
            ),
            Label(box(x + 406, y + 68, 110, 30), record, TAG.coloured(strong), RIGHT),
        ]
        if self.store.saves.unfinished(mode, daily=False):
            colour = INK if lit else TURQUOISE
            content += [
                Picture(box(x + 262, y + 27, 20, 20), "icons/play", colour),
                Label(box(x + 288, y + 22, 106, 30), "CONTINUE", TAG.coloured(colour), LEFT),
            ]
        start = partial(self.routes.start, mode)
        yield Button(mode.key, box(x, y, 540, 118), start, primary=lit, content=content)
        how = partial(self.routes.help, mode)
        yield Button(f"help:{mode.key}", box(x + 548, y, 64, 118), how, icon="help")

    def _daily(self, mode: Mode, x: float, y: float) -> Widget:
        box, today = self.box, self.shell.today()
        streak, done = self.store.results.daily_streak(mode, today)
        status = f"Streak: {counted(streak, 'day')}" if streak else "Start a streak"
        if (game := self.store.saves.unfinished(mode, daily=True)) and game.daily == today:
            status = "In progress"
        content: list[Widget] = [
            Picture(box(x + 24, y + 21, 34, 34), "icons/check" if done else "icons/calendar", GOLD),
            Label(
                box(x + 72, y + 8, 320, 60), f"Daily deal · {today.day} {today:%b}", BUTTON, LEFT
            ),
            Label(box(x + 394, y + 8, 160, 60), status, NOTE, RIGHT),
            Picture(box(x + 560, y + 23, 30, 30), "icons/flame", GOLD if streak else MIST),
        ]
        start = partial(self.routes.daily, mode)
        return Button(f"daily:{mode.game}", box(x, y, _INNER, 76), start, content=content)
