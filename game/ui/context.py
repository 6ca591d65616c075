"""What everything on screen draws and sounds with."""

import random
from collections.abc import Iterator
from contextlib import contextmanager

from pygame import Rect

from game.engine.audio import Audio
from game.engine.bindings import Bindings
from game.engine.graphics.cache import ImageCache
from game.engine.graphics.canvas import WHITE, Canvas, Colour
from game.engine.graphics.detail import Detail
from game.engine.graphics.rasteriser import Rasteriser
from game.engine.input import Device
from game.engine.jobs import BackgroundJobs
from game.engine.pads import Pads
from game.engine.timeline import Timeline
from game.ui.art import Art, halo_source, ninths
from game.ui.assets import SOUNDS
from game.ui.layout import Box
from game.ui.text import Typesetter
from game.ui.theme import DESIGN_SIZE
from game.ui.voice import Voice

CORNER = 24


def unit_for(size: tuple[int, int], tall_size: tuple[int, int] = DESIGN_SIZE) -> float:
    """Pixels to one design unit: in the usual area, or in a taller one if that gives more."""
    return max(min(size[0] / across, size[1] / down) for across, down in (DESIGN_SIZE, tall_size))


class UiContext:
    """The canvas, clock, pictures, type and audio that all scenes share."""

    def __init__(self, canvas: Canvas, software: bool, rasteriser: Rasteriser) -> None:
        self.canvas = canvas
        self.timeline = Timeline()
        self.images = ImageCache(canvas, rasteriser)
        self.art = Art(self.images)
        self.text = Typesetter(canvas, self.images, lambda: self.unit)
        self.audio = Audio(SOUNDS, self.timeline)
        self.voice = Voice()
        self.device = Device.MOUSE  # the one that was used last
        self.bindings = Bindings()
        self.pads = Pads(self.bindings)
        self.jobs = BackgroundJobs()
        self.detail = Detail(software)
        self.random = random.Random(0)  # for looks only
        self.reduced_motion = False
        self.focused = True
        self.measure()

    def measure(self) -> None:
        self.size = self.canvas.size
        self.unit = unit_for(self.size)

    @contextmanager
    def zoomed(self, unit: float) -> Iterator[None]:
        """Lay out and draw with another number of pixels to a design unit."""
        before, self.unit = self.unit, unit
        try:
            yield
        finally:
            self.unit = before

    def px(self, units: float) -> int:
        return max(1, round(units * self.unit))

    @property
    def window(self) -> Box:
        return Box((0, 0, *self.size), self.unit)

    def sprite(self, name: str, box: Rect, alpha: float = 1.0, tint: Colour = WHITE) -> None:
        self.canvas.draw(self.art.sprite(name, box.width, box.height), box, 0, alpha, tint)

    def frame(self, name: str, box: Rect, corner: float = CORNER, alpha: float = 1.0) -> None:
        """A sprite cut in thirds each way and stretched to any size, with its corners kept."""
        side = self.px(corner)
        image = self.art.sprite(name, 3 * side, 3 * side)
        self.canvas.patch(image, ninths(image.width // 3, side, box), alpha)

    def halo(self, box: Rect, colour: Colour, alpha: float = 1.0) -> None:
        spread = self.px(14)
        image = self.images.get(halo_source(box.width, box.height, self.px(12), spread))
        self.canvas.draw(image, box.inflate(2 * spread, 2 * spread), 0, alpha, colour)
