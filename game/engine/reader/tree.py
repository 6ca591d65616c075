"""A window as a screen reader meets it, in plain values that can be compared."""

from typing import NamedTuple

WINDOW, ANNOUNCER = 0, 1  # the numbers that no item has
FIRST_ITEM = 2

Bounds = tuple[int, int, int, int]  # left, top, width and height


class Item(NamedTuple):
    number: int  # the same for as long as it is the same thing
    role: str  # a name in AccessKit's `Role`
    label: str
    bounds: Bounds  # in the window's pixels
    description: str = ""
    is_target: bool = False  # it takes the focus, and clicks
    is_disabled: bool = False
    is_on: bool | None = None  # for a switch
    is_selected: bool | None = None  # for a tab
    share: float | None = None  # for a bar


class Tree(NamedTuple):
    items: tuple[Item, ...]  # in reading order
    focus: int
    language: str  # a tag such as `pt-BR`
    announcement: str = ""  # for a live region


class Request(NamedTuple):
    """A reader asks for the focus to go to an item."""

    number: int
    clicks: bool
