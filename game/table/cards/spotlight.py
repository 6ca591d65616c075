"""A cause's cards, lit among dimmed ones. Each part that a card plays has its own sign."""

from collections.abc import Mapping

from game.engine.graphics.canvas import WHITE, Colour
from game.rules import Card
from game.rules.cause import Cause
from game.table.cards.badge import draw_badge
from game.table.cards.painter import Painter
from game.table.cards.pose import GRID_Z, Pose
from game.ui.context import UiContext
from game.ui.theme import EMBER, ROSE, TURQUOISE

Mark = tuple[str, Colour]  # its icon

WRONG, LOCKED = ("close", ROSE), ("lock", ROSE)
_DIMMED = (96, 90, 124)
_GROWTH, _RIMS = 0.08, (0.985, 1.01, 1.035)
_BADGE, _WALL_BADGE, _STICKS_OUT = 0.36, 0.28, 0.3  # of a card's height


def dimmed(share: float = 1.0) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(WHITE, _DIMMED, strict=True))
    return red, green, blue


def draw_lit(
    ui: UiContext,
    painter: Painter,
    card: Card,
    pose: Pose,
    mark: Mark,
    share: float = 1.0,
) -> None:
    """The card that matters most: larger than the rest, with a broad rim and a large sign."""
    pose = pose._replace(height=pose.height * (1 + _GROWTH * share))
    painter.draw(card, pose)
    for grown in _RIMS:
        painter.outline(pose._replace(height=pose.height * grown), mark[1], share)
    draw_badge(ui, pose, *mark, round(pose.height / (1 + _GROWTH * share) * _BADGE), share)


def sticking_out(pose: Pose, share: float = 1.0) -> Pose:
    """Of a buried card, so that it shows above those that cover it."""
    return pose._replace(y=pose.y - pose.height * _STICKS_OUT * share)


def draw_cause(
    ui: UiContext, painter: Painter, poses: Mapping[Card, Pose], cause: Cause, share: float = 1.0
) -> None:
    """Over cards that have been drawn dimmed."""
    culprit, *others = cause.cards
    pose, walls = poses[culprit], sorted(cause.walls, key=lambda card: poses[card].z)
    if pose.z < GRID_Z:
        draw_lit(ui, painter, culprit, sticking_out(pose, share), LOCKED, share)
    for card in (*others, *walls):
        painter.draw(card, poses[card])
        painter.outline(poses[card], TURQUOISE if card in others else EMBER, share)
        is_stone = poses[card].stone  # which is plainly a wall
        if card in walls and poses[card].z >= GRID_Z and not is_stone:
            side = round(poses[card].height * _WALL_BADGE)
            draw_badge(ui, poses[card], "close", EMBER, side, share)
    if pose.z >= GRID_Z:
        draw_lit(ui, painter, culprit, pose, LOCKED, share)
