"""For any words that name a key."""

from game.engine.actions import BINDINGS, PAD_BINDINGS, Action
from game.engine.desktop.keys import as_pressed
from game.engine.input import Device
from game.text.keys import key_names
from game.text.pads import button_name
from game.ui.context import UiContext


def keys_for(*actions: Action) -> list[str]:
    """As they are bound now, in the player's language. The first is the one to mention."""
    return key_names([as_pressed(key) for action in actions for key in BINDINGS[action]])


def control_for(ui: UiContext, action: Action) -> str:
    """Its button if a pad is in use, and else its key. Empty if it has none."""
    if ui.device is Device.PAD:
        names = [button_name(button, ui.pads.family) for button in PAD_BINDINGS.get(action, ())]
    else:
        names = keys_for(action)
    return names[0] if names else ""
