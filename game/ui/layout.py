"""The layout kit. A `Box` is a rectangle of pixels that is cut up in design units.

heading, body, buttons = sheet.pad(PAD).column(TITLE.line, FILL, BUTTON_HEIGHT)
back, onward = buttons.row(FILL, share(2))
"""

from collections.abc import Callable, Iterable
from enum import Enum
from typing import Any, NamedTuple

from pygame import Rect

from game.ui.theme import GAP


class Share(NamedTuple):
    """A part of whatever room the fixed sizes leave."""

    weight: float


share = Share
FILL = Share(1)
Size = float | Share  # a number is in design units. 0 takes no room, and no gap


class At(Enum):
    """Where something smaller goes in a box, as shares of the room left across and down."""

    TOP_LEFT, TOP, TOP_RIGHT = (0.0, 0.0), (0.5, 0.0), (1.0, 0.0)
    LEFT, CENTRE, RIGHT = (0.0, 0.5), (0.5, 0.5), (1.0, 0.5)
    BOTTOM_LEFT, BOTTOM, BOTTOM_RIGHT = (0.0, 1.0), (0.5, 1.0), (1.0, 1.0)


def _keeping_unit(method: Callable[..., Rect]) -> Any:
    """pygame makes a subclass's copies without calling `__init__`."""

    def wrapper(box: "Box", *args: Any, **named: Any) -> "Box":
        return Box(method(box, *args, **named), box.unit)

    return wrapper


class Box(Rect):
    """`unit` is its pixels to a design unit."""

    def __init__(self, rect: Iterable[float], unit: float) -> None:
        x, y, width, height = rect
        # By its edges, so that neighbours neither overlap nor part.
        left, top = round(x), round(y)
        right, bottom = round(x + width), round(y + height)
        super().__init__(left, top, max(0, right - left), max(0, bottom - top))
        self.unit = unit

    copy = __copy__ = _keeping_unit(Rect.copy)
    move, move_to = _keeping_unit(Rect.move), _keeping_unit(Rect.move_to)
    inflate, scale_by = _keeping_unit(Rect.inflate), _keeping_unit(Rect.scale_by)
    union, unionall = _keeping_unit(Rect.union), _keeping_unit(Rect.unionall)
    clamp, clip, fit = _keeping_unit(Rect.clamp), _keeping_unit(Rect.clip), _keeping_unit(Rect.fit)

    @property
    def is_tall(self) -> bool:
        return self.height > self.width

    @property
    def units(self) -> tuple[float, float]:
        """Its width and height."""
        return self.width / self.unit, self.height / self.unit

    def row(self, *sizes: Size, gap: float = GAP, at: At = At.CENTRE) -> list["Box"]:
        """Side by side. Fixed sizes shrink together if they must, and else stand `at` one place."""
        spans = self._spans(self.width, sizes, gap, at.value[0])
        return [Box((self.x + x, self.y, width, self.height), self.unit) for x, width in spans]

    def column(self, *sizes: Size, gap: float = GAP, at: At = At.CENTRE) -> list["Box"]:
        spans = self._spans(self.height, sizes, gap, at.value[1])
        return [Box((self.x, self.y + y, self.width, height), self.unit) for y, height in spans]

    def split(self, *sizes: Size, gap: float = GAP, at: At = At.CENTRE) -> list["Box"]:
        """A row in a wide box, and a column in a tall one."""
        return (self.column if self.is_tall else self.row)(*sizes, gap=gap, at=at)

    def grid(self, columns: int, rows: int, gap: float = GAP) -> list["Box"]:
        """Equal cells, in reading order."""
        lines = self.column(*[FILL] * rows, gap=gap)
        return [cell for line in lines for cell in line.row(*[FILL] * columns, gap=gap)]

    def pad(self, across: float, down: float | None = None) -> "Box":
        """With a margin taken off each side."""
        x, y = across * self.unit, (across if down is None else down) * self.unit
        return Box((self.x + x, self.y + y, self.width - 2 * x, self.height - 2 * y), self.unit)

    def sized(
        self, width: float | None = None, height: float | None = None, at: At = At.CENTRE
    ) -> "Box":
        """A box of these units, placed in this one. None keeps a side as it is."""
        across = self.width if width is None else width * self.unit
        return self._placed(across, self.height if height is None else height * self.unit, at)

    def within(self, width: float, height: float) -> "Box":
        """Its middle, of at most these units."""
        return self.sized(min(width, self.units[0]), min(height, self.units[1]))

    def square(self, side: float | None = None, at: At = At.CENTRE) -> "Box":
        """Of these units, or else the largest that fits."""
        return self.shaped(1, at) if side is None else self.sized(side, side, at)

    def shaped(self, aspect: float, at: At = At.CENTRE) -> "Box":
        """The largest that fits, with this width to its height."""
        width = min(self.width, self.height * aspect)
        return self._placed(width, width / aspect, at)

    def part(self, x: float, y: float, width: float, height: float) -> "Box":
        """In units from its corner: for a place that a sprite's drawing fixes."""
        unit = self.unit
        return Box((self.x + x * unit, self.y + y * unit, width * unit, height * unit), unit)

    def shifted(self, across: float = 0, down: float = 0) -> "Box":
        return Box(Rect(self).move(round(across * self.unit), round(down * self.unit)), self.unit)

    def _placed(self, width: float, height: float, at: At) -> "Box":
        width, height = round(width), round(height)  # a sprite is drawn anew for each size
        x = self.x + round((self.width - width) * at.value[0])
        return Box(
            (x, self.y + round((self.height - height) * at.value[1]), width, height), self.unit
        )

    def _spans(
        self, length: int, sizes: tuple[Size, ...], gap: float, align: float
    ) -> list[tuple[float, float]]:
        weights = sum(size.weight for size in sizes if isinstance(size, Share))
        gaps = gap * max(0, sum(size != 0 for size in sizes) - 1)
        fixed = gaps + sum(size for size in sizes if not isinstance(size, Share))
        unit = min(self.unit, length / fixed) if fixed else self.unit
        spare = length - fixed * unit
        spans, start = [], 0.0 if weights else spare * align
        for size in sizes:
            span = spare * size.weight / weights if isinstance(size, Share) else size * unit
            spans.append((start, span))
            if size != 0:
                start += span + gap * unit
        return spans
