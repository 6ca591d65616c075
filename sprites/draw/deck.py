"""Every card face, the backs and the bare suit signs."""

from sprites.draw.cards import aces, backs, bold, courts, field, index, pips, stock, stone
from sprites.draw.cards.paints import (
    FOUR_COLOURS,
    FOUR_COLOURS_ON_DARK,
    TWO_COLOURS,
    TWO_COLOURS_ON_STONE,
    ground,
)
from sprites.draw.cards.pen import HEIGHT, WIDTH
from sprites.draw.svg import document

COURTS = "JQK"


def _face(rank: str, suit: str, colour: str) -> str:
    if rank in COURTS:
        art = [
            field.backdrop(ground(colour)),
            courts.figures(rank + suit, ground(colour)),
            stock.mat(field.WINDOW),
            field.frame(),
        ]
    elif rank == "A":
        art = [stock.mat(), stock.brackets(), aces.medallion(suit, colour)]
    else:
        art = [stock.mat(), stock.brackets(), stock.watermark(), pips.layout(rank, suit, colour)]
    return "\n".join((*art, index.corners(rank, suit, colour)))


def sprites() -> dict[str, str]:
    """SVG text by sprite name."""
    families = (
        ("cards", _face, TWO_COLOURS, FOUR_COLOURS, index.RANKS),
        ("cards-bold", bold.face, TWO_COLOURS, FOUR_COLOURS, index.RANKS),
        ("cards-stone", stone.relief, TWO_COLOURS_ON_STONE, FOUR_COLOURS_ON_DARK, COURTS),
        ("cards-bold-stone", stone.bold_relief, TWO_COLOURS_ON_STONE, FOUR_COLOURS_ON_DARK, COURTS),
    )
    drawn = {
        f"{folder}/{rank}{suit}": document(WIDTH, HEIGHT, draw(rank, suit, ink))
        for family, draw, two, four, ranks in families
        for folder, inks in ((family, two), (f"{family}-four-colour", four))
        for suit, ink in inks.items()
        for rank in ranks
    }
    for suit in pips.OUTLINES:
        drawn[f"suits/{suit}"] = document(100, 100, pips.pip(suit, 50, 50, 100, "#FFFFFF"))
    for name, back in (
        ("star", backs.tilework),
        ("kilim", backs.kilim),
        ("lantern", backs.lantern),
    ):
        drawn[f"backs/{name}"] = document(WIDTH, HEIGHT, back())
    return drawn
