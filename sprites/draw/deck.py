"""Every card face, the backs and the bare suit signs."""

from sprites.draw.cards import aces, backs, courts, field, index, pips, stock, stone
from sprites.draw.cards.paints import FOUR_COLOURS, TWO_COLOURS, ground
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
    return document(WIDTH, HEIGHT, *art, index.corners(rank, suit, colour))


def sprites() -> dict[str, str]:
    """SVG text by sprite name."""
    drawn = {
        f"{folder}/{rank}{suit}": _face(rank, suit, colour)
        for folder, colours in (("cards", TWO_COLOURS), ("cards-four-colour", FOUR_COLOURS))
        for suit, colour in colours.items()
        for rank in index.RANKS
    }
    for suit in pips.OUTLINES:
        drawn[f"suits/{suit}"] = document(100, 100, pips.pip(suit, 50, 50, 100, "#FFFFFF"))
        for rank in COURTS:
            drawn[f"cards-stone/{rank}{suit}"] = document(WIDTH, HEIGHT, stone.relief(rank, suit))
    for name, back in (
        ("star", backs.tilework),
        ("kilim", backs.kilim),
        ("lantern", backs.lantern),
    ):
        drawn[f"backs/{name}"] = document(WIDTH, HEIGHT, back())
    return drawn
