"""Night Bazaar: run `python main.py` to play."""

import sys

if __name__ == "__main__":
    if sys.version_info < (3, 6):  # noqa: UP036 - these can't even read the next module
        sys.exit("Night Bazaar needs Python 3.10 or later.")
    from game.app.old_python import refuse_old_python

    refuse_old_python()
    from game.__main__ import main

    sys.exit(main())
