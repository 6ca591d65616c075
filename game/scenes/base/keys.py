"""For any words that name a key or a pad's button. All are the player's own, in their language."""

from game.engine.actions import Action
from game.engine.bindings import Keymap
from game.engine.desktop.keys import as_pressed
from game.engine.input import Device
from game.text.keys import key_names
from game.text.pads import button_names
from game.ui.context import UiContext


def in_hand(ui: UiContext) -> Keymap:
    """The pad's buttons if one is in use, and else the keys."""
    return ui.bindings.pad if ui.device is Device.PAD else ui.bindings.keys


def spelt(ui: UiContext, keymap: Keymap, *keys: str) -> list[str]:
    if keymap.device == ui.bindings.pad.device:
        return button_names(keys, ui.pads.family)
    return key_names([as_pressed(key) for key in keys])


def names_on(ui: UiContext, keymap: Keymap, *actions: Action) -> list[str]:
    """The first is the one to mention. There may be none."""
    return spelt(ui, keymap, *(key for action in actions for key in keymap[action]))


def keys_for(ui: UiContext, *actions: Action) -> list[str]:
    return names_on(ui, ui.bindings.keys, *actions)


def control_for(ui: UiContext, action: Action) -> str:
    """Its button if a pad is in use, and else its key. Empty if it has none."""
    return next(iter(names_on(ui, in_hand(ui), action)), "")
