"""The deck's paints: the shared palette, widened to a miniaturist's box."""

import colorsys

from sprites.draw.palette import INK, MADDER, mix

RED = "#B81F36"
VERMILION = "#DE4B32"
SAFFRON = "#F08F2E"
ROSE = "#EE8C94"
LAPIS = "#2A55B0"
NAVY = "#1D2461"
SKY = "#A9DDE0"
TEAL = "#13707A"
JADE = "#2F9A62"
VIOLET = "#6E3A94"
WHITE = "#FFFBF0"
LINEN = "#E3D2AE"
STEEL = "#C3CEE0"
WOOD = "#94502A"
PALE_GOLD = "#FBDF96"
OLD_GOLD = "#C58A2B"
LINE = "#26152B"

TWO_COLOURS = {"C": INK, "D": RED, "H": RED, "S": INK}
# Each set of four stays 20 apart in CIEDE2000 under protanopia, deuteranopia and tritanopia.
FOUR_COLOURS = {"C": "#007D7C", "D": "#1E2DB4"}  # hearts and spades stay as they are
FOUR_COLOURS_ON_DARK = {"C": "#C1FF8D", "D": "#7DA4FF", "H": "#E7716E", "S": "#ECE4E2"}
TWO_COLOURS_ON_STONE = {"C": "#B3AEC1", "D": "#D39784", "H": "#D39784", "S": "#B3AEC1"}


def ground(suit_colour: str) -> str:
    """The field behind a court or an ace, which repeats the colour of its suit."""
    return {INK: NAVY, RED: mix(MADDER, INK, 0.2)}.get(suit_colour, mix(suit_colour, INK, 0.3))


def glow(colour: str) -> str:
    """The same hue in lamplight. Mixing in gold instead would turn the blues to mud."""
    hue, lightness, saturation = colorsys.rgb_to_hls(*(c / 255 for c in bytes.fromhex(colour[1:])))
    lit = colorsys.hls_to_rgb(
        (hue + (0.04 if hue > 0.9 else -0.035)) % 1, lightness + 0.2, saturation
    )
    return "#" + bytes(round(channel * 255) for channel in lit).hex().upper()


def shade(colour: str, share: float = 0.25) -> str:
    return mix(colour, LINE, share)


def tint(colour: str, share: float = 0.3) -> str:
    return mix(colour, WHITE, share)
