"""The buttons round a table, and their keys."""

from collections.abc import Callable, Iterator, Mapping

from game.engine.actions import Action
from game.scenes.play.hints import HintController
from game.session.session import Session
from game.table.games import mode_name
from game.table.layout import STOCK
from game.table.table import Table
from game.text import N_, _
from game.ui.button import Button

TARGETS = {
    Action.UNDO: "undo",
    Action.REDO: "redo",
    Action.COPY: "deal",
    Action.AGAIN: "again",
    Action.HINT: "hint",
    Action.DRAW: STOCK,
    Action.FINISH: "finish",
    Action.TAKE_BACK: "take-back",
    Action.GUIDE: "guide",
    Action.WATCH: "watch",
    Action.WASTE: "waste",
    Action.ODDS: "odds",
    Action.HELP: "help",
}

# A table has those for which its layout has an area.
_LABELS = {
    "undo": N_("Undo"),
    "redo": N_("Redo"),
    "hint": N_("Hint"),
    "help": N_("Help"),
    "menu": N_("Menu"),
}


def table_buttons(
    table: Table,
    session: Session,
    hints: HintController,
    actions: Mapping[str, Callable[[], object]],
    restarted: bool,
) -> Iterator[Button]:
    """Any table has Undo while a restart can be taken back."""
    areas = table.layout.areas
    if restarted and "undo" not in areas:
        areas = areas | {"undo": areas["offer"]}
    for name, label in _LABELS.items():
        if name not in areas:
            continue
        why_not = "" if restarted and name == "undo" else _disabled_reason(name, session)
        yield Button(name, areas[name], actions[name], _(label), name, disabled_reason=why_not)
    offers = _offers(hints)
    for index, (name, label, icon) in enumerate(offers):
        gap, whole = table.ui.px(8), areas["offer"]
        width = (whole.width + gap) // len(offers)
        box = whole.move_to(left=whole.left + index * width, width=width - gap)
        yield Button(name, box, actions[name], label, icon, index == 0 and not hints.guiding)


def _offers(hints: HintController) -> list[tuple[str, str, str]]:
    """The name, label and icon of each button that the coach is offering."""
    if hints.finish:
        return [("finish", _("Finish"), "finish")]
    if hints.offers_way_back:
        return [("take-back", _("Take me back"), "rewind")]
    if hints.guiding:
        return [("guide", _("Stop guiding"), "close")]
    if hints.line:
        return [("guide", _("Guide me"), "hint"), ("watch", _("Watch it"), "play")]
    return []


def _disabled_reason(name: str, session: Session) -> str:
    if name in ("undo", "redo", "hint") and not session.mode.allows_help:
        return _("{mode} has no undo or hint.", mode=mode_name(session.mode))
    if name == "undo" and not session.can_undo:
        return _("There is nothing to undo.")
    if name == "redo" and not session.can_redo:
        return _("There is nothing to redo.")
    return ""
