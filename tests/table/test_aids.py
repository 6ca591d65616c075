"""What the tables show to help a player plan."""

from itertools import combinations

import pytest
from pygame import Rect

from game.progress.journey import Visit
from game.progress.stalls import STALLS
from game.rules import DRAW, MODES, Card, Move, Refilled
from game.rules.planning import buried_and_wanted, free_room, rule_move
from game.session.session import Session
from game.solver import finish, odds
from game.table.games import spec_for
from game.table.games.carpet.spread import WasteSpread, spread_poses
from game.table.games.carpet.stuck import StuckMarks
from game.table.games.carpet.tracker import WinMeter
from game.table.games.four_by_ten.blockade import MovePreview, WalledIn
from tests import tour
from tests.positions import random_game
from tests.solver.test_tips import stuck

CARPET, BLOCKADE = "carpet/classic/12345", "four-by-ten/blockade/2"


def part(game, kind):
    return next(each for each in game.table.parts if isinstance(each, kind))


def lose(game):
    """As `Driver.lose`, with only the last move made on screen."""
    state, moves = game.session.state, []
    while state.legal_moves():
        moves.append(state.legal_moves()[0])
        state, _ = state.apply(moves[-1])
    tour.skip_ahead(game, moves[:-1])
    game.play(moves[-1])
    game.result()


def test_free_room_is_the_places_with_no_stuck_card():
    for state in random_game(MODES["carpet/runner"], 3):
        assert free_room(state) == 16 - len(stuck(state))


def test_padlocks_follow_moves_and_undos(start):
    game = start(CARPET)
    seen = set()
    for target in ("2H", "stock", "3H", "undo", "undo", "undo"):
        game.click(target)
        assert part(game, StuckMarks).stuck == stuck(game.session.state)
        seen.add(part(game, StuckMarks).stuck)
    assert len(seen) > 1


@pytest.mark.parametrize("box", [Rect(0, 0, 180, 380), Rect(0, 0, 286, 400), Rect(9, 9, 400, 170)])
def test_any_waste_spreads_inside_its_tray_with_every_corner_in_view(box):
    for count in range(1, 37):
        cards = [pose.rect for pose in spread_poses(count, box, 182)]
        assert all(box.inflate(2, 2).contains(card) for card in cards)
        for under, over in combinations(cards, 2):
            assert not under.move_to(width=under.width * 0.25).colliderect(over)


def test_the_spread_waste_takes_a_click_and_any_move_closes_it(start):
    game = start(CARPET, paint=True)
    tour.skip_ahead(game, [DRAW] * 3)
    assert "waste" not in game.scene.targets()
    game.click("stock", "waste")
    assert part(game, WasteSpread).is_open
    game.click("stock")  # it is under the tray
    assert not part(game, WasteSpread).is_open
    assert len(game.session.moves) == 4
    game.key("w", "d")
    game.wait(0.1)
    assert not part(game, WasteSpread).is_open
    assert not game.session.assisted


def test_a_lost_carpet_shows_where_the_wanted_cards_lay(start):
    game = start(CARPET)
    lose(game)
    state = game.session.state
    assert part(game, WasteSpread).is_open
    assert buried_and_wanted(state) == {Card(top.rank + 1, top.suit) for top in state.foundations}
    assert part(game, StuckMarks).stuck == set(state.cells)


def test_the_win_meter_follows_the_odds_and_marks_the_game_for_good(start):
    game = start(CARPET)
    game.click("stock")
    assert (part(game, WinMeter).chance, game.session.assisted) == (None, False)
    game.click("odds")
    assert game.store.saves.unfinished().assisted
    game.click("stock")
    game.wait(1)
    assert part(game, WinMeter).chance == finish(odds(game.session.state)).chance
    game.click("odds")
    assert start("carpet/classic").session.assisted


@pytest.mark.parametrize(("stall", "shown"), [("wool-basket", False), ("cobalt-glaze", True)])
def test_a_tutorial_stall_keeps_the_aids_out_of_sight(start, stall, shown):
    game = start()
    game.app.routes.play(Visit(STALLS[stall]))
    game.settle()
    assert bool(part(game, StuckMarks).stuck) == ("odds" in game.scene.targets()) == shown


def test_the_lessons_never_disagree_with_the_rule_that_the_help_teaches():
    mode, said = MODES["carpet/runner"], set()
    for deal in range(1, 6):
        session = Session(mode, deal)
        while session.state.stock:
            move, lesson = rule_move(session.state), spec_for(mode).teaching.tutor(session)
            if lesson.startswith(("Play now", "Better to draw")):
                assert lesson.startswith("Better to draw") == (move == DRAW)
                said.add(move == DRAW)
            session.play(move)
    assert said == {True, False}


@pytest.mark.parametrize("by", ["pointer", "drag", "keyboard"])
def test_a_pair_shows_its_path_and_landings_before_it_is_taken(start, by):
    game = start(BLOCKADE)
    game.settle()
    state = game.session.state
    move = next(move for move in state.legal_moves() if len(move.cards) == 2)
    first, second = map(str, move.cards)
    game.press(first) if by == "drag" else game.click(first)
    if by == "keyboard":
        game.scene.focus.spot = game.spot(second)
    else:
        game.point(second)
    game.wait(0.5)
    removed, *refills = state.apply(move)[1]
    preview = part(game, MovePreview)
    assert (preview.path, preview.landings) == (removed.path, refills)
    assert [type(event) for event in refills] == [Refilled] * 2
    assert game.moves == ""
    game.key("escape")
    game.wait(0.5)
    assert preview.landings == []


def test_a_blocked_pair_shows_what_is_in_the_way(start):
    game = start(BLOCKADE)
    state = game.session.state
    first, second = next(
        pair
        for pair in combinations(state.cells, 2)
        if state.are_partners(*pair) and Move(*pair) not in state.legal_moves()
    )
    game.click(str(first))
    game.point(str(second))
    game.wait(0.3)
    assert part(game, MovePreview).in_the_way
    assert not part(game, MovePreview).landings


def test_blockades_stock_shows_its_faces_as_stone_and_a_loss_marks_what_is_left(start):
    game = start("four-by-ten/blockade/3")
    stock = game.session.state.stock
    assert {card for card in stock if game.table.rest[card].stone} == {
        card for card in stock if card.is_face
    }
    assert part(game, WalledIn).cards == []
    lose(game)
    left = [card for card in game.session.state.cells if card and not card.is_face]
    assert part(game, WalledIn).cards == left != []
