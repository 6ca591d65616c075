"""Drawing without a GPU. The last frame is still in the window, so only changes are repainted."""

import math

import pygame
from pygame import Rect

from game.engine.graphics.canvas import Canvas, DrawCall

_MOST_CHANGES = 250  # beyond this, such as in a win show, it is quicker to paint everything
_TURNING_MARGIN = 3  # SDL pads a picture that it turns


class SoftwareCanvas(Canvas):
    def __init__(self, window: pygame.Window) -> None:
        super().__init__(window, software=True)
        self._shown: list[DrawCall] = []
        self._shown_size = self.window_size

    def forget_frame(self) -> None:
        self._shown = []

    def _submit(self, calls: list[DrawCall]) -> None:
        if calls:
            before = self._shown if self._shown_size == self.window_size else []
            self._shown, self._shown_size = _on_whole_pixels(calls), self.window_size
            super()._submit(_repairs(before, self._shown))


def _on_whole_pixels(calls: list[DrawCall]) -> list[DrawCall]:
    """The driver truncates too, but after rounding to 32 bits, which can land a pixel off."""
    return [
        (image, ink, part, (int(x), int(y), int(width) or 1, int(height) or 1), angle)
        for image, ink, part, (x, y, width, height), angle in calls
    ]


def _repairs(before: list[DrawCall], after: list[DrawCall]) -> list[DrawCall]:
    """Draws that turn one frame into the next. Each frame must begin with an opaque ground."""
    old, new = set(before), set(after)
    changed = old ^ new
    reordered = list(filter(new.__contains__, before)) != list(filter(old.__contains__, after))
    if not before or reordered or len(changed) > _MOST_CHANGES:
        return after
    bounds, cuttable = list(map(_bounds, after)), list(map(_can_be_cut, after))
    uncut = [box for box, can in zip(bounds, cuttable, strict=True) if not can]
    return [
        _cut(after[index], bounds[index], region) if cuttable[index] else after[index]
        for region in _regions(list(map(_bounds, changed)), uncut)
        for index in region.collidelistall(bounds)
    ]


def _regions(changed: list[Rect], uncut: list[Rect]) -> list[Rect]:
    """Boxes that don't overlap, cover `changed`, and hold the whole of any `uncut` they touch."""
    regions: list[Rect] = []
    for region in changed:
        while touched := _take_touching(region, regions) + _take_touching(region, uncut):
            region.unionall_ip(touched)
        regions.append(region)
    return regions


def _take_touching(region: Rect, boxes: list[Rect]) -> list[Rect]:
    return [boxes.pop(index) for index in reversed(region.collidelistall(boxes))]


def _bounds(call: DrawCall) -> Rect:
    _, _, _, (x, y, width, height), angle = call
    box = Rect(x, y, width, height)
    if angle:
        sin, cos = abs(math.sin(math.radians(angle))), abs(math.cos(math.radians(angle)))
        wider, taller = width * (cos - 1) + height * sin, height * (cos - 1) + width * sin
        box.inflate_ip(wider + 2 * _TURNING_MARGIN, taller + 2 * _TURNING_MARGIN)
    return box


def _can_be_cut(call: DrawCall) -> bool:
    """Part of a turned or scaled picture would not match the rest pixel for pixel."""
    image, _, part, box, angle = call
    if image is None:
        return True
    return not angle and box[2:] == (part[2:] if part else (image.width, image.height))


def _cut(call: DrawCall, bounds: Rect, region: Rect) -> DrawCall:
    image, ink, part, _, _ = call
    x, y, width, height = bounds.clip(region)
    left, top = part[:2] if part else (0, 0)
    part = (left + x - bounds.left, top + y - bounds.top, width, height)
    return image, ink, part, (x, y, width, height), 0
