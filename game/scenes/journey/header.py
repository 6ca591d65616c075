"""What stays put over the map: the street's name, a medal for each street, stars and prizes."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import Rect

from game.engine.graphics.canvas import WHITE
from game.progress import journey, unlocks
from game.progress.stalls import STREETS, Street
from game.progress.unlocks import Unlock
from game.scenes.base.context import Context
from game.scenes.base.designs import design_of
from game.scenes.journey.camera import Camera
from game.scenes.journey.places import MapProgress
from game.text import _, ngettext
from game.text.formats import number
from game.ui.context import UiContext, unit_for
from game.ui.text import CENTRE, LEFT
from game.ui.theme import (
    BRASS,
    BUTTON,
    GOLD,
    HEADING,
    IVORY,
    NIGHT,
    NOTE,
    NUMBER,
    SHADE,
    TAG,
    TURQUOISE,
)
from game.ui.widgets import Bar, Button, Label, Picture, Widget

_STACKED_WIDTH = 800  # units across a tall window, which has sky to spare for three rows
_MEDAL = 60
_PURSE = 400


def _is_stacked(ui: UiContext, camera: Camera) -> bool:
    return camera.top >= 200 * ui.size[0] / _STACKED_WIDTH


def header_unit(ui: UiContext, camera: Camera) -> float:
    return ui.size[0] / _STACKED_WIDTH if _is_stacked(ui, camera) else unit_for(ui.size)


class FramelessButton(Button):
    """A button with no frame: its content is all that it draws."""

    def draw(self, ui: UiContext) -> None:
        with ui.canvas.faded(1, -ui.unit * 4 * self.hover):
            for widget in self.content:
                widget.draw(ui)


class Header:
    """One row, or three in a tall window."""

    def __init__(self, context: Context, camera: Camera, progress: MapProgress) -> None:
        self._ui = ui = context.ui
        self._routes = context.routes
        self._progress = progress
        self._street = STREETS[camera.street - 1]
        self._stacked = _is_stacked(ui, camera)
        self._unit = ui.unit
        self._width = ui.size[0] / self._unit
        self.bottom = round((350 if self._stacked else 108) * self._unit)

    def _box(self, x: float, y: float, width: float, height: float) -> Rect:
        return Rect(*(round(side * self._unit) for side in (x, y, width, height)))

    def widgets(
        self, visit: Callable[[Street], None], prize: Unlock | None, collect: Callable[[], None]
    ) -> Iterator[Widget]:
        """`prize` is one that has just been unlocked."""
        box, width, street = self._box, self._width, self._street
        yield Button("back", box(20, 18, 80, 80), self._routes.title, icon="back")
        pitch = 100 if self._stacked else 66
        row = pitch * len(STREETS)
        if self._stacked:
            left, top, side = (width - row) / 2, 134, 1.3 * _MEDAL
            name, idea, align = box(30, 240, 740, 64), box(30, 304, 740, 40), CENTRE
        else:
            left, top, side = min((width - row) / 2 + 60, width - _PURSE - row - 34), 22, _MEDAL
            name, idea, align = box(120, 14, left - 130, 52), box(120, 64, left - 130, 34), LEFT
        big = 1.25 if self._stacked else 1
        yield Label(name, street.name, HEADING.sized(42 * big), align)
        yield Label(idea, street.idea, NOTE.sized(25 * big), align)
        yield Bar(box(left + pitch / 2, top + side / 2 - 1, row - pitch, 3), BRASS)
        for index, each in enumerate(STREETS):
            place = box(left + pitch * (index + 0.5) - side / 2, top, side, side)
            content = list(self._medal(each, place))
            yield FramelessButton(
                f"street/{each.number}", place, partial(visit, each), content=content
            )
        left = width - _PURSE - 20
        content = list(self._purse(left, prize))
        yield Button("collection", box(left, 18, _PURSE, 80), collect, content=content)

    def _medal(self, street: Street, box: Rect) -> Iterator[Widget]:
        is_open = street.number <= self._progress.open_streets
        face = box.scale_by(1.14 if street is self._street else 0.82)
        yield Picture(face, f"journey/street-{street.number}", WHITE if is_open else (84, 80, 120))
        if not is_open:
            yield Picture(face.scale_by(0.44), "icons/lock", IVORY)
            return
        bar = box.scale_by(0.76, 0.09).move_to(top=box.bottom + box.height // 7)
        yield from _meter(
            bar, sum(map(bool, map(self._progress.stars, street.stalls))) / len(street.stalls)
        )

    def _purse(self, left: float, prize: Unlock | None) -> Iterator[Widget]:
        box, stars = self._box, self._progress.total
        yield Picture(box(left + 14, 36, 44, 44), "ui/star")
        yield Label(box(left + 58, 28, 74, 58), number(stars), NUMBER.sized(46))
        yield Bar(box(left + 136, 32, 2, 52), BRASS)
        title = _("Collection")
        yield Label(box(left + 148, 25, 172, 30), title, BUTTON.sized(25), LEFT)
        if prize:
            text = _("New: {name}", name=design_of(prize).title)
            yield design_of(prize).picture(box(left + 326, 28, 60, 60))
            yield Label(box(left + 148, 53, 172, 42), text, TAG.sized(22).coloured(TURQUOISE), LEFT)
            return
        if unlock := unlocks.next_unlock(stars):
            text = ngettext("Next in {count} star", "Next in {count} stars", unlock.stars - stars)
            start = max((each.stars for each in unlocks.UNLOCKS if each.stars <= stars), default=0)
            yield from _meter(box(left + 148, 81, 166, 6), (stars - start) / (unlock.stars - start))
            yield design_of(unlock).picture(box(left + 326, 28, 60, 60))
        else:
            text = _("{stars} of {most} stars", stars=stars, most=journey.MOST_STARS)
            yield Picture(box(left + 334, 36, 44, 44), "icons/collection", GOLD)
        yield Label(box(left + 148, 54, 172, 24), text, TAG.sized(20), LEFT)


def _meter(box: Rect, share: float) -> Iterator[Widget]:
    yield Bar(box.inflate(2, 2), NIGHT)
    yield Bar(box, SHADE)
    yield Bar(box.move_to(width=round(box.width * share)), GOLD)
