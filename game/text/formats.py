"""Figures as the current language writes them."""

from game.text.messages import _, month_name, number

__all__ = ["clock", "month_name", "number", "percent"]


def percent(share: float) -> str:
    return _("{number}%", number=round(100 * share))


def clock(ms: float) -> str:
    minutes, seconds = divmod(int(ms // 1000), 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"
