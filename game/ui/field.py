"""The one text field. It edits a line as the system's own fields do."""

import re
from collections.abc import Callable

from pygame import Rect

from game.engine.actions import Action
from game.engine.desktop import clipboard
from game.engine.input import Hover, Input, Key, Point, Press, Release, Typed
from game.ui.button import Button
from game.ui.context import UiContext
from game.ui.layout import Box
from game.ui.text import CENTRE, LEFT, style_for_name
from game.ui.theme import BRASS, GAP, GOLD, HAIR, HALF, NUMBER, PAD, TIGHT, TURQUOISE
from game.ui.widgets import Role

# Given what is typed or pasted, and how many characters stay beside it. It returns what to put
# in, or else "" once it has told the player why not.
Admit = Callable[[str, int], str]

_WORD = re.compile(r"\w+")
_CARET_WIDTH = 3
_ERASES_TO = {
    Action.ERASE: Action.LEFT,
    Action.ERASE_WORD: Action.WORD_LEFT,
    Action.ERASE_TO_START: Action.FIRST,
    Action.DELETE: Action.RIGHT,
    Action.DELETE_WORD: Action.WORD_RIGHT,
}
EDITS = {*_ERASES_TO, *_ERASES_TO.values(), Action.LAST, Action.SELECT_ALL, Action.PASTE}


class Field:
    """A scene keeps one, offers it each input first, and builds its `button`.

    With `cells`, it has that many places of one width, each underlined.
    """

    def __init__(
        self, ui: UiContext, admit: Admit, changed: Callable[[], None], cells: int = 0
    ) -> None:
        self._ui, self._admit, self._changed, self._cells = ui, admit, changed, cells
        self.text = ""
        self.has_keys = False
        self._caret = self._anchor = 0  # the selection lies between them
        self._undone: list[tuple[str, int]] = []
        self._earlier: list[tuple[str, int]] = []
        self._dragging = False
        self._box = Rect()
        self._first = 0  # character in view
        self._edges: list[float] = []  # across the window, from that one on
        self._style, self._unit = NUMBER, ui.unit

    @property
    def selection(self) -> slice:
        return slice(*sorted((self._anchor, self._caret)))

    def fill(self, text: str) -> None:
        """With no `changed`, and all of it selected."""
        self.text, self._anchor, self._caret = text, 0, len(text)

    def select_one(self, index: int) -> None:
        """The character there, or else the end."""
        self._select(min(index, len(self.text)), min(index + 1, len(self.text)))

    def insert(self, text: str) -> None:
        """In place of the selection."""
        if admitted := self._admit(text, len(self.text) - len(self.text[self.selection])):
            self._replace(admitted)

    def handle(self, event: Input) -> bool:
        """Returns whether the input was the field's alone. The pointer's never is."""
        match event:
            case Press(at) if self._box.collidepoint(at):
                self._press(event)
            case Hover(at) if self._dragging:
                self._move(self._index_at(at), selecting=True)
            case Release():
                self._dragging = False
            case Typed(text) if self.has_keys:
                self.insert(text)
                return True
            case Key(letter=letter, text=text) if self.has_keys and letter:
                if text:
                    self.insert(text)
                return True
            case Key(Action() as action) if self.has_keys:
                return self.act(action, event.shifted)
        return False

    def act(self, action: Action, selecting: bool = False) -> bool:
        """Returns whether it means anything to the text as that stands."""
        selection, reach = self.selection, self._reach()
        selected = self.text[selection]
        if action in reach:
            if selected and not selecting:
                reach |= {Action.LEFT: selection.start, Action.RIGHT: selection.stop}
            self._move(reach[action], selecting)
        elif action in _ERASES_TO:
            if not selected:
                self._anchor = reach[_ERASES_TO[action]]
            self._replace("")
        elif action is Action.SELECT_ALL:
            self._select(0, len(self.text))
        elif action is Action.PASTE:
            self.insert(clipboard.paste().strip())
        elif action in (Action.COPY, Action.CUT) and selected:
            if clipboard.copy(selected) and action is Action.CUT:
                self._replace("")
        elif action is Action.UNDO and self._earlier:
            self._restore(self._earlier, self._undone)
        elif action is Action.REDO and self._undone:
            self._restore(self._undone, self._earlier)
        else:
            return False
        return True

    def _reach(self) -> dict[Action, int]:
        """Where each move takes the caret."""
        caret, end, words = self._caret, len(self.text), list(_WORD.finditer(self.text))
        return {
            Action.LEFT: max(0, caret - 1),
            Action.RIGHT: min(end, caret + 1),
            Action.FIRST: 0,
            Action.LAST: end,
            Action.WORD_LEFT: max((w.start() for w in words if w.start() < caret), default=0),
            Action.WORD_RIGHT: min((w.end() for w in words if w.end() > caret), default=end),
        }

    def _move(self, caret: int, selecting: bool = False) -> None:
        self._select(self._anchor if selecting else caret, caret)

    def _select(self, anchor: int, caret: int) -> None:
        if (anchor, caret) != (self._anchor, self._caret):
            self._anchor, self._caret = anchor, caret
            self._scroll()
            self._ui.timeline.request_redraw()

    def _replace(self, text: str) -> None:
        selection = self.selection
        self._earlier.append((self.text, self._caret))
        self._undone.clear()
        self.text = self.text[: selection.start] + text + self.text[selection.stop :]
        self._anchor = self._caret = selection.start + len(text)
        self._changed()

    def _restore(self, source: list[tuple[str, int]], other: list[tuple[str, int]]) -> None:
        other.append((self.text, self._caret))
        self.text, self._caret = source.pop()
        self._anchor = self._caret
        self._changed()

    def _press(self, press: Press) -> None:
        """The click that gives it the keys selects all, so that typing replaces it."""
        index = self._index_at(press.at)
        if self.has_keys and not press.repeated:
            self._move(index, press.shifted)
            self._dragging = True
            return
        words = (w.span() for w in _WORD.finditer(self.text) if w.start() <= index <= w.end())
        whole = 0, len(self.text)
        is_second = self.has_keys and not self.text[self.selection]
        self._select(*(next(words, whole) if is_second else whole))

    # On screen

    def button(self, name: str, box: Box, label: str, action: Callable[[], object]) -> Button:
        """`action` is what a click or Enter does there."""
        self._box, self._unit = box, box.unit
        self._style = style_for_name(self.text, NUMBER) or NUMBER
        self._scroll()
        label = f"{label}: {self.text}" if self.text else label
        return Button(name, box, action, label, skin=self._draw, kind=Role.FIELD)

    def _scroll(self) -> None:
        """Finds the characters in view, which the caret is among."""
        box = self._box
        if self._cells:
            step = box.width / self._cells
            self._edges = [box.left + step * index for index in range(len(self.text) + 1)]
            return
        with self._ui.zoomed(self._unit):
            room = box.width - 2 * self._ui.px(PAD)
            first = min(self._first, max(0, self._caret - 1))
            while first and self._width(first - 1, len(self.text)) <= room:
                first -= 1
            while self._width(first, self._caret) > room:
                first += 1
            widths = (self._width(first, end) for end in range(first, len(self.text) + 1))
            fitting = [width for width in widths if width <= room]
        self._first = first
        self._edges = [box.centerx - fitting[-1] // 2 + width for width in fitting]

    def _width(self, start: int, end: int) -> int:
        return self._ui.text.width(self.text[start:end], self._style)

    def _index_at(self, at: Point) -> int:
        edges = self._edges
        index = self._first + min(range(len(edges)), key=lambda each: abs(edges[each] - at[0]))
        beyond = 1 if at[0] > self._box.right else -1 if at[0] < self._box.left else 0
        return max(0, min(len(self.text), index + beyond))  # a drag past an end scrolls

    def _x(self, index: int) -> float:
        return self._edges[max(0, min(len(self._edges) - 1, index - self._first))]

    def _draw(self, ui: UiContext, button: Button) -> None:
        box = Box(button.rect, ui.unit)
        line = box.sized(height=NUMBER.size)
        if self.has_keys:
            ui.halo(box, TURQUOISE, HALF)
        ui.frame("ui/plaque", box)
        start, stop = self._x(self.selection.start), self._x(self.selection.stop)
        if self.has_keys and stop > start:
            marked = Box((start, line.top, stop - start, line.height), ui.unit)
            ui.canvas.fill(marked.clip(box.pad(TIGHT)), BRASS)
        elif self.has_keys:
            caret = line.sized(_CARET_WIDTH).move_to(centerx=round(start))
            inside = box.pad(GAP + TIGHT, 0)
            ui.canvas.fill(caret.clamp(inside) if self._cells else caret, GOLD)
        if not self._cells:
            shown = self.text[self._first : self._first + len(self._edges) - 1]
            ui.text.draw(shown, self._style, (self._edges[0], box.centery), LEFT)
            return
        cells = line.grid(self._cells, 1, gap=0)
        for cell, letter in zip(cells, self.text.ljust(self._cells), strict=False):
            style = style_for_name(letter, NUMBER)
            ui.text.draw(letter if style else "·", style or NUMBER, cell.center, CENTRE)
            ui.canvas.fill(cell.pad(PAD, 0).sized(height=HAIR).move_to(top=line.bottom), BRASS)
