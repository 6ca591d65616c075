"""The area in which a finger hits each target, which is larger than a small one looks."""

import math
from collections.abc import Collection, Mapping
from dataclasses import dataclass

from pygame import Rect

FINGER = 44  # in mouse coordinates
_CORE = 0.3  # of a readout's sides: the middle that it keeps, whatever its neighbours need

_Edge = tuple[int, int]
_EDGES = (-1, 0), (1, 0), (0, -1), (0, 1)


def finger_room(
    targets: Mapping[str, Rect], readouts: Collection[str], window: Rect, density: float
) -> dict[str, Rect]:
    """Small targets grow into free space, and the nearer wins what two want.

    Those that are still too small then push their neighbours. Only a readout gives up any of
    its own box, since a tap on one does nothing that matters.
    """
    areas = [Rect(box) for box in targets.values()]
    cores = [box.scale_by(_CORE) if name in readouts else box for name, box in targets.items()]
    room = _Room(areas, cores, window, math.ceil(FINGER * density))
    for pushes in False, True:
        growing = [(index, edge) for index in range(len(areas)) for edge in _EDGES]
        while growing:
            growing = [
                (index, edge)
                for index, edge in growing
                if room.length(index, edge) < room.least and room.extend(index, edge, pushes)
            ]
    return dict(zip(targets, areas, strict=True))


@dataclass
class _Room:
    """Its methods move one edge by one pixel, and return whether they could."""

    areas: list[Rect]
    cores: list[Rect]
    window: Rect
    least: int

    def length(self, index: int, edge: _Edge) -> int:
        return self.areas[index].width if edge[0] else self.areas[index].height

    def extend(self, index: int, edge: _Edge, pushes: bool) -> bool:
        area = self.areas[index]
        strip = _rim(area, edge).move(edge)
        in_the_way = strip.collidelistall(self.areas)
        if not self.window.contains(strip) or (in_the_way and not pushes):
            return False
        if not all(self._give_way(other, edge, strip) for other in in_the_way):
            return False
        area.union_ip(strip)
        return True

    def _give_way(self, index: int, edge: _Edge, strip: Rect) -> bool:
        area = self.areas[index]
        rim = _rim(area, (-edge[0], -edge[1]))
        if not rim.colliderect(strip) or rim.colliderect(self.cores[index]):
            return False
        if self.length(index, edge) <= self.least and not self.extend(index, edge, pushes=True):
            return False
        area.update(area.clip(area.move(edge)))
        return True


def _rim(area: Rect, edge: _Edge) -> Rect:
    """Its outermost line of pixels on one side."""
    return area.clip(area.move(edge[0] * (area.width - 1), edge[1] * (area.height - 1)))
