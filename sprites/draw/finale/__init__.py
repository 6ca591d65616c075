"""The Journey's finale: its streets and hill, and what the trades make in the sky."""

from sprites.draw.finale import figures, views


def sprites() -> dict[str, str]:
    return {f"finale/{name}": text for name, text in (views.sprites() | figures.sprites()).items()}
