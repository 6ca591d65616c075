"""What a pad's buttons are called, by the family that it belongs to."""

from collections.abc import Sequence

from game.text import N_, _

_WORDS = {
    "left": N_("D-pad left"),
    "right": N_("D-pad right"),
    "up": N_("D-pad up"),
    "down": N_("D-pad down"),
}
_MARKED = (
    *("south", "east", "west", "north", "start", "select"),
    *("left shoulder", "right shoulder", "left trigger", "right trigger"),
    *("left stick", "right stick"),
)
_SHAPES = N_("Cross"), N_("Circle"), N_("Square"), N_("Triangle")
_PRINTED = {
    "xbox": ("A", "B", "X", "Y", "Start", "View", "LB", "RB", "LT", "RT", "LS", "RS"),
    "playstation": (*_SHAPES, "Options", "Share", "L1", "R1", "L2", "R2", "L3", "R3"),
    "nintendo": ("B", "A", "Y", "X", "+", "−", "L", "R", "ZL", "ZR", "LS", "RS"),
}


def button_name(button: str, family: str = "xbox") -> str:
    """`button` is one of `PAD_BUTTONS`. A pad of no known family counts as an Xbox's."""
    name = _WORDS.get(button) or _PRINTED[family][_MARKED.index(button)]
    return _(name) if button in _WORDS or name in _SHAPES else name


def button_names(buttons: Sequence[str], family: str = "xbox") -> list[str]:
    """The D-pad's four ways share one name."""
    if tuple(buttons[: len(_WORDS)]) == tuple(_WORDS):
        return [_("D-pad"), *button_names(buttons[len(_WORDS) :], family)]
    return [button_name(button, family) for button in buttons]
