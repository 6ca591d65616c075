"""White particles, for the game to tint."""

from sprites.draw.bazaar.paints import WHITE, glow, pool, radial
from sprites.draw.bazaar.shapes import lozenge
from sprites.draw.svg import circle, document, path, star

GLINT = "M32 1C33 26 38 31 63 32C38 33 33 38 32 63C31 38 26 33 1 32C26 31 31 26 32 1Z"


def sprites() -> dict[str, str]:
    rim = (0.72, WHITE, 0), (0.84, WHITE, 0.4), (0.89, WHITE, 1), (0.93, WHITE, 0.5), (1, WHITE, 0)
    drawings = {
        "glow": glow("light", WHITE) + pool("light", 32, 32, 32),
        "spark": glow("light", WHITE, 0.9) + pool("light", 32, 32, 22) + path(GLINT, WHITE),
        "star": path(star(32, 32, 30, 0.55), WHITE),
        "ring": radial("rim", (32, 32), 30.5, (0, WHITE, 0), *rim)
        + circle(32, 32, 30.5, "url(#rim)"),
        "diamond": path(lozenge(32, 32, 18, 30), WHITE),
    }
    return {f"fx/{name}": document(64, 64, drawing) for name, drawing in drawings.items()}
