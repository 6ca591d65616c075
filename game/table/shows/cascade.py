"""The cards leap off one by one and bounce away, leaving trails."""

from game.engine.easing import phase
from game.engine.graphics.canvas import Box
from game.rules import DECK, Card
from game.table.cards.painter import in_view
from game.table.shows.show import Show
from game.text import N_

_GAP = 0.085  # from each card to the next
_SAMPLE = 1 / 36  # between the copies in a trail
_TRAIL = 16
_BOUNCE = 0.78
_GRAVITY = 3.4  # window heights a second, a second


class Cascade(Show):
    name = "cascade"
    title = N_("Cascade")
    seconds = 6.6
    cheer = N_("Bravo!")
    cheer_height = 0.45

    def plan(self) -> None:
        self._order = sorted(DECK, key=lambda card: (-card.rank, card.suit))
        self._paths: dict[Card, list[Box]] = {}
        self.fireworks.volley(1.2, 5.8, 0.6)

    def _path(self, card: Card) -> list[Box]:
        if card not in self._paths:
            height = self.table.layout.card_height
            x, y, wide, tall = self.painter.box(self.start[card]._replace(height=height))[1]
            way = -1 if (card.rank + card.suit) % 2 else 1
            dx = way * self.random.uniform(0.2, 0.42) * self.width
            dy = -self.random.uniform(0.1, 0.7) * self.height
            floor = self.height - tall
            path = self._paths[card] = []
            while -wide < x < self.width:
                path.append((round(x), round(y), wide, tall))
                dy += _GRAVITY * self.height * _SAMPLE
                x, y = x + dx * _SAMPLE, y + dy * _SAMPLE
                if y > floor:
                    y, dy = floor, -dy * _BOUNCE
            path.append((round(x), round(y), wide, tall))
        return self._paths[card]

    def paint(self, t: float) -> None:
        canvas, height = self.ui.canvas, self.table.layout.card_height
        self.fade_table(t, 0.2, mat=True)
        launched = min(len(self._order), int(t / _GAP) + 1)
        for card, pose in in_view((card, self.start[card]) for card in self._order[launched:]):
            self.painter.draw(card, pose)
        trail = max(4, round(_TRAIL * self.ui.detail.level))
        for index, card in enumerate(self._order[:launched]):
            path, age = self._path(card), t - index * _GAP
            at, between = int(age / _SAMPLE), age / _SAMPLE % 1
            if at - trail >= len(path):
                continue
            image = self.painter.image(self.table.theme.face_sprite(card), height)
            alpha = max(self.start[card].alpha, phase(age, 0, 0.15))
            canvas.stamp(image, path[max(0, at - trail) : at + 1], alpha)
            if at + 1 < len(path):
                (x, y, wide, tall), (to_x, to_y, _, _) = path[at], path[at + 1]
                box = (x + (to_x - x) * between, y + (to_y - y) * between, wide, tall)
                canvas.draw(image, box, alpha=alpha)
