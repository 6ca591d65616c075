"""What the commands that ask about a position share."""

import argparse
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from game.cli.arguments import PROGRAM, Parser, UsageError, add_deal_arguments, mode_and_deals
from game.rules import GAMES, IllegalMove, Mode, Move, State, parse_moves

LABEL_WIDTH = 13


class RefusedMove(UsageError):
    """A move in the question that the rules refuse. The message says which, and why."""


@dataclass(frozen=True, slots=True)
class Question:
    """The positions asked about: the same moves, played in each of some deals."""

    mode: Mode
    deals: range
    moves: Sequence[Move]
    as_json: bool

    def positions(self) -> Iterator[tuple[int, State]]:
        """Each deal's number, and its position after the moves."""
        for deal in self.deals:
            state = self.mode.deal(deal)
            for count, move in enumerate(self.moves, 1):
                try:
                    state, _ = state.apply(move)
                except IllegalMove as error:
                    where = f"deal {deal}, " if len(self.deals) > 1 else ""
                    raise RefusedMove(f"{where}move {count}, {move}: {error}") from None
            yield deal, state

    def heading(self, deals: str) -> str:
        count = len(self.moves)
        after = f", after {count} {'moves' if count > 1 else 'move'}" if count else ""
        return f"{GAMES[self.mode.game]}, {self.mode.name}, {deals}{after}"


def labelled(label: str, things: Iterable[object]) -> str:
    return textwrap.fill(
        " ".join(map(str, things)) or "none",
        width=79,
        initial_indent=f"{label.capitalize()}:".ljust(LABEL_WIDTH),
        subsequent_indent=" " * LABEL_WIDTH,
    )


def question_parser(command: str, summary: str) -> Parser:
    parser = Parser(prog=f"{PROGRAM} {command}", description=summary)
    add_deal_arguments(parser, "a number, a range such as 1-1000, or a code such as carpet/617")
    parser.add_argument("--moves", default="", help='play these first, such as "draw 2H" or 7H+3S')
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")
    return parser


def read_question(command: str, args: argparse.Namespace) -> Question:
    mode, deals = mode_and_deals(args)
    if mode is None or deals is None:
        raise UsageError(f"{command} needs a game and a deal, like --game carpet --deal 617")
    return Question(mode, deals, parse_moves(args.moves), args.json)
