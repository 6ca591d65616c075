"""The actions that can be rebound, and their names, from help's lines."""

from game.engine.actions import BINDINGS, STREETS, Action
from game.engine.bindings import FIXED
from game.scenes.base.controls import LINES
from game.text import N_, _, pgettext
from game.text.keys import key_names


def bindable() -> dict[tuple[str, str], list[Action]]:
    """By their section's title and icon. The streets stand apart, or a page would be cramped."""
    apart = {*FIXED, *STREETS}
    groups = {
        head: [action for actions in lines.values() for action in actions if action not in apart]
        for head, lines in LINES.items()
    }
    groups[N_("Journey"), "star"] = list(STREETS)
    return {head: actions for head, actions in groups.items() if actions}


def action_title(action: Action) -> str:
    """Those that share a line are told apart by their way, or else by their usual key."""
    lines = (line for section in LINES.values() for line in section.items())
    words, actions = next(line for line in lines if action in line[1])
    if len(actions) == 1:
        return _(words)
    ways = {
        **dict.fromkeys((Action.PREVIOUS, Action.PAGE_BACK), _("Previous")),
        **dict.fromkeys((Action.NEXT, Action.PAGE_ON), pgettext("choice", "Next")),
    }
    return f"{_(words)} · {ways.get(action) or key_names(BINDINGS[action])[0]}"
