"""The registries of rugs and boards, and how each kind arrives on the table."""

import math
from collections.abc import Callable
from typing import NamedTuple

from game.engine.easing import clamp
from game.engine.graphics.canvas import Box
from game.rules import Mode
from game.table.layout import Layout
from game.text import N_
from game.ui.context import UiContext
from game.ui.theme import GOLD

_ROLL_SLICES = 9


class Mat(NamedTuple):
    """One design. If it is drawn in several sizes, `sprite` has fields for columns and rows."""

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
    "tiles": Mat(N_("Tiles"), "table/board"),
    "pool": Mat(N_("Lily Pool"), "boards/pool"),
    "spices": Mat(N_("Spice Tray"), "boards/spices"),
    "windows": Mat(N_("Stained Glass"), "boards/windows"),
    "astrolabe": Mat(N_("Astrolabe"), "boards/astrolabe"),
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
    radius = mat.height * 0.06 * math.sqrt(1 - done)
    source = rug.width * 0.02
    for index in range(_ROLL_SLICES):
        start, end = (-math.cos(math.pi * edge / _ROLL_SLICES) for edge in (index, index + 1))
        light = round(70 + 185 * math.sin(math.pi * (index + 0.7) / (_ROLL_SLICES + 1)))
        x = (rug.width * done + (_ROLL_SLICES - index) * source) % (rug.width * 0.8)
        left = round(mat.left + flat + start * radius)
        width = round(mat.left + flat + end * radius) - left
        box = (left, mat.top - radius * 0.15, width, mat.height + radius * 0.3)
        part = (x + rug.width * 0.08, 0, source, rug.height)
        ui.canvas.draw(rug, box, tint=(light, light, light), part=part)


def _light_tiles(ui: UiContext, layout: Layout, sprite: str, done: float) -> None:
    mat = layout.mat
    ui.sprite(sprite, mat, alpha=clamp(done * 3))
    if ui.reduced_motion:
        return
    side = layout.cells[0].width
    glint = ui.art.light("fx/star", side)
    for cell in layout.cells:
        away = math.dist(cell.center, mat.center) / (mat.width / 2)
        lit = 1 - abs(done * 1.6 - 0.3 - away) / 0.3
        box = (cell.left, cell.centery - side // 2, side, side)
        ui.canvas.draw(glint, box, alpha=lit * 0.7, tint=GOLD)


RUG = MatKind("rug", RUGS, ((5, 4), (4, 4), (4, 3)), _unroll, "unroll")
BOARD = MatKind("board", BOARDS, ((10, 4),), _light_tiles, "tiles")
