"""Images made on demand and kept while they are in use."""

from collections import OrderedDict
from collections.abc import Callable, Hashable

import pygame

from game.engine.canvas import Canvas, Image

SCREENS_KEPT = 4.6  # the budget in screenfuls of pixels: a table, its overlays and two backdrops
LEAST_BUDGET = 6_000_000


class ImageCache:
    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._images: OrderedDict[tuple[Hashable, int, int], Image] = OrderedDict()
        self._pixels = 0
        self._stand_ins: dict[Hashable, Image] = {}
        self._used: set[Hashable] = set()

    def get(
        self,
        name: Hashable,
        width: int,
        height: int,
        paint: Callable[[], pygame.Surface],
        additive: bool = False,
    ) -> Image:
        key = (name, width, height)
        image = self._images.get(key)
        if image is None:
            if name in self._stand_ins:
                return self._stand_ins[name]
            image = self._images[key] = self._canvas.upload(paint(), additive)
            self._pixels += image.width * image.height
        else:
            self._images.move_to_end(key)
        self._used.add(key)
        return image

    def end_frame(self) -> None:
        """Drop the longest unused images while over budget, but none that this frame drew."""
        width, height = self._canvas.size
        budget = max(SCREENS_KEPT * width * height, LEAST_BUDGET)
        while self._pixels > budget and next(iter(self._images)) not in self._used:
            _, image = self._images.popitem(last=False)
            self._pixels -= image.width * image.height
        self._used.clear()

    def stretch(self) -> None:
        """While a window is being resized, lend the old images instead of painting every size."""
        lent = {name: image for (name, _, _), image in self._images.items()} | self._stand_ins
        self.clear()
        self._stand_ins = lent

    def clear(self) -> None:
        self._canvas.edition += 1
        self._canvas.forget_frame()  # or it would hold the old images while new ones are made
        self._images.clear()
        self._stand_ins = {}
        self._pixels = 0
