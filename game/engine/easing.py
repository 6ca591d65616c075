"""Curves from 0 to 1."""

import math
from collections.abc import Callable

Easing = Callable[[float], float]


def clamp(value: float, low: float = 0.0, high: float = 1.0) -> float:
    return low if value < low else high if value > high else value


def linear(t: float) -> float:
    return t


def ease_in(t: float) -> float:
    return t * t


def ease_out(t: float) -> float:
    return 1 - (1 - t) ** 3


def ease_in_out(t: float) -> float:
    return t * t * (3 - 2 * t)


def overshoot(t: float) -> float:
    return 1 + 2.4 * (t - 1) ** 3 + 1.4 * (t - 1) ** 2


def spring(t: float) -> float:
    return 1 - (1 - t) ** 3 * math.cos(t * 2.5 * math.pi)


def phase(t: float, start: float, length: float, ease: Easing = ease_in_out) -> float:
    """0 before `start`, 1 from `length` later, and eased between."""
    return ease(clamp((t - start) / length))
