"""One name for all the keys that mean the same, in any layout."""

import re
import sys
import unicodedata

import pygame

from game.engine.desktop import sdl

MAC = sys.platform == "darwin"  # it has Command for Ctrl, and keeps F11 for itself


def _unprinted(scancode: int) -> int:
    """SDL's code for a key that types nothing. pygame has no names for the rarer ones."""
    return scancode | 1 << 30


# With Num Lock, and without.
_KEYPAD = {
    pygame.K_KP0: ("0", "insert"),
    pygame.K_KP1: ("1", "end"),
    pygame.K_KP2: ("2", "down"),
    pygame.K_KP3: ("3", "page down"),
    pygame.K_KP4: ("4", "left"),
    pygame.K_KP5: ("5", "clear"),
    pygame.K_KP6: ("6", "right"),
    pygame.K_KP7: ("7", "home"),
    pygame.K_KP8: ("8", "up"),
    pygame.K_KP9: ("9", "page up"),
    pygame.K_KP_PERIOD: (".", "delete"),
}
_TWINS = {
    pygame.K_KP_ENTER: "return",
    pygame.K_KP_PLUS: "+",
    pygame.K_KP_MINUS: "-",
    pygame.K_KP_MULTIPLY: "*",
    pygame.K_KP_DIVIDE: "/",
    pygame.K_KP_EQUALS: "=",
    pygame.K_HELP: "f1",
    pygame.K_AC_BACK: "escape",
    _unprinted(121): "ctrl+y",  # Again
    _unprinted(122): "ctrl+z",  # Undo
    _unprinted(123): "ctrl+x",  # Cut
    _unprinted(124): "ctrl+c",  # Copy
    _unprinted(125): "ctrl+v",  # Paste
}
_CHORDS = {"ctrl+insert": "ctrl+c", "shift+insert": "ctrl+v", "shift+delete": "ctrl+x"}
# In a Mac's text, Option goes by words and Command by lines.
_MAC_CHORDS = {
    **{f"alt+{key}": f"ctrl+{key}" for key in ("left", "right", "backspace", "delete")},
    "ctrl+left": "home",
    "ctrl+right": "end",
    "ctrl+backspace": "ctrl+u",
}
_SHIFT_MATTERS = {"tab", "insert", "delete", "ctrl+z"}
# Every layout has these. Any other key is bound by its place, as "#51".
_EVERYWHERE = re.compile(
    r"[a-z0-9]|f([1-9]|1[0-5])|left|right|up|down|tab|return|space|escape|page up|page down"
    r"|home|end|insert|delete|backspace"
)
_PLACE = re.compile(r"#([1-9][0-9]{0,2})")
_PLACES = range(pygame.KSCAN_MINUS, 512)  # those before it are letters, digits and the like
_HELD = re.compile(r"(ctrl\+)?(alt\+)?(shift\+)?")
_THE_SYSTEMS = {"alt+tab", "alt+shift+tab", "alt+f4"}
_MODIFIER_KEYS = {
    *(pygame.K_LSHIFT, pygame.K_RSHIFT, pygame.K_LCTRL, pygame.K_RCTRL),
    *(pygame.K_LALT, pygame.K_RALT, pygame.K_LGUI, pygame.K_RGUI),
    *(pygame.K_MODE, pygame.K_CAPSLOCK, pygame.K_NUMLOCK),
}


def key_name(key: int, scancode: int, mod: int) -> str:
    """Such as "left", "z" or "ctrl+shift+z". Empty for a key that means nothing by itself."""
    if key in _MODIFIER_KEYS:
        return ""
    plain = _plain_name(key, scancode, mod)
    if plain == "f" and mod & pygame.KMOD_CTRL and mod & pygame.KMOD_GUI:
        # macOS's own menu answers this too, unless it was the game that went full screen.
        return "f11" if not MAC or sdl.focused_window_is_fullscreen() else ""
    if mod & pygame.KMOD_RALT:
        mod &= ~pygame.KMOD_LCTRL  # Windows reports AltGr as both
    ctrl = "ctrl+" if mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI) else ""
    alt = "alt+" if mod & (pygame.KMOD_ALT | pygame.KMOD_MODE) else ""
    shift = "shift+" if mod & pygame.KMOD_SHIFT and ctrl + plain in _SHIFT_MATTERS else ""
    name = ctrl + alt + shift + plain
    name = _CHORDS.get(name, name)
    return _MAC_CHORDS.get(name, name) if MAC else name


def _parts(name: str) -> tuple[str, str]:
    """What is held, such as "ctrl+", and the key itself."""
    plain = _HELD.sub("", name, count=1)
    return name.removesuffix(plain), plain


def lasting_name(name: str, scancode: int) -> str:
    """One that still finds the key after a change of layout."""
    held, plain = _parts(name)
    return name if _EVERYWHERE.fullmatch(plain) else f"{held}#{scancode}"


def may_type(name: str) -> bool:
    """Of a `lasting_name`."""
    return len(name) == 1 or name.startswith("#")


def can_be_bound(name: str) -> bool:
    """Whether it is the `lasting_name` of something that can be pressed."""
    held, plain = _parts(name)
    if "shift+" in held and name.replace("shift+", "").replace("alt+", "") not in _SHIFT_MATTERS:
        return False
    if name in _CHORDS or name in _THE_SYSTEMS or (MAC and name in _MAC_CHORDS):
        return False
    place = _PLACE.fullmatch(plain)
    return int(place[1]) in _PLACES if place else bool(_EVERYWHERE.fullmatch(plain))


def as_pressed(name: str) -> str:
    """What this keyboard's player presses for a bound key."""
    held, plain = _parts(name)
    if place := _PLACE.fullmatch(plain):
        key, usual = sdl.key_at(int(place[1]))
        return held + (chr(key) if key > pygame.K_SPACE and _is_latin(key) else usual or plain)
    return {meant: chord for chord, meant in _MAC_CHORDS.items()}.get(name, name) if MAC else name


def _plain_name(key: int, scancode: int, mod: int) -> str:
    if key in _KEYPAD:
        digit, other = _KEYPAD[key]
        locked = mod & pygame.KMOD_NUM and not mod & pygame.KMOD_SHIFT
        return digit if locked or MAC else other  # a Mac has no Num Lock
    if key in _TWINS:
        return _TWINS[key]
    if pygame.KSCAN_1 <= scancode <= pygame.KSCAN_0 and not pygame.K_0 <= key <= pygame.K_9:
        return "1234567890"[scancode - pygame.KSCAN_1]  # AZERTY's digits need Shift
    if pygame.KSCAN_A <= scancode <= pygame.KSCAN_Z and not _is_latin(key):
        return chr(ord("a") + scancode - pygame.KSCAN_A)  # such keys show QWERTY's letters too
    return pygame.key.name(key) or "other"


def _is_latin(key: int) -> bool:
    """Whether a key on a letter's place belongs to a layout that has all of A to Z elsewhere."""
    return 0 < key < 0x100 or (key <= sys.maxunicode and "LATIN" in unicodedata.name(chr(key), ""))
