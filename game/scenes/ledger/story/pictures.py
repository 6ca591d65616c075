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
from game.table.games.haggle.painter import charm_sprites
from game.text import story as words
from game.text.traders import merchant_sprite
from game.ui.layout import Box
from game.ui.theme import HAIR
from game.ui.widgets import Drawing, Picture, Widget

_GOOD, _ICON = 0.72, 0.7  # of their places


def emblem(box: Box, source: str, run: Haggle) -> Iterator[Widget]:
    edition, place = run.edition, box.square()
    merchants = {each.name: each for each in edition.merchants}
    if source in edition.charms:
        for sprite, size in charm_sprites(edition.charms[source]):
            yield Picture(place.scale_by(size), sprite)
    elif source in edition.goods:
        yield Picture(place, "haggle/mount-good")
        yield Picture(place.scale_by(_GOOD), f"goods/{source}")
    elif source in edition.traders:
        yield Picture(place, f"haggle/trader-{source}")
    elif source in merchants:
        yield Picture(place, merchant_sprite(merchants[source]))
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
