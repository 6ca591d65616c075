"""The buttons round a table, and their keys."""

from collections.abc import Callable, Iterator, Mapping

from game.engine.actions import Action
from game.scenes.play.coach_panel import PanelSwitch
from game.scenes.play.hints import HintController
from game.session.session import Session
from game.table.games.registry import spec_for
from game.table.layout import STOCK
from game.table.table import Table
from game.text import N_, _
from game.text.titles import mode_name
from game.ui.button import Button, framed, quiet
from game.ui.context import UiContext
from game.ui.theme import GOLD, TIGHT
from game.ui.widgets import Panel, Role, Widget

_Actions = Mapping[str, Callable[[], object]]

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
    Action.COACH: "coach",
    Action.HELP: "help",
    Action.MENU: "menu",
}

# A table has those for which its layout has an area.
_LABELS = {
    "undo": N_("Undo"),
    "redo": N_("Redo"),
    "hint": N_("Hint"),
    "help": N_("Help"),
    "menu": N_("Menu"),
}
_FINISH = N_("Plays the rest as a careful player would. It doesn’t count as help.")


def table_buttons(
    table: Table, hints: HintController, panel: PanelSwitch, actions: _Actions, restarted: bool
) -> Iterator[Widget]:
    """Any table has Undo while a restart can be taken back."""
    areas = {"undo": table.area("offer")} if restarted else {}
    areas |= {name: table.area(name) for name in _LABELS if name in table.layout.areas}
    for name, area in areas.items():
        # A button's face depends on its width, so a pixel of rounding mustn't set two apart.
        width = min(each.width for each in areas.values() if abs(each.width - area.width) <= 1)
        box = area.move_to(width=width)
        button = Button(name, box, actions[name], _(_LABELS[name]), name, skin=quiet)
        if not (restarted and name == "undo"):
            button.disabled_reason = _disabled_reason(name, table.session)
        yield from (Panel(button.rect, small=True), button)  # or the city would show through
    if panel.aids:
        about = _("Shows which cards are stuck, and which are unseen. It doesn’t count as help.")
        switch = Button("coach", table.area("coach"), panel.toggle, _("Coach"), "eye", about=about)
        switch.kind, switch.chosen = Role.SWITCH, table.panel_open
        switch.skin = _beckoning if panel.offer else framed if table.panel_open else quiet
        yield from (Panel(switch.rect, small=True), switch)
    offers = _offers(hints)
    places = table.area("offer").grid(len(offers), 1, TIGHT) if offers else []
    for (name, label, icon), box in zip(offers, places, strict=True):
        about = _(_FINISH) if name == "finish" else ""
        yield Button(name, box, actions[name], label, icon, name == lit(table, hints), about=about)


def lit(table: Table, hints: HintController) -> str:
    """What Enter means before any arrow key. It never ends a game that it would have drawn in."""
    own = (part.default_target for part in table.parts)
    usual = next(filter(None, own), spec_for(table.mode).default_target)
    if hints.guiding or (hints.can_finish and table.session.state.stock):
        return usual
    return next((name for name, _label, _icon in _offers(hints)), usual)


def _beckoning(ui: UiContext, button: Button) -> None:
    ui.halo(button.rect, GOLD)
    framed(ui, button)


def _offers(hints: HintController) -> list[tuple[str, str, str]]:
    """The name, label and icon of each button that the coach is offering."""
    if hints.can_finish:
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
