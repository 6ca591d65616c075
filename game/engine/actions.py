"""What the player can ask for by a key or a pad's button, and how each is bound at first."""

from enum import Enum, auto


class Action(Enum):
    """Scenes hear these, and never a key's name."""

    # Everywhere
    LEFT = auto()
    RIGHT = auto()
    UP = auto()
    DOWN = auto()
    NEXT = auto()  # target
    PREVIOUS = auto()
    USE = auto()
    BACK = auto()
    MENU = auto()
    PAGE_BACK = auto()
    PAGE_ON = auto()
    FIRST = auto()
    LAST = auto()
    HELP = auto()
    MUTE = auto()
    FULLSCREEN = auto()
    QUIT = auto()
    # In a game
    DRAW = auto()
    NEXT_PLAYABLE = auto()
    UNDO = auto()
    REDO = auto()
    HINT = auto()
    FINISH = auto()
    TAKE_BACK = auto()
    GUIDE = auto()
    WATCH = auto()
    WASTE = auto()
    SWAP = auto()
    COACH = auto()
    ODDS = auto()
    NEW = auto()
    AGAIN = auto()
    REVIEW = auto()
    # With a screen reader
    READ_PLAYABLE = auto()
    READ_PARTNERS = auto()
    READ_ROW = auto()
    READ_COLUMN = auto()
    READ_ALL = auto()
    READ_FOUNDATIONS = auto()
    READ_WASTE = auto()
    READ_STOCK = auto()
    READ_GOALS = auto()
    REPEAT = auto()
    READ_KEYS = auto()
    # With text
    COPY = auto()
    CUT = auto()
    PASTE = auto()
    SELECT_ALL = auto()
    WORD_LEFT = auto()
    WORD_RIGHT = auto()
    ERASE = auto()  # backward
    ERASE_WORD = auto()
    ERASE_TO_START = auto()
    DELETE = auto()  # forward
    DELETE_WORD = auto()
    # On the map
    STREET_1 = auto()
    STREET_2 = auto()
    STREET_3 = auto()
    STREET_4 = auto()
    STREET_5 = auto()
    STREET_6 = auto()


STREETS = tuple(action for action in Action if action.name.startswith("STREET"))
READING = {Action.REPEAT, *(action for action in Action if action.name.startswith("READ_"))}

# Keys are named as `desktop.keys.key_name` names them.
BINDINGS: dict[Action, tuple[str, ...]] = {
    Action.LEFT: ("left",),
    Action.RIGHT: ("right",),
    Action.UP: ("up",),
    Action.DOWN: ("down",),
    Action.NEXT: ("tab",),
    Action.PREVIOUS: ("shift+tab",),
    Action.USE: ("return", "space"),
    Action.BACK: ("escape",),
    Action.MENU: ("f10",),
    Action.PAGE_BACK: ("page up",),
    Action.PAGE_ON: ("page down",),
    Action.FIRST: ("home",),
    Action.LAST: ("end",),
    Action.HELP: ("f1",),
    Action.MUTE: ("m",),
    Action.FULLSCREEN: ("f11", "alt+return"),
    Action.QUIT: ("ctrl+q",),
    Action.DRAW: ("d",),
    Action.NEXT_PLAYABLE: ("j",),
    Action.UNDO: ("ctrl+z",),
    Action.REDO: ("ctrl+y", "ctrl+shift+z"),
    Action.HINT: ("h",),
    Action.FINISH: ("f",),
    Action.TAKE_BACK: ("b",),
    Action.GUIDE: ("g",),
    Action.WATCH: ("v",),
    Action.WASTE: ("w",),
    Action.SWAP: ("s",),
    Action.COACH: ("c",),
    Action.ODDS: ("o",),
    Action.NEW: ("n",),
    Action.AGAIN: ("ctrl+r",),
    Action.REVIEW: ("r",),
    Action.READ_PLAYABLE: ("p",),
    Action.READ_PARTNERS: ("t",),
    Action.READ_ROW: ("l",),
    Action.READ_COLUMN: ("i",),
    Action.READ_ALL: ("x", "f4"),
    Action.READ_FOUNDATIONS: ("a",),
    Action.READ_WASTE: ("e",),
    Action.READ_STOCK: ("k",),
    Action.READ_GOALS: ("q",),
    Action.REPEAT: ("z", "f3"),
    Action.READ_KEYS: ("f2",),
    Action.COPY: ("ctrl+c",),
    Action.CUT: ("ctrl+x",),
    Action.PASTE: ("ctrl+v",),
    Action.SELECT_ALL: ("ctrl+a",),
    Action.WORD_LEFT: ("ctrl+left",),
    Action.WORD_RIGHT: ("ctrl+right",),
    Action.ERASE: ("backspace",),
    Action.ERASE_WORD: ("ctrl+backspace",),
    Action.ERASE_TO_START: ("ctrl+u",),
    Action.DELETE: ("delete",),
    Action.DELETE_WORD: ("ctrl+delete",),
    **{action: (str(number),) for number, action in enumerate(STREETS, 1)},
}

# A pad's buttons are named by where they are, whatever is printed on them.
PAD_BUTTONS = (
    *("south", "east", "west", "north", "left", "right", "up", "down", "start", "select"),
    *("left shoulder", "right shoulder", "left trigger", "right trigger"),
    *("left stick", "right stick"),  # pressed in. Tilted, the left one always moves the focus
)
PAD_BINDINGS: dict[Action, tuple[str, ...]] = {
    Action.LEFT: ("left",),
    Action.RIGHT: ("right",),
    Action.UP: ("up",),
    Action.DOWN: ("down",),
    Action.USE: ("south",),
    Action.BACK: ("east",),
    Action.MENU: ("start",),
    Action.PAGE_BACK: ("left shoulder",),
    Action.PAGE_ON: ("right shoulder",),
    Action.HELP: ("select",),
    Action.DRAW: ("west",),
    Action.NEXT_PLAYABLE: ("right trigger",),
    Action.UNDO: ("left trigger",),
    Action.REDO: ("right stick",),
    Action.HINT: ("north",),
}

DIRECTIONS = {Action.LEFT: (-1, 0), Action.RIGHT: (1, 0), Action.UP: (0, -1), Action.DOWN: (0, 1)}
TAB_STEPS = {Action.NEXT: 1, Action.PREVIOUS: -1}
# Only these repeat when held: a held Enter or N would run through deals.
REPEATING = {
    *DIRECTIONS,
    *TAB_STEPS,
    *(Action.PAGE_BACK, Action.PAGE_ON, Action.ERASE, Action.UNDO, Action.REDO),
    *(Action.WORD_LEFT, Action.WORD_RIGHT, Action.ERASE_WORD, Action.DELETE, Action.DELETE_WORD),
}
