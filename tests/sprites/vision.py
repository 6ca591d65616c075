"""Colours as they are seen with colour blindness, and the distance between two."""

import math

# Machado, Oliveira and Fernandes (2009) at full severity, applied to linear RGB.
VISIONS = {
    "typical": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "protanopia": (
        (0.152286, 1.052583, -0.204868),
        (0.114503, 0.786281, 0.099216),
        (-0.003882, -0.048116, 1.051998),
    ),
    "deuteranopia": (
        (0.367322, 0.860646, -0.227968),
        (0.280085, 0.672501, 0.047413),
        (-0.011820, 0.042940, 0.968881),
    ),
    "tritanopia": (
        (1.255528, -0.076749, -0.178779),
        (-0.078411, 0.930809, 0.147602),
        (0.004733, 0.691367, 0.303900),
    ),
}
_XYZ = ((0.4124, 0.3576, 0.1805), (0.2126, 0.7152, 0.0722), (0.0193, 0.1192, 0.9505))


def _times(matrix, vector):
    return [sum(a * b for a, b in zip(row, vector, strict=True)) for row in matrix]


def _linear(colour):
    shares = (channel / 255 for channel in bytes.fromhex(colour[1:]))
    return [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in shares]


def contrast(one, other):
    dark, light = sorted(_times(_XYZ, _linear(colour))[1] + 0.05 for colour in (one, other))
    return light / dark


def lab(colour, vision):
    seen = [min(1, max(0, channel)) for channel in _times(VISIONS[vision], _linear(colour))]
    shares = (value / sum(row) for value, row in zip(_times(_XYZ, seen), _XYZ, strict=True))
    x, y, z = (t ** (1 / 3) if t > 0.008856 else 7.787 * t + 16 / 116 for t in shares)
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


def ciede2000(one, other):
    def cos(degrees):
        return math.cos(math.radians(degrees))

    def vivid(chroma):
        return math.sqrt(chroma**7 / (chroma**7 + 25**7))

    stretch = 1.5 - vivid((math.hypot(*one[1:]) + math.hypot(*other[1:])) / 2) / 2
    (c1, h1), (c2, h2) = (
        (math.hypot(a * stretch, b), math.degrees(math.atan2(b, a * stretch)))
        for _, a, b in (one, other)
    )
    turn = (h2 - h1 + 180) % 360 - 180
    hue, chroma, grey = (h1 + turn / 2) % 360, (c1 + c2) / 2, (one[0] + other[0]) / 2 - 50
    weight = 1 - 0.17 * cos(hue - 30) + 0.24 * cos(2 * hue)
    weight += 0.32 * cos(3 * hue + 6) - 0.2 * cos(4 * hue - 63)
    dl = (other[0] - one[0]) / (1 + 0.015 * grey**2 / math.sqrt(20 + grey**2))
    dc = (c2 - c1) / (1 + 0.045 * chroma)
    dh = 2 * math.sqrt(c1 * c2) * cos(90 - turn / 2) / (1 + 0.015 * chroma * weight)
    blue = 2 * vivid(chroma) * cos(90 - 60 * math.exp(-(((hue - 275) / 25) ** 2)))
    return math.sqrt(dl**2 + dc**2 + dh**2 - blue * dc * dh)
