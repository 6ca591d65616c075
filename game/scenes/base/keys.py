"""For any words that name a key."""

from game.engine.actions import BINDINGS, Action
from game.engine.desktop.keys import as_pressed
from game.text.keys import key_names


def keys_for(*actions: Action) -> list[str]:
    """As they are bound now, in the player's language. The first is the one to mention."""
    return key_names([as_pressed(key) for action in actions for key in BINDINGS[action]])
