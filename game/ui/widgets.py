"""The widgets that screens are built from."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum

from pygame import Rect

from game.engine.easing import clamp
from game.engine.graphics.canvas import WHITE, Colour
from game.ui.context import UiContext
from game.ui.text import CENTRE
from game.ui.theme import BODY, GOLD, HAIR, NIGHT, PALE_GOLD, SHADE, Style


class Role(str, Enum):
    """What a widget is, to someone who can't see it."""

    DECORATION = "decoration"
    TEXT = "text"
    IMAGE = "image"
    PROGRESS = "progress"
    BUTTON = "button"
    TAB = "tab"
    SWITCH = "switch"
    FIELD = "field"
    READOUT = "readout"
    CARD = "card"


class Widget:
    """`label` is what it says or shows, in the player's language. Decoration has none."""

    rect: Rect
    name: str = ""  # its target in the trace, if it is one
    label: str = ""
    content: Sequence["Widget"] = ()  # any widgets that it draws

    @property
    def role(self) -> Role:
        return Role.IMAGE if self.label else Role.DECORATION

    def draw(self, ui: UiContext) -> None:
        raise NotImplementedError

    def walk(self) -> Iterator["Widget"]:
        yield self
        for widget in self.content:
            yield from widget.walk()


def said_as(words: str, *widgets: Widget) -> tuple[Widget, ...]:
    """Cells that make sense only side by side. A listener gets these words in their place."""
    for widget in widgets:
        widget.label = ""
    widgets[0].label = words
    return widgets


def unsaid(widget: Widget) -> Widget:
    """For words that only guide the eye, such as a chart's scale."""
    return said_as("", widget)[0]


@dataclass
class Label(Widget):
    """Text wrapped into its box."""

    rect: Rect
    text: str
    style: Style = BODY
    align: float = CENTRE
    at_top: bool = False
    _fitted: tuple[list[str], Style] | None = field(default=None, init=False)

    def __post_init__(self) -> None:
        self.label = self.text

    @property
    def role(self) -> Role:
        return Role.TEXT

    def fitted(self, ui: UiContext) -> tuple[list[str], Style]:
        self._fitted = self._fitted or ui.text.fit(self.text, self.style, self.rect)
        return self._fitted

    def draw(self, ui: UiContext) -> None:
        lines, style = self.fitted(ui)
        spare = 0 if self.at_top else self.rect.height - len(lines) * ui.text.line_height(style)
        at = (self.rect.left + self.rect.width * self.align, self.rect.top + spare / 2)
        ui.text.block(lines, style, at, self.align)


@dataclass
class Picture(Widget):
    """A sprite that fills its box."""

    rect: Rect
    sprite: str
    tint: Colour = WHITE
    label: str = field(default="", kw_only=True)

    def draw(self, ui: UiContext) -> None:
        ui.sprite(self.sprite, self.rect, tint=self.tint)


@dataclass
class Panel(Widget):
    """A framed ground for other widgets."""

    rect: Rect
    small: bool = False

    def draw(self, ui: UiContext) -> None:
        if self.small:
            ui.frame("ui/plaque", self.rect)
        else:
            ui.frame("ui/panel", self.rect, corner=64)


@dataclass
class Block(Widget):
    """A plain block of colour."""

    rect: Rect
    colour: Colour
    alpha: float = 1.0

    def draw(self, ui: UiContext) -> None:
        ui.canvas.fill(self.rect, self.colour, self.alpha)


@dataclass
class Drawing(Widget):
    """Anything else, drawn by a function."""

    rect: Rect
    paint: Callable[[Rect], None]
    content: Sequence[Widget] = ()
    label: str = ""

    def draw(self, ui: UiContext) -> None:
        self.paint(self.rect)


@dataclass
class ProgressBar(Widget):
    """Filled to a share, in one piece or in `steps`. `hoped` is a paler fill beyond it."""

    rect: Rect
    share: float
    label: str = field()
    colour: Colour = GOLD
    ground: Colour = SHADE
    hoped: float = 0.0
    steps: int = 1
    edge: Colour = NIGHT

    @property
    def role(self) -> Role:
        return Role.PROGRESS

    def draw(self, ui: UiContext) -> None:
        edge, step = ui.px(HAIR), self.rect.width / self.steps
        ui.canvas.fill(self.rect.inflate(2 * edge, 2 * edge), self.edge)
        for share, colour in ((1, self.ground), (self.hoped, PALE_GOLD), (self.share, self.colour)):
            filled = clamp(share) * self.rect.width
            for left in (round(index * step) for index in range(self.steps)):
                width = min(step - (edge if self.steps > 1 else 0), filled - left)
                if width >= 1:
                    piece = (self.rect.x + left, self.rect.y, round(width), self.rect.height)
                    ui.canvas.fill(piece, colour)
