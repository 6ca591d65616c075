"""The one button. What differs from screen to screen is its skin."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass, field

from pygame import Rect

from game.ui.context import UiContext
from game.ui.layout import Box
from game.ui.theme import (
    BUTTON,
    BUTTON_HEIGHT,
    DIM,
    FAINT,
    GAP,
    GOLD,
    HAIR,
    ICON,
    INK,
    IVORY,
    MIST,
    PAD,
    TAG,
    TIGHT,
)
from game.ui.widgets import Role, Widget

Skin = Callable[[UiContext, "Button"], None]

_LIFT = 3  # units, when it is pointed at
_ICON_SHARE = 0.6  # of a low button's height
_LARGE = BUTTON.sized(38)
_ROOM_FOR_A_ROW = 170  # units; in a narrower button the icon goes above the label


def framed(ui: UiContext, button: "Button") -> None:
    """The usual skin: plum, or gold if it is the one that is lit."""
    sprite = "ui/button-primary" if button.primary else "ui/button"
    with ui.canvas.faded(1, -ui.unit * _LIFT * button.glow):
        ui.frame("ui/plaque" if button.disabled_reason else sprite, button.rect)
        if button.glow > 0:
            ui.frame(f"{sprite}-hover", button.rect, alpha=button.glow)
        button.draw_face(ui)


def quiet(ui: UiContext, button: "Button") -> None:
    """For the ways on that aren't the next thing to do. Its frame shows when it is pointed at."""
    ui.frame("ui/plaque", button.rect, alpha=FAINT)
    if button.glow > 0:
        ui.frame("ui/button", button.rect, alpha=button.glow)
    button.draw_face(ui, MIST if button.glow <= 0 else IVORY)


def frameless(ui: UiContext, button: "Button") -> None:
    with ui.canvas.faded(1, -ui.unit * _LIFT * button.glow):
        button.draw_face(ui)


def unseen(ui: UiContext, button: "Button") -> None:
    """For a target that something else draws, such as a readout."""


@dataclass
class Button(Widget):
    """Anything that can be pointed at, or take the focus. Its name is its target in the trace.

    Its face is its `content` if it has any, and else its icon and label.
    """

    name: str = field()  # unlike other widgets, it must have one
    rect: Rect
    action: Callable[[], object]
    label: str = ""  # if left out, the labels of its content
    icon: str = ""
    primary: bool = False  # lit: it is what Enter does
    _: KW_ONLY
    skin: Skin = framed
    kind: Role = Role.BUTTON
    content: Sequence[Widget] = ()
    icon_only: bool = False  # its label shows only when it is pointed at
    about: str = ""  # what it means, shown when it is pointed at
    chosen: bool = False  # a switch that is on, or the open tab
    disabled_reason: str = ""  # why it does nothing just now
    asks: str = ""  # if it must be used twice, what it says in between, when it alone is lit
    second_tap: str = ""  # if a first tap only shows its tip, the words that ask for another
    skip: Callable[[], bool] = lambda: False  # as `Screen.skip`, for a use of this button
    hover: float = 0.0  # how far the pointer or the focus has lit it; below 0 while it is held

    def __post_init__(self) -> None:
        inside = (each.label for part in self.content for each in part.walk())
        self.label = self.label or ", ".join(filter(None, inside))

    @property
    def role(self) -> Role:
        return self.kind

    @property
    def tip(self) -> str:
        return self.about or (self.label if self.icon_only else "")

    @property
    def glow(self) -> float:
        return 0.0 if self.disabled_reason else self.hover

    def draw(self, ui: UiContext) -> None:
        self.skin(ui, self)

    def draw_face(self, ui: UiContext, ink: tuple[int, int, int] = IVORY) -> None:
        for widget in self.content:
            widget.draw(ui)
        if self.content:
            return
        accent = GOLD
        if self.disabled_reason or self.primary:
            ink = accent = DIM if self.disabled_reason else INK
        box = Box(self.rect, ui.unit)
        width, height = box.units
        side = min(ICON, height * _ICON_SHARE) if self.icon else 0
        if self.icon_only:
            icon = box
        elif self.icon and width < _ROOM_FOR_A_ROW and height >= side + TAG.line + TIGHT:
            icon, words = box.column(side, TAG.line - TIGHT, gap=HAIR)
            room = words.pad(TIGHT, 0).width
            ui.text.line(self.label.upper(), TAG.coloured(ink), words.center, room)
        else:
            style = (_LARGE if height > BUTTON_HEIGHT + TIGHT else BUTTON).coloured(ink)
            room = ui.px(width - PAD - (side + GAP if side else 0))
            style = ui.text.narrowed(self.label, style, room)
            icon, words = box.row(side, ui.text.width(self.label, style) / ui.unit)
            ui.text.draw(self.label, style, words.center)
        if self.icon:
            ui.sprite(f"icons/{self.icon}", icon.square(side), tint=accent)


def icon_button(
    name: str, box: Box, action: Callable[[], object], label: str, icon: str = "", reason: str = ""
) -> Button:
    """A quiet square that says its label when it is pointed at. Its name may be its icon's too."""
    place, icon = box.square(), icon or name
    return Button(
        name, place, action, label, icon, skin=quiet, icon_only=True, disabled_reason=reason
    )


def readout(name: str, rect: Rect, label: str, about: str) -> Button:
    """Lets the player ask what something on screen means, by pointing at it or by the focus."""
    return Button(name, rect, lambda: None, label, skin=unseen, kind=Role.READOUT, about=about)
