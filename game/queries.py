"""The `show` and `solve` commands. They print plain ASCII, which every console can show."""

import json
import sys
import textwrap
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from game import solver
from game.rules import GAMES, Card, IllegalMove, Mode, Move, State
from game.solver import Answer, Verdict

_LABEL_WIDTH = 13
_move_name = cache(Move.__str__)  # naming the moves afresh would take longer than finding them


class RefusedMove(ValueError):
    """A move in the question that the rules refuse. The message says which, and why."""


@dataclass(frozen=True, slots=True)
class Question:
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
        after = f", after {count} move{'s' * (count > 1)}" if count else ""
        return f"{GAMES[self.mode.game]}, {self.mode.name}, {deals}{after}"


def show(question: Question) -> None:
    for deal, state in question.positions():
        if question.as_json:
            mode = question.mode
            print(json.dumps({"game": mode.game, "mode": mode.name, "deal": deal} | _fields(state)))
            continue
        if deal != question.deals.start:
            print()
        print(f"{question.heading(f'deal {deal}')}: {state.status.value}\n")
        print(_picture(state))


def solve(question: Question, budget: int) -> None:
    answers = ((deal, solver.solve(state, budget)) for deal, state in question.positions())
    if question.as_json:
        for deal, answer in answers:
            line = None if answer.solution is None else list(map(_move_name, answer.solution))
            print(json.dumps({"deal": deal, "verdict": answer.verdict.value, "solution": line}))
    elif len(question.deals) == 1:
        deal, answer = next(answers)
        print(f"{question.heading(f'deal {deal}')}: {_in_words(answer, budget)}")
    else:
        _summarise(question, (answer.verdict for _, answer in answers))


def _fields(state: State) -> dict[str, object]:
    return {
        "status": state.status.value,
        "cells": [card and str(card) for card in state.cells],
        **{name: list(map(str, pile)) for name, pile in _piles(state).items()},
        "legal": list(map(str, state.legal_moves())),
    }


def _piles(state: State) -> dict[str, tuple[Card, ...]]:
    built_up = {"waste": state.waste, "foundations": state.foundations} if state.starters else {}
    return {"stock": state.stock, **built_up}


def _picture(state: State) -> str:
    names = [str(card or "..") for card in state.cells]
    starts = range(0, len(names), state.columns)
    rows = ["  " + " ".join(names[start : start + state.columns]) for start in starts]
    piles = [_labelled(name, pile) for name, pile in _piles(state).items()]
    return "\n".join([*rows, "", *piles, _labelled("legal moves", state.legal_moves())])


def _labelled(label: str, things: Iterable[object]) -> str:
    return textwrap.fill(
        " ".join(map(str, things)) or "none",
        width=79,
        initial_indent=f"{label.capitalize()}:".ljust(_LABEL_WIDTH),
        subsequent_indent=" " * _LABEL_WIDTH,
    )


def _in_words(answer: Answer, budget: int) -> str:
    if answer.verdict is Verdict.UNKNOWN:
        return f"unknown after {budget:,} positions; a larger --budget may settle it"
    if answer.solution is None:
        return "unwinnable"
    if not answer.solution:
        return "winnable, and already won"
    return f"winnable\n{_labelled('solution', answer.solution)}"


def _summarise(question: Question, verdicts: Iterable[Verdict]) -> None:
    total = len(question.deals)
    print(question.heading(f"deals {question.deals[0]:,} to {question.deals[-1]:,}"), flush=True)
    counts = Counter(_with_progress(verdicts, total))
    for verdict in (Verdict.UNKNOWN, Verdict.UNWINNABLE, Verdict.WINNABLE):
        label = f"{verdict.value.capitalize()}:".ljust(_LABEL_WIDTH)
        print(f"{label}{counts[verdict]:,} of {total:,} ({counts[verdict] / total:.2%})")


def _with_progress(verdicts: Iterable[Verdict], total: int) -> Iterator[Verdict]:
    """Rewrites one line on a terminal, and adds a line for each tenth in a log."""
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
