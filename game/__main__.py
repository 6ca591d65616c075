"""Where `python main.py`, `python -m game` and the `night-bazaar` command all begin."""

import signal
import sys
from contextlib import suppress

from game.app import console


def main() -> int:
    if all(word.startswith("-") for word in sys.argv[1:2]):
        # Playing, so being asked to stop is no error, even while the game is still loading.
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: sys.exit(0))
    with suppress(MemoryError):  # leaving the block frees what the failed calls held
        from game import cli

        return cli.main()
    return console.fail("there isn't enough memory. Close some other programs, and try again.")


if __name__ == "__main__":
    sys.exit(main())
