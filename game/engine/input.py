"""Mouse and keyboard events, in pixels and plain names."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import pygame

from game.engine.desktop.keys import key_name

Point = tuple[float, float]

DOUBLE_CLICK_SECONDS = 0.5  # what systems allow by default
SAME_SPOT = 8  # in mouse coordinates


@dataclass(frozen=True, slots=True)
class Press:
    at: Point
    repeated: bool = False  # a later click of a double or triple click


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
class Wheel:
    across: int  # in notches, to the right
    down: int


@dataclass(frozen=True, slots=True)
class Key:
    name: str  # such as "left", "z" or "ctrl+shift+z": see `key_name`


@dataclass(frozen=True, slots=True)
class Typed:
    text: str


Input = Press | Release | Hover | OtherButton | Wheel | Key | Typed

# Only these repeat when held: a held Enter or N would run through deals.
_REPEATING = {
    *("left", "right", "up", "down", "page up", "page down", "tab", "shift+tab", "backspace"),
    *("ctrl+z", "ctrl+y", "ctrl+shift+z"),
}
KEY_REPEAT_MS = (350, 70)


@dataclass(slots=True)
class _Run:
    """Quick clicks on one spot."""

    spot: Point
    latest: float


class Translator:
    """Turns SDL's events into the game's own input."""

    def __init__(self, to_pixels: Callable[[Point], Point]) -> None:
        self._to_pixels = to_pixels
        self._run: _Run | None = None
        self._held: set[int] = set()
        self._accepts_text: bool | None = None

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
                self._follow(event.pos)
                return Release(self._to_pixels(event.pos))
            case pygame.MOUSEWHEEL:
                # A trackpad's fractions add up in these. pygame drops the events in between.
                return Wheel(event.x, -event.y)
            case pygame.MOUSEMOTION:
                self._follow(event.pos)
                return Hover(self._to_pixels(event.pos))
            case pygame.KEYDOWN:
                return self._key(event)
            case pygame.KEYUP:
                self._held.discard(_place(event))
            case pygame.TEXTINPUT:
                return Typed(event.text)
        return None

    def _follow(self, pointer: Point) -> None:
        if self._run and math.dist(pointer, self._run.spot) > SAME_SPOT:
            self._run = None

    def _is_repeated(self, at: Point, now: float) -> bool:
        self._follow(at)
        run = self._run
        if run and round(now - run.latest, 3) <= DOUBLE_CLICK_SECONDS:
            run.latest = now
            return True
        self._run = _Run(at, now)
        return False

    def _key(self, event: pygame.Event) -> Key | None:
        name = key_name(event.key, getattr(event, "scancode", 0), event.mod)
        repeated = _place(event) in self._held
        self._held.add(_place(event))
        if not name or (repeated and name not in _REPEATING):
            return None
        self._run = None  # a click after a key is a new thought
        return Key(name)


def _place(event: pygame.Event) -> int:
    """Which key it is, even if the layout changes while it is down."""
    return int(getattr(event, "scancode", 0) or event.key)
