"""Tabs, and a row of them with one for each mode, under their shelves' names."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from game.rules import Mode
from game.text.titles import mode_name, shelves
from game.ui.button import Button, quiet
from game.ui.context import UiContext
from game.ui.layout import FILL, Box, share
from game.ui.theme import BUTTON, MARGIN, PALE_GOLD, SMALL_BUTTON, TAG, TIGHT
from game.ui.widgets import Label, Role, Widget, unsaid

TABS_HEIGHT = TAG.line + TIGHT + SMALL_BUTTON  # of one row


def tab_skin(ui: UiContext, tab: Button) -> None:
    """The open one has a frame, but isn't lit: that is for what Enter does."""
    if tab.chosen:
        ui.frame("ui/button-hover", tab.rect)
        tab.draw_face(ui, PALE_GOLD)
    else:
        quiet(ui, tab)


def with_shelf(ui: UiContext, tab: Button, shelf: str) -> Button:
    """A listener can't see which heading a tab is under, and two are called Classic."""
    return replace(tab, about=shelf) if ui.voice.is_heard else tab


def mode_tabs(
    ui: UiContext,
    box: Box,
    chosen: Mode,
    choose: Callable[[Mode], None],
    stacked: bool = False,
    also: Mode | None = None,
) -> Iterator[Widget]:
    """One row, or `stacked`, a row for each shelf. `also` gets a tab even if no list offers it."""
    games = shelves(also)
    listed = [mode for modes in games.values() for mode in modes]
    need = {it: ui.text.width(mode_name(it), BUTTON) + ui.px(MARGIN) for it in listed}
    widths = (share(sum(need[mode] for mode in modes)) for modes in games.values())
    groups = box.grid(1, len(games)) if stacked else box.row(*widths, gap=MARGIN)
    for (shelf, modes), group in zip(games.items(), groups, strict=True):
        title, row = group.column(TAG.line, FILL, gap=0)
        yield unsaid(Label(title, shelf.upper(), TAG))
        places = row.row(*(share(need[mode]) for mode in modes), gap=TIGHT)
        for mode, place in zip(modes, places, strict=True):
            turn, name, here = partial(choose, mode), mode_name(mode), mode is chosen
            tab = Button(mode.key, place, turn, name, skin=tab_skin, kind=Role.TAB, chosen=here)
            yield with_shelf(ui, tab, shelf)
