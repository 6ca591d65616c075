"""python -m game.tools.books NAME...: write those books, the easiest layout first.

A released book never changes, so this fills only a module that has `LAYOUTS = ()`.
"""

import sys
from pathlib import Path
from random import Random

from game.rules import Mode
from game.rules.twists import books
from game.rules.twists.modes import TWISTS
from game.tools.books.climb import RECIPES, climb

PAGES = 100


def layouts(mode: Mode) -> list[str]:
    found: dict[str, tuple[float, int]] = {}
    rng = Random(mode.key)
    while len(found) < PAGES:
        along = len(found) / (PAGES - 1)
        size = min(1.0, max(0.0, along + rng.uniform(-0.25, 0.15)))
        chance, tableau = climb(mode, size, RECIPES[mode.name].hardest ** along, rng)
        found.setdefault(str(tableau), (-chance, len(found)))
    return sorted(found, key=found.__getitem__)


def main(names: list[str]) -> None:
    modes = {mode.name: mode for mode in TWISTS.values()}
    for name in names:
        if name not in modes or getattr(books, name).LAYOUTS:
            sys.exit(f"{name} is no twist, or has its book already")
        lines = "".join(f'    "{layout}",\n' for layout in layouts(modes[name]))
        Path(books.__file__).with_name(f"{name}.py").write_text(f"LAYOUTS = (\n{lines})\n", "ascii")


if __name__ == "__main__":
    main(sys.argv[1:])
