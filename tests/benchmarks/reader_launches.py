"""Launch again and again with Orca listening. It fails if one launch hangs, or is never spoken.

python -m tests.benchmarks.reader_launches [LAUNCHES]
"""

import sys
import time
from statistics import median

from tests.window.desktop import Desktop
from tests.window.listener import Listener

# The arguments, what Orca must say, a key, and what Orca must say then.
WAYS = (
    ((), "push button", "F1", "How to play"),
    (("--deal", "carpet/617"), "row", "Escape", "Resume"),
)


def launch(desktop, listener, way):
    arguments, words, key, answer = way
    began = time.perf_counter()
    game = desktop.launch("--windowed", "800x600", *arguments)
    listener.until(words)
    seconds = time.perf_counter() - began
    game.key(key)
    listener.until(answer)
    game.close()
    listener.hear(0.3)
    return seconds


def main(launches=50):
    with Desktop((1280, 800)) as desktop:
        listener = Listener(desktop)
        times = [launch(desktop, listener, WAYS[turn % len(WAYS)]) for turn in range(launches)]
    print(f"{launches} launches, and none hung.")
    print(f"Orca spoke after {median(times):.2f} s at the median, and {max(times):.2f} s at most.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
