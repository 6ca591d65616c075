"""For any words that name a key or a pad's button."""

from game.engine.actions import Action
from game.engine.desktop.keys import as_pressed
from game.engine.input import Device
from game.text.keys import key_names
from game.text.pads import button_name
from game.ui.context import UiContext


def keys_for(ui: UiContext, *actions: Action) -> list[str]:
    """The player's own, in their language. The first is the one to mention; there may be none."""
    return key_names([as_pressed(key) for action in actions for key in ui.bindings.keys[action]])


def control_for(ui: UiContext, action: Action) -> str:
    """Its button if a pad is in use, and else its key. Empty if it has none."""
    if ui.device is Device.PAD:
        names = [button_name(button, ui.pads.family) for button in ui.bindings.pad[action]]
    else:
        names = keys_for(ui, action)
    return names[0] if names else ""
