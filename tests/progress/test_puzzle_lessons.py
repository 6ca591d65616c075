"""Each theme's picture is true."""

import pytest

from game.progress.puzzles.lessons import LESSONS
from game.progress.puzzles.themes import THEMES
from game.solver import Verdict, solve
from tests.positions import after


def test_every_theme_has_a_picture_of_its_own():
    assert list(LESSONS) == list(THEMES)
    assert len({lesson.layout for lesson in LESSONS.values()}) == len(THEMES)


@pytest.mark.parametrize("lesson", LESSONS.values(), ids=LESSONS)
def test_the_ticked_move_keeps_the_win_and_the_crossed_one_loses_it(lesson):
    assert solve(after(lesson.state, [lesson.right])).verdict is Verdict.WINNABLE
    assert solve(after(lesson.state, [lesson.wrong])).verdict is Verdict.UNWINNABLE
