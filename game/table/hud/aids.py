"""What the coach's panel is drawn with, at the table and in the review."""

from collections.abc import Iterator

from game.engine.graphics.canvas import Colour
from game.table.cards.badge import draw_badge
from game.table.cards.pose import Pose
from game.text import _
from game.text.hints import chance_text
from game.ui.context import UiContext
from game.ui.layout import FILL, Box
from game.ui.text import LEFT, RIGHT
from game.ui.theme import BUTTON, GOLD, ROSE, SMALL, SMALL_ICON, TAG, TIGHT, TURQUOISE
from game.ui.widgets import Label, Picture, ProgressBar, Widget

MARKS = {"unlock": TURQUOISE, "lock": ROSE}  # by icon
_MARK = 0.25  # of a card's height
_CHANCES = ROSE, GOLD, TURQUOISE  # by thirds


def draw_mark(ui: UiContext, pose: Pose, icon: str, card_height: int, alpha: float = 1.0) -> None:
    draw_badge(ui, pose, icon, MARKS[icon], round(card_height * _MARK), alpha)


def gauge_row(box: Box, title: str, figure: str, ink: Colour, icon: str = "") -> Iterator[Widget]:
    digits = (len(figure) + 1) * SMALL / 2
    sign, words, end = box.row(SMALL_ICON if icon else 0, FILL, digits, gap=TIGHT)
    if icon:
        yield Picture(sign.square(SMALL_ICON), f"icons/{icon}", ink)
    yield Label(words, title.upper(), TAG, LEFT)
    yield Label(end, figure, BUTTON.sized(SMALL).coloured(ink), RIGHT)


def chance_gauge(box: Box, chance: float) -> list[Widget]:
    ink = _CHANCES[min(int(chance * len(_CHANCES)), len(_CHANCES) - 1)]
    row, bar = box.column(FILL, TIGHT, gap=0)
    figure = chance_text(chance)
    return [*gauge_row(row, _("To win"), figure, ink), ProgressBar(bar, chance, figure, ink)]
