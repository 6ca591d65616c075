"""A double-click plays one card, on every table."""

import pytest

from game.rules import MODES


def replaced_by_a_card_that_plays_alone(mode):
    for deal in range(1, 999):
        state = mode.deal(deal)
        for move in state.legal_moves():
            if len(move.cards) == 1 and move.cards[0] in state.cells:
                after, _ = state.apply(move)
                new = after.cells[state.cells.index(move.cards[0])]
                if any(other.cards == (new,) for other in after.legal_moves()):
                    return deal, move
    raise AssertionError(f"no such deal in {mode.key}")


@pytest.mark.parametrize("key", MODES)
def test_repeated_clicks_play_one_card(start, key):
    deal, move = replaced_by_a_card_that_plays_alone(MODES[key])
    game = start(f"{key}/{deal}")
    game.app.change(speed="swift")
    game.settle()
    spot = game.spot(str(move))
    for gap in (0.35, 0.47, 0.1, 0.47):
        game.tap(spot)
        game.wait(gap)
    assert game.moves == str(move)
    game.wait(0.2)
    game.tap(spot)
    game.frame()
    assert len(game.session.moves) == 2


def test_another_card_plays_at_once(start):
    game = start("carpet/classic/12345")
    game.settle()
    game.tap("2H")
    game.wait(0.1)
    game.tap("2S")
    game.frame()
    assert game.moves == "2H 2S"
