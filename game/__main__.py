"""Where `python main.py`, `python -m game` and the `night-bazaar` command all begin."""

import signal
import sys


def main() -> int:
    if all(word.startswith("-") for word in sys.argv[1:2]):
        # Playing, so being asked to stop is no error, even while the game is still loading.
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: sys.exit(0))
    from game import cli

    return cli.main()


if __name__ == "__main__":
    sys.exit(main())
