"""The great buildings behind each street. Each stands on the origin."""

from sprites.draw.bazaar import street
from sprites.draw.bazaar.buildings import RECESS, battlements, dome, frieze, gateway, minaret
from sprites.draw.bazaar.paints import BRASS, BRONZE, GLINT, NIGHT, PALE_GOLD, pool
from sprites.draw.bazaar.shapes import box, disc, lozenge, mirrored, pointed_arch, polar, trace
from sprites.draw.bazaar.stalls import SHADE, festoon, hanging_rug
from sprites.draw.journey import wares
from sprites.draw.journey.displays import row
from sprites.draw.journey.houses import gallery
from sprites.draw.journey.trades import SILVER, TIMBER, TRADES, line
from sprites.draw.palette import GOLD, mix
from sprites.draw.svg import circle, outline, path, place, rect, star

GLAZES = "gilt", "turquoise", "gilt", "lapis", "verdigris", "silver"
REACH = 380  # the most that any of these spreads to either side


def block(half: int, height: float, wall: str, lean: float = 0) -> str:
    shape = outline([(-half, 0), (lean - half, -height), (half - lean, -height), (half, 0)])
    return path(shape, wall) + (path(shape, "url(#round)") if half < 100 else "")


def hall(half: int, height: float, wall: str) -> str:
    return (
        block(half, height, wall)
        + place(0, -height, battlements(half, wall))
        + frieze(6 - height, half, 10)
        + gallery(half - 8, 74 - height)
    )


def portal(width: float, height: float, trim: str) -> str:
    return path(pointed_arch(0, 0, width + 16, height + 12), trim) + path(
        pointed_arch(0, 0, width, height), "url(#hall)"
    )


def weavers(wall: str) -> tuple[str, str]:
    slots = "".join(box(x - 4, -372, 8, 56) for x in (-24, -8, 8, 24))
    tower = (
        block(40, 390, wall)
        + path(slots, "url(#lit)")
        + frieze(-306, 43, 12)
        + place(0, -390, battlements(42, wall))
    )
    cloths = ""
    for n, x in enumerate(range(-168, 169, 42)):
        top = -318 - x * x / 1000
        hem = top + 128 + 26 * (n % 3)
        dye = mix(wares.DYES[n % 4], SHADE, 0.12)
        cloths += path(
            trace(
                "M",
                x - 17,
                top,
                "h34Q",
                x + 10,
                top + 80,
                x + 24,
                hem,
                "h-34Q",
                x - 24,
                top + 80,
                x - 17,
                top,
                "Z",
            ),
            dye,
        )
        cloths += path(
            "".join(lozenge(x + dx, hem - dy, 8, 10) for dx, dy in ((3, 18), (-1, 42))),
            PALE_GOLD,
            opacity=0.75,
        )
    works = (
        hall(300, 140, wall)
        + line("M-200 -358Q0 -278 200 -358", SHADE, 3)
        + cloths
        + mirrored(0, place(226, 0, tower))
        + portal(70, 110, wares.DYES[1])
    )
    rugs = (
        place(x, -14, hanging_rug(0, 62, wares.DYES[n], wares.DYES[n + 1]), scale=1.5)
        for n, x in enumerate((-72, 0, 72))
    )
    return works, place(0, -186, dome("gilt", 56, ribbed=True), scale=0.7) + block(
        126, 190, wall
    ) + frieze(-190, 130, 14) + "".join(rugs)


def tilers(wall: str) -> tuple[str, str]:
    wings = mirrored(0, place(200, -150, dome("lapis", 54, ribbed=True), scale=0.5))
    mosque = place(0, -190, dome("turquoise", 60), scale=0.98) + wings + hall(290, 150, wall)
    towers = mirrored(0, place(128, 0, minaret(400, "turquoise")))
    panel = "".join(
        row(y, 39, *(wares.tile((c + y) % 2) for c in range(5)), scale=1.5) for y in (-150, -111)
    )
    return mosque + towers + gateway(170, 214), place(
        0, -180, dome("lapis", 56), scale=0.72
    ) + block(112, 184, wall) + panel + gallery(100, -30)


def spice(wall: str) -> tuple[str, str]:
    def tower(half: int, height: int) -> str:
        top = half - 16
        teeth = "".join(trace("M", x, 1 - height, "l8 -24l8 24Z") for x in range(-top, top - 8, 16))
        beams = "".join(
            box(x, y, 5, 9)
            for y in range(20 - height, -40, 62)
            for x in range(6 - top, top - 4, 17)
        )
        slits = "".join(
            pointed_arch(x, y, 11, 26) for y in range(68 - height, -60, 62) for x in (-16, 16)
        )
        clay = mix(wall, GOLD, 0.14)
        return (
            path(teeth, clay)
            + block(half, height, clay, 16)
            + path(beams, TIMBER)
            + path(slits, "url(#lit)")
        )

    palm = street.palm("#2A1730")
    fort = (
        mirrored(0, place(300, -40, palm, scale=1.1))
        + hall(290, 130, wall)
        + mirrored(0, place(236, 0, tower(56, 230)), place(116, 0, tower(56, 310)))
    )
    caravan = row(-112, 104, *[street.camel()] * 3, scale=0.85)
    bridge = block(180, 112, wall) + frieze(-110, 180, 10) + gallery(170, -10, 66)
    return fort + tower(80, 390) + portal(74, 120, "#BE3A26"), pool(
        "lamp", 0, -140, 230, 110
    ) + caravan + bridge


def lanterns(wall: str) -> tuple[str, str]:
    def pagoda(storeys: int, half: int) -> str:
        drawn = ""
        for n in range(storeys):
            w, y = half - n * 18, -88 * n
            eaves = trace(
                "M",
                -w - 30,
                "-76Q",
                -w,
                -74,
                14 - w,
                "-98H",
                w - 14,
                "Q",
                w,
                -74,
                w + 30,
                "-76L",
                w + 8,
                "-62H",
                -w - 8,
                "Z",
            )
            drawn += place(
                0,
                y,
                block(w, 88, wall),
                gallery(w, -14, 30),
                path(eaves, "#8E2E78", stroke=BRASS, stroke_width=1.5),
                row(-54, 2 * w + 48, wares.lamp(n), wares.lamp(n + 2), scale=0.7),
            )
        return drawn

    beacon = pool("lamp", 0, -340, 170) + place(
        0,
        -340,
        path(wares.rays(120, 16), PALE_GOLD, opacity=0.14),
        place(0, 6, wares.grand_lantern(1), scale=0.84),
    )
    strings = mirrored(0, festoon((50, -268), (270, -196), 26), place(270, 0, pagoda(2, 62)))
    return hall(260, 100, wall) + strings + beacon + pagoda(3, 110), pagoda(3, 86) + place(
        0, -304, wares.grand_lantern(3), scale=0.5
    )


def copper(wall: str) -> tuple[str, str]:
    def chimney(height: int) -> str:
        puffs = "".join(
            circle(
                n * n * 3.4, -height - 14 - n * 17, 12 + n * 5, "#B4707A", opacity=0.2 - n * 0.03
            )
            for n in range(6)
        )
        bands = "".join(box(-20, y, 40, 7) for y in range(-height, -120, 58))
        return (
            puffs
            + pool("lamp", 0, -height, 50)
            + block(26, height, wall, 10)
            + path(bands, "url(#copper)")
        )

    stacks = "".join(
        place(x, 0, chimney(height))
        for x, height in ((-262, 270), (-180, 340), (186, 310), (262, 240))
    )
    mouths = row(0, 190, *[pool("lamp", 0, -30, 80) + portal(56, 66, BRONZE)] * 3)
    forge = (
        stacks
        + place(0, -166, dome("copper", 58, ribbed=True), scale=1.05)
        + hall(300, 168, wall)
        + mouths
    )
    return forge, place(0, -126, wares.ewer(), scale=4.2) + hall(116, 126, wall)


def stars(wall: str) -> tuple[str, str]:
    shell = "M-130 -200A130 130 0 0 1 130 -200Z"
    tubes = (
        rect(-half, top, 2 * half, 84, "url(#brass)", stroke=NIGHT)
        for half, top in ((15, -110), (20, -180), (25, -236))
    )
    observatory = (
        hall(290, 116, wall)
        + mirrored(
            0,
            place(
                236,
                0,
                block(40, 200, wall),
                frieze(-200, 44, 12),
                gallery(36, -130),
                place(0, -200, wares.armillary(), scale=1.7),
            ),
        )
        + path(shell, "url(#silver)")
        + line("M-90 -200Q-86 -300 0 -330M-44 -200Q-44 -290 0 -330", "#39407E", 2)
        + path("M14 -200Q20 -290 0 -330Q74 -310 76 -200Z", RECESS)
        + place(20, -214, *tubes, rect(-29, -242, 58, 12, SILVER), turn=42)
        + place(
            0,
            0,
            hall(138, 196, mix(wall, SILVER, 0.1)),
            gallery(130, -16, 52),
            portal(60, 96, SILVER),
        )
    )
    ticks = "".join(outline([polar(84, at), polar(100, at)]) for at in range(0, 360, 10))
    signs = "".join(star(*polar(62, at), 8, 0.45) for at in range(0, 360, 30))
    dial = (
        circle(0, 0, 102, "#161C5C", stroke=BRASS, stroke_width=7)
        + line(ticks + disc(0, 0, 84) + disc(0, -8, 38), BRASS, 1.5)
        + path(signs, PALE_GOLD)
        + place(0, 0, path(lozenge(0, 0, 7, 96), GLINT), turn=50)
    )
    return observatory, block(70, 150, wall, 30) + place(0, -216, dial) + hall(120, 96, wall)


def landmarks(number: int) -> tuple[str, str]:
    """A street's great building, and a lesser one."""
    draw = (weavers, tilers, spice, lanterns, copper, stars)[number - 1]
    return draw(mix(TRADES[number - 1].wall, TRADES[number - 1].haze, 0.08))


def grove(number: int) -> str:
    """Two towers among palms, with lights strung between them."""
    glaze, palm = GLAZES[number - 1], street.palm("#1E1434")
    return (
        place(-20, 0, palm, scale=1.1)
        + place(190, 0, palm, scale=0.9)
        + festoon((-130, -266), (110, -200), 40)
        + place(-130, 0, minaret(340, glaze))
        + place(110, 0, minaret(300, glaze), scale=0.88)
    )
