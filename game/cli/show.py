"""`show`: a position and its legal moves."""

import json

from game.cli.question import labelled, question_parser, read_question
from game.rules import State


def run(words: list[str]) -> None:
    parser = question_parser("show", "Print a position and its legal moves.")
    question = read_question("show", parser.parse_args(words))
    for deal, state in question.positions():
        if question.as_json:
            mode = question.mode
            print(json.dumps({"game": mode.game, "mode": mode.name, "deal": deal} | _fields(state)))
            continue
        if deal != question.deals.start:
            print()
        print(f"{question.heading(f'deal {deal}')}: {state.status.value}\n")
        print(_picture(state))


def _fields(state: State) -> dict[str, object]:
    return {
        "status": state.status.value,
        "cells": [card and str(card) for card in state.cells],
        **{name: list(map(str, pile)) for name, pile in state.piles.items()},
        **state.details,
        "legal": list(map(str, state.legal_moves())),
    }


def _words(value: object) -> list[str]:
    """A detail as words: `a=1` for each entry of a table, and `1,2` for a table within it."""
    if isinstance(value, dict):
        return [f"{key}={_word(each)}" for key, each in value.items() if each is not None]
    return list(map(_word, value if isinstance(value, list) else [value]))


def _word(value: object) -> str:
    if isinstance(value, dict):
        return ",".join(str(each) for each in value.values() if each is not None)
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)


def _picture(state: State) -> str:
    names = ["??" if card in state.face_down else str(card or "..") for card in state.cells]
    if isinstance(mirrors := state.details.get("mirrors"), list):
        slanted = {mirror[:-1]: mirror for mirror in mirrors}
        names = [slanted.get(name, f"{name} ") for name in names]
    starts = range(0, len(names), state.columns)
    rows = ["  " + " ".join(names[start : start + state.columns]).rstrip() for start in starts]
    piles = [labelled(name, pile) for name, pile in state.piles.items()]
    details = [
        labelled(name.replace("_", " "), _words(value))
        for name, value in state.details.items()
        if value is not None and name not in ("face_down", "mirrors")
    ]
    return "\n".join([*rows, "", *piles, *details, labelled("legal moves", state.legal_moves())])
