"""Scores that have outgrown their place. The exact figure belongs in a label or a tooltip."""

from game.text.formats import number
from game.text.messages import N_, _

_SHORT_FROM, _SHORTER_FROM = 10**7, 10**6
_UNITS = {
    # Translators: 10¹⁵, 10¹², 10⁹ and 10⁶, as short as can be: they go on a card.
    10**15: N_("{figure}Q"),
    10**12: N_("{figure}T"),
    10**9: N_("{figure}B"),
    10**6: N_("{figure}M"),
}


def short_number(value: int, short_from: int = _SHORT_FROM) -> str:
    """Three figures and a unit, such as 12.3M. It rounds down, so it never promises too much."""
    unit = next((each for each in _UNITS if value >= max(each, short_from)), None)
    if unit is None:
        return number(value)
    step = min(10 ** (len(str(value)) - 3), unit)
    return _(_UNITS[unit], figure=number(value // step * step / unit))


def shorter_number(value: int) -> str:
    """For a small place, such as a card or a column."""
    return short_number(value, _SHORTER_FROM)
