"""The twelve courts: who wears and holds what, and the panel that they stand in."""

from dataclasses import dataclass

from sprites.draw.cards import faces, headwear, regalia, robes
from sprites.draw.cards.faces import BLACK, BRONZE, CHESTNUT, FAIR, HENNA, OLIVE, SILVER, WHEAT
from sprites.draw.cards.paints import (
    JADE,
    LAPIS,
    NAVY,
    OLD_GOLD,
    PALE_GOLD,
    RED,
    ROSE,
    SAFFRON,
    SKY,
    STEEL,
    TEAL,
    VERMILION,
    VIOLET,
    WHITE,
    shade,
    tint,
)
from sprites.draw.cards.pen import CENTRE, bead, both_ends, inked, line, rounded
from sprites.draw.palette import GOLD, TURQUOISE, mix
from sprites.draw.svg import circle, path, place, rect, star

# The panel steps round both indices.
WINDOW = (
    "M81 10H228Q240 10 240 22V218Q240 228 230 228H200Q180 228 180 248V329Q180 340 169 340"
    "H22Q10 340 10 328V132Q10 122 20 122H50Q70 122 70 102V21Q70 10 81 10Z"
)
_HEAD = (125, 88)


@dataclass(frozen=True)
class Court:
    skin: str
    behind: str  # hair or a veil
    head: str
    robe: str
    collar: str
    sleeve: str
    held: str


def _king(skin: str, hair: str, cut: str, crown: str) -> tuple[str, str, str]:
    return skin, faces.curls(hair), faces.face(skin, hair) + faces.beard(cut, hair) + crown


def _queen(skin: str, hair: str, veil: str, diadem: str, lowered: bool) -> tuple[str, str, str]:
    face = faces.face(skin, hair, lowered=lowered, painted=True)
    return skin, veil, face + faces.parted_hair(hair) + diadem


def _jack(skin: str, hair: str, hat: str, behind: str = "") -> tuple[str, str, str]:
    return skin, behind or faces.curls(hair), faces.face(skin, hair) + faces.sidelock(hair) + hat


_CAST = {
    "KS": Court(
        *_king(OLIVE, BLACK, "pointed", headwear.spiked_crown()),
        robes.robe(RED, GOLD, robes.STARS),
        robes.cloud_collar(LAPIS),
        LAPIS,
        regalia.scimitar(),
    ),
    "KH": Court(
        *_king(WHEAT, CHESTNUT, "round", headwear.domed_crown()),
        robes.robe(TEAL, PALE_GOLD, robes.TULIPS),
        robes.cloud_collar(RED),
        WHITE,
        regalia.pomegranate(),
    ),
    "KD": Court(
        *_king(BRONZE, BLACK, "square", headwear.sun_crown()),
        robes.robe(WHITE, LAPIS, robes.TILES),
        robes.cloud_collar(TURQUOISE),
        SAFFRON,
        regalia.astrolabe(),
    ),
    "KC": Court(
        *_king(WHEAT, SILVER, "forked", headwear.leaf_crown()),
        robes.robe(SAFFRON, RED, robes.CROSSES),
        robes.cloud_collar(VIOLET),
        JADE,
        regalia.key(),
    ),
    "QS": Court(
        *_queen(FAIR, BLACK, headwear.veil(SKY, LAPIS), headwear.crescent_diadem(), False),
        robes.robe(VIOLET, PALE_GOLD, robes.SPARKS),
        robes.necklaces(LAPIS),
        SKY,
        regalia.lantern(),
    ),
    "QH": Court(
        *_queen(FAIR, CHESTNUT, headwear.veil(WHITE, RED), headwear.lotus_diadem(), True),
        robes.robe(ROSE, WHITE, robes.BLOSSOMS),
        robes.necklaces(RED),
        JADE,
        regalia.rose(),
    ),
    "QD": Court(
        *_queen(OLIVE, BLACK, headwear.veil(TURQUOISE, WHITE), headwear.arch_diadem(), False),
        robes.robe(GOLD, VERMILION, robes.HARLEQUIN),
        robes.necklaces(VIOLET),
        WHITE,
        regalia.mirror(),
    ),
    "QC": Court(
        *_queen(
            WHEAT, HENNA, headwear.veil(tint(ROSE, 0.2), WHITE), headwear.blossom_diadem(), True
        ),
        robes.robe(JADE, PALE_GOLD, robes.CYPRESSES),
        robes.necklaces(TEAL),
        GOLD,
        regalia.peacock_fan(),
    ),
    "JS": Court(
        *_jack(WHEAT, BLACK, faces.moustache(BLACK) + headwear.helmet(), headwear.mail()),
        robes.robe(shade(LAPIS), STEEL, robes.SCALES),
        robes.lapels(VERMILION),
        VERMILION,
        regalia.spear(),
    ),
    "JH": Court(
        *_jack(FAIR, CHESTNUT, headwear.poet_turban()),
        robes.robe(TURQUOISE, WHITE, robes.STRIPES),
        robes.lapels(GOLD),
        LAPIS,
        regalia.lute(),
    ),
    "JD": Court(
        *_jack(OLIVE, BLACK, headwear.felt_cap()),
        robes.robe(NAVY, SAFFRON, robes.CHEVRONS),
        robes.lapels(TURQUOISE),
        TURQUOISE,
        regalia.torch(),
    ),
    "JC": Court(
        *_jack(BRONZE, BLACK, headwear.fur_hat()),
        robes.robe(TEAL, GOLD, robes.LEAVES),
        robes.lapels(SAFFRON),
        RED,
        regalia.falcon(),
    ),
}


def _sky(ground: str) -> str:
    """A halo and a few stars, which lift dark hair off a dark field."""
    stars = ((84, 24, 4), (176, 24, 5), (229, 26, 3), (230, 120, 4), (177, 112, 3), (20, 133, 3))
    return (
        path(star(125, 78, 66, 0.86, 16), mix(ground, GOLD, 0.18))
        + circle(125, 78, 50, mix(ground, GOLD, 0.36), stroke=GOLD, stroke_width=1.2)
        + path("".join(star(x, y, size, 0.4, 4) for x, y, size in stars), PALE_GOLD)
    )


def picture(card: str, ground: str) -> str:
    """The double figure on its field, overlapping `WINDOW` on every side."""
    court = _CAST[card]
    figure = (
        court.robe,
        place(*_HEAD, court.behind, faces.neck(court.skin)),
        court.collar,
        place(*_HEAD, court.head),
        robes.arm(court.sleeve, court.skin, court.held),
    )
    return rounded(
        rect(8, 8, 234, 334, ground, rx=10),
        both_ends(_sky(ground)),
        both_ends(*figure),
        robes.sash(ground),
        place(
            *CENTRE,
            inked(star(0, 0, 16), GOLD),
            bead(0, 0, 8.5, ground),
            path(star(0, 0, 6.5, 0.5), WHITE),
        ),
    )


def frame() -> str:
    return line(WINDOW, OLD_GOLD, 3.4) + line(WINDOW, PALE_GOLD, 1)
