"""A pad's buttons, named at the table: on what each works, and in the caption's empty place."""

from collections.abc import Iterator, Sequence

from pygame import Rect

from game.engine.actions import Action
from game.scenes.base.keys import control_for
from game.scenes.base.screen import Screen
from game.table.table import Table
from game.text import _
from game.ui.context import UiContext
from game.ui.text import LEFT
from game.ui.theme import GAP, HAIR, IVORY, NOTE, PAD, STRONG, TAG, TIGHT, TURQUOISE

_CAP, _CAP_HEIGHT, _ROW = TAG.coloured(TURQUOISE), 30, 36
_WORDS = NOTE.coloured(IVORY)
_BADGED = Action.DRAW, Action.UNDO, Action.REDO, Action.HINT, Action.HELP, Action.MENU

_Prompt = tuple[str, str]  # a button's name, and what it does


def draw_badges(scene: Screen) -> None:
    ui, targets, shortcuts = scene.ui, scene.targets(), scene.shortcuts()
    for action in _BADGED:
        name, button = shortcuts.get(action), control_for(ui, action)
        if isinstance(name, str) and name in targets and button:
            if name in scene.buttons and scene.buttons[name].disabled_reason:
                continue
            box, rise = targets[name], ui.px(TIGHT)
            cap = _cap_box(ui, button).move_to(topright=(box.right + rise, box.top - rise))
            if name not in scene.buttons:  # the stock, whose corners have the focus or a rank
                cap.center = box.midbottom[0], box.bottom - cap.height
            _draw_cap(ui, button, cap.clamp(ui.window))


def draw_strip(table: Table, area: Rect) -> None:
    ui, rows = table.ui, list(_rows(table.ui, _prompts(table), area.width - table.ui.px(2 * GAP)))
    if not (rows := rows[: max(1, area.height // ui.px(_ROW))]):
        return
    size = max(_width(ui, row) for row in rows) + ui.px(2 * GAP), len(rows) * ui.px(_ROW)
    plaque = Rect((0, 0), size).inflate(0, ui.px(GAP)).move_to(midtop=area.midtop)
    plaque.bottom = min(plaque.bottom, area.bottom)
    ui.frame("ui/plaque", plaque, alpha=STRONG)
    for line, row in enumerate(rows):
        x, y = plaque.left + ui.px(GAP), plaque.top + ui.px(TIGHT + _ROW * (line + 0.5))
        for button, words in row:
            cap = _cap_box(ui, button).move_to(midleft=(x, y))
            _draw_cap(ui, button, cap)
            ui.text.draw(words, _WORDS, (cap.right + ui.px(TIGHT), y), LEFT)
            x += _width(ui, [(button, words)]) + ui.px(PAD)


def _prompts(table: Table) -> list[_Prompt]:
    """The most useful first, for where there is little room."""
    words = {Action.USE: _("Choose"), Action.PAGE_ON: _("Buttons")}
    if table.marks.picked:
        words = {Action.NEXT_PLAYABLE: _("Partner"), Action.BACK: _("Put back")}
    elif table.places:
        words = {Action.NEXT_PLAYABLE: _("Next card"), **words}
    return [(name, words[action]) for action in words if (name := control_for(table.ui, action))]


def _rows(ui: UiContext, prompts: list[_Prompt], width: int) -> Iterator[list[_Prompt]]:
    row: list[_Prompt] = []
    for prompt in prompts:
        if row and _width(ui, [*row, prompt]) > width:
            yield row
            row = []
        row.append(prompt)
    if row:
        yield row


def _width(ui: UiContext, row: Sequence[_Prompt]) -> int:
    each = (_cap_box(ui, name).width + ui.text.width(words, _WORDS) for name, words in row)
    return sum(each) + len(row) * ui.px(TIGHT) + (len(row) - 1) * ui.px(PAD)


def _cap_box(ui: UiContext, button: str) -> Rect:
    height = ui.px(_CAP_HEIGHT)
    return Rect(0, 0, max(height, ui.text.width(button, _CAP) + ui.px(GAP + HAIR)), height)


def _draw_cap(ui: UiContext, button: str, box: Rect) -> None:
    ui.frame("ui/button", box, corner=GAP)
    ui.text.draw(button, _CAP, box.center)
