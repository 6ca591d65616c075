"""A topic's picture: real cards on a strip of the mode's own mat."""

from dataclasses import dataclass

from pygame import Rect

from game.rules import DECK, Mode
from game.table.cards.painter import Painter
from game.table.cards.pose import ASPECT, Pose
from game.table.flourishes import draw_path
from game.table.games import spec_for
from game.table.layout import Room
from game.table.setup import Topic
from game.table.themes import Theme
from game.ui.context import UiContext
from game.ui.theme import BRASS, GOLD, POPUP, ROSE, TURQUOISE

_CARDS = {str(card): card for card in DECK}
_SPRITES = {"ten": "ui/ten", "star": "ui/star"}
_VERDICTS = {"close": ROSE, "check": TURQUOISE}
_FIGURE, _UNDER = POPUP.sized(56), POPUP.sized(30)


@dataclass
class TopicPicture:
    rect: Rect
    topic: Topic
    mode: Mode
    theme: Theme

    def draw(self, ui: UiContext) -> None:
        self._draw_mat(ui)
        area, tokens = self.rect, self.topic.picture.split(" ")
        lane = area.height * 0.16 if self.topic.path else 0
        height = round(area.height * 0.86 - lane)
        spare = area.width * 0.9 / sum(self._width(ui, token, height) for token in tokens)
        height = round(height * min(1, spare))
        widths = [self._width(ui, token, height) for token in tokens]
        x, y = area.centerx - sum(widths) / 2, area.centery + lane / 2
        middles = [x + sum(widths[:index]) + width / 2 for index, width in enumerate(widths)]
        for token, middle in zip(tokens, middles, strict=True):
            self._draw_token(ui, token, Pose(middle, y, height))
        in_lane = area.top + lane * 0.7
        draw_path(ui, [(middles[at], in_lane if row else y) for at, row in self.topic.path])

    def _draw_mat(self, ui: UiContext) -> None:
        spec, area = spec_for(self.mode), self.rect
        whole = spec.arrange(Room((1920, 1080), self.mode)).mat
        # Wider than the strip, so that the mat's border falls outside it.
        width = round(area.width * 1.45)
        sprite = self.theme.mat_sprite(spec.mat, self.mode)
        mat = ui.art.sprite(sprite, width, width * whole.height // whole.width)
        part = area.move_to(center=(mat.width // 2, mat.height // 2))
        ui.canvas.fill(area.inflate(ui.px(6), ui.px(6)), BRASS)
        ui.canvas.draw(mat, area, part=(part.x, part.y, *part.size))

    @staticmethod
    def _width(ui: UiContext, token: str, height: int) -> float:
        if token.startswith("="):
            return ui.text.width(token[1:], _FIGURE) + height * 0.12
        if token in ("next", "plus"):
            return height * 0.34
        return height * (0.5 if token in _VERDICTS else ASPECT + 0.06)

    def _draw_token(self, ui: UiContext, token: str, pose: Pose) -> None:
        painter = Painter(ui, self.theme, int(pose.height))
        name, _, under = token.partition("=")
        square = Rect((0, 0), (round(self._width(ui, name, int(pose.height)) * 0.8),) * 2)
        square.center = pose.rect.move(0, -pose.height * 0.1 if under else 0).center
        if not name:
            ui.text.draw(under, _FIGURE, pose[:2])
            return
        if card := _CARDS.get(name.rstrip("*")):
            painter.draw(card, pose._replace(stone=name.endswith("*")))
        elif name == "back":
            painter.draw(DECK[0], pose._replace(face=0))
        elif name == ".":
            ui.sprite("table/slot", pose.rect)
        elif "/" in (sprite := _SPRITES.get(name, name)):
            ui.sprite(sprite, square.inflate(square.width // 5, square.width // 5))
        else:
            ui.sprite(f"icons/{name}", square, tint=_VERDICTS.get(name, GOLD))
        if under:
            ui.text.draw(under, _UNDER, (pose.x, pose.y + pose.height * 0.4))
