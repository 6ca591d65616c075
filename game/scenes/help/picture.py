"""A topic's picture: real cards on a strip of the mode's own mat."""

from dataclasses import dataclass, field

from game.engine.input import Point
from game.rules import DECK, Mode
from game.scenes.base.mat_strip import draw_mat_strip
from game.table.cards.painter import Painter
from game.table.cards.pose import ASPECT, Pose
from game.table.games.registry import spec_for
from game.table.setup import Topic
from game.table.strokes import draw_path
from game.table.themes import Theme
from game.ui.context import UiContext
from game.ui.layout import At, Box
from game.ui.theme import GAP, GOLD, PAD, POPUP, ROSE, TURQUOISE
from game.ui.widgets import Widget

_CARDS = {str(card): card for card in DECK}
_SPRITES = {"ten": "ui/ten", "star": "ui/star"}
_VERDICTS = {"close": ROSE, "check": TURQUOISE}
_FIGURE, _UNDER = POPUP.sized(56), POPUP.sized(30)
_WIDTHS = {"next": 0.34, "plus": 0.34, "close": 0.5, "check": 0.5, "_": 0.34}  # to a card's height
_CARD_WIDTH, _EMBLEM, _TALLEST, _LANE = ASPECT + 0.06, 0.84, 230, 36


@dataclass
class TopicPicture(Widget):
    rect: Box
    topic: Topic
    mode: Mode
    theme: Theme
    label: str = field()

    def draw(self, ui: UiContext) -> None:
        draw_mat_strip(ui, self.theme, self.mode, self.rect)
        area, rows = self.rect.pad(PAD, GAP), self.topic.picture.split("\n")
        columns = list(zip(*(row.split(" ") for row in rows), strict=True))

        def widths(height: int) -> list[float]:
            return [max(self._width(ui, token, height) for token in column) for column in columns]

        lane = ui.px(_LANE) if any(level < 0 for _, level in self.topic.path) else 0
        figures = sum(widths(0))
        across = (area.width - figures) / (sum(widths(1)) - figures)
        down = (area.height - lane - ui.px(GAP) * (len(rows) - 1)) / len(rows)
        height = int(min(across, down, ui.px(_TALLEST)))
        lines = area.move(0, lane // 2).column(*[height / ui.unit] * len(rows))
        grid = [line.row(*(width / ui.unit for width in widths(height)), gap=0) for line in lines]
        for row, places in zip(rows, grid, strict=True):
            for token, place in zip(row.split(" "), places, strict=True):
                self._draw_token(ui, token, place, Pose(place.centerx, place.centery, height))
        levels = *(line.centery for line in lines), lines[0].top - lane / 2
        corners: list[Point] = [
            (grid[0][at].centerx, levels[level]) for at, level in self.topic.path
        ]
        draw_path(ui, corners, stroke=self.topic.stroke)

    def _width(self, ui: UiContext, token: str, height: int) -> float:
        if token.startswith("="):
            return ui.text.width(token[1:], _FIGURE) + ui.px(PAD)
        return height * _WIDTHS.get(token, _CARD_WIDTH)

    def _draw_token(self, ui: UiContext, token: str, place: Box, pose: Pose) -> None:
        painter = Painter(ui, self.theme, int(pose.height), props=spec_for(self.mode).props)
        name, _, under = token.partition("=")
        square = place.square(at=At.TOP if under else At.CENTRE).scale_by(_EMBLEM)
        if name == "_":
            return
        if not name:
            ui.text.draw(under, _FIGURE, place.center)
        elif card := _CARDS.get(name.rstrip("*")):
            painter.draw(card, pose._replace(stone=name.endswith("*")))
        elif name == "back":
            painter.draw(DECK[0], pose._replace(face=0))
        elif name == ".":
            ui.sprite("table/slot", pose.rect)
        elif "/" in (sprite := _SPRITES.get(name, name)):
            ui.sprite(sprite, square)
        else:
            ui.sprite(f"icons/{name}", square, tint=_VERDICTS.get(name, GOLD))
        if name and under:
            ui.text.draw(under, _UNDER, place.sized(None, _UNDER.line, At.BOTTOM).center)
