"""The cards leap off one by one and bounce away, leaving trails."""

from game.engine.easing import phase
from game.engine.graphics.canvas import Box
from game.rules import Card
from game.table.cards.pose import Pose
from game.table.shows.fireworks import STEADY
from game.table.shows.show import Show
from game.table.shows.timetable import FINALE, GLIDE, SWELL
from game.text import N_

_GAP = 0.085  # from each card to the next
_APPEARS = 0.15  # one that had left the table
_COPIES_A_SECOND, _LONGEST_TRAIL, _SHORTEST_TRAIL = 36, 16, 4
# Speeds are in windows a second.
_SLOWEST, _FASTEST = 0.2, 0.42
_LOWEST_LEAP, _HIGHEST_LEAP = 0.1, 0.7
_GRAVITY, _BOUNCE = 3.4, 0.78


class Cascade(Show):
    name, title = "cascade", N_("Cascade")
    seconds = FINALE + GLIDE
    cheer, cheer_height = N_("Bravo!"), 0.45

    def plan(self) -> None:
        self._paths: dict[Card, list[Box]] = {}
        self.fireworks.volley(SWELL, FINALE, STEADY)

    def pose(self, t: float, index: int, card: Card) -> Pose:
        """Until it leaps. From then on it is the head of its trail."""
        return self.start[card] if t < index * _GAP else Pose(alpha=0)

    def paint(self, t: float) -> None:
        self.draw_cards(self.poses(t))
        for index, card in enumerate(self.cast[: int(t / _GAP) + 1]):
            self._paint_trail(card, t - index * _GAP)

    def _paint_trail(self, card: Card, age: float) -> None:
        trail = max(_SHORTEST_TRAIL, round(_LONGEST_TRAIL * self.ui.detail.level))
        path, at = self._path(card), int(age * _COPIES_A_SECOND)
        if at - trail >= len(path):
            return
        image = self.painter.image(self.table.theme.face_sprite(card), self.card_height)
        alpha = max(self.start[card].alpha, phase(age, 0, _APPEARS))
        self.ui.canvas.stamp(image, path[max(0, at - trail) : at + 1], alpha)
        if at + 1 < len(path):
            (x, y, wide, tall), (to_x, to_y, _, _) = path[at], path[at + 1]
            between = age * _COPIES_A_SECOND - at
            box = (x + (to_x - x) * between, y + (to_y - y) * between, wide, tall)
            self.ui.canvas.draw(image, box, alpha=alpha)

    def _path(self, card: Card) -> list[Box]:
        if card not in self._paths:
            start = self.start[card]._replace(height=self.card_height)
            x, y, wide, tall = self.painter.box(start)[1]
            way = (-1) ** (card.rank + card.suit)
            dx = way * self.random.uniform(_SLOWEST, _FASTEST) * self.width
            dy = -self.random.uniform(_LOWEST_LEAP, _HIGHEST_LEAP) * self.height
            path = self._paths[card] = [(round(x), round(y), wide, tall)]
            while -wide < x < self.width:
                dy += _GRAVITY * self.height / _COPIES_A_SECOND
                x, y = x + dx / _COPIES_A_SECOND, y + dy / _COPIES_A_SECOND
                if y > self.height - tall:
                    y, dy = self.height - tall, -dy * _BOUNCE
                path.append((round(x), round(y), wide, tall))
        return self._paths[card]
