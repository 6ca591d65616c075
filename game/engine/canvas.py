"""Drawing with textures. The only module that touches pygame's experimental `_sdl2`."""

import weakref
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

import pygame
from pygame._sdl2.sdl2 import error as RendererError
from pygame._sdl2.video import Renderer, Texture

Colour = tuple[int, int, int]
Box = tuple[float, float, float, float]

WHITE = (255, 255, 255)


class Image:
    """A picture that the renderer holds."""

    __slots__ = (
        "__weakref__",
        "additive",
        "alpha",
        "blend",
        "height",
        "opaque",
        "texture",
        "tint",
        "width",
    )

    def __init__(self, texture: Texture, additive: bool) -> None:
        self.additive = additive
        self.blend = texture.blend_mode
        self.opaque = self.blend == pygame.BLENDMODE_NONE
        self.texture = texture
        self.width, self.height = texture.width, texture.height
        self.alpha, self.tint = 255, WHITE


class Canvas:
    def __init__(self, window: pygame.Window, software: bool) -> None:
        try:
            self._renderer = Renderer(window, accelerated=0 if software else -1, vsync=not software)
        except RendererError as error:
            raise pygame.error(str(error)) from error
        self._renderer.draw_blend_mode = pygame.BLENDMODE_BLEND
        self._images: weakref.WeakSet[Image] = weakref.WeakSet()
        self._opacity = 1.0
        self._drop = 0

    @property
    def size(self) -> tuple[int, int]:
        """In real pixels. Never set `logical_size`: with `to_surface` it corrupts the heap."""
        return self._renderer.get_viewport().size

    def upload(self, surface: pygame.Surface, additive: bool = False) -> Image:
        image = Image(Texture.from_surface(self._renderer, surface), additive)
        self._images.add(image)
        return image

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
        if width >= 1 and height >= 1 and self._prepare(image, alpha, tint, additive):
            image.texture.draw(part, (x, y + self._drop, width, height), angle)

    def stamp(
        self, image: Image, boxes: Iterable[Box], alpha: float = 1.0, tint: Colour = WHITE
    ) -> None:
        """Draw one image many times: the fast path for particles and trails."""
        if self._prepare(image, alpha, tint):
            draw, drop = image.texture.draw, self._drop
            for x, y, width, height in boxes:
                draw(None, (x, y + drop, width, height))

    def _prepare(self, image: Image, alpha: float, tint: Colour, additive: bool = False) -> bool:
        level = min(255, round(255 * alpha * self._opacity))
        if level <= 0:
            return False
        if level != image.alpha:
            image.alpha = image.texture.alpha = level
        if additive or image.additive:
            blend = pygame.BLENDMODE_ADD
        else:
            blend = (
                pygame.BLENDMODE_NONE if image.opaque and level == 255 else pygame.BLENDMODE_BLEND
            )
        if blend != image.blend:
            image.blend = image.texture.blend_mode = blend
        if tint != image.tint:
            image.tint = image.texture.color = tint
        return True

    def fill(self, box: Box | pygame.Rect, colour: Colour, alpha: float = 1.0) -> None:
        x, y, width, height = box
        level = min(255, round(255 * alpha * self._opacity))
        if level > 0 and width > 0 and height > 0:
            self._renderer.draw_color = (*colour, level)
            self._renderer.fill_rect((x, y + self._drop, width, height))

    def veil(self, colour: Colour, alpha: float) -> None:
        self.fill((0, -self._drop, *self.size), colour, alpha)

    def present(self) -> None:
        self._renderer.present()

    def screenshot(self) -> pygame.Surface:
        return self._renderer.to_surface()

    def close(self) -> None:
        """Textures must go before their renderer, and it before the window, or exit can crash."""
        for image in list(self._images):
            del image.texture
        del self._renderer
