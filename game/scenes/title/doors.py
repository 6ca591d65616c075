"""The title's doors. Each has two sprites, and a sign."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from game.engine.graphics.rasteriser import ImageSource
from game.engine.tween import Tween
from game.progress import journey
from game.progress.journey import Earned
from game.progress.occasion import FreePlay
from game.scenes.base.context import Context
from game.scenes.base.haggle_banner import current_level
from game.table.games import mode_name, spec_for
from game.text import _, ngettext
from game.ui.art import light_source, sprite_source
from game.ui.button import Button
from game.ui.context import UiContext
from game.ui.layout import FILL, At, Box
from game.ui.theme import (
    BUTTON_HEIGHT,
    EMBER,
    GAP,
    GOLD,
    HEADING,
    INK,
    IVORY,
    MARGIN,
    NOTE,
    PAD,
    TIGHT,
)
from game.ui.widgets import Label, Widget

_ASPECT = 340 / 440  # of the sprites
_SIGN = BUTTON_HEIGHT + GAP


class Door(NamedTuple):
    name: str  # of its target, and of its sprites
    title: str
    note: str
    about: str
    enter: Callable[[], None]


def doors(context: Context, earned: Earned) -> list[Door]:
    routes, store = context.routes, context.store
    stall, stars = journey.current_stall(earned), journey.total_stars(earned)
    progress = (
        _("Light up the bazaar") if not stars else stall.name if stall else _("Every star won")
    )
    about = _("Play your way from stall to stall, one new idea at a time.")
    if stars:
        about = ngettext(
            "You have won {count} star on the Journey.",
            "You have won {count} stars on the Journey.",
            stars,
        )
    run = FreePlay(current_level(store))
    first = run.mode.levels[0]
    state = _("In progress") if store.saves.has_unfinished(run) else _("New run")
    return [
        Door("journey", _("Journey"), progress, about, routes.journey),
        Door(
            "haggle",
            mode_name(run.mode),
            state,
            _(spec_for(first).blurb),
            partial(routes.play, run),
        ),
        Door(
            "play",
            _("Free play"),
            _("Any game"),
            _("Choose a game, and play as many deals as you like."),
            routes.select,
        ),
    ]


def two_lines(box: Box, title: str, note: str, lit: bool) -> list[Widget]:
    upper, lower = box.pad(PAD, TIGHT).column(HEADING.line - TIGHT, NOTE.line - TIGHT, gap=0)
    return [
        Label(upper, title, HEADING.coloured(INK if lit else IVORY)),
        Label(lower, note, NOTE.coloured(INK if lit else GOLD)),
    ]


class Doorway:
    """A door in its place. `shown` fades it in, so that its sign needn't wait for it."""

    def __init__(self, door: Door, place: Box, lit: bool, shown: Tween) -> None:
        above, sign = place.column(FILL, _SIGN, gap=0)
        self._name, self._shown, self._art = door.name, shown, above.shaped(_ASPECT, At.BOTTOM)
        self._sign = sign.sized(self._art.units[0])
        content = two_lines(self._sign, door.title, door.note, lit)
        self.button = Button(
            door.name,
            self._art.union(self._sign),
            door.enter,
            primary=lit,
            skin=self._draw,
            content=content,
            about=door.about,
        )

    def sources(self) -> list[ImageSource]:
        """At rest, lit, and the light round it."""
        both = (sprite_source(f"doors/{self._name}{end}", *self._art.size) for end in ("", "-lit"))
        return [*both, light_source("fx/glow", self._art.height)]

    def _draw(self, ui: UiContext, button: Button) -> None:
        (plain, lit, light), art, glow = self.sources(), self._art, abs(button.glow)
        if shown := self._shown.shown:
            if glow:
                ui.canvas.draw(
                    ui.images.get(light), art.square().scale_by(2), alpha=glow, tint=EMBER
                )
            ui.canvas.draw(ui.images.get(plain), art, alpha=shown)
            if glow:
                ui.canvas.draw(ui.images.get(lit), art, alpha=shown * glow)
        ui.frame("ui/button-primary" if button.primary else "ui/plaque", self._sign)
        if glow:
            ui.frame(
                "ui/button-primary-hover" if button.primary else "ui/button-hover",
                self._sign,
                alpha=glow,
            )
        button.draw_face(ui)


def door_places(room: Box, count: int, rows: int) -> Iterator[Box]:
    """All of one size, on the ground, with any short row on top."""
    across = -(-count // rows)
    cell = room.grid(across, rows, MARGIN)[0].column(FILL, _SIGN, gap=0)[0].shaped(_ASPECT)
    width, height = cell.units
    lines = room.column(*[height + _SIGN] * rows, gap=MARGIN, at=At.BOTTOM)
    for row, line in enumerate(lines):
        yield from line.row(*[width] * ((count + row) // rows), gap=MARGIN)
