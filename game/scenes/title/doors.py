"""The title's doors. Each has a sign, and a sprite at rest and lit."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from game.engine.tween import Tween
from game.progress import journey, traders
from game.progress.journey import Earned
from game.progress.occasion import FreePlay
from game.scenes.base.context import Context
from game.scenes.base.levels import current_level
from game.text import _
from game.text.results import star_count
from game.text.titles import mode_name, shelf_title
from game.ui.art import light_source, sprite_source
from game.ui.button import Button
from game.ui.context import UiContext
from game.ui.layout import FILL, At, Box
from game.ui.theme import EMBER, GAP, GOLD, HEADING, INK, IVORY, NOTE, TIGHT
from game.ui.widgets import Label

SIGN_HEIGHT = 92
ASPECT = 340 / 440  # of the sprites
_SPILL = 1.8  # the light round a door, to its width


class Door(NamedTuple):
    name: str  # of its target, and of its sprites
    title: str
    note: str
    enter: Callable[[], None]


def doors(context: Context, earned: Earned) -> list[Door]:
    routes, run = context.routes, FreePlay(current_level(context.store))
    stall, stars = journey.current_stall(earned), journey.total_stars(earned)
    reached = star_count(stars) if stars else _("Light up the bazaar")
    begun = context.store.saves.has_unfinished(run)
    ahead = _("Outwit nine merchants") if run.mode is traders.APPRENTICE else mode_name(run.mode)
    haggling = _("In progress") if begun else ahead
    return [
        Door("journey", _("Journey"), reached if stall else _("Every star won"), routes.journey),
        Door("puzzles", _("Puzzles"), _("Find the right move"), routes.next_puzzle),
        Door("haggle", shelf_title(run.mode), haggling, partial(routes.play, run)),
        Door("play", _("Free play"), _("Any game"), routes.select),
    ]


def sign(door: Door, box: Box, lit: bool) -> Button:
    upper, lower = box.pad(GAP, 0).column(HEADING.line - TIGHT, NOTE.line - TIGHT, gap=0)
    title = Label(upper, door.title, HEADING.coloured(INK if lit else IVORY))
    note = Label(lower, door.note, NOTE.coloured(INK if lit else GOLD))
    return Button(door.name, box, door.enter, primary=lit, content=[title, note])


class Doorway:
    """A door in its place. `shown` fades it in, so that its sign needn't wait for it."""

    def __init__(self, door: Door, place: Box, lit: bool, shown: Tween) -> None:
        above, below = place.column(FILL, SIGN_HEIGHT, gap=0)
        self._art, self._shown = above.shaped(ASPECT, At.BOTTOM), shown
        self._sign = sign(door, below.sized(self._art.units[0]), lit)
        self.button = replace(self._sign, rect=self._art.union(self._sign.rect), skin=self._draw)
        self._light = self._art.square().scale_by(_SPILL)
        self.sources = (
            sprite_source(f"doors/{door.name}", *self._art.size),
            sprite_source(f"doors/{door.name}-lit", *self._art.size),
            light_source("fx/glow", self._light.width),
        )

    def _draw(self, ui: UiContext, button: Button) -> None:
        (at_rest, lit, light), shown, glow = self.sources, self._shown.shown, abs(button.glow)
        if shown and glow:
            ui.canvas.draw(ui.images.get(light), self._light, alpha=glow, tint=EMBER)
        if shown and shown * glow < 1:
            ui.canvas.draw(ui.images.get(at_rest), self._art, alpha=shown)
        if shown and glow:
            ui.canvas.draw(ui.images.get(lit), self._art, alpha=shown * glow)
        self._sign.hover = button.hover
        self._sign.draw(ui)
