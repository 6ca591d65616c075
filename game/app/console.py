"""One-line messages: on the terminal, or in a message box for a player who has none.

Python 3.6 must be able to run this file, to hear that it is too old.
"""

import os
import sys
from contextlib import suppress

PROGRAM = "night-bazaar"
FAILED, BAD_INPUT = 1, 2
NO_CONSOLE = "NIGHT_BAZAAR_NO_CONSOLE"  # set by the desktop entry and the macOS bundle


def say(message: str) -> None:
    if sys.stderr:
        try:
            print(f"{PROGRAM}: {' '.join(message.splitlines())}", file=sys.stderr, flush=True)
        except OSError:
            discard(sys.stderr.fileno())


def discard(descriptor: int) -> None:
    """For a stream that failed. Otherwise Python flushes it on its way out, and fails again."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), descriptor)


def fail(message: str, status: int = FAILED) -> int:
    """Say why the game can't go on, where the player will see it. Returns the status."""
    say(message)
    if sys.stderr is None or os.environ.get(NO_CONSOLE):
        show_box(message[:1].upper() + message[1:], error=True)
    return status


def show_box(message: str, error: bool = False) -> None:
    text = message.encode(errors="backslashreplace").decode()
    with suppress(Exception):  # with no screen either, there is nobody left to tell
        if sys.platform == "win32":  # not through pygame, which may be what is missing
            import ctypes

            ctypes.windll.user32.MessageBoxW(None, text, "Night Bazaar", 0x10 if error else 0x40)
        else:
            import textwrap

            import pygame

            lines = "\n".join(textwrap.fill(line, 90) for line in text.splitlines())
            kind = "error" if error else "info"
            pygame.display.message_box("Night Bazaar", lines, message_type=kind)  # type: ignore[arg-type]
