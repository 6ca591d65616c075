"""Drawing with textures. The only module that touches pygame's experimental `_sdl2`."""

import weakref
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

import pygame
from pygame._sdl2.sdl2 import error as RendererError
from pygame._sdl2.video import Renderer, Texture

from game.engine.desktop import sdl

Colour = tuple[int, int, int]
Box = tuple[float, float, float, float]

WHITE = (255, 255, 255)
# A tiling window manager can force any size. A smaller window shows a corner of this one.
LEAST_SIZE = (320, 240)

_Ink = tuple[int, int, Colour]  # alpha, blend mode and tint


class Image:
    """A picture that the renderer holds."""

    __slots__ = ("__weakref__", "additive", "height", "ink", "opaque", "texture", "width")

    def __init__(self, texture: Texture, additive: bool) -> None:
        self.texture = texture
        self.width, self.height = texture.width, texture.height
        self.additive = additive
        self.opaque = texture.blend_mode == pygame.BLENDMODE_NONE
        self.ink: _Ink | None = None

    def use(self, ink: _Ink) -> None:
        self.ink = None  # unknown, if the renderer fails part-way
        self.texture.alpha, self.texture.blend_mode, self.texture.color = ink
        self.ink = ink


class _Blank(Image):
    """Stands in for a missing picture. It is never drawn, so it needs no texture."""

    def __init__(self) -> None:
        self.width = self.height = 1
        self.additive = self.opaque = False


class DeviceLost(Exception):
    """The graphics device has gone for now, as Direct3D's does while the screen is locked."""


DrawCall = tuple[Image | None, _Ink, Box | None, Box, float]  # without an image, a filled box


class Canvas:
    """Collects a frame's draws, and hands them to the renderer."""

    def __init__(self, window: pygame.Window, software: bool) -> None:
        try:
            self._renderer = Renderer(window, accelerated=0 if software else -1, vsync=not software)
        except RendererError as error:
            raise pygame.error(str(error)) from error
        self._window = window
        self._renderer.draw_blend_mode = pygame.BLENDMODE_BLEND
        self._images: weakref.WeakSet[Image] = weakref.WeakSet()
        self._opacity = 1.0
        self._drop = 0
        self._calls: list[DrawCall] = []  # of this frame
        self.blank: Image = _Blank()
        self.failures = 0  # uploads and frames that a lost device has refused

    @property
    def window_size(self) -> tuple[int, int]:
        """In real pixels. Never set `logical_size`: with `to_surface` it corrupts the heap."""
        return self._renderer.get_viewport().size

    @property
    def size(self) -> tuple[int, int]:
        """The pixels to lay out for: the window's, unless they are too few for any layout."""
        width, height = self.window_size
        return max(width, LEAST_SIZE[0]), max(height, LEAST_SIZE[1])

    def upload(self, surface: pygame.Surface, additive: bool = False) -> Image:
        """Raises `DeviceLost`. A picture that is empty, or too large for the GPU, is `blank`."""
        try:
            image = Image(Texture.from_surface(self._renderer, surface), additive)
        except RendererError as error:
            if str(error).startswith("Texture dimensions"):
                return self.blank
            self._count_failure(error)
            raise DeviceLost from error
        self._images.add(image)
        return image

    def _count_failure(self, error: RendererError) -> None:
        """SDL's errors differ only in words, and each driver has its own for a lost device."""
        if str(error) == "Out of memory":
            raise MemoryError from error
        self.failures += 1

    @contextmanager
    def faded(self, opacity: float, drop: float = 0) -> Iterator[None]:
        """Fade all that is drawn inside the block, and shift it down."""
        before = self._opacity, self._drop
        self._opacity *= opacity
        self._drop += round(drop)
        try:
            yield
        finally:
            self._opacity, self._drop = before

    @contextmanager
    def moved(self, across: int, down: int) -> Iterator[None]:
        """Shift all that is drawn inside the block. It costs nothing while that is by nothing."""
        first = len(self._calls)
        yield
        if across or down:
            self._calls[first:] = [
                (image, ink, part, (x + across, y + down, width, height), angle)
                for image, ink, part, (x, y, width, height), angle in self._calls[first:]
            ]

    def draw(
        self,
        image: Image,
        box: Box | pygame.Rect,
        angle: float = 0.0,
        alpha: float = 1.0,
        tint: Colour = WHITE,
        part: Box | None = None,
        additive: bool = False,
    ) -> None:
        """Draw an image, or `part` of it, turned clockwise about the middle of `box`."""
        x, y, width, height = box
        ink = self._ink(image, alpha, tint, additive)
        if ink[0] > 0 and width >= 1 and height >= 1:
            self._calls.append((image, ink, part, (x, y + self._drop, width, height), angle))

    def stamp(
        self, image: Image, boxes: Iterable[Box], alpha: float = 1.0, tint: Colour = WHITE
    ) -> None:
        """Draw one image many times: the fast path for particles and trails."""
        ink, drop = self._ink(image, alpha, tint), self._drop
        if ink[0] > 0:
            self._calls += [(image, ink, None, (x, y + drop, w, h), 0) for x, y, w, h in boxes]

    def patch(self, image: Image, pieces: Iterable[tuple[Box, Box]], alpha: float = 1.0) -> None:
        """Draw parts of one image, each into its box."""
        ink, drop = self._ink(image, alpha, WHITE), self._drop
        if ink[0] > 0:
            self._calls += [
                (image, ink, part, (x, y + drop, width, height), 0)
                for part, (x, y, width, height) in pieces
            ]

    def fill(self, box: Box | pygame.Rect, colour: Colour, alpha: float = 1.0) -> None:
        x, y, width, height = box
        ink = self._ink(None, alpha, colour)
        if ink[0] > 0 and width > 0 and height > 0:
            self._calls.append((None, ink, None, (x, y + self._drop, width, height), 0))

    def veil(self, colour: Colour, alpha: float) -> None:
        self.fill((0, -self._drop, *self.size), colour, alpha)

    def _ink(self, image: Image | None, alpha: float, tint: Colour, additive: bool = False) -> _Ink:
        strength = 0 if image is self.blank else alpha * self._opacity
        level = 255 if strength >= 1 else round(255 * strength)
        if image and (additive or image.additive):
            return level, pygame.BLENDMODE_ADD, tint
        solid = image and image.opaque and level == 255
        return level, pygame.BLENDMODE_NONE if solid else pygame.BLENDMODE_BLEND, tint

    def _submit(self, calls: list[DrawCall]) -> None:
        for image, ink, part, box, angle in calls:
            if image is None:
                self._renderer.draw_color = (*ink[2], ink[0])
                self._renderer.fill_rect(box)
                continue
            if ink != image.ink:
                image.use(ink)
            image.texture.draw(part, box, angle)

    def flush(self) -> None:
        """Hand the renderer all that has been drawn. One loop is quicker than a call for each."""
        calls, self._calls = self._calls, []
        try:
            self._submit(calls)
        except RendererError as error:
            self._count_failure(error)
            self.forget_frame()

    def forget_frame(self) -> None:
        """The window may have lost its picture. With a GPU, every frame is drawn whole anyway."""

    def present(self) -> None:
        self.flush()
        sdl.present(self._window)

    def screenshot(self) -> pygame.Surface:
        self.flush()
        return self._renderer.to_surface()

    def close(self) -> None:
        """Textures must go before their renderer, and it before the window, or exit can crash."""
        for image in list(self._images):
            del image.texture
        del self._renderer
