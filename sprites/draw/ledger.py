"""The merchant's ledger: an open book in tooled leather, with its tabs, slips, stamps and seal."""

from random import Random

from sprites.draw.bazaar.paints import (
    BRASS,
    BRONZE,
    NIGHT,
    PALE_GOLD,
    POLISH,
    UMBER,
    WHITE,
    across,
    downward,
    glow,
    pool,
)
from sprites.draw.bazaar.shapes import in_corners, lozenge, mirrored, polar, trace
from sprites.draw.cards.pen import beads, line, scallops
from sprites.draw.looks.motifs import petals, spaced
from sprites.draw.palette import GOLD, IVORY, MADDER, mix
from sprites.draw.svg import circle, document, group, outline, path, place, rect, star

HEIGHT = 1000
NARROW, BROAD = 1236, 1640  # the open book, for a 4:3 window and for a wider one
PAPER, EDGE, SEPIA, TEAL = "#F3E5C3", "#D9C193", "#6B4A2B", "#17706C"


def _cover(width: float, height: float) -> str:
    corner = "M4 92V20Q4 4 20 4H92Q76 12 72 24Q44 20 36 36Q20 44 24 72Q12 76 4 92Z"
    return (
        rect(2, 12, width - 4, height - 12, NIGHT, rx=20, fill_opacity=0.6)
        + rect(4, 4, width - 8, height - 14, "url(#leather)", rx=16, stroke=UMBER, stroke_width=2)
        + beads(f"M96 12H{width - 96}M96 {height - 18}H{width - 96}", GOLD, 2.6, 8)
        + beads(f"M12 96V{height - 100}M{width - 12} 96V{height - 100}", GOLD, 2.6, 8)
        + in_corners(
            width, height - 6, path(corner, "url(#brass)", stroke=BRONZE, stroke_width=1.5)
        )
    )


def _leaf(middle: float, left: float, drop: float) -> str:
    """The left page, which dips toward the spine."""
    foot = 958 + drop
    return trace(
        *("M", left, 30 + drop / 2, "C 260 22", middle - 98, 12, middle, 36, "V", foot + 10),
        *("C", middle - 98, foot - 8, 260, foot - 2, left, foot, "Z"),
    )


def _page(middle: float) -> str:
    under = "".join(
        path(
            _leaf(middle, 36 - 3.4 * step, 3.2 * step),
            mix(EDGE, SEPIA, step / 12),
            stroke=SEPIA,
            stroke_width=0.6,
        )
        for step in range(4, 0, -1)
    )
    return under + path(_leaf(middle, 36, 0), "url(#paper)") + _rules(middle + 28)


def _rules(width: float) -> str:
    """Round one page, which with the cover on both sides would have this width."""
    fleuron = place(56, 54, path(star(0, 0, 9), MADDER), path(star(0, 0, 4.5), PALE_GOLD))
    return (
        rect(56, 54, width - 112, 882, stroke=MADDER, stroke_width=1.8, stroke_opacity=0.8)
        + rect(61, 59, width - 122, 872, stroke=BRASS, stroke_width=1)
        + in_corners(width, 990, fleuron)
    )


def _age(width: float) -> str:
    rng = Random(7)
    spots = (
        pool("stain", rng.uniform(150, width - 150), rng.uniform(150, 840), rng.uniform(40, 110))
        for _ in range(12)
    )
    return "".join(spots)


def _ribbon(middle: float) -> str:
    band = trace("M", middle - 9, "8h18C", middle + 6, 400, middle + 14, 760, middle + 16)
    band += trace(" 999l-11-12l-10 12C", middle - 6, 760, middle - 12, 400, middle - 9, "8Z")
    return place(3, 0, path(band, UMBER, fill_opacity=0.25)) + path(band, "url(#silk)")


_BINDING = downward("leather", (0, "#86202F"), (1, "#4C1224")) + downward("brass", *POLISH)
_TO_THE_SPINE = (
    (0, EDGE),
    (0.05, PAPER),
    (0.6, "#FAF0D6"),
    (0.88, PAPER),
    (0.97, EDGE),
    (1, "#A98A5C"),
)


def _book(width: float) -> str:
    return document(
        width,
        HEIGHT,
        _BINDING,
        across("paper", *_TO_THE_SPINE),
        across("silk", (0, "#0F5654"), (0.45, "#2BB3A8"), (1, "#0F5654")),
        glow("stain", BRASS, 0.06),
        _cover(width, HEIGHT),
        mirrored(width / 2, _page(width / 2)),
        _age(width),
        _ribbon(width / 2),
    )


def _tall_book() -> str:
    """Bound at the top, for a tall window."""
    leaves = "".join(
        rect(
            30 - step,
            30 - 3 * step,
            788 + 2 * step,
            935 + 3 * step,
            EDGE,
            stroke=SEPIA,
            stroke_width=0.6,
        )
        for step in range(4, 0, -1)
    )
    page = leaves + rect(30, 30, 788, 935, "url(#paper)") + _rules(848)
    return document(
        848,
        1940,
        _BINDING,
        downward("paper", *_TO_THE_SPINE),
        _cover(848, 1940),
        page,
        group("translate(0 1930) scale(1 -1)", page),
        beads("M60 965H792", TEAL, 7, 26),
    )


def _tab(fill: str, trim: str) -> str:
    shape = "M220 2H24L3 30L24 58H220Z"
    return document(
        220,
        62,
        across("tuck", (0, NIGHT, 0), (0.7, NIGHT, 0), (1, NIGHT, 0.45)),
        place(0, 3, path(shape, NIGHT, fill_opacity=0.5)),
        path(shape, fill, stroke=trim, stroke_width=1.5),
        path("M220 7H27L10 30L27 53H220", stroke=trim, stroke_width=1.2, stroke_dasharray="5 4"),
        path(shape, "url(#tuck)"),
    )


def _slip(width: int) -> str:
    """A ticket with a stub and a torn right edge."""
    teeth = [(width - 6 - 5 * (step % 2), 2 + step * 128 / 18) for step in range(19)]
    shape = outline([(2, 2), *teeth, (2, 130)])
    stitches = "".join(lozenge(9, y, 3.5, 6) for y in spaced(6, 126, 15))
    return document(
        width,
        136,
        place(2, 4, path(shape, SEPIA, fill_opacity=0.3)),
        path(shape, "#FFFAEC", stroke=EDGE, stroke_width=1.5),
        rect(2, 2, 14, 128, MADDER),
        path(stitches, PALE_GOLD),
        path("M140 10V124", stroke=EDGE, stroke_width=2, stroke_dasharray="4 5"),
    )


def _stamp(*shapes: str) -> str:
    return document(64, 64, place(32, 32, *shapes))


def _seal() -> str:
    """The house's mark: an arch pressed into wax."""
    arch = "M-10 13V-2C-10-9-3-11 0-16C3-11 10-9 10-2V13Z"
    return _stamp(
        place(1, 2, path(scallops(26, 11), NIGHT, fill_opacity=0.3)),
        path(scallops(26, 11), MADDER),
        circle(0, 0, 21, "#7E1B2D", stroke="#CE4A58", stroke_width=2),
        path(arch, PALE_GOLD),
    )


def _flourish() -> str:
    half = line("M20 10H218", BRASS, 1.6) + path(lozenge(14, 10, 6, 3), BRASS)
    return document(
        494,
        20,
        mirrored(247, half, path(lozenge(226, 10, 6, 4), TEAL)),
        place(247, 10, path(petals(8, 0, 10, 30), MADDER)),
    )


def _inkwell() -> str:
    """For a page with nothing on it yet."""
    barbs = "".join(trace("M", 108 + 7 * n, 104 - 9 * n, "l15 2m-15-2l-3-14") for n in range(9))
    feather = "M98 118C92 74 130 26 192 6C186 62 150 104 98 118Z"
    rim = "".join(star(*polar(20, turn, (84, 166)), 2.5, 0.5, 4) for turn in (90, 270))
    return document(
        200,
        200,
        downward("brass", *POLISH),
        glow("shadow", SEPIA, 0.7),
        pool("shadow", 92, 190, 80, 10),
        path(feather, WHITE, stroke=SEPIA, stroke_width=2),
        line(barbs, EDGE, 1.5),
        line("M82 140Q124 72 186 12", SEPIA, 2.5),
        path(
            "M68 142C38 150 38 190 58 190H110C130 190 130 150 100 142Z",
            TEAL,
            stroke=UMBER,
            stroke_width=2,
        ),
        rect(63, 130, 42, 14, "url(#brass)", rx=4, stroke=UMBER, stroke_width=2),
        path(star(84, 166, 13) + rim, GOLD),
        circle(84, 166, 5, IVORY),
    )


def sprites() -> dict[str, str]:
    drawn = {
        "book": _book(NARROW),
        "book-broad": _book(BROAD),
        "book-tall": _tall_book(),
        "tab": _tab("#3B2152", BRASS),
        "tab-open": _tab(PAPER, MADDER),
        "slip": _slip(494),
        "slip-broad": _slip(696),
        "seal": _seal(),
        "flourish": _flourish(),
        "inkwell": _inkwell(),
        "won": _stamp(
            circle(0, 0, 29, TEAL),
            circle(0, 0, 25, stroke=PAPER, stroke_width=1.5),
            path(star(0, 0, 20, 0.62), PALE_GOLD),
        ),
        "lost": _stamp(
            circle(0, 0, 27, stroke=MADDER, stroke_width=3),
            line("M-11-11L11 11M11-11L-11 11", MADDER, 5),
        ),
        "unplayed": _stamp(circle(0, 0, 27, stroke=EDGE, stroke_width=3, stroke_dasharray="6 6.1")),
    }
    return {f"ledger/{name}": text for name, text in drawn.items()}
