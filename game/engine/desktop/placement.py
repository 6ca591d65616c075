"""Where the window was left, and where that is on today's monitors."""

import sys
from dataclasses import dataclass

from pygame import Rect

from game.engine.desktop.sdl import Monitor

SMALLEST_WINDOW = (640, 480)
_GRIP = 100  # this much of the window's top edge must be on a screen, to drag it by
_ROUNDING = 2  # scaled coordinates are not exact
_TALLEST_NOTCH = 0.05  # as a share of the screen
_MAC = sys.platform == "darwin"


@dataclass(frozen=True, slots=True)
class Placement:
    """The ordinary window, from its monitor's corner. With no monitor, it is centred."""

    width: int = 0
    height: int = 0
    x: int = 0
    y: int = 0
    monitor: str = ""
    maximised: bool = False

    @classmethod
    def of(cls, box: Rect, monitor: Monitor, maximised: bool) -> "Placement":
        x, y = box.x - monitor.area.x, box.y - monitor.area.y
        return cls(box.width, box.height, x, y, label(monitor), maximised)


def label(monitor: Monitor) -> str:
    """Its corner tells it from another of the same make."""
    name = "".join(filter(str.isprintable, monitor.name))
    return f"{monitor.area.x},{monitor.area.y} {name}"


def _find(wanted: str, monitors: list[Monitor]) -> Monitor | None:
    same = [each for each in monitors if label(each) == wanted]
    name = wanted.partition(" ")[2]
    moved = [each for each in monitors if name and label(each).partition(" ")[2] == name]
    return next(iter(same + moved), None)


def locate(
    left: Placement, monitors: list[Monitor], size: tuple[int, int] | None = None
) -> tuple[Monitor, Rect]:
    """The window's monitor and box. `size` overrules the size that it was left at."""
    found = _find(left.monitor, monitors)
    monitor = found or monitors[0]
    area = monitor.area
    room = area.unionall([each.area for each in monitors]) if found else area
    least_width, least_height = SMALLEST_WINDOW
    fits = least_width <= left.width <= room.width and least_height <= left.height <= room.height
    usual = max(least_width, area.width * 3 // 4), max(least_height, area.height * 3 // 4)
    size = size or ((left.width, left.height) if fits else usual)
    box = Rect((area.x + left.x, area.y + left.y), size)
    top_edge = Rect(box.topleft, (box.width, 1))
    in_reach = any(each.usable.clip(top_edge).width >= _GRIP for each in monitors)
    if not (found and in_reach and (size == (left.width, left.height) or area.contains(box))):
        box.center = area.center
        box.topleft = max(box.x, area.x), max(box.y, area.y)
    return monitor, box


def covers(box: Rect, monitor: Monitor) -> bool:
    """Whether a window is in full screen. SDL isn't told when the system puts it there."""
    area = monitor.area
    notch = monitor.usable.top - area.top if _MAC else 0  # full screen stays below a camera
    bottom = box.bottom
    if _MAC and box.topleft == area.topleft:
        # Only SDL's own full screen claims this corner, though it too begins below the camera.
        # The menu bar is hidden then, and no measure of the notch.
        notch, bottom = round(area.height * _TALLEST_NOTCH), area.bottom
    return (
        abs(box.width - area.width) <= _ROUNDING
        and abs(bottom - area.bottom) <= _ROUNDING
        and -_ROUNDING <= area.height - box.height <= notch + _ROUNDING
    )
