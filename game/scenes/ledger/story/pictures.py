"""The small pictures in a story: the sources of points, and cards as they counted."""

from collections.abc import Iterator

from pygame import Rect

from game.rules.haggle import ONE_SUIT, Haggle
from game.scenes.base.context import Context
from game.scenes.ledger.book import SEPIA
from game.session.story import Turn
from game.table.cards.painter import Painter
from game.table.cards.pose import ASPECT, Pose
from game.table.games.haggle.board.looks import looks_of
from game.table.games.haggle.painter import source_sprites
from game.text import story as words
from game.ui.layout import Box
from game.ui.theme import HAIR
from game.ui.widgets import Drawing, Picture, Widget

_ICON = 0.7  # of its place


def emblem(box: Box, source: str, run: Haggle) -> Iterator[Widget]:
    place = box.square()
    if sprites := source_sprites(source, run):
        yield from (Picture(place.scale_by(size), sprite) for sprite, size in sprites)
    else:
        icon = "icons/chain" if source == ONE_SUIT else "icons/cards"
        yield Picture(place.scale_by(_ICON), icon, SEPIA)


def hand(context: Context, box: Box, turn: Turn) -> Drawing:
    """Its cards as they counted, side by side and as large as fits."""
    faces = turn.faces
    row = box.shaped(ASPECT * len(faces))
    places = [place.shaped(ASPECT) for place in row.grid(len(faces), 1, HAIR)]
    painter = Painter(context.ui, context.theme, places[0].height, looks=looks_of(turn.before))

    def draw(box: Rect) -> None:
        for face, place in zip(faces, places, strict=True):
            painter.draw(face.card, Pose.on(place)._replace(height=places[0].height))

    return Drawing(row, draw, label=words.cards_text(faces))
