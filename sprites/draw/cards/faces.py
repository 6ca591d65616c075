"""Faces in three-quarter view, looking right, with the origin between the eyes."""

from sprites.draw.cards.paints import LINE, RED, VERMILION, WHITE, shade, tint
from sprites.draw.cards.pen import inked, line
from sprites.draw.palette import mix
from sprites.draw.svg import circle, path

FAIR, WHEAT, OLIVE, BRONZE = "#FCE2C4", "#F5CDA0", "#E4B080", "#C88E5E"
BLACK, CHESTNUT, HENNA, SILVER = "#231A30", "#54291E", "#9A431E", "#E9E6E4"

_OVAL = "M-24-24C-27-6-26 11-19 22C-13 31-3 36 5 36C13 35 21 26 24 14C26 4 25-8 24-24Z"
_SHADOW = "M-24-24C-27-6-26 11-19 22C-14 29-7 34 1 35.5C-16 25-22 8-18-14L24-16V-24Z"


def neck(skin: str) -> str:
    return inked("M-14 18L-16 44Q0 62 15 44L13 22Z", skin) + path(
        "M-13.5 22L-14 33Q0 44 13 38L12.5 22Z", mix(skin, "#A2502F", 0.3)
    )


def _open_eyes() -> str:
    return (
        path("M-17 0Q-8-6-0.5 2Q-9 6-17 0ZM10.5 2Q16-5.5 23-0.5Q18 5.5 10.5 2Z", WHITE)
        + circle(-6.8, 0.4, 3.2, LINE)
        + circle(17.6, 0.3, 2.9, LINE)
        + circle(-5.7, 0, 0.8, WHITE)
        + circle(18.6, -0.1, 0.7, WHITE)
        + path("M-20-1Q-8-8.5 0 2.4Q-8-4-17 0.8ZM10 2.4Q15-7.5 25-1.5L23 0.3Q16-3.5 10 2.4Z", LINE)
        + line("M-16 1Q-9 5.5-1 2.3M11 2.3Q18 5 22.5 0.5", "#8A4A36", 0.7)
    )


def _lowered_eyes(skin: str) -> str:
    return path(
        "M-17 0Q-8-7-0.5 2Q-9 6-17 0ZM10.5 2Q16-6 23-0.5Q18 5.5 10.5 2Z",
        mix(skin, "#B0566A", 0.3),
    ) + path("M-20-1.5Q-9 5 0 1.5Q-10 9.5-20-1.5ZM10 1.5Q17 4.5 25-2Q19 9 10 1.5Z", LINE)


_BROWS = {
    "fine": "M-20-6.5Q-9-16 2-6.5Q-9-12-20-6.5ZM8-6Q16-15 24-7.5Q16-11.5 8-6Z",
    "level": "M-20-7Q-10-14.5 1-9.5L1.5-6.5Q-10-10.5-20-7ZM9-9Q17-13.5 24-8.5Q16-10 8.5-6Z",
    "heavy": "M-21-6Q-12-17 2-10L2-6Q-11-11-21-6ZM9-10Q19-16 25-7Q18-10.5 8.5-6Z",
}
_NOSES = {
    "fine": "M7 0C7 5 8.5 10 10 14Q8.5 16.8 4.5 16",
    "level": "M8.5-6C6.5 2 9 9 11 14Q9.5 17.5 4 16.5",
    "heavy": "M8.5-6C8 0 12.5 7 13 15Q9 19 4 16.5Q0.5 16 2 13",
}
AGE_LINES = line("M-15 7.5Q-9 10-4 7.5M13 7.5Q17 9 21 6.5M-19 2l-3 2", "#B9825A", 0.8)
BEAUTY_SPOT = circle(-7, 20, 1.1, LINE)


def face(skin: str, hair: str, features: str, *, lowered: bool = False) -> str:
    """`features` are `fine`, which are also painted, `level` or `heavy`."""
    painted = features == "fine"
    brow = "#8C8794" if hair == SILVER else shade(hair)
    lips = RED if painted else mix(skin, "#96302E", 0.5)
    blush = mix(skin, VERMILION, 0.2 if painted else 0.09)
    lower_lip = "Q9 28.5 5 28.2Q1 28-2 23Z" if painted else "Q9 27.3 5 27.2Q1 27-2 23Z"
    return "".join(
        (
            path(_OVAL, skin),
            path(_SHADOW, mix(skin, "#B8603A", 0.2)),
            circle(-10, 14, 6.5, blush),
            circle(18.5, 13, 4.2, blush),
            line(_OVAL, LINE, 1.4),
            _lowered_eyes(skin) if lowered else _open_eyes(),
            path(_BROWS[features], brow),
            line(_NOSES[features], shade(mix(skin, RED, 0.3), 0.5), 1.2),
            path("M-2 23Q3 21.5 5.5 22.7Q8 21.3 12 22.5" + lower_lip, lips),
            line("M-3 22.3Q5 26.6 12.6 22", shade(lips, 0.55), 0.9),
        )
    )


def moustache(hair: str) -> str:
    return inked(
        "M6 19C0 16-5 23-15 17C-12 26-1 25 6 21.5C11 25 21 24 23 16C16 22 11 16 6 19Z", hair, 0.8
    )


def chin_tuft(hair: str) -> str:
    return path("M-5 31Q0 33 3 30H8Q10 32 15 29Q13 38 6 43Q-2 39-5 31Z", hair) + path(
        "M5 19Q-2 18-7 24Q0 21.5 5 21ZM7 19Q13 18 16 23Q11 21 7 21Z", hair
    )


_CHEEKS = "M-25-4C-22 8-17 18-7 21C-5 33 14 33 16 21C21 17 24 10 25 2"
_BEARDS = {
    "pointed": (
        "C30 24 22 46 8 62C-14 52-33 28-25-4Z",
        "M-19 21Q-15 38-3 49M-9 31Q-5 44 3 53M3 35L7 52M13 33Q14 42 11 50M21 24Q21 33 18 40",
    ),
    "round": (
        "C31 18 30 34 22 42Q20 52 10 51Q3 57-5 51Q-16 52-19 41C-29 34-30 14-25-4Z",
        "M-21 20q-3 7 4 8M-15 33q-1 8 6 7M-5 39q1 8 7 6M8 38q2 8 8 4M18 30q4 6 7 0",
    ),
    "forked": (
        "C31 22 27 44 19 60Q9 56 4 46Q-1 56-10 60C-24 44-31 20-25-4Z",
        "M-20 20Q-18 38-10 51M-10 31Q-9 42-6 48M3 35V41M13 33Q13 44 16 51M22 23Q23 35 20 45",
    ),
    "square": (
        "C29 18 26 38 24 53Q3 60-18 53C-24 36-29 16-25-4Z",
        "M-18 30q3 5 7 1M-17 39q4 5 8 0q4 5 8 0q4 5 8 0q4 5 8 0q3 4 6 0"
        "M-15 48q4 5 7 0q4 5 7 0q4 5 8 0q4 5 7 0q3 4 6 0",
    ),
}


def beard(cut: str, hair: str) -> str:
    edge, strands = _BEARDS[cut]
    strand = "#A29FB0" if hair == SILVER else tint(hair, 0.28)
    return inked(_CHEEKS + edge, hair, 1.3) + line(strands, strand, 1.2) + moustache(hair)


def curls(hair: str) -> str:
    """A youth's hair, to go behind the face."""
    return inked(
        "M-25-24C-35-14-34-2-33 4Q-41 11-35 18Q-39 29-28 30Q-22 36-14 30H18Q29 32 29 22"
        "Q36 16 31 7C33-4 32-16 25-24Z",
        hair,
    ) + line("M-31 9q-4 5 1 8M-31 21q0 6 6 5M28 10q3 4-1 8", tint(hair, 0.28))


def sidelock(hair: str) -> str:
    return inked(
        "M-26-22H-12C-20-14-22-4-21 4Q-20 11-16 10Q-20 17-25 9C-28 0-28-12-26-22Z", hair, 1
    )


def parted_hair(hair: str) -> str:
    """A queen's hair, drawn back from the brow and falling in two long locks."""
    return inked(
        "M5-22C-2-13-14-14-21-6C-25 8-19 22-19 34C-19 44-25 48-22 58C-36 52-31 40-31 30"
        "C-33 14-35-8-28-24Q0-42 27-24C33-10 31 10 29 24C28 36 33 46 23 55C24 44 19 38 21 27"
        "C26 14 26 2 24-8C19-14 10-14 5-22Z",
        hair,
        1.2,
    ) + line("M-4-22Q-18-20-26-9M-27 14Q-24 28-26 44M12-22Q22-19 27-10", tint(hair, 0.25), 1)
