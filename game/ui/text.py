"""Setting type: lines, wrapped paragraphs and counters."""

import os
import re
from collections.abc import Callable
from functools import lru_cache

import fontpkg_barlow_condensed as sans  # type: ignore[import-untyped]
import fontpkg_dm_serif_display as serif  # type: ignore[import-untyped]
import pygame

from game.engine.graphics.cache import ImageCache
from game.engine.graphics.canvas import Canvas, Image
from game.engine.graphics.rasteriser import ImageSource
from game.engine.input import Point
from game.ui.theme import BOLD, NIGHT, SANS, SERIF, SMALLEST_TEXT, Face, Style

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
LEADING = 1.18
_MOST_BALANCED = 4  # lines; a longer paragraph fills its width
_BREAKS = re.compile(r"[^\S\xa0\u202f]")  # any space but those that forbid a break
_PLAIN, _PLAIN_SCALE = Face("pygame's own", 700), 1.2  # it is small for its size
# Named here, because fontpkg takes 25 ms to look them up, and in bytes, or only UTF-8 paths open.
_FILES = {
    SERIF: os.fsencode(serif.ROOT / "files" / "DMSerifDisplay-Regular.ttf"),
    SANS: os.fsencode(sans.ROOT / "files" / "BarlowCondensed-Medium.ttf"),
    BOLD: os.fsencode(sans.ROOT / "files" / "BarlowCondensed-Bold.ttf"),
    _PLAIN: None,
}


def _load_font(face: Face, pixels: int, outline: int = 0) -> pygame.Font:
    font = pygame.Font(_FILES[face], pixels)
    font.outline = outline
    return font


@lru_cache(256)
def _has_glyph(face: Face, letter: str) -> bool:
    """pygame can't ask a font, but a letter that it lacks looks the same as a noncharacter."""
    font = _load_font(face, 24)
    drawn, missing = (font.render(each, False, NIGHT) for each in (letter, "\uffff"))
    return pygame.image.tobytes(drawn, "RGBA") != pygame.image.tobytes(missing, "RGBA")


def style_for_name(name: str, style: Style) -> Style | None:
    """In a face that has the letters that a player typed, or None if no face has."""
    for choice in (style, style._replace(face=_PLAIN, size=style.size * _PLAIN_SCALE)):
        if all(_has_glyph(choice.face, letter) for letter in _printable(name)):
            return choice
    return None


class Typesetter:
    """Measures, wraps and draws text at the window's scale."""

    def __init__(self, canvas: Canvas, images: ImageCache, unit: Callable[[], float]) -> None:
        pygame.font.init()
        self._canvas = canvas
        self._images = images
        self._unit = unit
        self._font = lru_cache(32)(_load_font)
        self._measure = lru_cache(1024)(lambda text, face, px: self._font(face, px).size(text)[0])

    def _pixels(self, style: Style) -> int:
        return max(6, round(style.size * self._unit()))

    def width(self, text: str, style: Style) -> int:
        return self._measure(_printable(text), style.face, self._pixels(style))

    def line_height(self, style: Style) -> int:
        return round(self._pixels(style) * LEADING)

    def image(self, text: str, style: Style) -> Image:
        pixels = self._pixels(style)
        source = ImageSource((text, style), pixels, 0, lambda: self._paint(text, style, pixels))
        return self._images.get(source, wait=True)

    def _paint(self, text: str, style: Style, pixels: int) -> pygame.Surface:
        font, text = self._font(style.face, pixels), _printable(text) or " "
        letters = font.render(text, True, style.colour)
        if not letters.width:
            return pygame.Surface((1, 1), pygame.SRCALPHA)
        if not style.outlined:
            return letters
        edge = max(1, pixels // 16)
        surface = self._font(style.face, pixels, edge).render(text, True, NIGHT)
        surface.blit(letters, (edge, edge))
        return surface

    def draw(self, text: str, style: Style, at: Point, align: float = CENTRE) -> None:
        """One line, with `at` half-way up it."""
        self._place(self.image(text, style), at, align)

    def _place(self, image: Image, at: Point, align: float) -> None:
        x, y = round(at[0] - image.width * align), round(at[1] - image.height * 0.52)
        self._canvas.draw(image, (x, y, image.width, image.height))

    def line(self, text: str, style: Style, at: Point, width: float, align: float = CENTRE) -> None:
        """One line, made smaller if it must be to fit a width."""
        self.draw(text, self.narrowed(text, style, width), at, align)

    def narrowed(self, text: str, style: Style, width: float) -> Style:
        while self.width(text, style) > width and style.size > SMALLEST_TEXT:
            style = style.sized(max(SMALLEST_TEXT, style.size - 2))
        return style

    def counter(self, text: str, style: Style, at: Point, align: float = CENTRE) -> None:
        """Digits in cells of one width, so that a changing number doesn't jitter."""
        face, pixels = style.face, self._pixels(style)
        widths = [self._measure("0" if sign.isdigit() else sign, face, pixels) for sign in text]
        x = at[0] - sum(widths) * align
        for letter, width in zip(text, widths, strict=True):
            self.draw(letter, style, (x + width / 2, at[1]))
            x += width

    def wrap(self, text: str, style: Style, width: float) -> list[str]:
        lines: list[str] = []
        for paragraph in text.split("\n"):
            line = ""
            for word in filter(None, _BREAKS.split(paragraph)):
                if line and self.width(f"{line} {word}", style) > width:
                    lines.append(line)
                    line = ""
                line = f"{line} {word}" if line else word
                while len(line) > 1 and self.width(line, style) > width:  # such as a long path
                    cut = max(1, int(0.9 * len(line) * width / self.width(line, style)))
                    cut = max(line.rfind(mark, 1, cut) for mark in "/\\") + 1 or cut
                    lines.append(line[:cut])
                    line = line[cut:]
            lines.append(line)
        return lines

    def fit(self, text: str, style: Style, box: pygame.Rect) -> tuple[list[str], Style]:
        """Wrap text into a box, shrinking it if it must."""
        while True:
            lines = self.wrap(text, style, box.width)
            if self.fits(lines, style, box) or style.size <= SMALLEST_TEXT:
                return self._balanced(text, style, lines), style
            style = style.sized(max(SMALLEST_TEXT, style.size - 2))

    def _balanced(self, text: str, style: Style, lines: list[str]) -> list[str]:
        """As many lines, but as even as they can be, so that no last word is left alone."""
        while 1 < len(lines) <= _MOST_BALANCED:
            tighter = self.wrap(text, style, max(self.width(line, style) for line in lines) - 1)
            cuts_a_word = " ".join(tighter) != " ".join(lines)
            if len(tighter) > len(lines) or cuts_a_word or tighter == lines:
                break
            lines = tighter
        return lines

    def fits(self, lines: list[str], style: Style, box: pygame.Rect) -> bool:
        return len(lines) == 1 or len(lines) * self.line_height(style) <= box.height

    def block(self, lines: list[str], style: Style, at: Point, align: float) -> None:
        """Lines under one another, with `at` at the top."""
        step = self.line_height(style)
        for row, line in enumerate(lines):
            self.draw(line, style, (at[0], at[1] + step * (row + 0.5)), align)


def _printable(text: str) -> str:
    """SDL_ttf raises on null characters and lone surrogates."""
    text = text.replace("\xa0", " ").replace("\u202f", " ")
    return text if text.isprintable() else "".join(filter(str.isprintable, text))
