"""The pieces that screens are built from."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Protocol

from pygame import Rect

from game.engine.canvas import WHITE, Colour
from game.ui.stage import Stage
from game.ui.text import CENTRE
from game.ui.theme import BODY, BUTTON, DIM, GOLD, INK, IVORY, TAG, Style


class Piece(Protocol):
    rect: Rect

    def draw(self, stage: Stage) -> None: ...


@dataclass
class Label:
    """Text wrapped into its box."""

    rect: Rect
    text: str
    style: Style = BODY
    align: float = CENTRE
    at_top: bool = False
    _fitted: tuple[list[str], Style] | None = field(default=None, init=False, compare=False)

    def fitted(self, stage: Stage) -> tuple[list[str], Style]:
        self._fitted = self._fitted or stage.type.fit(self.text, self.style, self.rect)
        return self._fitted

    def draw(self, stage: Stage) -> None:
        lines, style = self.fitted(stage)
        spare = 0 if self.at_top else self.rect.height - len(lines) * stage.type.line_height(style)
        at = (self.rect.left + self.rect.width * self.align, self.rect.top + spare / 2)
        stage.type.block(lines, style, at, self.align)


@dataclass
class Picture:
    rect: Rect
    sprite: str
    tint: Colour = WHITE

    def draw(self, stage: Stage) -> None:
        stage.sprite(self.sprite, self.rect, tint=self.tint)


@dataclass
class Panel:
    rect: Rect
    small: bool = False

    def draw(self, stage: Stage) -> None:
        if self.small:
            stage.frame("ui/plaque", self.rect)
        else:
            stage.frame("ui/panel", self.rect, corner=64)


@dataclass
class Bar:
    """A plain block of colour."""

    rect: Rect
    colour: Colour
    alpha: float = 1.0

    def draw(self, stage: Stage) -> None:
        stage.canvas.fill(self.rect, self.colour, self.alpha)


@dataclass
class Drawing:
    """Anything else, drawn by a function."""

    rect: Rect
    paint: Callable[[Rect], None]
    content: list[Piece] = field(default_factory=list)  # any pieces that it draws

    def draw(self, stage: Stage) -> None:
        self.paint(self.rect)


@dataclass
class Button:
    name: str
    rect: Rect
    action: Callable[[], object] = field(compare=False)
    label: str = ""
    icon: str = ""
    primary: bool = False
    stacked: bool = False  # the icon above a small label
    excuse: str = ""  # why it does nothing just now
    content: list[Piece] = field(default_factory=list)
    warmth: float = field(default=0.0, compare=False)  # how far the pointer has lit it

    def draw(self, stage: Stage) -> None:
        sprite = "ui/button-primary" if self.primary else "ui/button"
        warmth = 0 if self.excuse else self.warmth
        with stage.canvas.faded(1, -stage.unit * 3 * warmth):
            stage.plate("ui/plaque" if self.excuse else sprite, self.rect)
            if warmth > 0:
                stage.plate(f"{sprite}-hover", self.rect, alpha=warmth)
            self._draw_face(stage)
            for piece in self.content:
                piece.draw(stage)

    def _draw_face(self, stage: Stage) -> None:
        ink, accent = (DIM, DIM) if self.excuse else (INK, INK) if self.primary else (IVORY, GOLD)
        side = min(stage.px(34), self.rect.height * 3 // 5) if self.icon else 0
        icon = Rect(0, 0, side, side)
        x, y = self.rect.center
        if self.stacked:
            icon.center = (x, y - stage.px(13))
            stage.type.draw(self.label, TAG.coloured(ink), (x, y + stage.px(21)))
        elif self.label:
            gap = stage.px(12) if self.icon else 0
            style = BUTTON.coloured(ink).sized(38 if self.rect.height > stage.px(84) else 30)
            room = Rect(0, 0, self.rect.width - side - gap - stage.px(24), 1)
            style = stage.type.fit(self.label, style, room)[1]
            width = side + gap + stage.type.width(self.label, style)
            icon.midleft = (x - width // 2, y)
            stage.type.draw(self.label, style, (icon.right + gap, y), 0)
        else:
            icon.center = (x, y)
        if self.icon:
            stage.sprite(f"icons/{self.icon}", icon, tint=accent)
