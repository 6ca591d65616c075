"""The rows that the settings page is made of."""

from dataclasses import dataclass

from pygame import Rect

from game.ui.button import Button
from game.ui.context import UiContext
from game.ui.theme import GOLD, SHADE
from game.ui.widgets import Widget

_SWITCH = (96, 48)


@dataclass
class Switch(Button):
    """A whole row, with a switch at its end. It is `primary` when it is on."""

    def draw(self, ui: UiContext) -> None:
        ui.canvas.fill(self.rect, SHADE, max(0, self.hover) * 0.6)
        for widget in self.content:
            widget.draw(ui)
        box = Rect(0, 0, *map(ui.px, _SWITCH)).move_to(midright=self.rect.midright)
        ui.sprite("ui/switch-on" if self.primary else "ui/switch-off", box)


@dataclass
class Level(Widget):
    """Bars that rise from left to right, some of them lit."""

    rect: Rect
    lit: int
    count: int

    def draw(self, ui: UiContext) -> None:
        step = self.rect.width / self.count
        for index in range(self.count):
            height = round(self.rect.height * (index + 3) / (self.count + 2))
            left = round(self.rect.left + (index + 0.15) * step)
            bar = (left, self.rect.bottom - height, round(step * 0.7), height)
            ui.canvas.fill(bar, GOLD if index < self.lit else SHADE)
