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


def journey_drawings() -> dict[str, str]:
    body = "M15 28H49Q53 28 53 32V54Q53 58 49 58H15Q11 58 11 54V32Q11 28 15 28Z"
    lock = solid(body + "M29 43A5.5 5.5 0 1 1 35 43L36 51H28Z")
    scallops = "a7.25 7 0 0 1 -14.5 0" * 4
    return {
        "map": solid("M4 14L20 8V50L4 56ZM24 8L40 14V56L24 50ZM44 14L60 8V50L44 56Z"),
        "lock": lock + line("M20 28V19A12 12 0 0 1 44 19V28", 6),
        "unlock": lock + line("M20 28V17A12 12 0 0 1 43 13", 6),
        "collection": solid("M6 29V24Q6 10 20 10H44Q58 10 58 24V29H39V24H25V29Z")
        + solid("M6 33H25V43H39V33H58V55H6Z" + box(29, 28, 6, 11)),
        "chart": line("M8 9V55H57", 6) + line("M19 42L30 28L39 36L54 15", 6),
        "eye": solid("M2 32Q32 -4 62 32Q32 68 2 32Z" + disc(32, 32, 13) + disc(32, 32, 7)),
        "coin": solid(
            disc(32, 32, 27) + disc(32, 32, 22) + disc(32, 32, 19) + star(32, 32, 14, 0.6)
        ),
        "target": line(disc(32, 32, 25) + disc(32, 32, 14), 5.5) + solid(disc(32, 32, 5.5)),
        "flag": line("M13 7V58", 6) + soft("M14 11Q24 5 34 11T55 11V35Q44 41 34 35T14 35Z"),
        "language": line(disc(32, 32, 25), 5)
        + line("M32 7C15 20 15 44 32 57C49 44 49 20 32 7M10 23H54M10 41H54", 4),
        "star": solid(star(32, 32, 30, 0.6)),
        "lantern": line(disc(32, 7, 3.5), 3)
        + solid("M32 9C36 15 46 16 47 24H17C18 16 28 15 32 9ZM21 52H43L32 62Z")
        + solid("M14 26H50L45 50H19ZM32 29Q42 42 32 47Q22 42 32 29Z"),
        "stall": solid(f"M12 8H52L61 24{scallops}Z" + box(9, 45, 46, 12))
        + line("M12 35V46M52 35V46", 5),
        "scales": line("M32 8V55M20 56H44M12 16H52", 5)
        + line("M4 38L13 17L22 38M42 38L51 17L60 38", 2.5)
        + solid("M2 37H24A11 9 0 0 1 2 37ZM40 37H62A11 9 0 0 1 40 37Z"),
        "gift": solid(
            box(6, 21, 23, 11) + box(35, 21, 23, 11) + box(10, 35, 19, 23) + box(35, 35, 19, 23)
        )
        + line("M32 19C24 0 8 16 32 19C56 16 40 0 32 19", 4),
        "medal": solid("M12 4H26L32 16L38 4H52L41 24H23Z")
        + solid(disc(32, 42, 18) + star(32, 42, 11, 0.55)),
        "crown": soft("M7 17L21 30L32 11L43 30L57 17L52 44H12Z") + line("M13 54H51", 6),
        "chain": line(
            "M28 19L34 13A12 12 0 0 1 51 30L45 36M36 45L30 51A12 12 0 0 1 13 34L19 28M24 40L40 24",
            6,
        ),
        "puzzle": soft(
            "M9 20H21C14 3 42 3 35 20H46V31C63 24 63 52 46 45V56H9V45C24 50 24 26 9 31Z"
        ),
        "bolt": soft("M37 5L13 36H29L26 59L51 26H34Z"),
        "music": line("M24 48V14L53 8V42", 6) + solid(disc(17, 49, 9.5) + disc(46, 43, 9.5)),
        "sound": soft("M7 25H18L32 12V52L18 39H7Z")
        + line("M42 23Q48 32 42 41M50 14Q63 32 50 50", 5),
        "info": solid(disc(32, 32, 28) + disc(32, 18, 4.5) + box(28, 27, 8, 22)),
        "book": soft("M6 12Q18 9 28 16V54Q18 47 6 50ZM58 12Q46 9 36 16V54Q46 47 58 50Z"),
    }


def sprites() -> dict[str, str]:
    icons = drawings() | journey_drawings()
    return {f"icons/{name}": document(64, 64, drawing) for name, drawing in icons.items()}
