"""`solve`: whether a position can be won, and how."""

import json
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache

from game import solver
from game.cli.arguments import UsageError
from game.cli.question import LABEL_WIDTH, Question, labelled, question_parser, read_question
from game.rules import Move
from game.rules.notation import tidy, whole_number
from game.solver import DEFAULT_BUDGET, Answer, Verdict

_move_name = cache(Move.__str__)  # naming the moves afresh would take longer than finding them


def run(words: list[str]) -> None:
    parser = question_parser("solve", "Say whether a position can be won, and how.")
    parser.add_argument(
        "--budget",
        default=str(DEFAULT_BUDGET),
        metavar="N",
        help=f"give up on a deal of Blockade or a twist after N positions (default: {DEFAULT_BUDGET:,})",
    )
    args = parser.parse_args(words)
    _answer(read_question("solve", args), _budget(args.budget))


def _budget(text: str) -> int:
    written = tidy(text, "a budget")
    positions = whole_number(written)
    if positions is None or positions < 1:
        raise UsageError(f"'{written}' is not a budget: write a count of positions, like 200000")
    return positions


def _answer(question: Question, budget: int) -> None:
    answers = ((deal, solver.solve(state, budget)) for deal, state in question.positions())
    if question.as_json:
        for deal, answer in answers:
            line = None if answer.solution is None else list(map(_move_name, answer.solution))
            print(json.dumps({"deal": deal, "verdict": answer.verdict.value, "solution": line}))
    elif len(question.deals) == 1:
        deal, answer = next(answers)
        print(f"{question.heading(f'deal {deal}')}: {_in_words(answer, question, budget)}")
    else:
        _summarise(question, (answer.verdict for _, answer in answers))


def _in_words(answer: Answer, question: Question, budget: int) -> str:
    if answer.verdict is Verdict.UNKNOWN and not question.mode.rules.can_be_searched:
        return "unknown; this mode has no solver"
    if answer.verdict is Verdict.UNKNOWN:
        return f"unknown after {budget:,} positions; a larger --budget may settle it"
    if answer.solution is None:
        return "unwinnable"
    if not answer.solution:
        return "winnable, and already won"
    return f"winnable\n{labelled('solution', answer.solution)}"


def _summarise(question: Question, verdicts: Iterable[Verdict]) -> None:
    total = len(question.deals)
    print(question.heading(f"deals {question.deals[0]:,} to {question.deals[-1]:,}"), flush=True)
    counts = Counter(_with_progress(verdicts, total))
    for verdict in (Verdict.UNKNOWN, Verdict.UNWINNABLE, Verdict.WINNABLE):
        label = f"{verdict.value.capitalize()}:".ljust(LABEL_WIDTH)
        print(f"{label}{counts[verdict]:,} of {total:,} ({counts[verdict] / total:.2%})")


def _with_progress(verdicts: Iterable[Verdict], total: int) -> Iterator[Verdict]:
    """Rewrites one line on a terminal, and adds a line for each tenth in a log."""
    if sys.stderr is None:
        yield from verdicts
        return
    live = sys.stderr.isatty()
    every = min(max(total // 200, 1), 500) if live else max(total // 10, 1)
    report = ""
    try:
        for done, verdict in enumerate(verdicts, 1):
            if done % every == 0:
                report = f"{done:,} of {total:,} deals searched"
                print(report, end="\r" if live else "\n", file=sys.stderr, flush=True)
            yield verdict
    finally:
        if live:
            print(" " * len(report), end="\r", file=sys.stderr, flush=True)
