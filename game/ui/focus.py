"""The keyboard's place among a screen's targets."""

import math

from pygame import Rect

from game.engine.actions import DIRECTIONS, TAB_STEPS, Action
from game.engine.input import Point
from game.ui.context import UiContext
from game.ui.theme import NIGHT, TURQUOISE


class Focus:
    """It holds a spot, not a name, so it stays put when a card there is played or replaced."""

    def __init__(self) -> None:
        self.spot: Point | None = None

    def target(self, targets: dict[str, Rect]) -> str | None:
        spot = self.spot
        if spot is None or not targets:
            return None
        return min(targets, key=lambda name: math.dist(targets[name].center, spot))

    def move(self, action: Action, targets: dict[str, Rect], default: str) -> None:
        here = self.target(targets)
        if here is None:
            there = default
        elif action in TAB_STEPS:
            names = list(targets)
            there = names[(names.index(here) + TAB_STEPS[action]) % len(names)]
        else:
            costs = {
                name: cost
                for name, box in targets.items()
                if (cost := _cost(targets[here], box, *DIRECTIONS[action])) is not None
            }
            there = min(costs, key=costs.__getitem__, default=here)
        self.spot = targets[there].center


def draw_brackets(ui: UiContext, box: Rect) -> None:
    """A shape that no other mark has, edged so that it shows on ivory and on indigo alike."""
    frame, arm, thick = box.inflate(ui.px(16), ui.px(16)), ui.px(30), ui.px(7)
    for colour, edge in ((NIGHT, 2 * ui.px(3)), (TURQUOISE, 0)):
        for corner in ("topleft", "topright", "bottomleft", "bottomright"):
            for size in ((arm, thick), (thick, arm)):
                bar = Rect((0, 0), size).move_to(**{corner: getattr(frame, corner)})
                ui.canvas.fill(bar.inflate(edge, edge), colour)


def _cost(here: Rect, there: Rect, dx: int, dy: int) -> float | None:
    """How far out of the way a target is, or None if it isn't in that direction at all."""
    gap_x = max(there.left - here.right, here.left - there.right)
    gap_y = max(there.top - here.bottom, here.top - there.bottom)
    ahead = dx * (there.centerx - here.centerx) + dy * (there.centery - here.centery)
    along, aside = (gap_x, gap_y) if dx else (gap_y, gap_x)
    if ahead <= 0 or along < -1:
        return None
    return along + 4 * max(0, aside) + math.dist(here.center, there.center) / 10
