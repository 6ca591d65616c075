"""Images made ahead of need or on demand, and kept while there is room."""

import time
from collections import OrderedDict
from collections.abc import Hashable, Iterable

import pygame

from game.engine.graphics.canvas import Canvas, DeviceLost, Image
from game.engine.graphics.rasteriser import ImageSource, Key, Rasteriser

SCREENS_KEPT = 4.9  # the budget in screenfuls of pixels. One more takes 8 MiB at 1080p
LEAST_BUDGET = 6_000_000
_SMALL = 60_000  # pixels: quicker to paint at once than to do without for a frame
_SECONDS_A_FRAME = 0.003  # for painting small pictures, and again for uploading finished ones


class ImageCache:
    """No frame waits for a picture: one that isn't ready is left out, and counted in `misses`."""

    def __init__(self, canvas: Canvas, rasteriser: Rasteriser) -> None:
        self._canvas = canvas
        self._rasteriser = rasteriser
        self._images: OrderedDict[Key, Image] = OrderedDict()
        self._pixels = 0
        self._stand_ins: dict[Hashable, Image] = {}  # from before a resize
        self._resizing = False
        self._used: set[Key] = set()
        self._missing: set[Key] = set()
        self._refused: dict[Key, tuple[ImageSource, pygame.Surface]] = {}  # by a lost device
        self._painting_seconds = 0.0
        self.misses = 0
        self.blocking = False  # wait for every picture, as the first frame and a screenshot must

    @property
    def busy(self) -> bool:
        return self._rasteriser.busy and not self.blocking

    def get(self, source: ImageSource, wait: bool = False) -> Image:
        """With `wait`, it is painted in this thread if need be, so it may use fonts."""
        key = source[:3]
        if image := self._images.get(key):
            self._images.move_to_end(key)
            self._used.add(key)
            return image
        stand_in = self._stand_ins.get(source.name)
        if stand_in and self._resizing:
            return stand_in
        is_quick = source.width * source.height <= _SMALL and not source.slow
        small = is_quick and self._painting_seconds < _SECONDS_A_FRAME
        if wait or self.blocking or (small and not self._rasteriser.has(key)):
            began = time.perf_counter()
            painted = self._refused.get(key) or (source, self._rasteriser.take(source))
            image = self._keep(*painted)
            self._painting_seconds += time.perf_counter() - began
            if image:
                self._used.add(key)
                return image
        elif key not in self._missing and key not in self._refused:
            self._missing.add(key)
            self._rasteriser.add([source])
        self.misses += 1
        return stand_in or self._canvas.blank

    def preload(self, sources: Iterable[ImageSource]) -> None:
        """Have these painted in order, ahead of any earlier list."""
        if self._resizing or self.blocking:
            return
        wanted = []
        for source in sources:
            if source[:3] in self._images:
                self._images.move_to_end(source[:3])
            elif source[:3] not in self._refused:
                wanted.append(source)
        self._missing.clear()  # so that what a frame lacks goes to the front again
        self._rasteriser.add(wanted)

    def upload_finished(self) -> bool:
        """Take in what the worker has painted, or a lost device refused. Returns if any came."""
        deadline, came = time.perf_counter() + _SECONDS_A_FRAME, False
        while time.perf_counter() < deadline and (finished := self._rasteriser.take_any()):
            came |= bool(self._keep(*finished))
        for painted in list(self._refused.values()):
            if time.perf_counter() >= deadline or not self._keep(*painted):
                break
            came = True
        self._painting_seconds = 0.0
        return came

    def _keep(self, source: ImageSource, surface: pygame.Surface) -> Image | None:
        key = source[:3]
        self._refused.pop(key, None)
        try:
            image = self._images[key] = self._canvas.upload(surface, source.additive)
        except DeviceLost:
            self._refused[key] = source, surface  # at the back, so that it holds up no other
            return None
        self._pixels += image.width * image.height
        self._missing.discard(key)
        self._stand_ins.pop(source.name, None)
        return image

    def end_frame(self) -> None:
        """Drop the longest unused images while over budget, but none that this frame drew."""
        width, height = self._canvas.size
        budget = max(SCREENS_KEPT * width * height, LEAST_BUDGET)
        while self._pixels > budget and next(iter(self._images)) not in self._used:
            _, image = self._images.popitem(last=False)
            self._pixels -= image.width * image.height
        self._used.clear()
        if not (self._resizing or self._missing):
            self._stand_ins.clear()

    def stretch(self) -> None:
        """While a window is being resized, lend the old images instead of painting every size."""
        lent = self._stand_ins | {name: image for (name, _, _), image in self._images.items()}
        self.clear()
        self._stand_ins, self._resizing = lent, True

    def settle(self) -> None:
        """The resizing is over. The old images stand in until their new ones are ready."""
        self.stretch()
        self._resizing = False

    def clear(self) -> None:
        self._canvas.forget_frame()  # or it would hold the old images while new ones are made
        self._rasteriser.cancel()
        self._images.clear()
        self._missing.clear()
        self._refused.clear()
        self._stand_ins, self._resizing = {}, False
        self._pixels = 0
