"""What Haggle's readouts and shop draw with, in the units of the layout's plan."""

from functools import lru_cache

from pygame import Rect

from game.engine.graphics.canvas import WHITE, Colour
from game.engine.input import Point
from game.rules.haggle import Removal
from game.rules.run import Charm, Effect
from game.table.games.haggle.layout import HaggleLayout
from game.table.layout import whole
from game.table.table import Table
from game.ui.text import CENTRE
from game.ui.theme import (
    EMBER,
    GOLD,
    INK,
    IVORY,
    MIST,
    NUMBER,
    ROSE,
    SMALLEST_TEXT,
    TURQUOISE,
    Style,
)
from game.ui.widgets import Label

COLOURS = {
    Effect.POINTS: TURQUOISE,
    Effect.MULTIPLIER: ROSE,
    Effect.TIMES: EMBER,
    Effect.COINS: GOLD,
    Effect.GROWS: GOLD,
    Effect.FREE: GOLD,
    Effect.VOID: MIST,
}
PLUM = (74, 40, 104)
CHARM_SIZE = 0.72  # of its mount


def part(box: Rect, x: float, y: float, width: float, height: float) -> Rect:
    """A part of a box, in shares of its sides."""
    left, top = box.left + x * box.width, box.top + y * box.height
    return whole(left, top, width * box.width, height * box.height)


def square(at: Point, side: float) -> Rect:
    return whole(at[0] - side / 2, at[1] - side / 2, side, side)


def charm_sprites(charm: Charm) -> tuple[tuple[str, float], ...]:
    """From back to front, each with its share of the whole."""
    return (f"haggle/mount-{charm.rarity.value}", 1.0), (f"charms/{charm.name}", CHARM_SIZE)


class RunPainter:
    """Sizes follow the layout, which in a tall window is larger than the design unit."""

    def __init__(self, table: Table) -> None:
        self._table, self.ui = table, table.ui
        self._label = lru_cache(128)(_label)

    @property
    def layout(self) -> HaggleLayout:
        layout = self._table.layout
        assert isinstance(layout, HaggleLayout)
        return layout

    def px(self, units: float) -> int:
        return round(units * self.layout.scale)

    def sized(self, style: Style, size: float) -> Style:
        return style.sized(max(SMALLEST_TEXT, round(size * self.layout.scale / self.ui.unit)))

    def write(
        self,
        box: Rect,
        text: str,
        style: Style,
        size: float,
        align: float = CENTRE,
        top: bool = False,
    ) -> None:
        """Wrapped into a box, and made smaller if it must be."""
        self._label(tuple(box), text, self.sized(style, size), align, top, self.ui.unit).draw(
            self.ui
        )

    def figure(self, at: Point, text: str, style: Style, width: float, swell: float = 0.0) -> None:
        """One line that can swell about its middle."""
        image = self.ui.text.image(text, self.ui.text.narrowed(text, style, width))
        wide, tall = image.width * (1 + swell), image.height * (1 + swell)
        self.ui.canvas.draw(
            image, (round(at[0] - wide / 2), round(at[1] - tall * 0.52), wide, tall)
        )

    def tag(self, at: Point, text: str, colour: Colour, size: float, icon: str = "") -> None:
        """Figures on a label, dark on a bright one and bright on a dark."""
        ink = INK if sum(colour) > 380 else IVORY
        ui, style = self.ui, self.sized(NUMBER.coloured(ink), size)
        height = self.px(size * 1.25)
        side = round(height * 0.72) if icon else 0
        width = ui.text.width(text, style) + side + (height // 2 if text else 0)
        box = Rect(0, 0, max(width, height), height)
        box.center = round(at[0]), round(at[1])
        image = ui.art.sprite("haggle/tag", 3 * height, height)
        cap = height // 2
        pieces = (
            ((0, 0, cap, image.height), (box.left, box.top, cap, height)),
            (
                (height, 0, height, image.height),
                (box.left + cap, box.top, box.width - 2 * cap, height),
            ),
            ((image.width - cap, 0, cap, image.height), (box.right - cap, box.top, cap, height)),
        )
        for piece, place in pieces:
            ui.canvas.draw(image, place, tint=colour, part=piece)
        ui.text.draw(text, style, (box.centerx + side / 2, box.centery))
        if icon:
            x = box.left + height / 5 + side / 2 if text else box.centerx
            tint = ink if icon.startswith("icons/") else WHITE
            ui.sprite(icon, square((x, box.centery), side), tint=tint)

    def middle(self, removal: Removal) -> Point:
        """Where its cards meet, moved in from the board's edge to leave room for figures."""
        layout = self.layout
        first, last = layout.cells[removal.cells[0]], layout.cells[removal.cells[-1]]
        room = Rect(0, 0, self.px(560), self.px(260)).move_to(center=first.union(last).center)
        return room.clamp(layout.mat).center

    def charm(
        self, charm: Charm, box: Rect, sharp: int = 0, angle: float = 0.0, tint: Colour = WHITE
    ) -> None:
        """On its mount. One that is moving is scaled from the size `sharp`."""
        for sprite, share in charm_sprites(charm):
            side = round((sharp or box.width) * share)
            image = self.ui.art.sprite(sprite, side, side)
            self.ui.canvas.draw(image, square(box.center, box.width * share), angle, tint=tint)


def _label(
    box: tuple[int, ...], text: str, style: Style, align: float, top: bool, unit: float
) -> Label:
    return Label(Rect(box), text, style, align, top)
