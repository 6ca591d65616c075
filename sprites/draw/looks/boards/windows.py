"""A wall of stained-glass windows, which light up one by one as the cards leave."""

from sprites.draw.bazaar.shapes import lozenge, pointed_arch, trace
from sprites.draw.bazaar.slab import FRAME, MARGIN, Slab
from sprites.draw.cards.pen import line, polygons, scallops, star_points
from sprites.draw.looks.motifs import petals, spaced
from sprites.draw.palette import mix
from sprites.draw.svg import circle, document, path, place, rect, star

WALL, LEAD, WALNUT = "#1E1226", "#0D0814", "#3A1E2C"
GLASS = ("#D42A4A", "#F08A24", "#E8C438", "#2CA860", "#20A8C0", "#3858D8", "#9440C8")


def _pane(data: str, colour: str) -> str:
    return path(data, colour, stroke=LEAD, stroke_width=2.6, stroke_linejoin="round")


def _window(column: int, row: int) -> str:
    """The hues run across the wall as a rainbow does, and two patterns alternate."""

    def glass(shift: int, light: float) -> str:
        return mix(WALL, GLASS[(column + row + shift) % len(GLASS)], light * 0.76)

    arch = pointed_arch(0, 94, 124, 190)
    shapes = [path(arch, glass(0, 0.36))]
    if (column + row) % 2:
        lights = "".join(pointed_arch(x, 94, 40, 72) for x in (-41, 0, 41))
        rose = (
            _pane(scallops(45, 12), glass(1, 0.5)),
            _pane(petals(12, 10, 50, 20), glass(0, 0.72)),
            circle(0, 0, 13, glass(2, 0.75), stroke=LEAD, stroke_width=2.6),
        )
        shapes += [
            line("M0-96V-60M-62 22H62", LEAD, 2.6),
            _pane(lights, glass(-1, 0.52)),
            _pane("".join(lozenge(x, 66, 11, 20) for x in (-41, 0, 41)), glass(2, 0.66)),
            place(0, -26, *rose),
        ]
    else:
        rays = "M0 6L-62-14M0 6L62-14M0 6L-36-66M0 6L36-66M0 6L-62 66M0 6L62 66M0-96V66"
        shapes += [
            line(rays, LEAD, 2.6),
            _pane("M-62 66H62V94H-62Z", glass(1, 0.42)),
            _pane(
                "".join(lozenge(x, 80, 15.5, 14) for x in (-46.5, -15.5, 15.5, 46.5)), glass(3, 0.6)
            ),
            _pane(lozenge(0, -68, 12, 17), glass(2, 0.7)),
            place(
                0,
                6,
                _pane(polygons([star_points(56)]), glass(-1, 0.55)),
                _pane(polygons([star_points(42, 0.54)]), glass(0, 0.75)),
                _pane(polygons([star_points(17)]), glass(2, 0.75)),
            ),
        ]
    return "".join(shapes) + path(arch, stroke="#3C2230", stroke_width=5)


def _gems(length: int) -> str:
    xs = spaced(38, length - 38, 27)
    cut = "l6-7h12l6 7l-6 7h-12z"
    return "".join(
        path(
            "".join(trace("M", x - 12, 11) + cut for x in xs[n :: len(GLASS)]),
            mix(colour, WALL, 0.25),
        )
        for n, colour in enumerate(GLASS)
    ) + path("".join(trace("M", x - 8, 10, "l3-4h9l-2 4z") for x in xs), "#FFFFFF", opacity=0.35)


def board(slab: Slab) -> str:
    return document(
        slab.width,
        slab.height,
        slab.ground(WALL),
        *(place(*middle, _window(column, row)) for column, row, middle in slab.cells()),
        slab.shade(WALL, 0.3),
        slab.grid(3, LEAD),
        slab.ring(FRAME, MARGIN - FRAME, LEAD),
        slab.ring(0, FRAME + 4, WALNUT),
        slab.ring(0, 1.5, "#9A7A6A"),
        slab.ring(FRAME + 3, 1.5, "#9A7A6A"),
        slab.sides(_gems),
        slab.corners(
            rect(0.75, 0.75, 36, 36, WALNUT, stroke="#9A7A6A", stroke_width=1.5),
            path(star(18.75, 18.75, 16), GLASS[4]),
            path(star(18.75, 18.75, 11, 0.54), GLASS[2], stroke=LEAD),
        ),
    )
