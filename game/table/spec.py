"""What makes one game's table its own."""

from collections.abc import Callable
from dataclasses import dataclass

from pygame import Rect

from game.rules import Mode
from game.table.layout import Layout
from game.ui.context import UiContext


@dataclass(frozen=True)
class TableSpec:
    arrange: Callable[[tuple[int, int], Mode], Layout]
    reveal_mat: Callable[
        [UiContext, Layout, float], None
    ]  # draws the mat part-way through arriving
    reveal_sound: str
    deal_order: Callable[[Layout, Rect], float]  # cells with lower values are dealt to first
    deal_spin: float  # degrees that a card turns on its way out
    mat_rim: float  # the mat is opaque but for this share of its width, on every side
    shows: tuple[str, ...]
