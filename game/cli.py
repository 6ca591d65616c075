"""Reads the command line, and hands over to a query or to the game."""

import argparse
import errno
import os
import re
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from game import __version__, queries
from game.options import Options
from game.rules import GAMES, MODES, Mode, NotationError, find_mode, parse_code, parse_deal
from game.rules.notation import parse_moves, tidy, whole_number
from game.solver import DEFAULT_BUDGET

PROGRAM = "night-bazaar"
FAILED, BAD_INPUT, INTERRUPTED, PIPE_CLOSED = 1, 2, 130, 141
SMALLEST_WINDOW, LARGEST_WINDOW = (640, 480), (16384, 16384)

_QUERIES = {
    "show": "Print a position and its legal moves.",
    "solve": "Say whether a position can be won, and how.",
}
_TAKES_WORDS = ("--game", "--deal", "--moves", "--windowed")
_RANGE = re.compile(r"(.*\d) ?(?:-{1,2}|\.{2,3}|to) ?(#? ?\d[^/]*)")


class UsageError(ValueError):
    """Arguments that can't be followed. The message says why."""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{message} (see {self.prog} --help)")


def main(argv: Sequence[str] | None = None) -> int:
    """Runs the command and returns its exit status."""
    words = _join_values(sys.argv[1:] if argv is None else argv)
    try:
        if words and words[0].lower() in _QUERIES:
            return _query(words[0].lower(), words[1:])
        options = _options(_play_parser().parse_args(words))
        from game.launch import play  # loads pygame, which queries do without

        return play(options)
    except (UsageError, NotationError, queries.RefusedMove) as error:
        return _complain(str(error), BAD_INPUT)
    except KeyboardInterrupt:
        return INTERRUPTED


def _complain(message: str, status: int) -> int:
    print(f"{PROGRAM}: {' '.join(message.split())}", file=sys.stderr)
    return status


def _join_values(argv: Sequence[str]) -> list[str]:
    """Lets `--game Four by Ten` and `--moves draw 2H` do without their quotes."""
    words: list[str] = []
    for word in argv:
        continues = len(words) > 1 and words[-2] in _TAKES_WORDS
        if continues and not any(text.startswith(("--", "-h")) for text in (words[-1], word)):
            words[-1] += f" {word}"
        else:
            words.append(word)
    return words


def _play_parser() -> _Parser:
    parser = _Parser(
        prog=PROGRAM,
        description="Night Bazaar: Carpet and Four by Ten solitaire.",
        epilog=f"To ask about a deal without opening a window, see `{PROGRAM} show --help` "
        f"and `{PROGRAM} solve --help`.",
    )
    window = parser.add_mutually_exclusive_group()
    window.add_argument(
        "--windowed", nargs="?", const="", metavar="WxH", help="play in a window, such as 1280x720"
    )
    window.add_argument("--fullscreen", action="store_true", help="play on the whole screen")
    _add_deal_arguments(parser, "start this deal: a number, or a code such as carpet/doormat/408")
    parser.add_argument("--data-dir", metavar="DIR", help="keep saves, results and settings here")
    parser.add_argument("--mute", action="store_true", help="play without sound")
    parser.add_argument("--trace", metavar="FILE", help="log what is on screen, as JSON lines")
    parser.add_argument("--version", action="version", version=f"Night Bazaar {__version__}")
    return parser


def _query_parser(command: str) -> _Parser:
    parser = _Parser(prog=f"{PROGRAM} {command}", description=_QUERIES[command])
    _add_deal_arguments(parser, "a number, a range such as 1-1000, or a code such as carpet/617")
    parser.add_argument("--moves", default="", help='play these first, such as "draw 2H" or 7H+3S')
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")
    if command == "solve":
        parser.add_argument(
            "--budget",
            default=str(DEFAULT_BUDGET),
            metavar="N",
            help=f"give up on a Blockade deal after N positions (default: {DEFAULT_BUDGET:,})",
        )
    return parser


def _add_deal_arguments(parser: _Parser, deal_help: str) -> None:
    modes = "; ".join(
        f"{game}: {', '.join(mode.name for mode in MODES.values() if mode.game == game)}"
        for game in GAMES
    )
    parser.add_argument("--game", metavar="G", help=" or ".join(GAMES))
    parser.add_argument("--mode", metavar="M", help=f"{modes} (default: classic)")
    parser.add_argument("--deal", metavar="N", help=deal_help)


def _query(command: str, words: list[str]) -> int:
    args = _query_parser(command).parse_args(words)
    mode, deals = _mode_and_deals(args)
    if mode is None or deals is None:
        raise UsageError(f"{command} needs a game and a deal, like --game carpet --deal 617")
    question = queries.Question(mode, deals, parse_moves(args.moves), args.json)
    try:
        if command == "solve":
            queries.solve(question, _budget(args.budget))
        else:
            queries.show(question)
        sys.stdout.flush()
    except OSError as error:
        # Otherwise Python flushes again on its way out, and reports that failure too.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if error.errno in (errno.EPIPE, errno.EINVAL):  # Windows says EINVAL for a closed pipe
            return PIPE_CLOSED
        return _complain(f"can't write the output: {error.strerror}", FAILED)
    return 0


def _options(args: argparse.Namespace) -> Options:
    mode, deals = _mode_and_deals(args)
    if deals is not None and len(deals) > 1:
        raise UsageError("a range of deals is for show and solve: give one deal to play")
    return Options(
        window=_window_size(args.windowed) if args.windowed else None,
        fullscreen=False if args.windowed is not None else args.fullscreen or None,
        mode=mode,
        deal=deals[0] if deals else None,
        data_dir=_path(args.data_dir, "--data-dir"),
        mute=args.mute,
        trace=_path(args.trace, "--trace"),
    )


def _mode_and_deals(args: argparse.Namespace) -> tuple[Mode | None, range | None]:
    is_code = args.deal is not None and re.search(r"\w\W*[/\\]\W*\w", args.deal)
    if args.game is None and not is_code:
        for flag, value in (("--mode", args.mode), ("--deal", args.deal)):
            if value is not None:
                raise UsageError(f"{flag} needs --game: choose from {', '.join(GAMES)}")
        return None, None
    if is_code:
        mode, deals = _deals(args.deal, next(iter(MODES.values())))
        game = mode.game if args.game is None else args.game
        if find_mode(game).game != mode.game or find_mode(game, args.mode or mode.name) != mode:
            raise UsageError(f"the deal's code is for {mode.key}, but --game or --mode is not")
        return mode, deals
    mode = find_mode(args.game) if args.mode is None else find_mode(args.game, args.mode)
    return (mode, None) if args.deal is None else _deals(args.deal, mode)


def _deals(text: str, default: Mode) -> tuple[Mode, range]:
    ends = _RANGE.fullmatch(tidy(text, "a deal"))
    mode, first = parse_code(ends[1] if ends else text, default)
    last = parse_deal(ends[2]) if ends else first
    if last < first:
        raise UsageError(f"the range of deals runs backwards: write {last}-{first}")
    return mode, range(first, last + 1)


def _budget(text: str) -> int:
    written = tidy(text, "a budget")
    positions = whole_number(written)
    if positions is None or positions < 1:
        raise UsageError(f"'{written}' is not a budget: write a count of positions, like 200000")
    return positions


def _window_size(text: str) -> tuple[int, int]:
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


def _path(text: str | None, flag: str) -> Path | None:
    if text is None:
        return None
    if not text.strip():
        raise UsageError(f"{flag} needs a path")
    return Path(os.path.expanduser(text))  # unlike Path.expanduser, this leaves an unknown ~name
