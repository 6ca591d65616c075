"""Every stall of the map, lit and dark, and the door to Haggle."""

import re

from game.progress.stalls import STALLS
from game.scenes.base import street_plan as plan
from sprites.draw.bazaar import street
from sprites.draw.bazaar.paints import EMBER, PALE_GOLD, UMBER, downward, glow, pool
from sprites.draw.bazaar.shapes import disc, mirrored, pointed_arch
from sprites.draw.journey import wares
from sprites.draw.journey.booths import booth
from sprites.draw.journey.showpieces import showpiece
from sprites.draw.journey.trades import TIMBER, line, picture
from sprites.draw.palette import GOLD, IVORY, MADDER, mix
from sprites.draw.svg import circle, path, place, rect


def moonlit(drawing: str) -> str:
    """The same drawing with its lamps out."""

    def cooled(found: re.Match[str]) -> str:
        red, green, blue = bytes.fromhex(found[0][1:])
        light = (0.3 * red + 0.55 * green + 0.15 * blue) / 255
        return mix(mix("#100E2A", "#7C80C0", light), found[0], 0.17)

    unlit = re.sub(r'<g transform="[^"]*"><circle r="100" fill="url\(#\w+\)"/></g>', "", drawing)
    return re.sub(r"#[0-9A-F]{6}", cooled, unlit)


def haggle_door() -> str:
    """A striped doorway with its curtain drawn back, under the sign of the scales."""
    wall = "M-98 0V-176H-70V-196H-40Q-36 -232 0 -244Q36 -232 40 -196H70V-176H98V0Z"
    curtain = "M0 -146Q-8 -84 -40 -56L-34 0H-50V-96Q-44 -128 0 -146Z"
    coins = "".join(
        disc(x, y, 7) for x, y in ((-72, -7), (-58, -7), (-65, -18), (66, -7), (79, -7))
    )
    return "".join(
        [
            pool("lamp", 0, -100, 148, 138),
            pool("spill", 0, 6, 130, 32),
            path(wall, "#174A52", stroke=GOLD, stroke_width=2.5),
            line(pointed_arch(0, 0, 116, 156)[:-1], IVORY, 15),
            line(pointed_arch(0, 0, 116, 156)[:-1], MADDER, 15, stroke_dasharray="13 13"),
            path(pointed_arch(0, 0, 100, 146), "url(#hall)"),
            place(-4, 0, street.merchant(), scale=1.25),
            mirrored(0, path(curtain, "#7C1B38", stroke=GOLD), place(84, -112, wares.lamp(1))),
            circle(0, -198, 32, "#F1C878", stroke=UMBER, stroke_width=2),
            place(0, -177, wares.scales(), scale=0.68),
            path(coins, GOLD, stroke=UMBER, stroke_width=1.5),
            rect(-104, -1, 208, 7, TIMBER, rx=2),
        ]
    )


def sprites() -> dict[str, str]:
    light = glow("spill", PALE_GOLD, 0.9) + glow("lamp", EMBER, 1)
    light += downward("night", (0, "#2A2C8A"), (0.6, "#5A48B0"), (1, "#E09A78"))
    dark = "".join(downward(name, (0, "#000000"), (1, "#33263A")) for name in ("booth", "night"))
    drawn = {"journey/haggle": picture(plan.HAGGLE_BOX, haggle_door(), defs=light)}
    for stall in STALLS.values():
        frame, name = plan.stall_box(stall), plan.stall_sprite(stall)
        on, off = (
            showpiece(stall.street, lit=lit) if stall.is_showpiece else booth(stall, lit=lit)
            for lit in (True, False)
        )
        drawn[name] = picture(frame, on, defs=light)
        drawn[f"{name}-dark"] = moonlit(picture(frame, off, defs=dark))
    return drawn
