"""A trader's card: portrait, knack, line, own charms, first goods and the best level won."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.engine.graphics.canvas import WHITE
from game.progress import traders
from game.rules import DECK, parse_card
from game.rules.haggle import Haggle
from game.rules.run import Charm, Good
from game.table.cards.painter import Painter
from game.table.cards.pose import ASPECT, Pose
from game.table.games.haggle.painter import draw_charm
from game.table.table import Table
from game.text import _
from game.text.traders import knack_sentence, trader_line, trader_name, trader_sprite
from game.text.wares import ware_name, ware_sentence
from game.ui import theme
from game.ui.button import Button, readout
from game.ui.layout import FILL, At, Box, share
from game.ui.theme import BODY, DIM, GAP, GOLD, HAIR, HEADING, MIST, NOTE, TAG, TIGHT
from game.ui.widgets import Drawing, Label, Panel, Picture, Widget

# Rows of cards. Those marked `!` are the removal, and `>` leads from what came before.
KNACK_PICTURES = {
    "tailor": "9D 7H! 3S! 5C",
    "storyteller": "8D! KS 2C!",
    "flower-seller": "9H! 5C 8D\n3S AH! 6C",
    "well-digger": "5C 9D 8S\n6D! 2H 4S!",
    "falconer": "back > 7C! 9H 3D!",
    "cook": "2H! 3S! 5D!",
}
_NAME = HEADING.sized(theme.LARGE)
_WARE, _TALLEST_CARD, _ARROW = 64, 100, 0.5
_UNLIT, _SILHOUETTE = (120, 112, 140), (58, 48, 88)


class CardParts(NamedTuple):
    """Its parts, from the top down."""

    face: Box
    name: Box
    line: Box
    picture: Box
    knack: Box
    wares: Box
    best: Box
    foot: Box

    @classmethod
    def cut(cls, box: Box) -> "CardParts":
        heights = (
            share(9),
            _NAME.line,
            NOTE.sized(theme.SMALLEST_TEXT).lines(3),
            share(6),
            NOTE.lines(4),
            TAG.line + _WARE,
        )
        face, *rest = box.pad(GAP).column(*heights, TAG.line, theme.SMALL_BUTTON + TIGHT, gap=TIGHT)
        return cls(face.square(), *rest)


def trader_card(table: Table, run: Haggle, name: str, box: Box, best: int) -> Iterator[Widget]:
    card = CardParts.cut(box)
    yield Panel(box, small=True)
    yield Picture(card.face, trader_sprite(name))
    yield Label(card.name, trader_name(name), _NAME)
    yield Label(card.line, trader_line(name), NOTE, at_top=True)
    title, picture = card.picture.column(TAG.line, FILL, gap=0)
    yield Label(title, _("Your knack").upper(), TAG.coloured(theme.EMBER))
    yield Drawing(picture, partial(_draw_knack, table, KNACK_PICTURES[name]))
    yield Label(card.knack, knack_sentence(name), BODY, at_top=True)
    for kind, heading, places in _wares(run, name, card):
        yield Label(heading, kind.upper(), TAG._replace(size=theme.SMALLEST_TEXT, colour=MIST))
        for ware, place in places:
            yield Drawing(place, partial(draw_charm, table.ui, ware))
    if best:
        yield Label(card.best, _("Level {level} won", level=best).upper(), TAG)


def locked_card(name: str, box: Box) -> Iterator[Widget]:
    card = CardParts.cut(box)
    yield Panel(box, small=True)
    yield Picture(card.face, trader_sprite(name), _SILHOUETTE)
    yield Label(card.name, trader_name(name), _NAME.coloured(DIM))
    yield Picture(card.picture.square(theme.LARGE_ICON), "icons/lock", DIM)
    yield Label(card.knack.union(card.wares), traders.feat_sentence(name), NOTE, at_top=True)


def ware_targets(run: Haggle, name: str, box: Box) -> Iterator[Button]:
    notes = (
        _("Only this trader’s shops offer this charm."),
        _("You start with it, and use it once."),
    )
    for note, (_title, _heading, places) in zip(
        notes, _wares(run, name, CardParts.cut(box)), strict=True
    ):
        for ware, place in places:
            about = "\n".join((ware_name(ware.name), ware_sentence(ware), note))
            yield readout(f"about/{name}/{ware.name}", place, ware_name(ware.name), about)


def _wares(
    run: Haggle, name: str, card: CardParts
) -> Iterator[tuple[str, Box, list[tuple[Charm | Good, Box]]]]:
    """The trader's own charms, and then the goods: a title, its place, and each in its own."""
    trader = run.edition.traders[name]
    kinds = (_("For sale"), trader.own), (_("In hand"), trader.goods)
    for (title, names), half in zip(kinds, card.wares.row(FILL, FILL, gap=TIGHT), strict=True):
        heading, under = half.column(TAG.line, FILL, gap=0)
        places = [place.square() for place in under.row(*[_WARE] * len(names), gap=0)]
        yield title, heading, list(zip(map(run.edition.ware, names), places, strict=True))


def _draw_knack(table: Table, picture: str, rect: Rect) -> None:
    ui, rows = table.ui, [row.split() for row in picture.split("\n")]
    box = Box(rect, ui.unit)
    widths = [_ARROW * ASPECT if token == ">" else ASPECT for token in rows[0]]
    across = (box.units[0] - TIGHT * len(widths)) / sum(widths)
    height = min(across, box.units[1] / len(rows) - HAIR, _TALLEST_CARD)
    painter = Painter(ui, table.theme, ui.px(height))
    for row, line in zip(rows, box.column(*[height] * len(rows), gap=HAIR), strict=True):
        places = line.row(*(width * height for width in widths), gap=TIGHT, at=At.CENTRE)
        for token, place in zip(row, places, strict=True):
            pose = Pose(place.centerx, place.centery, ui.px(height))
            if token == ">":
                ui.sprite("icons/next", place.square(), tint=GOLD)
            elif token == "back":
                painter.draw(DECK[0], pose._replace(face=0))
            elif token.endswith("!"):
                painter.outline(pose, GOLD)
                painter.draw(parse_card(token[:-1]), pose, WHITE)
            else:
                painter.draw(parse_card(token), pose, _UNLIT)
