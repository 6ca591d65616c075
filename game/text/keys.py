"""Keys, as the player's keyboard and language name them."""

import re
import sys
from collections.abc import Sequence

from game.text import _, pgettext

_ARROWS = ("left", "right", "up", "down")


def key_names(keys: Sequence[str]) -> list[str]:
    """For keys such as `ctrl+z`. The four arrows share one name, and so does a run of digits."""
    if set(_ARROWS) <= set(keys):
        return [_("Arrows"), *key_names([key for key in keys if key not in _ARROWS])]
    if len(keys) > 2 and ",".join(keys) in ",".join("1234567890"):
        return [f"{keys[0]}–{keys[-1]}"]
    return [_chord(key) for key in keys]


def _chord(key: str) -> str:
    names = {
        # Translators: these are keys, as a keyboard in the language labels them.
        "ctrl": pgettext("key", "Ctrl"),
        "alt": pgettext("key", "Alt"),
        "shift": pgettext("key", "Shift"),
        "return": pgettext("key", "Enter"),
        "space": pgettext("key", "Space"),
        "tab": pgettext("key", "Tab"),
        "escape": pgettext("key", "Esc"),
        "backspace": pgettext("key", "Backspace"),
        "delete": pgettext("key", "Del"),
        "insert": pgettext("key", "Ins"),
        "home": pgettext("key", "Home"),
        "end": pgettext("key", "End"),
        "page up": pgettext("key", "PgUp"),
        "page down": pgettext("key", "PgDn"),
        "left": pgettext("key", "Left"),
        "right": pgettext("key", "Right"),
        "up": pgettext("key", "Up"),
        "down": pgettext("key", "Down"),
    }
    if sys.platform == "darwin":  # which keeps F11 for itself
        names |= {"ctrl": "Cmd", "alt": pgettext("key", "Option"), "f11": "Ctrl+Cmd+F"}
    # A plus at the end is a key itself, and ß has no capital on a keyboard.
    parts = re.split(r"\+(?=.)", key)
    return "+".join(names.get(part, part if part == "ß" else part.title()) for part in parts)
