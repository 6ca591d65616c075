"""`--puzzle`, and a puzzle's code as people paste it."""

import pytest

from game.cli import COMMANDS, main
from game.cli.arguments import play_options
from game.progress.puzzles.catalogue import puzzles
from game.progress.puzzles.codes import code_in


@pytest.fixture
def puzzle():
    return next(each for each in puzzles().values() if each.mode.key == "carpet/runner")


@pytest.mark.parametrize("flag", ["--puzzle", "--deal"])
@pytest.mark.parametrize(
    "form",
    [
        *("{}", "#{}", " {} \r\n", "puzzle/{}", "“puzzle/{}”", "puzzle / {}/", "puzzle\\{}"),
        *("Puzzle #{}", "Rätsel #{}", "Ratsel {}", "Problème #{}", "Problema\u00a0#{}."),
        *("Try puzzle/{}, it's hard!", "I got **Puzzle #{}** in 2 goes", "hi\n(puzzle/{})\nbye"),
    ],
)
def test_every_form_opens_the_same_puzzle(puzzle, flag, form):
    for text in form.format(puzzle.id), form.format(puzzle.id).upper():
        options = play_options([flag, text], COMMANDS)
        assert (options.puzzle, options.mode, options.deal) == (puzzle, puzzle.mode, None)


@pytest.mark.parametrize(
    "text", ["617", "#617", "a fine puzzle: carpet/runner/5", "puzzle #2 of 9"]
)
def test_a_deal_is_no_puzzle(text):
    assert code_in(text) == ""


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--puzzle", "nope"], "no puzzle with the id 'nope'"),
        (["--puzzle", "own-5-up-"], "no puzzle with the id"),
        (["--puzzle", " "], "id is missing"),
        (["--deal", "puzzle/a1aa1"], "no puzzle with the id 'a1aa1'"),
        (["--deal", "puzzle/{} or carpet/runner/5"], "give one code"),
        (["--puzzle", "{}", "--deal", "5"], "not both"),
        (["--puzzle", "{}", "--game", "four-by-ten"], "is from carpet/runner"),
        (["show", "--deal", "puzzle/{}"], "is no deal"),
    ],
)
def test_a_bad_one_exits_2_with_its_cause(puzzle, capsys, words, cause):
    assert main([word.format(puzzle.id) for word in words]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
