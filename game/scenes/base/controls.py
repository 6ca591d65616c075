"""What each key and button does: help's page of them, and the lines that Settings lists too."""

from collections.abc import Iterator
from functools import partial

from game.engine.actions import DIRECTIONS, READING, STREETS, Action
from game.scenes.base.keys import in_hand, names_on
from game.scenes.base.listening import READING_KEYS
from game.scenes.base.sections import Row, in_columns
from game.text import N_, _, pgettext
from game.ui.context import UiContext
from game.ui.layout import FILL, At, Box
from game.ui.text import LEFT
from game.ui.theme import BODY, BUTTON, DIM, GAP, GOLD, NOTE, PAD, SHADE, SMALL, TIGHT
from game.ui.widgets import Block, Label, Panel, Widget

_KEYS, _CAP, _LINE = BUTTON.sized(SMALL).coloured(GOLD), 48, 64
_NONE, _ONE_COLUMN, _GESTURE_LINE = NOTE.coloured(DIM), 760, 96
# Each section's title and icon, and its lines. A line with no action is the pointer's.
LINES: dict[tuple[str, str], dict[str, tuple[Action, ...]]] = {
    (N_("At the table"), "cards"): {
        N_("Play a card, or pick a pair"): (),
        N_("Draw from the stock"): (Action.DRAW,),
        N_("To the next playable card"): (Action.NEXT_PLAYABLE,),
        N_("Take back a move"): (Action.UNDO,),
        N_("Redo a move"): (Action.REDO,),
        N_("Spread the waste"): (Action.WASTE,),
        N_("Swap two cards, in Haggle"): (Action.SWAP,),
        N_("Finish, when offered"): (Action.FINISH,),
        N_("New deal"): (Action.NEW,),
        N_("The same deal, when offered"): (Action.AGAIN,),
        N_("Copy the deal’s code"): (Action.COPY,),
    },
    (N_("Coach"), "hint"): {
        N_("Hint"): (Action.HINT,),
        N_("Open or close the coach’s panel"): (Action.COACH,),
        N_("Win meter on or off"): (Action.ODDS,),
        N_("Take me back, when offered"): (Action.TAKE_BACK,),
        N_("Guide me, when offered"): (Action.GUIDE,),
        N_("Watch it, when offered"): (Action.WATCH,),
        N_("Review, when offered"): (Action.REVIEW,),
    },
    (N_("With a screen reader"), "sound"): {words: (key,) for key, words in READING_KEYS.items()},
    (N_("Typing"), "hash"): {
        N_("Select all, cut, paste"): (Action.SELECT_ALL, Action.CUT, Action.PASTE),
        N_("Move by words"): (Action.WORD_LEFT, Action.WORD_RIGHT),
        N_("Delete a character"): (Action.ERASE, Action.DELETE),
        N_("Delete a word"): (Action.ERASE_WORD, Action.DELETE_WORD),
        N_("Delete to the start"): (Action.ERASE_TO_START,),
    },
    (N_("Getting around"), "map"): {
        N_("Move the focus"): (*DIRECTIONS, Action.NEXT, Action.PREVIOUS),
        N_("Use what has the focus"): (Action.USE,),
        N_("Back one step, or the menu"): (Action.BACK,),
        N_("Menu"): (Action.MENU,),
        N_("Turn the page"): (Action.PAGE_BACK, Action.PAGE_ON),
        N_("To the start, or the end"): (Action.FIRST, Action.LAST),
        N_("To a street of the Journey"): STREETS,
        N_("How to play"): (Action.HELP,),
        N_("Sound on or off"): (Action.MUTE,),
        N_("Full screen on or off"): (Action.FULLSCREEN,),
        N_("Quit"): (Action.QUIT,),
    },
}
_GESTURES = {
    (N_("At the table"), "cards"): {
        N_("Play a card, or pick a pair"): N_("Tap or drag"),
        N_("Put a card down"): N_("Tap the table"),
        N_("Buy, or use a good, in Haggle"): N_("Tap twice"),
    },
    (N_("Getting around"), "map"): {
        N_("See what something means"): N_("Touch and hold"),
        N_("Turn the page"): N_("Swipe"),
        N_("Move along the map"): N_("Drag"),
        N_("Start a stall"): N_("Tap twice"),
    },
}


def gestures(ui: UiContext, box: Box) -> Iterator[Widget]:
    """What a finger does."""

    def row(effect: str, gesture: str) -> Row:
        return Row(_GESTURE_LINE, partial(with_caps, ui, effect=_(effect), keys=[_(gesture)]))

    sections = {
        (_(title), icon): [row(*line) for line in lines.items()]
        for (title, icon), lines in _GESTURES.items()
    }
    yield from in_columns(box, sections)


def with_caps(ui: UiContext, box: Box, effect: str, keys: list[str]) -> Iterator[Widget]:
    """With no keys, it says so."""
    none = pgettext("key", "None")
    widths = (max(_CAP, ui.text.width(key, _KEYS) / ui.unit + PAD) for key in keys)
    spare = 0 if keys else ui.text.width(none, _NONE) / ui.unit + GAP
    words, *caps, end = box.row(FILL, *widths, spare, gap=TIGHT)
    yield Block(box.sized(None, 1, At.BOTTOM), SHADE)
    yield Label(words, effect, BODY, LEFT)
    for key, cap in zip(keys, caps, strict=True):
        yield Panel(cap.sized(None, min(_CAP, box.units[1] - TIGHT)), small=True)
        yield Label(cap, key, _KEYS)
    if not keys:
        yield Label(end, none, _NONE)


def controls(ui: UiContext, box: Box, reading: bool = False) -> Iterator[Widget]:
    """The reading keys, or else the rest for the device in use. What is unbound is left out."""
    keymap = ui.bindings.keys if reading else in_hand(ui)
    pointer = (
        names_on(ui, keymap, Action.USE) if keymap is ui.bindings.pad else [_("Click or drag")]
    )

    def rows(lines: dict[str, tuple[Action, ...]]) -> Iterator[Row]:
        for effect, actions in lines.items():
            keys = names_on(ui, keymap, *actions) if actions else pointer
            if keys and reading != READING.isdisjoint(actions):
                yield Row(_LINE, partial(with_caps, ui, effect=_(effect), keys=keys))

    sections = {(_(title), icon): list(rows(it)) for (title, icon), it in LINES.items()}
    if listed := {head: it for head, it in sections.items() if it}:
        yield from in_columns(box.within(_ONE_COLUMN, box.units[1]) if reading else box, listed)
