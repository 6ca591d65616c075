"""The props of Four by Ten's twists: mirrors, hammers, a mortar, walls and the signs' emblems."""

from sprites.draw.cards import index, stock
from sprites.draw.cards.paints import (
    FOUR_COLOURS,
    FOUR_COLOURS_ON_DARK,
    LINE,
    OLD_GOLD,
    PALE_GOLD,
    SAFFRON,
    TWO_COLOURS,
    TWO_COLOURS_ON_STONE,
    VERMILION,
    WOOD,
    shade,
    tint,
)
from sprites.draw.cards.pen import CENTRE, HEIGHT, WIDTH
from sprites.draw.cards.pips import pip
from sprites.draw.palette import GOLD, IVORY, TURQUOISE, mix
from sprites.draw.svg import circle, document, gradient, path, place, rect, star

_COPPER, _STONE, _GLASS = "#C9703A", "#7C7488", "#BFE9F2"
_WALL, _EMBLEM = "#5A5062", 200


def _stroke(d: str, colour: str, width: float, opacity: float = 1) -> str:
    style = {"stroke_linecap": "round", "stroke_linejoin": "round"}
    return path(d, stroke=colour, stroke_width=width, stroke_opacity=opacity, **style)


def _inked(d: str, fill: str, width: float = 3) -> str:
    return path(d, fill, stroke=LINE, stroke_width=width, stroke_linejoin="round")


def _across(name: str, *colours: str, down: bool = False) -> str:
    stops = ((at / (len(colours) - 1), colour) for at, colour in enumerate(colours))
    end = {"x2": "0%", "y2": "100%"} if down else {"x2": "100%", "y2": "0%"}
    return gradient("linear", name, *stops, x1="0%", y1="0%", **end)


def _glass() -> str:
    """Level, round the origin, and silvered on both sides."""
    frame = "M-152 0L-128-25H128L152 0L128 25H-128Z"
    glints = "M-92-15h22l-20 30h-22ZM-62-15h7l-20 30h-7ZM78-15h14l-20 30h-14Z"
    return "".join(
        (
            _across("silver", "#6FA6C6", _GLASS, "#F2FCFF", _GLASS, "#6FA6C6", down=True),
            _stroke(frame, "#05030F", 14, 0.4),
            _inked(frame, OLD_GOLD),
            _stroke("M-146 0L-126-21H126L146 0L126 21H-126Z", PALE_GOLD, 1.6),
            path("M-130 0L-117-15H117L130 0L117 15H-117Z", "url(#silver)"),
            path(glints, "#FFFFFF", fill_opacity=0.7),
            *(circle(x, 0, 4, PALE_GOLD) for x in (-139, 139)),
        )
    )


def _mirror(rank: str, suit: str, ink: str) -> str:
    """At a true half right angle, with an index in each corner that the glass leaves free."""
    rises = suit in "DH"
    ground = "#4A2238" if rises else "#1F2C56"
    lead, lefts = mix(ground, GOLD, 0.26), (20, 188) if rises else (188, 20)
    return "".join(
        (
            stock.mat("", ground, shade(ground, 0.45)),
            rect(8, 8, WIDTH - 16, HEIGHT - 16, rx=12, stroke=lead, stroke_width=2.5),
            _stroke(star(*CENTRE, 98), lead, 2),
            circle(*CENTRE, 62, mix(ground, _GLASS, 0.08), stroke=lead, stroke_width=2),
            place(*CENTRE, _glass(), turn=-45 if rises else 45),
            *(
                place(x, y, index.glyph(rank, ink)) + pip(suit, x + 21, y + 79, index.PIP, ink)
                for x, y in zip(lefts, (20, 236), strict=True)
            ),
        )
    )


def _hammer() -> str:
    """Upright round the origin, 280 tall, with a face at each end of its head."""
    bands = "".join(f"M-12 {y}L12 {y + 9}" for y in range(66, 118, 12))
    return "".join(
        (
            _across("haft", tint(WOOD), WOOD, shade(WOOD, 0.4)),
            _across("head", "#F6C08A", _COPPER, _COPPER, "#7E3A20", down=True),
            _inked("M-9-132H9L11 40L14 126Q0 140-14 126L-11 40Z", "url(#haft)"),
            _stroke(bands, shade(WOOD, 0.65), 3.5),
            _inked("M-13-62H13V-40Q0-32-13-40Z", OLD_GOLD),
            _inked("M-56-124L-28-118H28L56-124V-56L28-62H-28L-56-56Z", "url(#head)"),
            *(
                rect(x, -129, 17, 78, "url(#head)", rx=6, stroke=LINE, stroke_width=3)
                for x in (-70, 53)
            ),
            _inked(star(0, -90, 19), PALE_GOLD, 2),
            circle(0, -90, 6, _COPPER),
            _stroke("M-48-116L-28-112H-20M20-112H28L48-116", "#FFE3BF", 2.5),
        )
    )


def _ten(suit: str, ink: str) -> str:
    return "".join(
        (
            stock.mat(),
            stock.watermark(),
            place(120, 186, _hammer(), scale=0.98, turn=24),
            index.corners("T", suit, ink),
        )
    )


def _cracks() -> str:
    lines = (
        "M125 170L104 128L112 92L84 46L88 4M125 170L162 140L176 100L218 76L246 40"
        "M125 170L170 190L196 184L246 222M125 170L138 222L124 262L150 304L146 346"
        "M125 170L88 206L60 210L36 258L4 276M125 170L78 158L50 128L4 124"
        "M112 92L140 66M196 184L206 150M124 262L92 288M60 210L44 186"
    )
    burst = star(125, 170, 26, 0.42, 6)
    layers = (("#05030F", 11, 0.9), (SAFFRON, 5.5, 1), (IVORY, 1.8, 1))
    return "".join(_stroke(lines, *layer) for layer in layers) + _inked(burst, PALE_GOLD)


def _bowl() -> str:
    """In a square of 200. What is ground sinks behind it."""
    return "".join(
        (
            _across("brass", "#8A5A1E", PALE_GOLD, GOLD, OLD_GOLD, "#6E4418"),
            _inked("M66 170H134L148 192H52Z", "url(#brass)"),
            _inked("M22 92H178C176 140 150 174 100 174C50 174 24 140 22 92Z", "url(#brass)"),
            _stroke("M29 114Q100 130 171 114M44 146Q100 166 156 146", "#6E4418", 2.5),
            path("".join(star(x, y, 9) for x, y in ((66, 136), (100, 139), (134, 136))), "#8E2434"),
            _inked("M14 84Q100 100 186 84Q190 92 184 99Q100 116 16 99Q10 92 14 84Z", GOLD),
        )
    )


def _spice() -> str:
    """The bowl's far rim, and the heap inside it."""
    return (
        _inked("M14 86Q100 60 186 86Q100 112 14 86Z", "#6E4418")
        + path("M34 92Q70 78 90 60Q100 52 110 60Q130 78 166 92Q100 108 34 92Z", VERMILION)
        + path("M52 92Q78 78 92 62Q100 56 104 60Q96 82 108 98Z", SAFFRON)
    )


def _pestle() -> str:
    """Upright round the origin."""
    return _across("rod", PALE_GOLD, GOLD, "#8A5A1E") + _inked(
        "M-7-52Q-14-60-10-68Q0-78 10-68Q14-60 7-52L10 20Q20 44 14 56Q0 68-14 56Q-20 44-10 20Z",
        "url(#rod)",
    )


def _brick(width: int, height: int) -> str:
    return document(
        width,
        height,
        rect(0, 0, width, height, "#1A1524"),
        rect(1.5, 1.5, width - 3, height - 3, shade(_WALL, 0.45), rx=3),
        rect(1.5, 1.5, width - 5, height - 6, _WALL, rx=3),
        _stroke(f"M3.5 {height - 8}V3.5H{width - 7}", tint(_WALL, 0.2), 1.6),
    )


def _chevron(colour: str) -> str:
    """Pointing down, round the origin."""
    return _inked("M-34-22L0 2L34-22V2L0 26L-34 2Z", colour, 5)


def _tile(x: float, y: float, turn: float = 0) -> str:
    glaze = _inked(star(0, 0, 25), TURQUOISE, 2) + path(star(0, 0, 11), GOLD)
    slab = rect(-32, -32, 64, 64, IVORY, rx=6, stroke=LINE, stroke_width=3)
    return place(x, y, slab, glaze, turn=turn)


def _ray(d: str, colour: str) -> str:
    return _stroke(d, colour, 20, 0.2) + _stroke(d, colour, 9) + _stroke(d, IVORY, 3)


def _card(x: float, y: float, turn: float = 0, fill: str = IVORY) -> str:
    sign = path(star(0, 0, 13), VERMILION if fill == IVORY else shade(fill, 0.5))
    slab = rect(-24, -33, 48, 66, fill, rx=6, stroke=LINE, stroke_width=3)
    return place(x, y, slab, sign, turn=turn)


def _emblems() -> dict[str, str]:
    tail = "M182 16L40 110Q28 164 90 160Z"
    return {
        "paths": _ray("M34 130V40H166V130", TURQUOISE)
        + "".join((_card(34, 140), _card(100, 140, fill=_STONE), _card(166, 140))),
        "tiles": _tile(34, 162)
        + _tile(166, 162)
        + _tile(100, 42, 9)
        + "".join(place(100, y, _chevron(GOLD), scale=0.62) for y in (112, 144)),
        "blend": _spice() + place(128, 68, _pestle(), scale=0.9, turn=30) + _bowl(),
        "mirrors": place(118, 128, _glass(), scale=0.56, turn=-45)
        + _ray("M14 120H110V16", GOLD)
        + path(star(110, 120, 24, 0.4), IVORY),
        "hammer": place(94, 106, _hammer(), scale=0.66, turn=32),
        "steer": _card(36, 44, -8)
        + _card(62, 48, 6, _STONE)
        + _ray("M104 48H152V84", TURQUOISE)
        + place(152, 92, _chevron(TURQUOISE), scale=0.55)
        + rect(127, 122, 50, 68, rx=6, stroke=GOLD, stroke_width=4)
        + _card(90, 156),
        "comets": path(tail, GOLD, fill_opacity=0.3)
        + _ray("M66 134L164 36", GOLD)
        + _stroke("M66 104L124 62M96 134L140 78", PALE_GOLD, 4)
        + _inked(star(62, 138, 42), PALE_GOLD)
        + path(star(62, 138, 20), SAFFRON),
    }


def sprites() -> dict[str, str]:
    """SVG text by sprite name."""
    drawn = {
        "tens/hammer": document(300, 300, place(150, 150, _hammer())),
        "tens/cracks": document(WIDTH, HEIGHT, _cracks()),
        "tens/bowl": document(_EMBLEM, _EMBLEM, _bowl()),
        "tens/spice": document(_EMBLEM, _EMBLEM, _spice()),
        "tens/pestle": document(_EMBLEM, _EMBLEM, place(100, 100, _pestle())),
        "tens/grain": document(20, 20, circle(10, 10, 8, "#FFFFFF")),
        "tens/chevron": document(80, 80, place(40, 38, _chevron("#FFFFFF"))),
        "tens/brick": _brick(52, 26),
        "tens/brick-upright": _brick(26, 52),
    }
    for name, art in _emblems().items():
        drawn[f"tens/sign-{name}"] = document(_EMBLEM, _EMBLEM, art)
    for folder, inks in (("", TWO_COLOURS), ("-four-colour", FOUR_COLOURS)):
        for suit, ink in inks.items():
            drawn[f"cards-hammer{folder}/T{suit}"] = document(WIDTH, HEIGHT, _ten(suit, ink))
    for folder, inks in (("", TWO_COLOURS_ON_STONE), ("-four-colour", FOUR_COLOURS_ON_DARK)):
        for suit, ink in inks.items():
            for rank in "JQK":
                art = _mirror(rank, suit, ink)
                drawn[f"cards-mirror{folder}/{rank}{suit}"] = document(WIDTH, HEIGHT, art)
    return drawn
