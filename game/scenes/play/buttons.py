"""The buttons round a table, and their keys."""

from collections.abc import Callable, Iterator, Mapping

from game.scenes.play.hints import HintController
from game.session.session import Session
from game.table.games import mode_name
from game.table.layout import STOCK
from game.table.table import Table
from game.text import N_, _
from game.ui.widgets import Button

KEYS = {
    "ctrl+z": "undo",
    "ctrl+y": "redo",
    "ctrl+shift+z": "redo",
    "ctrl+c": "deal",
    "ctrl+r": "again",
    "h": "hint",
    "d": STOCK,
    "f": "finish",
    "b": "take-back",
    "g": "guide",
    "v": "watch",
    "w": "waste",
    "o": "odds",
    "f1": "help",
}

# A table has those for which its layout has an area.
_LABELS = {
    "undo": N_("Undo"),
    "redo": N_("Redo"),
    "hint": N_("Hint"),
    "help": N_("Help"),
    "menu": N_("Menu"),
}
_ROOM_FOR_A_ROW = 170  # units; in a narrower button the icon goes above the label
_ROOM_FOR_A_STACK = 72


def table_buttons(
    table: Table,
    session: Session,
    hints: HintController,
    actions: Mapping[str, Callable[[], object]],
) -> Iterator[Button]:
    areas = table.layout.areas
    for name, label in _LABELS.items():
        if name not in areas:
            continue
        stacked = areas[name].width < table.ui.px(_ROOM_FOR_A_ROW)
        yield Button(
            name,
            areas[name],
            actions[name],
            _(label).upper() if stacked else _(label),
            name,
            stacked=stacked,
            disabled_reason=_disabled_reason(name, session),
        )
    offers = _offers(hints)
    for index, (name, label, icon) in enumerate(offers):
        gap, whole = table.ui.px(8), areas["offer"]
        width = (whole.width + gap) // len(offers)
        box = whole.move_to(left=whole.left + index * width, width=width - gap)
        stacked = len(offers) > 1 and box.height > table.ui.px(_ROOM_FOR_A_STACK)
        primary = index == 0 and not hints.guiding
        label = label.upper() if stacked else label
        yield Button(name, box, actions[name], label, icon, primary, stacked)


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
