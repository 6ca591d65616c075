"""The small signs that sit on a card's corner."""

from pygame import Rect

from game.engine.graphics.canvas import Colour
from game.table.cards.pose import Pose
from game.ui.context import UiContext
from game.ui.theme import INK


def draw_badge(
    ui: UiContext, pose: Pose, icon: str, colour: Colour, side: int, alpha: float = 1.0
) -> None:
    box = Rect(0, 0, side, side)
    box.center = (round(pose.x + pose.height * 0.26), round(pose.y - pose.height * 0.42))
    ui.sprite("fx/star", box.inflate(side // 8, side // 8), alpha, INK)
    ui.sprite("fx/star", box, alpha, colour)
    ui.sprite(f"icons/{icon}", box.inflate(-side * 0.44, -side * 0.44), alpha, INK)
