"""The command line. Its commands print plain ASCII, which every console can show."""

import errno
import os
import sys
from collections.abc import Callable, Sequence
from importlib import import_module

from game.app import console
from game.app.console import BAD_INPUT, FAILED
from game.cli.arguments import (
    Reply,
    UsageError,
    command_first,
    join_values,
    notation_errors,
    play_options,
)

INTERRUPTED, PIPE_CLOSED = 130, 141

# Each is a module here with `run(words)`, imported only when it is asked for.
COMMANDS = ("show", "solve", "odds", "journey", "puzzles", "records", "export", "import")


def main(argv: Sequence[str] | None = None) -> int:
    """Runs the command and returns its exit status."""
    words = join_values(command_first(sys.argv[1:] if argv is None else argv, COMMANDS))
    command = words[0].lower() if words and words[0].lower() in COMMANDS else ""
    try:
        if command:
            return _command(command, words[1:])
        options = play_options(words, COMMANDS)
        from game.app.launch import play  # loads pygame, which the commands do without

        return play(options)
    except Reply as answer:
        return _tell(str(answer))
    except UsageError as error:
        # A script may be waiting for a command, so that never opens a message box.
        (console.say if command else console.fail)(" ".join(str(error).split()))
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED


def _command(name: str, words: list[str]) -> int:
    with notation_errors():
        return _print(lambda: import_module(f"game.cli.{name}").run(words))


def _tell(text: str) -> int:
    if sys.stdout is None and sys.stderr is None:
        console.show_box(text)
        return 0
    # As bytes, so that a folder's name is printed as the system has it.
    return _print(lambda: sys.stdout.buffer.write(os.fsencode(text.replace("\n", os.linesep))))


def _print(write: Callable[[], object]) -> int:
    if sys.stdout is None:
        console.say("can't write the output: it is closed")
        return FAILED
    try:
        write()
        sys.stdout.flush()
    except OSError as error:
        console.discard(sys.stdout.fileno())
        if error.errno in (errno.EPIPE, errno.EINVAL):  # Windows says EINVAL for a closed pipe
            return PIPE_CLOSED
        console.say(f"can't write the output: {error.strerror}")
        return FAILED
    return 0
