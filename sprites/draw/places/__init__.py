"""What each street of the Journey puts at its stalls' tables: mats, a sky and a skyline."""

from sprites.draw.bazaar.rugs import COLOURWAYS
from sprites.draw.bazaar.slab import SLABS
from sprites.draw.journey.trades import TRADES
from sprites.draw.looks.rugs.cloth import Cloth
from sprites.draw.places import copper, lanterns, spice, stars, tilers, view, weavers

STREETS = weavers, tilers, spice, lanterns, copper, stars


def sprites() -> dict[str, str]:
    drawn: dict[str, str] = {}
    for number, (trade, street) in enumerate(zip(TRADES, STREETS, strict=True), 1):
        parts = {
            "sky": view.sky(*street.SKY),
            "skyline": view.skyline(number, street.roof, *street.foreground()),
            "overhead": view.overhead(*street.overhead()),
            **{f"board-{slab.size}": street.board(slab) for slab in SLABS},
            **{f"rug-{x}x{y}": street.rug(Cloth(x, y)) for x, y in COLOURWAYS},
        }
        drawn |= {f"places/{trade.name}-{part}": text for part, text in parts.items()}
    return drawn
