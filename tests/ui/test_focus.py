"""The keyboard's focus."""

from pygame import Rect

from game.engine.actions import Action
from game.ui.focus import Focus

GRID = {name: Rect(at % 2 * 60, at // 2 * 60, 50, 50) for at, name in enumerate("abcd")}


def test_arrows_start_at_the_default_and_stop_at_the_edge():
    focus, visited = Focus(), ""
    for key in ("up", "right", "right", "down", "left", "previous"):
        focus.move(Action[key.upper()], GRID, "a")
        visited += focus.target(GRID)
    assert visited == "abbdcb"


def test_the_focus_stays_on_its_spot_when_the_card_there_is_replaced():
    focus = Focus()
    focus.move(Action.DOWN, GRID, "d")
    assert focus.target({"a": GRID["a"], "new": GRID["d"]}) == "new"
