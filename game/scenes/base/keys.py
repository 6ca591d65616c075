"""For any words that name a key or a pad's button."""

from game.engine.actions import Action
from game.engine.desktop.keys import as_pressed
from game.text.keys import key_names
from game.ui.context import UiContext


def keys_for(ui: UiContext, *actions: Action) -> list[str]:
    """The player's own, in their language. The first is the one to mention; there may be none."""
    return key_names([as_pressed(key) for action in actions for key in ui.bindings.keys[action]])
