"""Every sprite of Haggle. A charm's drawing is the function that bears its name."""

from sprites.draw.enamel import icons
from sprites.draw.haggle import (
    counts,
    marks,
    merchants,
    mounts,
    palace,
    places,
    sequences,
    shop,
    suits,
    trails,
)
from sprites.draw.haggle.charms import burdens, echoes, prices, swaps, trades

GROUPS = (suits, places, palace, counts, sequences, trails, echoes, burdens, swaps, prices, trades)


def sprites() -> dict[str, str]:
    charms = icons("charms", (draw for group in GROUPS for draw in group.DRAWINGS))
    return {
        **charms,
        **marks.sprites(),
        **mounts.sprites(),
        **merchants.sprites(),
        **shop.sprites(),
    }
