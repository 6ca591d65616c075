"""The twelve courts: who wears and holds what."""

from dataclasses import dataclass

from sprites.draw.cards import faces, headwear, regalia, robes
from sprites.draw.cards.faces import BLACK, BRONZE, CHESTNUT, FAIR, HENNA, OLIVE, SILVER, WHEAT
from sprites.draw.cards.paints import (
    JADE,
    LAPIS,
    NAVY,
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
from sprites.draw.cards.pen import both_ends, rounded
from sprites.draw.palette import GOLD, TURQUOISE
from sprites.draw.svg import group

# Which way each head faces (1 is toward the hand), and how far it bows, in degrees.
_POSES = {
    "KS": (1, 0), "QS": (1, 3), "JS": (-1, 0),
    "KH": (-1, 0), "QH": (1, 7), "JH": (1, 6),
    "KD": (-1, -2), "QD": (1, 0), "JD": (1, -3),
    "KC": (-1, 2), "QC": (-1, 4), "JC": (1, 2),
}  # fmt: skip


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
    face = faces.face(skin, hair, "heavy") + faces.AGE_LINES
    return skin, faces.curls(hair), face + faces.beard(cut, hair) + crown


def _queen(
    skin: str, hair: str, veil: str, diadem: str, lowered: bool = False
) -> tuple[str, str, str]:
    face = faces.face(skin, hair, "fine", lowered=lowered)
    return skin, veil, face + faces.parted_hair(hair) + diadem


def _jack(skin: str, hair: str, hat: str, behind: str = "") -> tuple[str, str, str]:
    face = faces.face(skin, hair, "level")
    return skin, behind or faces.curls(hair), face + faces.sidelock(hair) + hat


_CAST = {
    "KS": Court(
        *_king(OLIVE, BLACK, "pointed", headwear.spiked_crown()),
        robes.robe(RED, GOLD, robes.STARS),
        robes.cloud_collar(TURQUOISE),
        LAPIS,
        regalia.scimitar(),
    ),
    "KH": Court(
        *_king(WHEAT, CHESTNUT, "round", headwear.domed_crown()),
        robes.robe(TEAL, PALE_GOLD, robes.TULIPS),
        robes.cloud_collar(NAVY),
        WHITE,
        regalia.pomegranate(),
    ),
    "KD": Court(
        *_king(BRONZE, BLACK, "square", headwear.sun_crown()),
        robes.robe(WHITE, LAPIS, robes.TILES),
        robes.cloud_collar(JADE),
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
        *_queen(FAIR, BLACK, headwear.veil(SKY, LAPIS), headwear.crescent_diadem()),
        robes.robe(VIOLET, PALE_GOLD, robes.SPARKS),
        robes.necklaces(LAPIS),
        SKY,
        regalia.lantern(),
    ),
    "QH": Court(
        *_queen(FAIR, CHESTNUT, headwear.veil(WHITE, RED), headwear.lotus_diadem(), lowered=True),
        robes.robe(ROSE, RED, robes.BLOSSOMS),
        robes.necklaces(RED),
        JADE,
        regalia.rose(),
    ),
    "QD": Court(
        *_queen(
            OLIVE,
            BLACK,
            headwear.veil(TURQUOISE, WHITE),
            headwear.arch_diadem() + faces.BEAUTY_SPOT,
        ),
        robes.robe(GOLD, VERMILION, robes.HARLEQUIN),
        robes.necklaces(VIOLET),
        WHITE,
        regalia.mirror(),
    ),
    "QC": Court(
        *_queen(WHEAT, HENNA, headwear.veil(tint(ROSE, 0.2), WHITE), headwear.blossom_diadem()),
        robes.robe(JADE, PALE_GOLD, robes.CYPRESSES),
        robes.necklaces(TEAL),
        GOLD,
        regalia.peacock_fan(),
    ),
    "JS": Court(
        *_jack(WHEAT, BLACK, faces.moustache(BLACK) + headwear.helmet(), headwear.mail()),
        robes.robe(shade(LAPIS), STEEL, robes.SCALES),
        robes.breastplate(VERMILION),
        VERMILION,
        regalia.spear(),
    ),
    "JH": Court(
        *_jack(WHEAT, CHESTNUT, headwear.poet_turban()),
        robes.robe(TURQUOISE, WHITE, robes.STRIPES),
        robes.crossed_coat(LAPIS),
        LAPIS,
        regalia.lute(),
    ),
    "JD": Court(
        *_jack(OLIVE, BLACK, faces.chin_tuft(BLACK) + headwear.felt_cap()),
        robes.robe(NAVY, SAFFRON, robes.CHEVRONS),
        robes.frogged_coat(TEAL),
        TURQUOISE,
        regalia.torch(),
    ),
    "JC": Court(
        *_jack(BRONZE, BLACK, headwear.brimmed_hat()),
        robes.robe(TEAL, GOLD, robes.LEAVES),
        robes.crossed_coat(VERMILION),
        RED,
        regalia.falcon(),
    ),
}


def portrait(card: str) -> str:
    """The court's head alone, round the origin."""
    court = _CAST[card]
    return rounded(faces.neck(court.skin), court.head)


def figures(card: str, ground: str) -> str:
    """The court at both ends of the card, with a sash in the colour of its ground."""
    court = _CAST[card]
    facing, tilt = _POSES[card]

    def posed(*shapes: str) -> str:
        # The head turns about the throat, so that it stays in its collar.
        return group(
            f"translate(125 120) scale({facing} 1) rotate({tilt}) translate(0 -32)", *shapes
        )

    figure = (
        court.robe,
        posed(court.behind, faces.neck(court.skin)),
        court.collar,
        posed(court.head),
        robes.arm(court.sleeve, court.skin, court.held),
    )
    return rounded(both_ends(*figure), robes.sash(ground))
