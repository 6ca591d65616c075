"""The buttons round a table, and their keys."""

from collections.abc import Callable, Iterator, Mapping

from game.scenes.play.hints import HintController
from game.session.session import Session
from game.table.layout import STOCK
from game.table.table import Table
from game.ui.widgets import Button

KEYS = {
    "ctrl+z": "undo",
    "ctrl+y": "redo",
    "ctrl+shift+z": "redo",
    "ctrl+c": "deal",
    "h": "hint",
    "d": STOCK,
    "f": "finish",
    "b": "take-back",
    "f1": "help",
}

_ROOM_FOR_A_ROW = 170  # units; in a narrower button the icon goes above the label


def table_buttons(
    table: Table,
    session: Session,
    hints: HintController,
    actions: Mapping[str, Callable[[], object]],
) -> Iterator[Button]:
    places = table.layout.hud
    for name in ("undo", "redo", "hint", "help", "menu"):
        stacked = places[name].width < table.ui.px(_ROOM_FOR_A_ROW)
        label, disabled_reason = (
            name.upper() if stacked else name.title(),
            _disabled_reason(name, session),
        )
        yield Button(
            name,
            places[name],
            actions[name],
            label,
            name,
            stacked=stacked,
            disabled_reason=disabled_reason,
        )
    for name, label, icon, offered in (
        ("finish", "Finish", "finish", hints.finish),
        ("take-back", "Take me back", "rewind", hints.offers_way_back),
    ):
        if offered:
            yield Button(name, places["offer"], actions[name], label, icon, primary=True)


def _disabled_reason(name: str, session: Session) -> str:
    if session.mode.countdown and name in ("undo", "redo", "hint"):
        return f"{session.mode.name.title()} has no undo or hint."
    possible = {"undo": session.can_undo, "redo": session.can_redo}.get(name, True)
    return "" if possible else f"There is nothing to {name}."
