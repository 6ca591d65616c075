"""Screens that list the modes open after a game of a twist, which none of them lists."""

import pytest

from game.progress.journey import Visit
from game.progress.stalls import STALLS


@pytest.mark.parametrize("at_a_stall", [True, False])
@pytest.mark.parametrize("stall", [STALLS["empty-jar"], STALLS["first-tile"]], ids=lambda s: s.id)
def test_each_opens_with_a_twist_unfinished(start, stall, at_a_stall):
    game = start(stall.mode.code(stall.deal))
    routes = game.app.routes
    if at_a_stall:
        routes.play(Visit(stall))
    game.settle()
    game.play(stall.proof[0])
    for route in (routes.help, routes.statistics, routes.earlier, routes.choose_deal):
        route(stall.mode)
        game.click("close")
    routes.title()
    game.click("stats", "close", "help", "close", "play")
    game.key("return")
    game.settle()
    assert game.session.mode.key == "carpet/classic"
