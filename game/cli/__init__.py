"""The command line. Its commands print plain ASCII, which every console can show."""

import errno
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from game.cli.arguments import PROGRAM, UsageError, join_values, play_options
from game.rules import NotationError

FAILED, BAD_INPUT, INTERRUPTED, PIPE_CLOSED = 1, 2, 130, 141

# Each is a module here with `run(words)`, imported only when it is asked for.
COMMANDS = ("show", "solve", "odds", "journey")


def main(argv: Sequence[str] | None = None) -> int:
    """Runs the command and returns its exit status."""
    words = join_values(sys.argv[1:] if argv is None else argv)
    try:
        if words and words[0].lower() in COMMANDS:
            return _run(words[0].lower(), words[1:])
        options = play_options(words, COMMANDS)
        from game.app.launch import play  # loads pygame, which the commands do without

        return play(options)
    except (UsageError, NotationError) as error:
        return _complain(str(error), BAD_INPUT)
    except KeyboardInterrupt:
        return INTERRUPTED


def _run(command: str, words: list[str]) -> int:
    run = import_module(f"game.cli.{command}").run
    try:
        run(words)
        sys.stdout.flush()
    except OSError as error:
        # Otherwise Python flushes again on its way out, and reports that failure too.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if error.errno in (errno.EPIPE, errno.EINVAL):  # Windows says EINVAL for a closed pipe
            return PIPE_CLOSED
        return _complain(f"can't write the output: {error.strerror}", FAILED)
    return 0


def _complain(message: str, status: int) -> int:
    print(f"{PROGRAM}: {' '.join(message.split())}", file=sys.stderr)
    return status
