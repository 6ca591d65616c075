"""Launch again and again with Orca listening. It fails if a launch hangs, or a key isn't answered.

python -m tests.benchmarks.reader_launches [LAUNCHES]

With no core free, AccessKit 0.7 can drop Orca's first calls. Orca then waits 15 s, and names the
window but not the focus. The game runs on meanwhile, and such launches are counted.
"""

import sys
import time
from statistics import median

from tests.window.desktop import Desktop
from tests.window.listener import Listener

ORCA_GIVES_UP = 15  # seconds
# The arguments, a key, and what Orca must say then.
WAYS = ((), "F1", "How to play"), (("--deal", "carpet/617"), "Escape", "Resume")


def launch(desktop, listener, arguments, key, answer):
    """Seconds from the first frame until Orca names the window."""
    game = desktop.launch("--windowed", "800x600", *arguments)
    began = time.perf_counter()
    listener.until("Night Bazaar frame")
    seconds = time.perf_counter() - began
    game.key(key)
    listener.until(answer)
    game.close()
    listener.hear(0.2)
    return seconds


def main(launches=50):
    with Desktop((1280, 800)) as desktop:
        listener = Listener(desktop)
        times = [launch(desktop, listener, *WAYS[turn % len(WAYS)]) for turn in range(launches)]
    late = sum(seconds > ORCA_GIVES_UP - 1 for seconds in times)
    print(f"{launches} launches, and none hung. In {late}, Orca was kept waiting.")
    print(f"It spoke {median(times):.2f} s after the first frame, at the median.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
