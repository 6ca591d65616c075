"""python -m game.tools.books.stall ID MODE DEAL [KIND ...]: put a layout in stalls.json.

It finds the layout's two goals, by preference of those kinds, and a proof.

Of 120 seeded wins, about 35% meet one goal and 12% the other. The road's layouts were each solved
and chosen by a model, for one idea.
"""

import argparse
import json

from game.progress.stalls import DATA_FILE, STALLS, StallKind
from game.rules import TWISTS
from game.tools.books.goals import choose


def main() -> None:
    ids = [stall.id for stall in STALLS.values() if stall.kind is StallKind.TWIST]
    parser = argparse.ArgumentParser(prog="python -m game.tools.books.stall", description=__doc__)
    parser.add_argument("id", choices=ids, metavar="ID")
    parser.add_argument("mode", choices=TWISTS, metavar="MODE")
    parser.add_argument("deal", type=int, metavar="DEAL")
    parser.add_argument("kinds", nargs="*", metavar="KIND")
    asked = parser.parse_args()
    if not (entry := choose(TWISTS[asked.mode], asked.deal, tuple(asked.kinds))):
        parser.error("that layout has no two goals that few of its wins meet")
    entries = json.loads(DATA_FILE.read_bytes()) | {asked.id: entry}
    DATA_FILE.write_text(json.dumps(entries, indent=1) + "\n", "ascii", newline="\n")
    print(asked.id, entry["goals"])


if __name__ == "__main__":
    main()
