"""How long input goes unread on a first tour, in a real window on Linux.

python -m tests.benchmarks.first_tour [--size WxH] [OTHER_CHECKOUT]
"""

import argparse
import json
import os
import sys
import time
from itertools import pairwise
from pathlib import Path

from tests.window.desktop import MAIN, Desktop

TOUR = (
    *("play", "carpet/classic", "help", "close", "menu", "select"),
    *("four-by-ten/blockade", "menu", "select", "four-by-ten/blockade"),
)
LOOK_SECONDS = 0.5

# Runs any checkout's main.py, and notes each time that it looks at the event queue.
WATCHER = """
import json, os, runpy, sys, time
import pygame
log, sys.argv, reads = sys.argv[1], sys.argv[2:], []
def watched(read):
    return lambda *args: reads.append(time.time()) or read(*args)
pygame.event.get, pygame.event.peek = watched(pygame.event.get), watched(pygame.event.peek)
sys.path.insert(0, os.path.dirname(sys.argv[0]))
try:
    runpy.run_path(sys.argv[0], run_name="__main__")
finally:
    with open(log, "w") as file:
        json.dump(reads, file)
"""


def longest_gaps(main, size):
    """In ms, for the title and then for each click."""
    with Desktop(size) as desktop:
        log = desktop.folder / "reads.json"
        game = desktop.launch(command=(sys.executable, "-c", WATCHER, log, main))
        starts = [time.time()]
        for target in TOUR:
            time.sleep(LOOK_SECONDS)
            game.spot(target)
            starts.append(time.time())
            game.click(target)
        time.sleep(LOOK_SECONDS)
        game.settle("play")
        starts.append(time.time())
        game.close()
        reads = json.loads(log.read_text())
    gaps = list(pairwise(reads))
    return [
        1000
        * max(
            after - before for before, after in gaps if before >= starts[0] and start <= after < end
        )
        for start, end in pairwise(starts)
    ]


def main():
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("--size", default="1920x1080")
    parser.add_argument("other", nargs="?", type=Path)
    args = parser.parse_args()
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # a player's Python keeps what it compiles
    size = tuple(map(int, args.size.split("x")))
    mains = [MAIN[1], *([args.other.resolve() / "main.py"] if args.other else [])]
    columns = [longest_gaps(main, size) for main in mains]
    for step, *gaps in zip(("(the title)", *TOUR), *columns, strict=True):
        print(f"{step:22}", *(f"{gap:5.0f} ms" for gap in gaps))
    print(f"{'longest':22}", *(f"{max(gaps):5.0f} ms" for gaps in columns))
    if args.other:
        print(f"A ratio of {max(columns[0]) / max(columns[1]):.2f}")


if __name__ == "__main__":
    main()
