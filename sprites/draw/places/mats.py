"""What every street's mats share. Each street supplies the ornament."""

from collections.abc import Callable

from sprites.draw.bazaar.rugs import FRINGE
from sprites.draw.bazaar.slab import FRAME, MARGIN, Slab
from sprites.draw.journey.trades import paints
from sprites.draw.looks.motifs import spaced
from sprites.draw.looks.rugs.cloth import BAND, END, SIDE, Cloth
from sprites.draw.svg import document, place

RIM = FRAME + 4  # the depth of a board's frame. The rest of its margin is the lane.


def framed(
    slab: Slab, field: str, lane: str, rim: str, strip: Callable[[int], str], corner: str
) -> str:
    """A board. `strip` decorates a side of any length, and `corner` is about 36 across."""
    return document(
        slab.width,
        slab.height,
        paints(),
        field,
        slab.ring(FRAME, MARGIN - FRAME, lane),
        slab.ring(0, RIM, rim),
        slab.sides(strip),
        slab.corners(place(18, 18, corner)),
    )


def bordered(
    cloth: Cloth,
    field: str,
    colours: tuple[str, str, str],
    fringe: str,
    ware: Callable[[int], str],
    border: str,
) -> str:
    """A rug, with its trade's wares down each end. `colours` are its ground, bands and piping."""
    ground, band, piping = colours
    ys = spaced(SIDE, cloth.height - SIDE, 96)
    return cloth.woven(
        paints(),
        cloth.ground(ground),
        field,
        cloth.ends(
            fringe,
            cloth.post(FRINGE, END - FRINGE, band),
            *(place(BAND, y, ware(n)) for n, y in enumerate(ys)),
            cloth.post(FRINGE, 3, piping),
            cloth.post(END - 3, 3, piping),
        ),
        cloth.sides(
            cloth.stripe(0, SIDE, band),
            border,
            cloth.stripe(0, 2.5, piping),
            cloth.stripe(SIDE - 2.5, 2.5, piping),
        ),
    )


def along(cloth: Cloth, pitch: float) -> list[float]:
    """Places along a rug's top border."""
    return spaced(FRINGE, cloth.width - FRINGE, pitch)
