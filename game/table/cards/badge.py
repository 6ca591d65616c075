"""The small signs that sit on a card's corner."""

from pygame import Rect

from game.engine.graphics.canvas import Colour
from game.table.cards.pose import Pose
from game.ui.context import UiContext
from game.ui.theme import INK

_ACROSS, _UP = 0.26, 0.42  # from the card's middle, in card heights
_RIM, _ICON = 1.125, 0.56  # beside the badge


def draw_badge(
    ui: UiContext, pose: Pose, icon: str, colour: Colour, side: int, alpha: float = 1.0
) -> None:
    corner = round(pose.x + pose.height * _ACROSS), round(pose.y - pose.height * _UP)
    draw_sign(ui, corner, icon, colour, side, alpha)


def draw_sign(
    ui: UiContext, at: tuple[int, int], icon: str, colour: Colour, side: int, alpha: float = 1.0
) -> None:
    box = Rect(0, 0, side, side).move_to(center=at)
    ui.sprite("fx/star", box.scale_by(_RIM), alpha, INK)
    ui.sprite("fx/star", box, alpha, colour)
    ui.sprite(f"icons/{icon}", box.scale_by(_ICON), alpha, INK)
