"""A slip of the hand costs nothing: a restart can be taken back, and a click may only focus."""

import pygame
import pytest

from game.progress.journey import Visit
from game.progress.stalls import STREETS
from game.rules import MODES
from game.rules.run import LEAVE
from tests import tour
from tests.rules.haggle.boards import WON_DEAL, WON_RUN

HAGGLE = f"four-by-ten/haggle/{WON_DEAL}"
CARPET = "carpet/classic/12345"


def first_move(game):
    game.play(game.session.state.legal_moves()[0])


def stored(game):
    """All that records are derived from."""
    read = game.store.database.read
    games = read("SELECT id, place, moves, assisted, outcome FROM games")
    return games, read("SELECT * FROM results"), read("SELECT * FROM feats")


@pytest.mark.parametrize("code", [CARPET, "four-by-ten/rush/1", HAGGLE])
@pytest.mark.parametrize("restarts", [1, 2])
def test_undo_takes_a_restart_back_and_leaves_no_mark(start, code, restarts):
    game = start(code)
    first_move(game)
    left, moves, before = game.session, game.moves, stored(game)
    game.click(*["menu", "restart"] * restarts)
    assert (game.moves, game.caption) == ("", "Undo brings back the game you left.")
    game.wait(6)  # past a save of the clock
    game.click("menu", "resume", "undo")
    assert (game.session, game.moves, game.session.assisted) == (left, moves, False)
    game.close()
    game = start()
    assert stored(game) == before
    game.click("continue")
    assert game.moves == moves


def test_a_stalls_retry_is_taken_back_by_the_key(start):
    game = start()
    game.app.routes.play(Visit(STREETS[0].stalls[0]))
    first_move(game)
    moves = game.moves
    game.click("again")
    assert game.moves == ""
    game.key("ctrl+z")
    assert game.moves == moves != ""


@pytest.mark.parametrize(
    "then",
    [
        first_move,
        lambda game: game.click("menu", "select"),
        lambda game: game.click("menu", "earlier"),
    ],
)
def test_a_restart_that_stands_displaces_the_game(start, then):
    game, mode = start(HAGGLE), MODES["four-by-ten/haggle"]
    first_move(game)
    assert "undo" not in game.scene.targets()
    game.click("menu", "restart")
    fresh = game.session
    then(game)
    assert not game.store.saves.can_take_back(fresh)
    assert game.store.saves.unfinished().id == fresh.id
    assert (game.store.records.statistics(mode).played, game.store.saves.count_earlier(mode)) == (
        1,
        1,
    )


def come_back_by(game, target, clicks=1, told_first=True):
    game.send(pygame.WINDOWFOCUSLOST)
    game.wait(1)
    if told_first:
        game.send(pygame.WINDOWFOCUSGAINED)
        game.wait(0.1)
    for _ in range(clicks):
        game.tap(target)
        game.wait(0.2)
    game.wait(0.6)


@pytest.mark.parametrize(("clicks", "told_first"), [(1, True), (1, False), (2, True)])
def test_the_click_that_brings_the_window_back_buys_nothing(start, clicks, told_first):
    game = start(HAGGLE)
    tour.skip_ahead(game, WON_RUN[:3])
    come_back_by(game, "buy:warm-bread", clicks, told_first)
    assert (game.app.ui.focused, game.session.moves) == (True, WON_RUN[:3])
    game.click("buy:warm-bread")
    assert game.session.state.charms == ("warm-bread",)


def test_a_click_counts_when_the_window_came_back_some_other_way(start):
    game = start(HAGGLE)
    tour.skip_ahead(game, WON_RUN[:3])
    come_back_by(game, "leave", clicks=0)
    game.click("leave")
    assert game.session.moves[-1] == LEAVE


def test_that_click_does_not_end_a_paused_run(start):
    game = start("four-by-ten/rush/1")
    first_move(game)
    come_back_by(game, "end-run")
    assert (game.scene.name, game.session.status) == ("menu", "playing")


def test_that_click_plays_where_there_is_undo(start):
    game = start(CARPET)
    game.settle()
    come_back_by(game, "stock")
    assert game.moves == "draw"
