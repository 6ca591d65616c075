"""What a move would do: a trail from each card that would move, and its likeness where it lands."""

import math
from collections.abc import Iterable

from pygame import Rect, Vector2

from game.engine.graphics.canvas import Colour
from game.engine.graphics.rasteriser import ImageSource
from game.engine.tween import Tween
from game.rules import Card, Move, Played, Refilled
from game.rules.twists import Jarred, Swapped
from game.table.cards.painter import Painter, card_source, outline_source
from game.table.cards.pose import Pose, centred
from game.table.games.carpet.small.gestures import meant_by
from game.table.table import Table, TablePart
from game.ui import motion
from game.ui.layout import Box
from game.ui.theme import GAP, GOLD, HAIR, NIGHT, TURQUOISE

# In card heights
_LIKENESS, _LOWER, _STEP, _BEAD, _HEAD, _CLEAR = 0.52, 0.18, 0.09, 0.06, 0.17, 0.11
_BOW, _EDGE = 0.16, 1.5  # of a trail's length; the dark edge, against what it is round
_SAMPLES = 120


def likeness_height(table: Table) -> int:
    return round(table.layout.card_height * _LIKENESS)


def journeys(table: Table, move: Move) -> list[tuple[Card, Pose, Colour]]:
    """The cards that a move would take somewhere new, and where. None, if it would be refused."""
    if move not in table.state.legal_moves():
        return []
    after, events = table.state.apply(move)
    poses, moved = table.layout.poses(after), []
    for event in events:
        match event:
            case Played(card) | Jarred(card):
                moved += [(card, GOLD)]
            case Refilled(card):
                moved += [(card, TURQUOISE)]
            case Swapped(card, incoming):
                moved += [(card, GOLD), (incoming, TURQUOISE)]
    return [(card, poses[card], colour) for card, colour in moved]


def draw_preview(table: Table, moves: Iterable[tuple[Card, Pose, Colour]]) -> None:
    """A likeness sits low, so that the corner of the card under it can still be read."""
    height = likeness_height(table)
    ui, low = table.ui, table.layout.card_height * _LOWER
    painter = Painter(ui, table.theme, height)
    small = [(card, Pose(to.x, to.y + low, height), colour) for card, to, colour in moves]
    for card, pose, colour in small:
        start = table.marks.offset(card, table.tracks[card].shown)
        table.painter.outline(start, colour)
        draw_trail(table, start.rect, pose.rect, colour)
    for card, pose, colour in small:
        mount = Box(pose.rect, ui.unit).pad(-GAP)
        ui.frame("ui/plaque", mount)
        ui.halo(mount.pad(HAIR), colour)
        painter.draw(card, pose)


def draw_trail(table: Table, start: Rect, end: Rect, colour: Colour) -> None:
    """A bowed line of beads from one card's edge, with an arrowhead at the other's."""
    ui, height = table.ui, table.layout.card_height
    first, last = Vector2(start.center), Vector2(end.center)
    bend = (first + last) / 2 + (last - first).rotate(90) * _BOW
    shares = (step / _SAMPLES for step in range(_SAMPLES))
    curve = (first.lerp(bend, share).lerp(bend.lerp(last, share), share) for share in shares)
    goal = end.inflate([2 * height * _CLEAR] * 2)
    free = [at for at in curve if not (start.collidepoint(at) or goal.collidepoint(at))]
    if not free:
        return
    beads = [free[-1]]
    for at in reversed(free):
        if math.dist(at, beads[-1]) >= height * _STEP:
            beads.append(at)
    heading = Vector2(1, 0).angle_to(last - free[-1])
    bead, head = (round(height * share) for share in (_BEAD, _HEAD))
    for tint, grown in ((NIGHT, round(bead * (_EDGE - 1))), (colour, 0)):
        image = ui.art.sprite("fx/star", bead + grown, bead + grown)
        ui.canvas.stamp(image, [centred((x, y), bead + grown) for x, y in beads[1:]], tint=tint)
        image = ui.art.sprite("icons/play", head + 2 * grown, head + 2 * grown)
        ui.canvas.draw(image, centred((beads[0].x, beads[0].y), image.width), heading, tint=tint)


class CardPreview(TablePart):
    """For the card that is pointed at, has the focus, or is held over a place."""

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._opacity = Tween(self.ui.timeline)
        self.move: Move | None = None

    def update(self) -> None:
        table, marks = self.table, self.table.marks
        move = meant_by(table, marks.hovered) if marks.hovered else marks.drop
        if not (move and table.landed or marks.drop):
            move = None
        if move != self.move:
            self.move = move
            self._opacity.jump(0)
            self._opacity.to(bool(move), *motion.CAPTION)

    def draw_over(self) -> None:
        if self.move and (opacity := self._opacity.shown):
            with self.ui.canvas.faded(opacity):
                draw_preview(self.table, journeys(self.table, self.move))

    def pictures(self) -> Iterable[ImageSource]:
        table, height = self.table, likeness_height(self.table)
        faces = (card_source(table.theme.face_sprite(card), height) for card in table.rest)
        return [outline_source(height), *faces]
