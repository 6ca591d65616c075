"""What `export` and `import` share: their arguments, their progress and their errors."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TypeVar

from game.app import console
from game.cli.arguments import PROGRAM, Parser, UsageError, _data_folder
from game.storage import Store
from game.storage.moving.refusals import Failed, Refused
from game.storage.work import Work

T = TypeVar("T")

_QUOTES = ('""', "''", "“”", "\u2018’", "„“", "«»")
_QUIET_SECONDS = 0.3  # a short history needs no word of progress


def read_arguments(words: list[str], command: str, about: str) -> tuple[Path, str | None]:
    """The file, and the data folder if one is named."""
    parser = Parser(prog=f"{PROGRAM} {command}", description=about)
    parser.add_argument("file", metavar="FILE", nargs="+", help="the export")
    parser.add_argument("--data-dir", metavar="DIR", help="where the saved data is")
    args = parser.parse_args(words)
    if len(args.file) > 1 and all(map(os.path.isfile, args.file)):
        raise UsageError(f"{command} takes one file at a time")
    return typed_path(" ".join(args.file)), args.data_dir


def typed_path(text: str) -> Path:
    """As a file manager copies it or a player types it: perhaps in quotes, or from `~`."""
    if not os.path.lexists(text):
        text = text.strip()
        if len(text) > 1 and text[0] + text[-1] in _QUOTES:
            text = text[1:-1].strip()
        if not text:
            raise UsageError("FILE needs a path")
        text = os.path.expanduser(text)
    if text.endswith(("/", os.sep)) and not os.path.isdir(text):
        raise UsageError(f"there is no folder {text}")
    return Path(text)


def data_folder(asked: str | None) -> Path:
    return Path(_data_folder(asked))


def follow(work: Work[T], verb: str) -> T:
    """Run it to its end, with each tenth on standard error."""
    began, told = time.monotonic(), -1
    try:
        with refusals_as_errors(), closing(work):
            while True:
                tenths = int(10 * next(work))
                if tenths > told and time.monotonic() - began > _QUIET_SECONDS:
                    console.say(f"{verb}, {10 * tenths}%")
                    told = tenths
                time.sleep(0.005)
    except StopIteration as done:
        value: T = done.value
        return value


@contextmanager
def refusals_as_errors() -> Iterator[None]:
    try:
        yield
    except Refused as refusal:
        cause = getattr(refusal.__cause__, "strerror", refusal.__cause__)
        line = _plain(f"{refusal} ({cause})" if cause else str(refusal))
        if not isinstance(refusal, Failed):
            raise UsageError(line) from refusal
        console.say(line)
        sys.exit(console.FAILED)


def tell(text: str, store: Store) -> None:
    """With any word of a repair. As bytes, so that a path is printed as the system has it."""
    for notice in store.database.notices:
        console.say(_plain(notice))
    sys.stdout.buffer.write(os.fsencode(text + os.linesep))


def games(count: int) -> str:
    return "1 game" if count == 1 else f"{count:,} games"


def _plain(text: str) -> str:
    return text.replace("’t", "'t")
