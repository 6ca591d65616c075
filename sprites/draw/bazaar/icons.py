"""White icons on a 64-unit grid, for the game to tint."""

from sprites.draw.bazaar.paints import WHITE
from sprites.draw.bazaar.shapes import box, disc, lozenge, polar
from sprites.draw.svg import document, group, outline, path, rect, star


def line(data: str, width: float = 7) -> str:
    return path(
        data, stroke=WHITE, stroke_width=width, stroke_linecap="round", stroke_linejoin="round"
    )


def solid(data: str) -> str:
    return path(data, WHITE, fill_rule="evenodd")


def soft(data: str) -> str:
    """A solid shape with rounded corners."""
    return solid(data) + line(data, 4)


def flipped(drawing: str) -> str:
    return group("translate(64 0) scale(-1 1)", drawing)


def gear() -> str:
    tooth = (21, -15), (28, -9), (28, 9), (21, 15)
    rim = (polar(r, at + turn, (32, 32)) for at in range(0, 360, 45) for r, turn in tooth)
    return solid(outline(rim) + disc(32, 32, 9.5))


def drawings() -> dict[str, str]:
    undo = line("M20 23H38A15 15 0 0 1 38 53H22") + soft("M7 23L22 10V36Z")
    back = line("M40 11L19 32L40 53", 8)
    turn = line("M47.5 18A22 22 0 1 0 53 38", 6.5) + soft("M56 8V26H38Z")
    return {
        "undo": undo,
        "redo": flipped(undo),
        "hint": solid(
            "M2 28C10 30 14 35 22 33Q25 28 33 27Q44 28 48 35C48 44 42 49 36 50"
            "L43 57H21L28 50C16 48 10 38 2 28Z"
        )
        + line("M47 35C58 24 66 42 44 45", 5)
        + solid(disc(34, 23, 4) + "M8 5C12 11 16 15 14 20C12 26 3 26 2 19C2 14 7 12 8 5Z"),
        "menu": line("M11 16H53M11 32H53M11 48H53"),
        "play": soft("M18 10L54 32L18 54Z"),
        "back": back,
        "next": flipped(back),
        "close": line("M14 14L50 50M50 14L14 50", 8),
        "settings": gear(),
        "help": line("M19 21C19 5 46 5 46 21C46 31 32 30 32 40", 8) + solid(disc(32, 54, 5.2)),
        "stats": soft(box(9, 35, 9, 20) + box(27.5, 10, 9, 45) + box(46, 23, 9, 32)),
        "trophy": solid(
            "M16 7H48V22C48 33 42 39 36 41"
            "V48H42Q47 49 47 57H17Q17 49 22 48H28V41C22 39 16 33 16 22Z"
        )
        + line("M16 14H7C7 27 12 31 20 32M48 14H57C57 27 52 31 44 32", 4.5),
        "calendar": rect(9, 13, 46, 43, rx=5, stroke=WHITE, stroke_width=5)
        + solid(box(9, 13, 46, 11) + star(32, 39, 11, 0.6))
        + line("M21 6V13M43 6V13", 6),
        "hash": line("M27 9L20 55M45 9L38 55M12 23H55M9 41H52", 6),
        "flame": solid(
            "M30 3C34 16 52 23 52 40C52 52 43 60 32 60C21 60 12 52 12 41C12 33 16 27 20 23"
            "C21 27 22 29 25 30C29 22 26 13 30 3Z"
            "M32 37C30 43 24 45 25 50C27 57 38 57 39 50C40 44 34 42 32 37Z"
        ),
        "clock": line(disc(32, 32, 24), 6) + line("M32 18V33L42 39", 6),
        "restart": flipped(turn),
        "rewind": soft("M30 15V49L6 32ZM56 15V49L32 32Z"),
        "replay": turn + soft("M26 25L39 33.5L26 42Z"),
        "finish": soft("M7 16V48L26 32ZM29 16V48L48 32Z") + line("M55 16V48", 6),
        "fullscreen": line("M10 24V10H24M40 10H54V24M54 40V54H40M24 54H10V40"),
        "quit": line("M19 17A22 22 0 1 0 45 17M32 8V31"),
        "copy": rect(23, 22, 32, 35, rx=5, stroke=WHITE, stroke_width=6)
        + line("M13 42Q9 42 9 37V13Q9 8 14 8H36Q41 8 41 12", 6),
        "check": line("M10 34L25 49L54 16", 9),
        "cards": solid(
            "M30 7H53Q58 7 58 12V51Q58 56 53 56H30Q25 56 25 51V12Q25 7 30 7Z"
            + lozenge(41.5, 31.5, 9, 13)
        )
        + solid("M20 13V52Q20 56 22 58Q16 60 14 54L4 22Q3 18 7 17Z"),
        "plus": line("M12 32H52M32 12V52", 8),
        "minus": line("M12 32H52", 8),
    }


def sprites() -> dict[str, str]:
    return {f"icons/{name}": document(64, 64, drawing) for name, drawing in drawings().items()}
