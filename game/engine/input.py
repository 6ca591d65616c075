"""Mouse and keyboard events, in pixels and plain names."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import pygame

Point = tuple[float, float]

DOUBLE_CLICK_SECONDS = 0.25
SAME_SPOT = 8  # in mouse coordinates


@dataclass(frozen=True, slots=True)
class Press:
    at: Point
    repeated: bool = False  # the second half of a double-click


@dataclass(frozen=True, slots=True)
class Release:
    at: Point


@dataclass(frozen=True, slots=True)
class Hover:
    at: Point


@dataclass(frozen=True, slots=True)
class OtherButton:
    """The right or middle button, or the wheel."""


@dataclass(frozen=True, slots=True)
class Key:
    name: str  # such as "left", "z" or "ctrl+shift+z"; Command counts as ctrl


@dataclass(frozen=True, slots=True)
class Typed:
    text: str


Input = Press | Release | Hover | OtherButton | Key | Typed

_NOWHERE = (-1e6, -1e6)
_MODIFIERS = (
    ("ctrl+", pygame.KMOD_CTRL | pygame.KMOD_GUI),
    ("alt+", pygame.KMOD_ALT),
    ("shift+", pygame.KMOD_SHIFT),
)
# Only these repeat when held: a held Enter or N would run through deals.
_REPEATING = {"left", "right", "up", "down", "backspace", "tab", "ctrl+z", "ctrl+y"}
KEY_REPEAT_MS = (350, 70)


class Translator:
    def __init__(self, to_pixels: Callable[[Point], Point]) -> None:
        self._to_pixels = to_pixels
        self._first_click: tuple[float, Point] = (-math.inf, _NOWHERE)
        self._held: set[int] = set()
        self._accepts_text = True

    def accept_text(self, wanted: bool) -> None:
        """While text is accepted, an input method may keep letter keys for itself."""
        if wanted != self._accepts_text:
            self._accepts_text = wanted
            (pygame.key.start_text_input if wanted else pygame.key.stop_text_input)()

    def translate(self, event: pygame.Event, now: float) -> Input | None:
        match event.type:
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                return Press(self._to_pixels(event.pos), self._is_repeated(event.pos, now))
            case pygame.MOUSEBUTTONDOWN:
                return OtherButton()
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                return Release(self._to_pixels(event.pos))
            case pygame.MOUSEMOTION:
                return Hover(self._to_pixels(event.pos))
            case pygame.KEYDOWN:
                return self._key(event)
            case pygame.KEYUP:
                self._held.discard(event.key)
            case pygame.TEXTINPUT:
                return Typed(event.text)
        return None

    def _is_repeated(self, at: Point, now: float) -> bool:
        then, spot = self._first_click
        repeated = now - then < DOUBLE_CLICK_SECONDS and math.dist(at, spot) <= SAME_SPOT
        self._first_click = (-math.inf, _NOWHERE) if repeated else (now, at)
        return repeated

    def _key(self, event: pygame.Event) -> Key | None:
        plain = "return" if event.key == pygame.K_KP_ENTER else pygame.key.name(event.key)
        if not (plain and plain.isascii()) and pygame.KSCAN_A <= event.scancode <= pygame.KSCAN_Z:
            plain = chr(ord("a") + event.scancode - pygame.KSCAN_A)  # a non-Latin layout
        name = "".join(prefix for prefix, mask in _MODIFIERS if event.mod & mask) + plain
        repeated = event.key in self._held
        self._held.add(event.key)
        return None if repeated and name not in _REPEATING else Key(name)
