"""A program written against the first release keeps working."""

import json
from pathlib import Path

import pytest

from tests.released import record

PINS = json.loads(Path(__file__).with_name("pins.json").read_text(encoding="utf-8"))


def test_every_export_keeps_its_parameters_fields_and_members():
    now = record.names()
    lost = {name: set(parts) - set(now[name]) for name, parts in PINS["names"].items()}
    assert not any(lost.values()), lost


@pytest.mark.parametrize("key", PINS["modes"])
def test_a_modes_deals_move_order_scores_and_solutions_are_as_released(key):
    assert record.mode_facts(key) == PINS["modes"][key]


@pytest.mark.parametrize("question", PINS["answers"])
def test_show_and_solve_answer_as_released(question):
    assert record.answer(question) == PINS["answers"][question]
