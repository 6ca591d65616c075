"""The pages of keys and of a pad's buttons. They list whatever help's page of controls does."""

from collections.abc import Callable, Iterator
from functools import partial
from math import ceil

from game.engine.actions import Action
from game.engine.bindings import Keymap
from game.scenes.base.controls import with_caps
from game.scenes.base.keys import names_on
from game.scenes.base.mode_tabs import tab_skin
from game.scenes.settings.controls import shaded
from game.scenes.settings.titles import action_title, bindable
from game.text import _
from game.ui.button import Button
from game.ui.context import UiContext
from game.ui.layout import FILL, At, Box
from game.ui.theme import BRASS, HAIR, MARGIN, PAD, SMALL_BUTTON, TIGHT
from game.ui.widgets import Block, Role, Widget

_ROW, _ABREAST = 84, 8  # a row's height, and how many fill a column before the next is begun
_WIDEST, _NARROWEST = 760, 520


def group_tabs(box: Box, opened: int, choose: Callable[[int], None]) -> tuple[list[Widget], Box]:
    """Returns them, and the room that is left."""
    groups = bindable()
    across = 2 if box.is_tall else len(groups)
    down = ceil(len(groups) / across)
    tabs, rule, rest = box.column(down * (SMALL_BUTTON + TIGHT), HAIR, FILL)
    tab = partial(Button, skin=tab_skin, kind=Role.TAB)
    places = zip(groups, tabs.grid(across, down, TIGHT), strict=False)
    widgets: list[Widget] = [
        tab(f"group/{at + 1}", place, partial(choose, at), _(title), icon, chosen=at == opened)
        for at, ((title, icon), place) in enumerate(places)
    ]
    return [*widgets, Block(rule, BRASS)], rest


def action_rows(
    ui: UiContext, box: Box, keymap: Keymap, group: int, rebind: Callable[[Action], None]
) -> Iterator[Widget]:
    actions, width = list(bindable().values())[group], box.units[0]
    across = 1 if box.is_tall else min(ceil(len(actions) / _ABREAST), int(width // _NARROWEST))
    down = ceil(len(actions) / across)
    columns = [box] if box.is_tall else box.row(*[_WIDEST] * across, gap=MARGIN + PAD)
    rows = (row for column in columns for row in column.column(*[_ROW] * down, gap=0, at=At.TOP))
    for action, row in zip(actions, rows, strict=False):
        keys = names_on(ui, keymap, action)
        face = list(with_caps(ui, row.pad(TIGHT, 0), action_title(action), keys))
        name = f"bind/{action.name.lower()}"
        yield Button(name, row, partial(rebind, action), skin=shaded, content=face)
