"""A table's cards in three layers, because in most frames only the lifted ones have changed."""

from game.engine.canvas import WHITE, Canvas, Colour, Sketch
from game.engine.tween import Track
from game.rules import Card
from game.table.cards.marks import Marks
from game.table.cards.painter import Painter, in_view
from game.table.cards.pose import GRID_Z, Pose

_Layer = dict[Card, Pose]


class Layers:
    def __init__(self, canvas: Canvas, painter: Painter, marks: Marks) -> None:
        self._canvas = canvas
        self._painter = painter
        self._marks = marks
        self._sketches = Sketch(), Sketch()

    def draw(self, tracks: dict[Card, Track[Pose]]) -> None:
        marks, deck = self._marks, self._painter.deck
        touched, shade = marks.touched(), marks.shade()
        piles: _Layer = {}
        grid: _Layer = {}
        lifted: _Layer = {}
        for card, track in tracks.items():
            pose = marks.offset(card, track.shown) if card in touched else track.shown
            (piles if pose.z < GRID_Z else grid if pose.z == GRID_Z else lifted)[card] = pose
        for layer, sketch in zip((piles, grid), self._sketches, strict=True):
            if touched.isdisjoint(layer):
                looks = (layer, shade, deck.back, deck.four_colour)
                self._canvas.repeat(sketch, looks, self._paint, layer, shade, touched)
            else:  # a mark can change while its card lies still
                self._paint(layer, shade, touched)
        self._paint(lifted, shade, touched)

    def _paint(self, layer: _Layer, shade: Colour, touched: set[Card]) -> None:
        for card, pose in in_view(layer.items()):
            self._painter.draw(card, pose, WHITE if card in self._marks.hinted else shade)
            if card in touched:
                self._marks.draw_over(card, pose, self._painter)
