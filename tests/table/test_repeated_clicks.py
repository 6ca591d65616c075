"""A double-click plays one card, on every table."""

import pygame
import pytest

from game.rules import DRAW, MODES, Card, Move
from tests import tour


def card_moves(state):
    return [move for move in state.legal_moves() if type(move) is Move]


def replaced_by_a_card_that_plays_alone(mode):
    for deal in range(1, 999):
        state, opening = mode.deal(deal), []
        while state.legal_moves() and not card_moves(state):  # a run may open with choices
            opening.append(state.legal_moves()[0])
            state, _ = state.apply(opening[-1])
        for move in card_moves(state):
            if len(move.cards) == 1 and move.cards[0] in state.cells:
                after, _ = state.apply(move)
                new = after.cells[state.cells.index(move.cards[0])]
                if any(other.cards == (new,) for other in card_moves(after)):
                    return deal, opening, move
    raise AssertionError(f"no such deal in {mode.key}")


@pytest.mark.parametrize("key", MODES)
def test_repeated_clicks_play_one_card(start, key):
    deal, opening, move = replaced_by_a_card_that_plays_alone(MODES[key])
    game = start(f"{key}/{deal}")
    if opening:
        tour.skip_ahead(game, opening)
    game.app.change(speed="swift")
    game.settle()
    spot = game.spot(str(move))
    for gap in (0.2, 0.27, 0.47):
        game.tap(spot)
        game.wait(gap)
    assert game.session.moves == [*opening, move]
    game.tap(spot)
    game.frame()
    assert len(game.session.moves) == len(opening) + 2


def test_another_card_plays_at_once(start):
    game = start("carpet/classic/12345")
    game.settle()
    game.tap("2H")
    game.wait(0.1)
    game.tap("2S")
    game.frame()
    assert game.moves == "2H 2S"


def a_waste_of_three_that_all_fit(mode):
    for deal in range(1, 999):
        state = mode.deal(deal)
        for draws in range(3, len(state.stock)):
            cards, tops = state.stock[draws - 3 : draws][::-1], set(state.foundations)
            for card in cards:
                tops |= {card} if Card(card.rank - 1, card.suit) in tops else set()
            if tops.issuperset(cards):
                return deal, draws, [Move(card) for card in cards]
    raise AssertionError(f"no such deal in {mode.key}")


@pytest.mark.parametrize(("gap", "clicks"), [(0.33, 4), (0.45, 4), (0.6, 3)])
def test_steady_clicks_on_the_waste_go_on_playing(start, gap, clicks):
    deal, draws, plays = a_waste_of_three_that_all_fit(MODES["carpet/doormat"])
    game = start(f"carpet/doormat/{deal}")
    tour.skip_ahead(game, [DRAW] * draws)
    for _ in range(clicks):
        game.tap(game.table.layout.waste.center)
        game.wait(gap)
    assert game.session.moves[draws:] == plays


@pytest.mark.parametrize("held", [False, True], ids=["picked", "dragged"])
def test_only_the_right_and_middle_buttons_drop_a_card(start, held):
    game = start("four-by-ten/blockade/2")
    game.settle()
    card = next(move.cards[0] for move in game.session.state.legal_moves() if move.cards[1:])
    if held:
        game.press(str(card))
        game.point((400, 300))
    else:
        game.click(str(card))
    notches = (pygame.BUTTON_WHEELUP, pygame.BUTTON_WHEELDOWN)
    for button in (*notches, pygame.BUTTON_X2, pygame.BUTTON_RIGHT):
        game.wheel(down=1)
        assert card in (game.table.marks.selected, game.table.marks.pressed)
        game.send(pygame.MOUSEBUTTONDOWN, pos=(400, 300), button=button)
    game.frame()
    assert game.table.marks.selected is game.table.marks.pressed is None
