"""What the win shows bring on stage besides the cards."""

from sprites.draw.bazaar.paints import (
    BRASS,
    BRONZE,
    EMBER,
    GLINT,
    PALE_GOLD,
    POLISH,
    TURNED,
    UMBER,
    across,
    downward,
    radial,
)
from sprites.draw.bazaar.shapes import crescent, lozenge, pointed_arch
from sprites.draw.cards.pen import line, mirrored, rounded
from sprites.draw.looks.motifs import dots, petals
from sprites.draw.looks.rugs import peacock
from sprites.draw.palette import GOLD, IVORY, MADDER, TURQUOISE
from sprites.draw.svg import circle, document, path, place, rect, star

PAINTS = (
    downward("polish", *POLISH)
    + across("turned", *TURNED)
    + across("glaze", (0, "#0F5F6C"), (0.3, "#5FE0D0"), (0.6, TURQUOISE), (1, "#0B4254"))
    + downward("hall", (0, EMBER), (0.6, PALE_GOLD), (1, GLINT))
    + radial(
        "paper", (0, 44), 112, (0, "#FFFBE0"), (0.35, PALE_GOLD), (0.75, EMBER), (1, "#D8482E")
    )
)


def sky_lantern() -> str:
    """100 by 140, round the origin."""
    return (
        path(
            "M0-68C36-68 52-46 48-18C44 12 32 36 27 60H-27C-32 36-44 12-48-18C-52-46-36-68 0-68Z",
            "url(#paper)",
        )
        + path(
            "M0-68C-30-50-24 10-12 60M0-68C30-50 24 10 12 60",
            stroke="#C8502A",
            stroke_width=1.2,
            opacity=0.5,
        )
        + path(star(0, -14, 17, 0.55), "#D8482E", opacity=0.5)
        + path("M-27 60Q0 50 27 60Q0 72-27 60Z", "#FFFBE0", stroke="#B85A22", stroke_width=2.4)
    )


def dome() -> str:
    """200 by 240, standing on the origin."""
    ribs = "".join(
        f"M{x * 0.8} -30C{x * 1.5} -100 {x * 0.3} -130 0 -182" for x in (-62, -30, 30, 62)
    )
    return (
        line("M0-176V-212", GOLD, 5)
        + place(0, -222, path(crescent(0, 0, 16), PALE_GOLD), turn=-60)
        + path("M-72-28C-130-108-28-130 0-186C28-130 130-108 72-28Z", "url(#glaze)")
        + line(ribs + "M0-30V-182", PALE_GOLD, 2)
        + circle(0, -190, 8, GOLD)
        + rect(-78, -30, 156, 22, "url(#turned)", rx=3)
        + path("".join(lozenge(x, -19, 7, 7) for x in range(-63, 64, 18)), MADDER)
        + rect(-90, -9, 180, 9, "url(#polish)", rx=3)
    )


def gate() -> str:
    """100 by 280, standing on the origin: one card wide and two high."""
    return (
        rect(-50, -280, 100, 280, "#13707A", stroke=GOLD, stroke_width=4)
        + path(star(0, -246, 22), GOLD)
        + path(star(0, -246, 14, 0.55), MADDER)
        + path(pointed_arch(0, 0, 80, 214), "url(#hall)", stroke=GOLD, stroke_width=5)
        + line("M0-208V-160", BRONZE, 2)
        + path("M0-164L12-146L7-126H-7L-12-146Z", MADDER)
    )


def lamp() -> str:
    """400 by 220, standing on the origin, with the tip of its spout at (-180, -168)."""
    return (
        rounded(
            line("M96-122C190-190 214-60 92-70", UMBER, 17),
            line("M96-122C190-190 214-60 92-70", GOLD, 11),
        )
        + path(
            "M2-52H42Q40-20 78-12V-2H-34V-12Q4-20 2-52Z",
            "url(#turned)",
            stroke=UMBER,
            stroke_width=2,
        )
        + path(
            "M-194-170L-166-172C-140-128-96-112-50-134H96C140-116 112-44 22-44"
            "C-90-44-150-92-194-170Z",
            "url(#polish)",
            stroke=UMBER,
            stroke_width=2.4,
        )
        + path(
            "M-34-136C-26-172 12-168 22-194C32-168 70-172 78-136Z",
            "url(#turned)",
            stroke=UMBER,
            stroke_width=2,
        )
        + circle(22, -200, 11, TURQUOISE, stroke=BRASS, stroke_width=3)
        + rect(-48, -141, 142, 11, MADDER, rx=5, stroke=UMBER, stroke_width=1.5)
        + dots(((x, -135.5) for x in range(-38, 90, 15)), 5, PALE_GOLD)
        + line(
            "M-14-88C-40-116-70-100-60-86C-52-78-42-88-50-92M58-88C76-116 104-102 96-88", BRONZE, 3
        )
        + place(
            22,
            -88,
            path(petals(8, 4, 33, 26), MADDER),
            circle(0, 0, 11, TURQUOISE, stroke=GLINT, stroke_width=2),
        )
    )


def genie() -> str:
    """360 by 360, with his waist on the origin."""
    skin, shade = "#52D0A0", "#1E8C6E"
    half = (
        path("M-1-190C50-196 104-190 122-160C104-90 60-50 40 0H-1Z", skin),
        path(
            "M30-190Q76-194 96-184C84-130 66-70 48-34Q30-110 30-190Z",
            "#6E3A94",
            stroke=GOLD,
            stroke_width=3,
        ),
        path(
            "M92-186C140-196 170-130 162-96C150-70 60-76 0-84V-122C50-126 96-120 118-120",
            skin,
            stroke=shade,
            stroke_width=3,
        ),
        rect(52, -126, 24, 49, "url(#polish)", rx=5),
        circle(46, -222, 13, stroke=GOLD, stroke_width=4.5),
        circle(42, -244, 10, skin),
    )
    face = (
        path("M-1-284H40C46-230 30-196-1-192Z", skin),
        path("M-1-206Q14-208 26-214Q16-180-1-152Z", "#141A5A"),
        path("M9-247Q19-259 31-249Q20-242 9-247Z", IVORY),
        circle(19, -250, 4, "#141A5A"),
        path("M6-260Q22-274 38-258Q22-265 6-256Z", "#141A5A"),
        path("M-1-222H19Q14-207-1-207Z", IVORY),
        path("M-1-231C14-238 24-222 44-240C38-216 14-218-1-224Z", "#141A5A"),
        path("M-1-276Q26-276 46-260C82-290 48-334-1-332Z", IVORY),
        line("M0-278Q40-292 52-306M0-284Q20-304 26-328", "#C9B58E", 2.4),
    )
    return (
        mirrored(*half)
        + mirrored(*face)
        + path("M0-296C-16-320-8-346 8-358C4-338 16-320 0-296Z", "#DE4B32")
        + path(star(0, -292, 16), GOLD)
        + circle(0, -292, 8, MADDER)
        + rect(-50, -26, 100, 25, MADDER, rx=9, stroke=GOLD, stroke_width=3)
    )


def sprites() -> dict[str, str]:
    return {
        "shows/sky-lantern": document(100, 140, PAINTS, place(50, 70, sky_lantern())),
        "shows/dome": document(200, 240, PAINTS, place(100, 240, dome())),
        "shows/gate": document(100, 280, PAINTS, place(50, 280, gate())),
        "shows/lamp": document(400, 220, PAINTS, place(200, 220, lamp())),
        "shows/genie": document(360, 360, PAINTS, place(180, 360, genie())),
        "shows/peacock": document(160, 310, place(80, 120, peacock.bird())),
        "shows/feather": document(64, 124, place(32, 38, peacock.feather("#22A078"))),
    }
