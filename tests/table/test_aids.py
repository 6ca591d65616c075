"""What the tables show to help a player plan."""

from itertools import chain, combinations

import pytest
from pygame import Rect

from game.progress.journey import Visit
from game.progress.stalls import STALLS
from game.rules import DRAW, MODES, Card, Move, Refilled
from game.rules.planning import buried_and_wanted, free_room, marked_cards, rule_move
from game.session.session import Session
from game.solver import finish, odds, solve
from game.table.games.carpet.panel import CoachPanel
from game.table.games.carpet.spread import WasteSpread
from game.table.games.carpet.stuck import StuckMarks
from game.table.games.four_by_ten.blockade import MovePreview, WalledIn
from game.table.games.registry import spec_for
from game.table.layout import fan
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


def test_the_marks_are_on_the_fewer_cards():
    icons = set()
    for state in chain(*(random_game(MODES["carpet/classic"], seed) for seed in range(1, 6))):
        marks, cards = marked_cards(state), set(filter(None, state.cells))
        assert len(marks) <= len(cards) / 2
        assert all((icon == "lock") == (card in stuck(state)) for card, icon in marks.items())
        assert set(marks) in (stuck(state), cards - stuck(state))
        icons |= set(marks.values())
    assert icons == {"lock", "unlock"}


def test_the_marks_follow_moves_and_undos(start):
    game = start(CARPET)
    game.click("coach")
    seen = set()
    for target in ("2H", "stock", "3H", "undo", "undo", "undo"):
        game.click(target)
        assert part(game, StuckMarks).marked == marked_cards(game.session.state)
        seen.add(frozenset(part(game, StuckMarks).marked))
    assert len(seen) > 1


def readouts(game):
    return {name[6:] for name in game.scene.targets() if name.startswith("about/")}


def test_carpet_starts_bare_and_remembers_an_open_panel_that_is_no_help(start):
    game = start(CARPET)
    game.settle()
    bare = {"score", "count", "arch-C", "arch-D", "arch-H", "arch-S"}
    assert (readouts(game), part(game, StuckMarks).marked) == (bare, {})
    assert "odds" not in game.scene.targets()
    game.key("c")
    game = start("carpet/runner/2")
    game.settle()
    assert readouts(game) == bare | {"unseen", "room", "stuck"}
    assert not game.session.assisted
    assert "chance" not in game.scene.trace_fields()


def test_the_meters_key_opens_the_panel_and_closing_that_stops_the_meter(start):
    game = start(CARPET)
    game.key("o")
    game.settle()
    assert game.scene.trace_fields()["chance"] > 0
    game.click("coach")
    assert "chance" not in game.scene.trace_fields()
    assert game.session.assisted


@pytest.mark.parametrize("way_on", ["undo", "next"])
def test_the_panel_is_offered_once_after_a_loss(start, way_on):
    game = start(CARPET)
    lose(game)
    game.click(way_on)
    game.settle()
    assert "Coach" in game.caption
    game.click("undo" if way_on == "undo" else "stock")
    assert "Coach" not in game.caption
    game = start(CARPET)
    lose(game)
    game.click(way_on)
    game.settle()
    assert "Coach" not in game.caption


def test_the_panel_is_not_offered_after_a_deal_that_nobody_could_win(start):
    mode = MODES["carpet/doormat"]
    game = start(mode.code(next(n for n in range(1, 99) if not solve(mode.deal(n)).solution)))
    game.settle()
    lose(game)
    assert game.app.settings.coach_offer == ""


def test_the_review_shows_the_panel_for_the_move_in_view(start):
    game = start(CARPET)
    lose(game)
    game.click("review", "earlier")
    free = free_room(game.session.steps[game.scene.step].state)
    assert game.scene.buttons["about/room"].label == f"Free room, {free}"


@pytest.mark.parametrize("where", [CARPET, BLOCKADE, "four-by-ten/classic/2", "eclipse"])
def test_every_target_has_a_label_and_every_readout_says_what_it_means(start, where):
    game = start(where if "/" in where else "")
    game.app.change(coach_panel=True)
    game.app.routes.play(Visit(STALLS[where])) if where in STALLS else None
    tour.skip_ahead(game, solve(game.session.state).solution[:6])
    scene = game.scene
    assert scene.targets().keys() <= {widget.name for widget in scene.described()}
    told = {}
    for _ in scene.targets():
        game.key("tab")
        told[scene.focused] = scene.tooltip.text
    assert told.keys() == scene.targets().keys()
    assert len(readouts(game)) >= 5
    for name in readouts(game):
        game.point(f"about/{name}")
        game.frame()
        assert scene.tooltip.text == told[f"about/{name}"] != ""


def test_the_focus_lifts_a_card_as_the_pointer_does(start):
    game = start(CARPET)
    game.settle()
    game.key("tab", "shift+tab")
    game.wait(0.2)
    assert str(game.table.marks.hovered) == game.scene.focused


@pytest.mark.parametrize("box", [Rect(0, 0, 180, 380), Rect(0, 0, 286, 400), Rect(9, 9, 400, 170)])
def test_any_waste_spreads_inside_its_tray_with_every_corner_in_view(box):
    for count in range(1, 37):
        first, rows = fan(box, count, 182)
        cards = [first.move(rows.offset(at)) for at in range(count)]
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


def test_the_win_meter_follows_the_odds_and_marks_the_game_for_good(start):
    game = start(CARPET)
    game.click("stock")
    game.click("coach")
    assert (part(game, CoachPanel).chance, game.session.assisted) == (None, False)
    game.click("odds")
    assert game.store.saves.unfinished().assisted
    game.click("stock")
    game.wait(1)
    assert part(game, CoachPanel).chance == finish(odds(game.session.state)).chance
    game.click("odds")
    assert start("carpet/classic").session.assisted


@pytest.mark.parametrize(("stall", "shown"), [("wool-basket", False), ("cobalt-glaze", True)])
def test_a_tutorial_stall_keeps_the_aids_out_of_sight(start, stall, shown):
    game = start()
    game.app.change(coach_panel=True)
    game.app.routes.play(Visit(STALLS[stall]))
    game.settle()
    assert bool(part(game, StuckMarks).marked) == ("odds" in game.scene.targets()) == shown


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
        game.key("tab", "shift+tab")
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
