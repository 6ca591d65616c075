"""The widgets that screens are built from."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Protocol

from pygame import Rect

from game.engine.graphics.canvas import WHITE, Colour
from game.ui.context import UiContext
from game.ui.text import CENTRE
from game.ui.theme import BODY, BUTTON, DIM, GOLD, INK, IVORY, TAG, Style


class Widget(Protocol):
    rect: Rect

    def draw(self, ui: UiContext) -> None: ...


@dataclass
class Label:
    """Text wrapped into its box."""

    rect: Rect
    text: str
    style: Style = BODY
    align: float = CENTRE
    at_top: bool = False
    _fitted: tuple[list[str], Style] | None = field(default=None, init=False)

    def fitted(self, ui: UiContext) -> tuple[list[str], Style]:
        self._fitted = self._fitted or ui.text.fit(self.text, self.style, self.rect)
        return self._fitted

    def draw(self, ui: UiContext) -> None:
        lines, style = self.fitted(ui)
        spare = 0 if self.at_top else self.rect.height - len(lines) * ui.text.line_height(style)
        at = (self.rect.left + self.rect.width * self.align, self.rect.top + spare / 2)
        ui.text.block(lines, style, at, self.align)


@dataclass
class Picture:
    """A sprite that fills its box."""

    rect: Rect
    sprite: str
    tint: Colour = WHITE

    def draw(self, ui: UiContext) -> None:
        ui.sprite(self.sprite, self.rect, tint=self.tint)


@dataclass
class Panel:
    """A framed ground for other widgets."""

    rect: Rect
    small: bool = False

    def draw(self, ui: UiContext) -> None:
        if self.small:
            ui.frame("ui/plaque", self.rect)
        else:
            ui.frame("ui/panel", self.rect, corner=64)


@dataclass
class Bar:
    """A plain block of colour."""

    rect: Rect
    colour: Colour
    alpha: float = 1.0

    def draw(self, ui: UiContext) -> None:
        ui.canvas.fill(self.rect, self.colour, self.alpha)


@dataclass
class Drawing:
    """Anything else, drawn by a function."""

    rect: Rect
    paint: Callable[[Rect], None]
    content: list[Widget] = field(default_factory=list)  # any widgets that it draws

    def draw(self, ui: UiContext) -> None:
        self.paint(self.rect)


@dataclass
class Button:
    """Its name is its target in the trace."""

    name: str
    rect: Rect
    action: Callable[[], object]
    label: str = ""
    icon: str = ""
    primary: bool = False
    stacked: bool = False  # the icon above a small label
    disabled_reason: str = ""  # why it does nothing just now
    content: list[Widget] = field(default_factory=list)
    hover: float = 0.0  # how far the pointer has lit it

    def draw(self, ui: UiContext) -> None:
        sprite = "ui/button-primary" if self.primary else "ui/button"
        hover = 0 if self.disabled_reason else self.hover
        with ui.canvas.faded(1, -ui.unit * 3 * hover):
            ui.frame("ui/plaque" if self.disabled_reason else sprite, self.rect)
            if hover > 0:
                ui.frame(f"{sprite}-hover", self.rect, alpha=hover)
            self._draw_face(ui)
            for widget in self.content:
                widget.draw(ui)

    def _draw_face(self, ui: UiContext) -> None:
        ink, accent = (
            (DIM, DIM) if self.disabled_reason else (INK, INK) if self.primary else (IVORY, GOLD)
        )
        side = min(ui.px(34), self.rect.height * 3 // 5) if self.icon else 0
        icon = Rect(0, 0, side, side)
        x, y = self.rect.center
        if self.stacked:
            icon.center = (x, y - ui.px(13))
            ui.text.line(
                self.label, TAG.coloured(ink), (x, y + ui.px(21)), self.rect.width - ui.px(10)
            )
        elif self.label:
            gap = ui.px(12) if self.icon else 0
            style = BUTTON.coloured(ink).sized(38 if self.rect.height > ui.px(84) else 30)
            style = ui.text.narrowed(self.label, style, self.rect.width - side - gap - ui.px(24))
            width = side + gap + ui.text.width(self.label, style)
            icon.midleft = (x - width // 2, y)
            ui.text.draw(self.label, style, (icon.right + gap, y), 0)
        else:
            icon.center = (x, y)
        if self.icon:
            ui.sprite(f"icons/{self.icon}", icon, tint=accent)
