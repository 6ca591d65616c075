"""The title's logo: two lines of bevelled gold, with scrolls and stars."""

from sprites.draw.bazaar.lettering import word
from sprites.draw.bazaar.paints import GLINT, PALE_GOLD, WHITE, glow, linear, pool
from sprites.draw.bazaar.relief import bevel, shadow, silhouette, swollen
from sprites.draw.bazaar.shapes import mirrored, tapered, twinkle
from sprites.draw.palette import GOLD, TURQUOISE
from sprites.draw.svg import Point, document, path, place, star

WIDTH, HEIGHT = 1100, 420
OUTLINE = "#22091F"
DEPTH = "#7C1C33"
FACE = (0, "#FFF8D6"), (0.4, PALE_GOLD), (0.68, GOLD), (1, "#E08A2C")

SCROLLS = [
    ("M150 318C110 340 52 330 46 290C42 258 84 246 96 272C104 292 78 302 72 286", 11),
    ("M128 330C104 356 64 362 28 346", 8),
    ("M146 304C126 300 116 286 116 266", 7),
    ("M520 391C440 372 360 404 280 398C240 395 206 388 178 378", 11),
]
GLINTS = (318, 34, 17), (906, 243, 15), (196, 188, 13)
STARS = (850, 60, 15), (905, 130, 9), (960, 190, 12), (215, 75, 13), (150, 135, 8), (90, 195, 11)


def gilded(contours: list[list[Point]], face: str) -> str:
    data = silhouette(contours)
    return "".join(
        [
            shadow(data, 15, 9),
            place(1, 7, swollen(data, 7, OUTLINE)),
            swollen(data, 6.5, OUTLINE),
            place(1, 6, swollen(data, 3.4, DEPTH)),
            bevel(contours, 3.4),
            path(data, f"url(#{face})"),
        ]
    )


def logo() -> str:
    scrolls = silhouette([tapered(*scroll) for scroll in SCROLLS])
    return document(
        WIDTH,
        HEIGHT,
        linear("upper", (0, 20), (0, 190), *FACE),
        linear("lower", (0, 190), (0, 356), *FACE),
        linear("scroll", (0, 230), (0, 420), *FACE),
        glow("gleam", GLINT, 0.7),
        mirrored(WIDTH / 2, swollen(scrolls, 3, OUTLINE), path(scrolls, "url(#scroll)")),
        path(star(550, 392, 20, 0.62), GOLD, stroke=OUTLINE, stroke_width=3),
        path(star(550, 392, 9), TURQUOISE, stroke=OUTLINE, stroke_width=1.5),
        gilded(word("Bazaar", 190, 352, 1.14), "lower"),
        gilded(word("Night", 352, 166, 0.88), "upper"),
        *(
            pool("gleam", x, y, size * 1.6) + path(twinkle(x, y, size), PALE_GOLD)
            for x, y, size in STARS
        ),
        *(
            pool("gleam", x, y, size) + path(star(x, y, size, 0.16, 4), WHITE)
            for x, y, size in GLINTS
        ),
    )


def sprites() -> dict[str, str]:
    return {"title/logo": logo()}
