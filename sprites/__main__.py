"""Redraw every sprite: `python -m sprites`."""

from pathlib import Path

from sprites.draw import (
    deck,
    doors,
    finale,
    journey,
    ledger,
    places,
    result,
    scenery,
    select,
    ten_twists,
)
from sprites.draw.haggle import family as haggle
from sprites.draw.keepsakes import family as keepsakes
from sprites.draw.keepsakes import trading
from sprites.draw.looks import catalogue

FOLDER = Path(__file__).parent
FAMILIES = (
    deck,
    scenery,
    doors,
    catalogue,
    journey,
    finale,
    places,
    haggle,
    keepsakes,
    trading,
    ledger,
    result,
    select,
    ten_twists,
)


def drawings() -> dict[str, str]:
    """SVG text by sprite name, such as `cards/QH`."""
    return {name: text for family in FAMILIES for name, text in family.sprites().items()}


def main() -> None:
    drawn = {FOLDER / f"{name}.svg": text for name, text in drawings().items()}
    for stale in set(FOLDER.rglob("*.svg")) - drawn.keys():
        stale.unlink()
    for path, text in drawn.items():
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8", newline="\n")
    print(f"Drew {len(drawn)} sprites in {FOLDER}")


if __name__ == "__main__":
    main()
