"""A program written against the first release keeps working."""

import json
from pathlib import Path

import pytest

from tests.released import record

PINS = json.loads(Path(__file__).with_name("pins.json").read_text(encoding="utf-8"))

# The changelog has the upgrade step for each of these.
CHANGED = {
    "game.rules.Tally": {"cards", "chains", "timing", "suits", "bends", "speed", "wins", "run"},
    "game.rules.Scoring": {"scorer", "run_cap", "run_ms"},
}


def test_every_export_keeps_its_parameters_fields_and_members():
    now = record.names()
    lost = {name: set(parts) - set(now[name]) for name, parts in PINS["names"].items()}
    assert {name: parts for name, parts in lost.items() if parts} == CHANGED


@pytest.mark.parametrize("key", PINS["modes"])
def test_a_modes_deals_move_order_scores_and_solutions_are_as_released(key):
    assert record.mode_facts(key) == PINS["modes"][key]


@pytest.mark.parametrize("question", PINS["answers"])
def test_show_and_solve_answer_as_released(question):
    assert record.answer(question) == PINS["answers"][question]
