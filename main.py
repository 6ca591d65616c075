"""Night Bazaar: run `python main.py` to play."""

import sys

if __name__ == "__main__":
    if sys.version_info < (3, 10):  # noqa: UP036 - older Pythons can't even import the game
        sys.exit("Night Bazaar needs Python 3.10 or later.")
    from game.__main__ import main

    sys.exit(main())
