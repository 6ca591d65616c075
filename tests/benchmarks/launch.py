"""Launch in a real 1920×1080 window on Linux, taking turns with a bare pygame-ce window.

python -m tests.benchmarks.launch [--turns N] [OTHER_CHECKOUT]
"""

import argparse
import json
import os
import sys
import time
from collections import defaultdict
from pathlib import Path
from statistics import median, quantiles

from tests.window.desktop import MAIN, Desktop

BARE = """
import os, sys
os.environ["SDL_FRAMEBUFFER_ACCELERATION"] = "0"  # as in the game, or emulated OpenGL slows it
import pygame
pygame.display.init()
window = pygame.Window("Bare", pygame.display.get_desktop_sizes()[0], fullscreen_desktop=True)
window.get_surface().fill("navy")
window.flip()
with open(sys.argv[-1], "w") as trace:
    print('{"targets": {}}', file=trace)
while pygame.event.wait().type != pygame.QUIT:
    pass
"""
_REST_SECONDS = 0.2  # for the window manager to be done with the last window


def timed(desktop, command, *moments):
    """Seconds from the start until the trace has a line that meets each condition."""
    pipe = desktop.folder / "trace"  # unlike a file, it needs no polling
    os.mkfifo(pipe)
    time.sleep(_REST_SECONDS)
    began = time.perf_counter()
    process = desktop.spawn(*command, "--trace", pipe, stderr=None)
    with pipe.open() as trace:
        seconds, line = [], None
        for has_come in moments:
            while line is None or not has_come(line):
                line, now = json.loads(trace.readline()), time.perf_counter()
            seconds.append(now - began)
        process.terminate()
        trace.read()
    process.wait()
    pipe.unlink()
    return seconds


def take_turn(desktop, checkouts):
    times = {("bare window", ""): timed(desktop, (sys.executable, "-c", BARE), bool)[0]}
    for index, (name, main) in enumerate(checkouts.items()):
        game = (sys.executable, main, "--data-dir", f"{desktop.data}-{index}")
        title = timed(desktop, game, bool, lambda line: line["targets"])
        times["first frame", name], times["title's buttons", name] = title
        table = timed(desktop, (*game, "--deal", "carpet/617"), lambda line: "deal" in line)
        times["a table", name] = table[0]
    return times


def ratio(ours, theirs):
    """Turn by turn, because the machine's speed drifts."""
    low, middle, high = quantiles([a / b for a, b in zip(ours, theirs, strict=True)])
    return f"{middle:.2f} ({low:.2f} to {high:.2f})"


def main():
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("--turns", type=int, default=15)
    parser.add_argument("other", nargs="?", type=Path)
    args = parser.parse_args()
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # a player's Python keeps what it compiles
    checkouts = {"this": MAIN[1]}
    if args.other:
        checkouts["other"] = args.other.resolve() / "main.py"
    times = defaultdict(list)
    with Desktop() as desktop:
        take_turn(desktop, checkouts)  # compiles, and makes the saved data
        for _ in range(args.turns):
            for what, seconds in take_turn(desktop, checkouts).items():
                times[what].append(seconds)
    print(f"{'Median (quartiles)':28}{'ms':>5}  {'to the bare window':22}to the other")
    for (moment, name), seconds in times.items():
        row = f"{moment:20}{name:8}{1000 * median(seconds):5.0f}  "
        row += f"{ratio(seconds, times['bare window', '']):22}" if name else ""
        row += ratio(seconds, times[moment, "other"]) if args.other and name == "this" else ""
        print(row.rstrip())


if __name__ == "__main__":
    main()
