"""The colours that every sprite is mixed from."""

INDIGO = "#141233"
PLUM = "#35184A"
MADDER = "#A8263A"
GOLD = "#F2B84B"
TURQUOISE = "#2BB3A8"
IVORY = "#FBF4E2"
INK = "#1C1A2B"


def mix(base: str, other: str, share: float) -> str:
    """`base` moved toward `other` by `share`, from 0 to 1."""
    pairs = zip(bytes.fromhex(base[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex().upper()
