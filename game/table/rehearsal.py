"""Paints a table's pictures between frames, before they are needed, so that no move stutters."""

from collections.abc import Iterator
from itertools import product

from game.rules import DECK
from game.table import flourishes
from game.table.cards.pose import Pose
from game.table.table import Table
from game.ui.effects import SPARKS, Effects
from game.ui.theme import GOLD, POPUP, POPUPS, TURQUOISE

_BUTTONS = ("undo", "hint", "offer")  # one of each size


def rehearse(table: Table) -> Iterator[None]:
    ui, painter, state = table.ui, table.painter, table.state
    pose = Pose(height=table.layout.card_height, lift=1)
    for card in dict.fromkeys((*state.foundations, *filter(None, state.cells), *DECK)):
        with ui.canvas.faded(0):
            painter.draw(card, pose._replace(stone=state.is_blocker(card) / 2))
        yield
    with ui.canvas.faded(0):
        painter.draw(DECK[0], pose._replace(face=0))
        painter.outline(pose, GOLD)
    yield
    for place, spec in product(_BUTTONS, ("plaque", "button", "button-hover", "button-primary")):
        with ui.canvas.faded(0):
            ui.plate(f"ui/{spec}", table.layout.hud[place])
        yield
    with ui.canvas.faded(0):
        ui.frame("ui/plaque", table.layout.hud["caption"])
    table.marks.rehearse(pose)
    yield
    effects = Effects(ui)
    for sprite in ("fx/star", "fx/diamond"):
        effects.burst(SPARKS, (0, 0), sprite=sprite)
    for style in (*POPUPS, POPUP.coloured(TURQUOISE)):
        effects.popup("+0123456789,. s", style, (0, 0))
    flourishes.medal(table, effects, (0, 0), 0)
    yield from effects.rehearse()
    with ui.canvas.faded(0):
        flourishes.draw_path(ui, [(0, 0), (1, 0)])
