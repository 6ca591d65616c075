"""SVG text from Python values, within what SDL's rasteriser draws.

It silently skips `use`, `text` and `pattern`, ignores `clipPath`, `mask` and `filter`, and gets
group opacity, `rgba()`, `#rrggbbaa` and gradient ends without a `%` wrong.
"""

import math
from collections.abc import Iterable

Point = tuple[float, float]
Stop = tuple[float, str] | tuple[float, str, float]  # offset from 0 to 1, colour, opacity


def number(value: float) -> str:
    return f"{round(value, 2) + 0:g}"


def element(tag: str, /, *children: str, **attributes: str | float) -> str:
    """One element; `stroke_width=2` becomes `stroke-width="2"`."""
    written = "".join(
        f' {name.replace("_", "-")}="{value if isinstance(value, str) else number(value)}"'
        for name, value in attributes.items()
    )
    return f"<{tag}{written}>{''.join(children)}</{tag}>" if children else f"<{tag}{written}/>"


def document(width: float, height: float, *children: str) -> str:
    return (
        element(
            "svg",
            "\n" + "\n".join(children) + "\n",
            xmlns="http://www.w3.org/2000/svg",
            width=width,
            height=height,
            viewBox=f"0 0 {number(width)} {number(height)}",
        )
        + "\n"
    )


def path(d: str, fill: str = "none", **style: str | float) -> str:
    return element("path", d=d, fill=fill, **style)


def rect(x: float, y: float, w: float, h: float, fill: str = "none", **style: str | float) -> str:
    return element("rect", x=x, y=y, width=w, height=h, fill=fill, **style)


def circle(x: float, y: float, r: float, fill: str = "none", **style: str | float) -> str:
    return element("circle", cx=x, cy=y, r=r, fill=fill, **style)


def group(transform: str, *children: str) -> str:
    return element("g", *children, transform=transform)


def place(x: float, y: float, *children: str, scale: float = 1, turn: float = 0) -> str:
    """Shapes drawn round the origin, scaled, turned clockwise in degrees and moved."""
    turned = f" rotate({number(turn)})" if turn else ""
    scaled = f" scale({scale:.4g})" if scale != 1 else ""
    return group(f"translate({number(x)} {number(y)}){turned}{scaled}", *children)


def outline(points: Iterable[Point]) -> str:
    """Path data for a closed polygon."""
    return "M" + "L".join(f"{number(x)} {number(y)}" for x, y in points) + "Z"


def star(x: float, y: float, radius: float, inner: float = 0.765, points: int = 8) -> str:
    """Path data for a star with a point straight up; the default is two crossed squares."""
    reach = (radius, radius * inner)
    angles = (math.pi * corner / points for corner in range(2 * points))
    return outline(
        (x + reach[corner % 2] * math.sin(angle), y - reach[corner % 2] * math.cos(angle))
        for corner, angle in enumerate(angles)
    )


def gradient(kind: str, name: str, *stops: Stop, **geometry: str | float) -> str:
    """A `linear` or `radial` gradient to use as `url(#name)`."""
    written = (
        element("stop", offset=at, stop_color=colour, stop_opacity=opacity[0] if opacity else 1)
        for at, colour, *opacity in stops
    )
    return element("defs", element(f"{kind}Gradient", *written, id=name, **geometry))
