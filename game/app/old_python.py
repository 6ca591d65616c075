"""Turns away a Python that can't import the game. Python 3.6 must be able to run this file."""

import sys
from contextlib import suppress
from pathlib import Path

from game.app.console import fail

OLDEST = (3, 10)
_VENV = Path(__file__).resolve().parents[2] / ".venv"


def refuse_old_python() -> None:
    if sys.version_info >= OLDEST:
        return
    if Path(sys.prefix).resolve() == _VENV:
        # `python -m venv` never replaces these links, so a newer Python couldn't take over.
        for link in filter(Path.is_symlink, list(_VENV.glob("bin/python*"))):
            with suppress(OSError):
                link.unlink()
    needed, found = (".".join(map(str, version[:2])) for version in (OLDEST, sys.version_info))
    sys.exit(
        fail(
            f"this needs Python {needed} or later, not {found}."
            " Install a newer one (https://www.python.org/downloads/), and run the command again."
        )
    )
