"""The input rules, and the faults that players report of other solitaires."""

from random import Random

import pygame
import pytest

from game.rules import DECK, parse_card
from game.solver import solve

# The top row is QC TS QD 7H 6C; 2S and 2H can be played; the stock starts 5D 5H 2C TH.
CARPET = "carpet/classic/12345"
# The top row is JD 2D 9H JC 5D 7H 7C 5H KD KC.
TENS = "four-by-ten/classic/1"
BLOCKADE = "four-by-ten/blockade/1"


@pytest.fixture
def at(start):
    def seat(code, **options):
        game = start(code, **options)
        game.settle()
        return game

    return seat


def assert_cards_rest_in_place(game):
    game.settle()
    rest = game.table.layout.poses(game.session.state)
    shown = {card: game.table.tracks[card].shown for card in DECK}
    assert {card: pose for card, pose in shown.items() if pose.alpha} == rest


def test_one_click_plays_a_card_and_the_stock_draws(at):
    game = at(CARPET)
    game.click("2H", "stock")
    assert game.moves == "2H draw"
    assert_cards_rest_in_place(game)


def test_five_fast_clicks_on_the_stock_draw_five(at):
    game = at(CARPET)
    for _ in range(5):
        game.tap("stock")
    game.frame()
    assert game.moves == "draw draw draw draw draw"


def test_a_double_click_plays_one_card_though_its_replacement_is_playable(at):
    game = at(CARPET)
    game.app.change(speed="swift")
    game.play("draw draw draw")
    spot = game.spot("2H")
    game.tap(spot)
    game.wait(0.2)
    assert game.table.is_seen(parse_card("2C"), spot)
    game.tap(spot)
    game.wait(0.3)
    assert game.moves == "draw draw draw 2H"
    game.click(spot)
    assert game.moves == "draw draw draw 2H 2C"


def test_a_double_click_on_a_button_counts_twice_but_does_not_reach_the_next_scene(at):
    game = at(CARPET)
    game.play("draw draw")
    game.tap("undo")
    game.tap("undo")
    game.frame()
    assert game.moves == ""
    game.click("menu", "select", "back")
    spot = game.scene.targets()["play"].move(0, -8).center
    game.tap(spot)
    game.frame()
    assert game.scene.button_at(spot)
    game.tap(spot)
    game.frame()
    assert game.scene.name == "select"


def test_a_click_on_a_card_that_has_yet_to_arrive_hurries_the_deal(start):
    game = start(CARPET)
    game.wait(0.3)
    game.tap("2H")
    game.wait(0.2)
    assert game.moves == ""
    assert game.app.stack.still


def test_a_card_under_one_that_has_yet_to_leave_is_not_played(at):
    game = at(CARPET)
    game.play("draw " * 6)
    waste = game.table.layout.waste
    game.tap("2H")
    # The king of spades waits a beat before it leaves, on top of a corner of the king of hearts.
    game.tap((waste.left + 4, waste.centery))
    game.frame()
    assert game.moves.endswith("draw 2H")
    assert "needs" not in game.caption


def test_enter_on_a_card_that_has_yet_to_arrive_hurries_the_deal(start):
    game = start(CARPET)
    game.scene.focus.spot = game.spot("2H")
    game.key("return")
    game.wait(0.3)
    assert (game.moves, game.app.stack.still) == ("", True)


def test_a_held_key_deals_once(at):
    game = at(CARPET)
    deals = set()
    for _ in range(3):
        game.send(pygame.KEYDOWN, key=pygame.K_n, mod=0)
        game.frame()
        deals.add(game.session.deal)
    assert len(deals) == 1


@pytest.mark.parametrize(("code", "name"), [(CARPET, "2H"), (TENS, "TS")])
def test_a_card_that_is_dragged_away_and_put_back_is_not_played(at, code, name):
    game = at(code)
    home = game.spot(name)
    game.press(home)
    game.point((400, 60))
    game.release(home)
    game.frame()
    assert game.moves == ""
    assert_cards_rest_in_place(game)


def test_a_click_on_a_foundation_or_a_buried_card_gets_its_reason(at):
    game = at(CARPET)
    game.play("draw " * 4)
    layout = game.table.layout
    game.click(layout.foundations[0].center)
    assert game.caption == "The ace of clubs is already on its foundation."
    game.click((layout.waste.left - 5, layout.waste.centery))
    assert game.caption == "The 2 of clubs is buried in the waste."


def test_input_is_not_locked_during_a_flight(at):
    game = at(CARPET)
    game.tap("2H")
    game.tap("2S")
    game.frame()
    assert game.moves == "2H 2S"


def test_pressing_or_dragging_a_card_in_flight_loses_none(at):
    game = at(CARPET)
    game.tap("2H")
    game.wait(0.1)
    flying = game.table.tracks[parse_card("2H")].value.rect.center
    game.drag(flying, (5, 5))
    assert game.moves == "2H"
    assert_cards_rest_in_place(game)


def test_undo_and_redo_twenty_times_during_a_flight(at):
    game = at(CARPET)
    game.play("draw")
    game.tap("2H")
    for _ in range(20):
        game.key("ctrl+z", "ctrl+y")
    assert game.moves == "draw 2H"
    assert_cards_rest_in_place(game)


def test_draw_three_undo_three_draw_three_gives_the_same_cards(at):
    game = at(CARPET)
    game.play("draw draw draw")
    game.click("undo", "undo", "undo")
    assert game.session.state.waste == ()
    game.play("draw draw draw")
    assert list(map(str, game.session.state.waste)) == ["2C", "5H", "5D"]


def test_a_new_move_ends_the_redo_line(at):
    game = at(CARPET)
    game.click("2H", "undo", "2S", "redo")
    assert (game.moves, game.caption) == ("2S", "There is nothing to redo.")


def test_a_card_dropped_half_over_any_foundation_counts(at):
    game = at(CARPET)
    game.drag("2H", game.table.layout.foundations[0].bottomleft)
    assert game.moves == "2H"


def test_a_card_dropped_elsewhere_springs_home(at):
    game = at(CARPET)
    game.drag("2H", "3H")
    assert (game.moves, game.caption) == ("", "Cards move only to the arches.")
    assert_cards_rest_in_place(game)


INTERRUPTIONS = {
    "undo": lambda game: game.key("ctrl+z"),
    "focus loss": lambda game: game.send(pygame.WINDOWFOCUSLOST),
    "resize": lambda game: game.resize((810, 600)),
    "scene change": lambda game: game.key("f1", "escape"),
    "escape": lambda game: game.key("escape"),
}


@pytest.mark.parametrize("interrupt", INTERRUPTIONS.values(), ids=INTERRUPTIONS)
def test_a_drag_is_cancelled_by(at, interrupt):
    game = at(CARPET)
    game.play("draw")
    goal = game.table.layout.foundations[2].center
    game.press("2H")
    game.point(goal)
    game.frame()
    interrupt(game)
    game.release(goal)
    game.frame()
    assert "2H" not in game.moves
    assert_cards_rest_in_place(game)


def test_a_refusal_shakes_the_card_and_gives_the_rules_reason(at):
    game = at(CARPET)
    card = parse_card("7H")
    game.tap("7H")
    game.frame()
    game.frame()
    rest = game.table.rest[card]
    assert game.table.marks.offset(card, rest).x != rest.x
    assert game.caption == "The hearts foundation needs the 2 of hearts."


def test_a_click_shows_in_the_very_next_frame(at):
    game = at(CARPET, fps=60, paint=True)
    game.wait(2.5)
    stock = game.table.layout.stock.inflate(0, 40)
    before = pygame.image.tobytes(game.screenshot().subsurface(stock), "RGB")
    game.press("stock")
    game.frame()
    assert game.app.drew
    assert pygame.image.tobytes(game.screenshot().subsurface(stock), "RGB") != before


def test_nothing_is_played_for_the_player_until_stock_and_waste_are_empty(at):
    game = at(CARPET)
    for move in solve(game.session.state).solution:
        if game.session.status != "playing":
            break
        made = game.session.cursor
        game.play(move)
        after = game.session.steps[made + 1].state
        assert (game.session.cursor > made + 1) == (not after.stock and not after.waste)
    assert game.session.status == "won"
    game.until(lambda: game.table.still)
    assert {game.table.tracks[card].shown.rect.top for card in DECK} == {
        game.table.layout.foundations[0].top
    }


def test_no_moves_is_said_only_when_true(at):
    game = at(CARPET)
    game.lose()
    game.result()
    game.click("undo")
    assert len(game.session.state.legal_moves()) == 1
    game.wait(5)
    assert (game.scene.name, game.session.status) == ("play", "playing")


def test_a_pair_goes_by_two_clicks_or_a_drag_and_a_ten_by_one_click(at):
    game = at(TENS)
    game.click("5D", "5H", "TS")
    game.drag("9H", game.scene.targets()["AD"].topright)
    assert game.moves == "5H+5D TS 9H+AD"
    assert_cards_rest_in_place(game)


def test_a_dropped_card_goes_on_from_where_it_was_dropped(at):
    game = at(BLOCKADE)
    goal = game.spot("3S")
    game.press("7D")
    game.point(goal)
    game.release(goal)
    game.wait(0.1)
    assert game.moves == "7D+3S"
    assert game.table.tracks[parse_card("7D")].shown.rect.collidepoint(goal)


def test_selection_lets_go_on_a_second_click_and_moves_to_a_card_that_is_no_partner(at):
    game = at(TENS)
    for name, selected in (("5D", "5D"), ("5D", "None"), ("5D", "5D"), ("9H", "9H")):
        game.click(name)
        assert str(game.table.marks.selected) == selected
    assert game.moves == ""


def test_a_face_card_is_refused(at):
    game = at(TENS)
    game.click("JD")
    assert game.caption == "Jacks, queens and kings are never removed."


def test_a_blocked_pair_is_refused_and_the_walls_are_marked(at):
    game = at(BLOCKADE)
    walls = []
    game.table.marks.refuse = lambda cards, in_the_way: walls.extend(in_the_way)
    game.click("2S", "8H")
    assert game.moves == ""
    assert game.caption == "No clear path with at most two bends joins them."
    assert walls


@pytest.mark.parametrize("code", [CARPET, TENS, "four-by-ten/rush/1"])
def test_the_same_stamped_input_gives_the_same_game_at_any_frame_rate(start, code):
    games = set()
    for fps in (30, 60, 144):
        game, rng, tick = start(code, fps=fps), Random(5), 0
        layout, state = game.table.layout, game.session.state
        for move in solve(state).solution[:21]:
            places = layout.places(state)
            spots = [places[card].center for card in move.cards] or [layout.stock.center]
            state = state.apply(move)[0]
            for spot in spots:
                # Some of these come too soon, to meet cards in flight and the double-click rule.
                tick += rng.randint(12, 90) if tick else 200
                for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
                    game.app.loop.post(pygame.Event(kind, pos=spot, button=1), tick)
        game.wait(tick / 120 + 1)
        assert game.session.cursor > 5
        games.add(tuple((step.move, step.ms, step.tally) for step in game.session.steps))
    assert len(games) == 1


def buttons(widgets):
    """A readout's figure is its own affair."""
    return [(w.name, w.rect) if w.role == "readout" else w for w in widgets]


@pytest.mark.parametrize("code", [CARPET, TENS])
def test_the_buttons_keep_up_with_every_move_undo_and_redo(at, code):
    game = at(code)
    play = game.scene
    for move in solve(game.session.state).solution:
        if game.session.status != "playing":
            break
        game.play(move)
        assert buttons(play.widgets) == buttons(play.build())
        for key in ("ctrl+z", "ctrl+y") if game.session.can_undo else ():
            game.key(key)
            assert buttons(play.widgets) == buttons(play.build())
    assert game.session.status == "won"


def test_a_table_can_be_left_from_a_menu_that_opened_as_its_focused_card_went(at):
    game = at(TENS)
    ten = next(move for move in game.session.state.legal_moves() if len(move.cards) == 1)
    game.scene.focus_on(str(ten))
    game.wait(0.2)
    for key in (pygame.K_RETURN, pygame.K_F10):  # in one tick
        game.send(pygame.KEYDOWN, key=key, mod=0)
    game.wait(1)
    game.click("select")
    assert (game.scene.name, game.moves) == ("select", str(ten))
