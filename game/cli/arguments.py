"""Reads the arguments for playing, and those that the commands share.

The rules are imported only by the arguments that need them, because a plain launch shows its
first frame without.
"""

from __future__ import annotations

import argparse
import os
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

from game import __version__
from game.app import console
from game.app.options import Options
from game.app.requirements import what_is_missing
from game.text.languages import LANGUAGES, find_language
from game.text.regions import parse_locale

if TYPE_CHECKING:
    from game.progress.puzzles.catalogue import Puzzle
    from game.rules import Mode

PROGRAM = console.PROGRAM
SMALLEST_WINDOW, LARGEST_WINDOW = (640, 480), (16384, 16384)

_TAKES_WORDS = ("--game", "--deal", "--puzzle", "--moves", "--windowed", "--language")
_RANGE = re.compile(r"(.*\d) ?(?:-{1,2}|\.{2,3}|to) ?(#? ?\d[^/]*)")


class UsageError(ValueError):
    """Arguments that can't be followed. The message says why."""


class Reply(Exception):
    """The arguments asked only for some text, such as the help."""


@contextmanager
def notation_errors() -> Iterator[None]:
    """Raise what the rules can't read as a `UsageError`."""
    from game.rules import NotationError

    try:
        yield
    except NotationError as error:
        raise UsageError(error) from error


class Parser(argparse.ArgumentParser):
    """Raises `UsageError` or `Reply` instead of printing and exiting."""

    def __init__(self, prog: str, description: str, epilog: str | None = None) -> None:
        super().__init__(prog, description=description, epilog=epilog)
        choices = f"{', '.join(LANGUAGES)}: the window's language. Commands answer in English"
        self.add_argument("--language", type=_language_code, metavar="CODE", help=choices)

    def print_help(self, file: object = None) -> NoReturn:
        from game.rules import GAMES, MODES, TWISTS

        modes, twists = (
            "; ".join(
                f"{game}: {', '.join(mode.name for mode in known.values() if mode.game == game)}"
                for game in GAMES
            )
            for known in (MODES, TWISTS)
        )
        choices = f"{modes} (default: classic). The Journey's twists are modes too. For {twists}"
        helps = {"game": " or ".join(GAMES), "mode": choices}
        for action in self._actions:
            action.help = helps.get(action.dest, action.help)
        raise Reply(self.format_help())

    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{message} (see {self.prog} --help)")


def command_first(argv: Sequence[str], commands: Iterable[str]) -> list[str]:
    """Lets `--language de journey` mean `journey --language de`."""
    words = list(argv)
    if words and words[0].partition("=")[0] == "--language":
        place = 1 if "=" in words[0] else 2
        if place < len(words) and words[place].lower() in commands:
            words.insert(0, words.pop(place))
    return words


def join_values(argv: Sequence[str]) -> list[str]:
    """Lets `--game Four by Ten` and `--moves draw 2H` do without their quotes."""
    words: list[str] = []
    for word in argv:
        continues = len(words) > 1 and words[-2] in _TAKES_WORDS
        if continues and not any(text.startswith(("--", "-h")) for text in (words[-1], word)):
            words[-1] += f" {word}"
        else:
            words.append(word)
    return words


def _play_parser(commands: Iterable[str]) -> Parser:
    parser = Parser(
        prog=PROGRAM,
        description="Night Bazaar: Carpet and Four by Ten solitaire.",
        epilog=f"These commands open no window: {', '.join(commands)}. "
        f"See `{PROGRAM} show --help` and so on.",
    )
    window = parser.add_mutually_exclusive_group()
    window.add_argument(
        "--windowed", nargs="?", const="", metavar="WxH", help="play in a window, such as 1280x720"
    )
    window.add_argument("--fullscreen", action="store_true", help="play on the whole screen")
    add_deal_arguments(parser, "start this deal: a number, or a code such as carpet/doormat/408")
    parser.add_argument("--puzzle", metavar="ID", help="open this puzzle: its id, or its code")
    parser.add_argument("--data-dir", metavar="DIR", help="keep saves, results and settings here")
    parser.add_argument("--mute", action="store_true", help="play without sound")
    parser.add_argument("--trace", metavar="FILE", help="log what is on screen, as JSON lines")
    parser.add_argument("--print-data-dir", action="store_true", help="say where the saves are")
    parser.add_argument("--version", action="store_true", help="say which version this is")
    return parser


def add_deal_arguments(parser: Parser, deal_help: str) -> None:
    parser.add_argument("--game", metavar="G")  # `print_help` lists the choices of these two
    parser.add_argument("--mode", metavar="M")
    parser.add_argument("--deal", metavar="N", help=deal_help)


def play_options(words: list[str], commands: Iterable[str]) -> Options:
    args = _play_parser(commands).parse_args(words)
    if args.version:
        raise Reply(f"Night Bazaar {__version__}\n")
    if args.print_data_dir:
        raise Reply(f"{_data_folder(args.data_dir)}\n")
    mode = deals = puzzle = None
    if (args.game, args.mode, args.deal, args.puzzle) != (None, None, None, None):
        with notation_errors():
            puzzle = _puzzle(args)
            mode, deals = (puzzle.mode, None) if puzzle else mode_and_deals(args)
    if deals is not None and len(deals) > 1:
        raise UsageError("a range of deals is for show and solve: give one deal to play")
    return Options(
        window=_window_size(args.windowed) if args.windowed else None,
        fullscreen=False if args.windowed is not None else args.fullscreen or None,
        mode=mode,
        deal=deals[0] if deals else None,
        data_dir=_path(args.data_dir, "--data-dir"),
        mute=args.mute,
        language=args.language,
        trace=_path(args.trace, "--trace"),
        puzzle=puzzle,
    )


def _puzzle(args: argparse.Namespace) -> Puzzle | None:
    from game.progress.puzzles.codes import puzzle_in, read_id
    from game.rules import find_mode

    if args.puzzle is not None and args.deal is not None:
        raise UsageError("a puzzle has its own deal: give --puzzle or --deal, not both")
    puzzle = puzzle_in(args.deal or "") if args.puzzle is None else read_id(args.puzzle)
    if puzzle and (args.game, args.mode) != (None, None):
        mode = puzzle.mode
        game = find_mode(mode.game if args.game is None else args.game).game
        if game != mode.game or find_mode(game, args.mode or mode.name) != mode:
            raise UsageError(f"the puzzle is from {mode.key}, but --game or --mode is not")
    return puzzle


def _data_folder(asked: str | None) -> str:
    folder = _path(asked, "--data-dir")
    if folder is None:
        if problem := what_is_missing():
            raise SystemExit(console.fail(problem))
        from game.app.data_folder import usual_folder

        folder = usual_folder()
    if folder is None:
        raise UsageError("this system offers no folder for saved data: name one with --data-dir")
    return os.path.realpath(folder)


def mode_and_deals(args: argparse.Namespace) -> tuple[Mode | None, range | None]:
    from game.progress.puzzles.codes import code_in
    from game.rules import GAMES, MODES, find_mode
    from game.text.deals import names_a_mode

    if code := code_in(args.deal or ""):
        raise UsageError(f"{code} is no deal: `puzzles --json` gives a puzzle's deal and opening")
    first = next(iter(MODES.values()))
    is_code = args.deal is not None and (
        re.search(r"\w\W*[/\\]\W*\w", args.deal) or names_a_mode(args.deal, first)
    )
    if args.game is None and not is_code:
        for flag, value in (("--mode", args.mode), ("--deal", args.deal)):
            if value is not None:
                raise UsageError(f"{flag} needs --game: choose from {', '.join(GAMES)}")
        return None, None
    if is_code:
        mode, deals = _deals(args.deal, first if args.game is None else find_mode(args.game))
        game = mode.game if args.game is None else args.game
        if find_mode(game).game != mode.game or find_mode(game, args.mode or mode.name) != mode:
            raise UsageError(f"the deal's code is for {mode.key}, but --game or --mode is not")
        return mode, deals
    mode = find_mode(args.game) if args.mode is None else find_mode(args.game, args.mode)
    return (mode, None) if args.deal is None else _deals(args.deal, mode)


def _deals(text: str, default: Mode) -> tuple[Mode, range]:
    from game.rules import parse_deal
    from game.rules.notation import tidy
    from game.text.deals import deal_in, read_deal

    ends = _RANGE.fullmatch(tidy(deal_in(text), "a deal"))
    mode, first = read_deal(ends[1] if ends else text, default)
    last = parse_deal(ends[2]) if ends else first
    if last < first:
        raise UsageError(f"the range of deals runs backwards: write {last}-{first}")
    return mode, range(first, last + 1)


def _window_size(text: str) -> tuple[int, int]:
    from game.rules.notation import tidy

    with notation_errors():
        written = tidy(text, "a window size")
    sides = re.fullmatch(r"(\d+) ?(?:[x×*, ]|by) ?(\d+)", written)
    if not sides:
        raise UsageError(f"'{written}' is not a window size: write width x height, like 1280x720")
    width, height = int(sides[1]), int(sides[2])
    (least_width, least_height), (most_width, most_height) = SMALLEST_WINDOW, LARGEST_WINDOW
    if not (least_width <= width <= most_width and least_height <= height <= most_height):
        raise UsageError(
            f"window sizes run from {least_width}x{least_height} to {most_width}x{most_height}, "
            f"not {width}x{height}"
        )
    return width, height


def _language_code(text: str) -> str:
    language = find_language(text)
    if language is None:
        raise argparse.ArgumentTypeError(
            f"the game is not in {text[:40]!a}: choose from {', '.join(LANGUAGES)}"
        )
    locale = parse_locale(text)
    return "_".join(locale) if locale.territory else language.code


def _path(text: str | None, flag: str) -> Path | None:
    if text is None:
        return None
    if not text.strip():
        raise UsageError(f"{flag} needs a path")
    return Path(os.path.expanduser(text))  # unlike Path.expanduser, this leaves an unknown ~name
