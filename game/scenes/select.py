"""Choosing a mode, from a shelf for each game and one for Haggle."""

import math
from collections.abc import Iterator
from functools import partial

from pygame import Rect

from game.engine.actions import Action
from game.engine.graphics.canvas import WHITE, Colour
from game.engine.tween import Tween
from game.progress import dailies
from game.progress.dailies import DailyDeal
from game.progress.occasion import FreePlay
from game.rules import MODES, Mode
from game.scenes.base.context import Context
from game.scenes.base.daily_ticket import Ticket
from game.scenes.base.levels import why_locked
from game.scenes.base.screen import Screen, Shortcuts
from game.table.games.registry import GAME_SPECS, spec_for
from game.table.preload import preload_table
from game.table.thumbnail import thumbnails_source
from game.text import N_, _
from game.text.large_numbers import short_number
from game.text.titles import english_family, game_title, mode_name, mode_title, shelf_title, shelves
from game.ui import motion, theme
from game.ui.button import Button, icon_button
from game.ui.layout import FILL, At, Box, share
from game.ui.text import LEFT
from game.ui.theme import DIM, GAP, GOLD, HEADING, INK, IVORY, MIST, NOTE, PAD, TAG, TITLE
from game.ui.widgets import Drawing, Label, Panel, Picture, Widget

_SHELVES_A_PAGE = _LEAST_PLACES = 3
_AWNING = 64, 40  # one length of it
_ICONS = 204  # the width of each end of the header
_INSET = 18
_EMBLEM = 0.55  # of its picture
_SMALL_EMBLEM = 72
_UPRIGHT = 1.3  # a mode's picture goes above its words in a place that is narrower than this
_ROOMY = 240  # the width in which a mode's line is set larger
_TITLE, _SHELF = TITLE.sized(theme.DISPLAY), TITLE.sized(theme.HUGE)
_MODE, _FACTS = HEADING.sized(theme.LARGE), TAG.sized(theme.SMALL)


def _places(modes: list[Mode]) -> list[tuple[Mode, ...]]:
    """The modes in each of a shelf's places. On a crowded one, a series' later levels share one."""
    if len(modes) <= _LEAST_PLACES:
        return [(mode,) for mode in modes]
    return list(dict.fromkeys((it,) if it is it.levels[0] else it.levels[1:] for it in modes))


class Select(Screen):
    name = "select"
    spoken_name = N_("Free play")
    dimming = 1.0
    tall_size = 940, 1660

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._shelves, self._gentlest = list(shelves().values()), next(iter(MODES.values()))
        latest = self.store.saves.unfinished()
        suggested = latest.mode if latest and latest.mode.key in MODES else self._gentlest
        if why_locked(self.store, suggested):
            suggested = shelves()[shelf_title(suggested)][0]
        self.default = suggested.key
        self._page = [suggested in shelf for shelf in self._shelves].index(True) // _SHELVES_A_PAGE
        self._today = self.shell.today()
        self._pictures: dict[Mode, Rect] = {}  # of the tables on this page
        self._entered, self._painted = False, Tween(self.ui.timeline)

    def build(self) -> Iterator[Widget]:
        header, room = self.ui.window.pad(PAD, GAP).column(_TITLE.line, FILL)
        places = (room.column if self.is_tall else room.row)(*[FILL] * _SHELVES_A_PAGE, gap=PAD)
        page = self._shelves[self._page * _SHELVES_A_PAGE :][:_SHELVES_A_PAGE]
        self._pictures, most = {}, max(_LEAST_PLACES, *(len(_places(modes)) for modes in page))
        for index, (modes, place) in enumerate(zip(page, places, strict=False)):
            yield from self._shelf(modes, place, most, f"select/awning-{index}")
        yield from self._header(header)
        size = next(iter(self._pictures.values())).size
        self._tables = thumbnails_source(self.context.theme, list(self._pictures), size)
        self.ui.images.preload([self._tables])

    def _header(self, box: Box) -> Iterator[Widget]:
        routes, first, side = self.routes, self._gentlest, theme.SMALL_BUTTON
        left, title, right = box.row(_ICONS, FILL, _ICONS)
        (back, more), (deal, chart, gear) = (
            left.row(side, side, at=At.LEFT),
            right.row(side, side, side),
        )
        yield Label(title, _("Choose your game"), _TITLE)
        yield icon_button("back", back, self.back, _("Back"))
        if len(self._shelves) > _SHELVES_A_PAGE:
            yield icon_button("more-games", more, self._turn, _("More games"), "next")
        pick = partial(routes.choose_deal, first)
        yield icon_button("choose-deal", deal, pick, _("Pick a deal"), "hash")
        yield icon_button("stats", chart, lambda: routes.statistics(first), _("Statistics"))
        yield icon_button("settings", gear, routes.settings, _("Settings"))

    def _shelf(self, modes: list[Mode], box: Box, places: int, awning: str) -> Iterator[Widget]:
        first, side = modes[0], theme.SMALL_BUTTON
        title, tagline = shelf_title(first), _(GAME_SPECS[first.game].tagline)
        if english_family(first):
            tagline = _("{game}, in levels. Win one to open the next.", game=game_title(first.game))
        # Only the sign has a panel: a screenful under the modes is slow to fade without a GPU.
        board, room = box.column(3 * PAD + side + NOTE.line + GAP, FILL)
        _awning, sign, under = board.pad(PAD).column(PAD, side, FILL, gap=0)
        daily, heading, how = sign.row(side, FILL, side)
        yield from (Panel(board), Label(heading, title, _SHELF), Label(under, tagline, NOTE))
        cloth = box.sized(None, _AWNING[1], At.TOP).grid(round(box.units[0] / _AWNING[0]), 1, 0)
        yield from (Picture(length, awning) for length in cloth)
        rooms = (room.row if self.is_tall else room.column)(*[FILL] * places)
        for sharing, place in zip(_places(modes), rooms, strict=False):
            for mode, part in zip(sharing, place.grid(1, len(sharing)), strict=True):
                yield self._mode(mode, part, is_small=len(sharing) > 1)
        if first in dailies.modes(self._today).values():
            ticket = Ticket(self.context, DailyDeal(first, self._today))
            yield icon_button(ticket.name, daily, ticket.play, ticket.about, "calendar")
        show = partial(self.routes.help, first)
        yield icon_button(f"help:{first.key}", how, show, _("How to play"), "help")

    def _mode(self, mode: Mode, box: Box, is_small: bool) -> Button:
        """A small one has its emblem for a picture, and its line in the tooltip."""
        spec, lit, locked = spec_for(mode), mode.key == self.default, why_locked(self.store, mode)
        strong, plain, accent = (INK, INK, INK) if lit else (IVORY, MIST, GOLD)
        if locked:
            strong = plain = accent = DIM
        inside, tint = box.pad(_INSET), DIM if locked else WHITE
        face: list[Widget]
        said = ""  # under its name. The tooltip has the rest
        if is_small:
            emblem, words = inside.row(min(inside.units[1], _SMALL_EMBLEM), FILL, gap=_INSET)
            name, foot = words.column(_MODE.line, _FACTS.line, gap=0)
            face = [Picture(emblem.square(), spec.emblem, tint)] if spec.emblem else []
        else:
            picture, words = inside.row(FILL, FILL, gap=_INSET)
            if box.width < _UPRIGHT * box.height:
                picture, words = inside.column(share(5), share(6))
            name, blurb, foot = words.column(_MODE.line, share(2), FILL, gap=0)
            line = (theme.BODY if words.units[0] > _ROOMY else NOTE).coloured(plain)
            # A mode that isn't a level has no neighbour to explain its lock.
            said = locked if locked and len(mode.levels) == 1 else _(spec.blurb)
            face = [
                *self._picture(mode, picture, tint),
                Label(blurb, said, line, LEFT, at_top=True),
            ]
        begun = self.store.saves.has_unfinished(FreePlay(mode))
        facts = [_("Continue") if begun else _(spec.difficulty)]
        best = self.store.records.top_ten(mode)[:1]
        facts += [_("Best {score}", score=short_number(it.score)) for it in best]
        face += [
            Label(name, mode_name(mode), _MODE.coloured(strong), LEFT),
            Label(foot, " · ".join(filter(None, facts)), _FACTS.coloured(accent), LEFT),
        ]
        if locked:
            face.append(Picture(foot.square(theme.ICON, At.RIGHT), "icons/lock", MIST))
        start = partial(self.routes.play, FreePlay(mode))
        about = "\n".join(it for it in (_(spec.blurb), locked) if it != said).strip()
        return Button(
            mode.key, box, start, primary=lit, content=face, about=about, disabled_reason=locked
        )

    def _picture(self, mode: Mode, box: Box, tint: Colour) -> Iterator[Widget]:
        self._pictures[mode] = box
        yield Drawing(box, partial(self._draw_table, mode, tint), label=mode_title(mode))
        if emblem := spec_for(mode).emblem:
            corner = box.square().scale_by(_EMBLEM).move_to(bottomright=box.bottomright)
            yield Picture(corner, emblem, tint)

    def _draw_table(self, mode: Mode, tint: Colour, box: Rect) -> None:
        """The scene doesn't wait for these: they fade in when they are ready."""
        canvas = self.ui.canvas
        sheet = self.ui.images.get(self._tables) if self._entered else canvas.blank
        if sheet is not canvas.blank:
            self._painted.to(1, *motion.CAPTION)
            if self.ui.images.blocking:  # it was waited for, so it isn't late
                self._painted.jump(1)
            height = sheet.height // len(self._pictures)
            part = (0, list(self._pictures).index(mode) * height, sheet.width, height)
            canvas.draw(sheet, box, alpha=self._painted.shown, tint=tint, part=part)

    def back(self) -> None:
        self.routes.title()

    def enter(self) -> None:
        self._entered = True
        self.hovered(self.default)

    def hovered(self, name: str) -> None:
        if mode := MODES.get(name):
            preload_table(self.ui, self.context.theme, mode)

    def update(self) -> None:
        if self._today != (today := self.shell.today()):
            self._today = today
            self.refresh()

    def shortcuts(self) -> Shortcuts:
        pages = (Action.PAGE_BACK, Action.PAGE_ON) if "more-games" in self.buttons else ()
        return {Action.MENU: "settings", **dict.fromkeys(pages, "more-games")}

    def _turn(self) -> None:
        self._page = (self._page + 1) % math.ceil(len(self._shelves) / _SHELVES_A_PAGE)
        self.refresh()
