"""`odds`: the chance to win Carpet for a player who can't see the stock."""

import json

from game.cli.arguments import UsageError
from game.cli.question import LABEL_WIDTH, question_parser, read_question
from game.rules import GAMES
from game.solver import Odds, finish
from game.solver.methods import fair_odds, has_odds

_PLACES = 4


def run(words: list[str]) -> None:
    parser = question_parser("odds", "Give each move's chance to win Carpet, without peeking.")
    parser.add_argument(
        "--proved",
        action="store_true",
        help="assume that the deal can be won, as new deals can; `solve` says whether it can",
    )
    args = parser.parse_args(words)
    question = read_question("odds", args)
    if question.mode.deals.is_face_up:
        raise UsageError(f"{question.mode.key} has every card face up, so it has no odds: try solve")
    if not has_odds(question.mode.deal(1)):
        raise UsageError(f"odds are for Carpet only, not {GAMES[question.mode.game]}: try solve")
    for deal, state in question.positions():
        found = finish(fair_odds(state, question.mode.deal(deal) if args.proved else None))
        if question.as_json:
            print(json.dumps({"deal": deal} | _fields(found)))
            continue
        heading = question.heading(f"deal {deal}")
        if found.best is None:
            print(f"{heading}: {state.status.value}")
            continue
        given = " if the deal is winnable" if args.proved else ""
        print(f"{heading}: {_percent(found.chance)} to win{given}, best is {found.best}")
        if len(question.deals) == 1:
            for move in sorted(found.moves, key=lambda move: -found.moves[move]):
                print(f"{move}:".ljust(LABEL_WIDTH) + _percent(found.moves[move]))


def _fields(found: Odds) -> dict[str, object]:
    return {
        "chance": round(found.chance, _PLACES),
        "best": found.best and str(found.best),
        "moves": {str(move): round(chance, _PLACES) for move, chance in found.moves.items()},
    }


def _percent(chance: float) -> str:
    """Only a proved result shows as 0% or 100%."""
    return f"{chance if chance in (0, 1) else min(max(chance, 0.001), 0.999):.1%}"
