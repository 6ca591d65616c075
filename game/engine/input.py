"""Mouse and keyboard events, in pixels and named actions."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum, auto

import pygame

from game.engine.actions import REPEATING, Action
from game.engine.bindings import Bindings
from game.engine.desktop.keys import key_name, lasting_name, may_type

Point = tuple[float, float]

DOUBLE_CLICK_SECONDS = 0.5  # what systems allow by default
STEADY_SECONDS = 0.3  # once clicks have gone on for longer than that, each this far apart counts
SAME_SPOT = 8  # in mouse coordinates


class Device(Enum):
    MOUSE = auto()
    KEYS = auto()
    PAD = auto()
    TOUCH = auto()


@dataclass(frozen=True, slots=True)
class Press:
    at: Point
    repeated: bool = False  # a later click of a double or triple click
    shifted: bool = False


@dataclass(frozen=True, slots=True)
class Release:
    at: Point


@dataclass(frozen=True, slots=True)
class Hover:
    at: Point
    held: bool = False  # by a finger that asks to be shown what is there


@dataclass(frozen=True, slots=True)
class Lift:
    """A finger has left the screen. Nothing is pointed at, and a press comes to nothing."""


@dataclass(frozen=True, slots=True)
class OtherButton:
    """The right or middle button."""


@dataclass(frozen=True, slots=True)
class Wheel:
    across: int  # in notches, to the right
    down: int


@dataclass(frozen=True, slots=True)
class Key:
    action: Action | None  # None for a key that is bound to nothing
    letter: str = ""  # what it would type, if that is one character
    shifted: bool = field(default=False, compare=False)  # so that a move in text selects
    text: str = field(default="", compare=False)  # what it typed, if no `Typed` will follow
    name: str = field(default="", compare=False)  # of the key or pad button, to bind it by


@dataclass(frozen=True, slots=True)
class Typed:
    text: str


Input = Press | Release | Hover | Lift | OtherButton | Wheel | Key | Typed

KEY_REPEAT_MS = (350, 70)
_OTHER_BUTTONS = pygame.BUTTON_MIDDLE, pygame.BUTTON_RIGHT  # pygame calls a notch a button too


@dataclass(slots=True)
class _Clicks:
    """Quick clicks on one spot."""

    spot: Point
    latest: float
    absorbs_until: float


class Translator:
    """Turns SDL's events into the game's own input."""

    def __init__(self, to_pixels: Callable[[Point], Point], bindings: Bindings) -> None:
        self._to_pixels, self._bindings = to_pixels, bindings
        self._clicks: _Clicks | None = None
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
                shifted = bool(pygame.key.get_mods() & pygame.KMOD_SHIFT)
                return Press(self._to_pixels(event.pos), self.is_repeated(event.pos, now), shifted)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_X1:
                return Key(Action.BACK)
            case pygame.MOUSEBUTTONDOWN if event.button in _OTHER_BUTTONS:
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
        if self._clicks and math.dist(pointer, self._clicks.spot) > SAME_SPOT:
            self._clicks = None

    def forget_clicks(self) -> None:
        self._clicks = None

    def is_repeated(self, at: Point, now: float) -> bool:
        self._follow(at)
        clicks, wait = self._clicks, DOUBLE_CLICK_SECONDS
        if clicks and round(now - clicks.latest, 3) <= DOUBLE_CLICK_SECONDS:
            clicks.latest, wait = now, STEADY_SECONDS
            if round(now - clicks.absorbs_until, 3) <= 0:
                return True  # it renews no wait, or steady clicks would never count
        self._clicks = _Clicks(at, now, now + wait)
        return False

    def _key(self, event: pygame.Event) -> Key | None:
        keys, scancode = self._bindings.keys, getattr(event, "scancode", 0)
        name = key_name(event.key, scancode, event.mod)
        lasting = lasting_name(name, scancode)
        bound = name if keys.default_action(name) and not keys.action_for(lasting) else lasting
        action = keys.action_for(bound)
        if self._accepts_text:
            action = keys.action_in_a_field(bound, may_type(lasting))
        repeated = _place(event) in self._held
        self._held.add(_place(event))
        if not name or (repeated and action not in REPEATING):
            return None
        self._clicks = None  # a click after a key is a new thought
        letter = " " if name == "space" else name if len(name) == 1 else ""
        # A field that has just taken the keys is a frame ahead of SDL's text input.
        text = getattr(event, "unicode", "") if letter and self._accepts_text is False else ""
        return Key(action, letter, bool(event.mod & pygame.KMOD_SHIFT), text, bound)


def _place(event: pygame.Event) -> int:
    """Which key it is, even if the layout changes while it is down."""
    return int(getattr(event, "scancode", 0) or event.key)
