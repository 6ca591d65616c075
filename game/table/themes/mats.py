"""The registries of rugs and boards, and how each kind arrives on the table."""

import math
from collections.abc import Callable
from typing import NamedTuple

from game.engine.easing import clamp
from game.engine.graphics.canvas import Box
from game.rules import Mode
from game.table.cards.pose import centred
from game.table.layout import Layout
from game.text import N_
from game.ui.context import UiContext
from game.ui.theme import GOLD

_ROLL_SLICES, _ROLL_RADIUS, _ROLL_OVERHANG, _ROLL_DARKEST = 9, 0.06, 0.15, 70
_SLICE, _FRINGE = 0.02, 0.08  # shares of the rug's width
_GLINT_WIDTH, _GLINT_ALPHA = 0.3, 0.7  # of the ring of light that crosses a board


class Mat(NamedTuple):
    """One design. Its `sprite` has fields for columns and rows."""

    title: str
    sprite: str


RUGS = {
    "kilim": Mat(N_("Kilim"), "table/rug-{}x{}"),
    "caravan": Mat(N_("Caravan"), "rugs/caravan-{}x{}"),
    "garden": Mat(N_("Cypress Garden"), "rugs/garden-{}x{}"),
    "pomegranate": Mat(N_("Pomegranates"), "rugs/pomegranate-{}x{}"),
    "tiger": Mat(N_("Tiger"), "rugs/tiger-{}x{}"),
    "moons": Mat(N_("Many Moons"), "rugs/moons-{}x{}"),
    "peacock": Mat(N_("Peacock"), "rugs/peacock-{}x{}"),
}
BOARDS = {
    "tiles": Mat(N_("Tiles"), "table/board-{}x{}"),
    "pool": Mat(N_("Lily Pool"), "boards/pool-{}x{}"),
    "spices": Mat(N_("Spice Tray"), "boards/spices-{}x{}"),
    "windows": Mat(N_("Stained Glass"), "boards/windows-{}x{}"),
    "astrolabe": Mat(N_("Astrolabe"), "boards/astrolabe-{}x{}"),
}


class MatKind(NamedTuple):
    """What a game is played on."""

    setting: str  # the field of `Theme` that chooses the design
    designs: dict[str, Mat]
    sizes: tuple[tuple[int, int], ...]  # any other grid stretches the nearest
    reveal: Callable[[UiContext, Layout, str, float], None]  # draws it part-way through arriving
    sound: str

    def sprite(self, design: str, mode: Mode, later: int = 0) -> str:
        """Of this design, or of the one that is `later` places on from it."""
        names = list(self.designs)
        place = names.index(design) if design in names else 0
        mat = self.designs[names[(place + later) % len(names)]]
        size = min(self.sizes, key=lambda size: math.dist(size, (mode.columns, mode.rows)))
        return mat.sprite.format(*size)


def _unroll(ui: UiContext, layout: Layout, sprite: str, done: float) -> None:
    mat = layout.mat
    rug = ui.art.sprite(sprite, mat.width, mat.height)
    flat = round(mat.width * done)
    part: Box = (0, 0, rug.width * flat / mat.width, rug.height)
    ui.canvas.draw(rug, (mat.left, mat.top, flat, mat.height), part=part)
    # The roll is the rest of the rug, in slices shaded round a cylinder.
    radius = mat.height * _ROLL_RADIUS * math.sqrt(1 - done)
    top, height = mat.top - radius * _ROLL_OVERHANG, mat.height + 2 * radius * _ROLL_OVERHANG
    for index in range(_ROLL_SLICES):
        start, end = (-math.cos(math.pi * edge / _ROLL_SLICES) for edge in (index, index + 1))
        facing = math.sin(math.pi * (index + 0.7) / (_ROLL_SLICES + 1))
        light = round(_ROLL_DARKEST + (255 - _ROLL_DARKEST) * facing)
        along = _FRINGE + (done + (_ROLL_SLICES - index) * _SLICE) % (1 - 2 * (_FRINGE + _SLICE))
        left, right = (round(mat.left + flat + edge * radius) for edge in (start, end))
        part, shade = (rug.width * along, 0, rug.width * _SLICE, rug.height), (light, light, light)
        ui.canvas.draw(rug, (left, top, right - left, height), tint=shade, part=part)


def _light_tiles(ui: UiContext, layout: Layout, sprite: str, done: float) -> None:
    mat = layout.mat
    ui.sprite(sprite, mat, alpha=clamp(done * 3))
    if ui.reduced_motion:
        return
    side, ring = layout.cells[0].width, done * (1 + 2 * _GLINT_WIDTH) - _GLINT_WIDTH
    glint = ui.art.light("fx/star", side)
    for cell in layout.cells:
        away = math.dist(cell.center, mat.center) / (mat.width / 2)
        lit = 1 - abs(ring - away) / _GLINT_WIDTH
        ui.canvas.draw(glint, centred(cell.center, side), alpha=lit * _GLINT_ALPHA, tint=GOLD)


RUG = MatKind("rug", RUGS, ((5, 4), (4, 4), (4, 3), (3, 1)), _unroll, "unroll")
BOARD = MatKind("board", BOARDS, ((10, 4), (6, 4)), _light_tiles, "tiles")
