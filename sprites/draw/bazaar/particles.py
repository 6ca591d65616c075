"""White particles, for the game to tint."""

from sprites.draw.bazaar.paints import WHITE, glow, pool, radial
from sprites.draw.bazaar.shapes import lozenge
from sprites.draw.svg import circle, document, path, place, star

GLINT = "M32 1C33 26 38 31 63 32C38 33 33 38 32 63C31 38 26 33 1 32C26 31 31 26 32 1Z"


def _bloom() -> str:
    """A firework: three shells of tapering streaks, each with a bright head."""
    streaks = [
        place(
            32,
            32,
            path(f"M0 {-reach * 0.42:.1f}L-0.3 {-reach}H0.3Z", WHITE, fill_opacity=0.8),
            circle(0, -reach, 0.48, WHITE),
            turn=360 * (ray + reach % 2 / 2) / rays,
        )
        for rays, shell in ((32, 30), (24, 22), (12, 13))
        for ray in range(rays)
        for reach in [shell - 2 * (ray % 2)]
    ]
    return glow("light", WHITE, 0.45) + pool("light", 32, 32, 32) + "".join(streaks)


def sprites() -> dict[str, str]:
    rim = (0.72, WHITE, 0), (0.84, WHITE, 0.4), (0.89, WHITE, 1), (0.93, WHITE, 0.5), (1, WHITE, 0)
    drawings = {
        "glow": glow("light", WHITE) + pool("light", 32, 32, 32),
        "spark": glow("light", WHITE, 0.9) + pool("light", 32, 32, 22) + path(GLINT, WHITE),
        "star": path(star(32, 32, 30, 0.55), WHITE),
        "ring": radial("rim", (32, 32), 30.5, (0, WHITE, 0), *rim)
        + circle(32, 32, 30.5, "url(#rim)"),
        "bloom": _bloom(),
        "diamond": path(lozenge(32, 32, 18, 30), WHITE),
    }
    return {f"fx/{name}": document(64, 64, drawing) for name, drawing in drawings.items()}
