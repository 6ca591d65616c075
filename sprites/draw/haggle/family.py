"""Every sprite of Haggle. A charm's or a good's drawing is the function that bears its name."""

from sprites.draw.enamel import icons
from sprites.draw.haggle import marks, merchants, mounts, shop, traders
from sprites.draw.haggle.charms import (
    burdens,
    counts,
    echoes,
    palace,
    places,
    prices,
    sequences,
    suits,
    swaps,
    trades,
    trails,
)
from sprites.draw.haggle.goods import finishes, supplies

GROUPS = (suits, places, palace, counts, sequences, trails, echoes, burdens, swaps, prices, trades)


def sprites() -> dict[str, str]:
    return {
        **icons("charms", (draw for group in GROUPS for draw in group.DRAWINGS)),
        **icons("goods", (*finishes.DRAWINGS, *supplies.DRAWINGS)),
        **marks.sprites(),
        **mounts.sprites(),
        **merchants.sprites(),
        **traders.sprites(),
        **shop.sprites(),
    }
