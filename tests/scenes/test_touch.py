"""Taps, long presses, drags and swipes, and the contacts that must do nothing."""

import pygame
import pytest
from pygame import FINGERDOWN, FINGERMOTION, FINGERUP

from game.engine.input import Device
from game.progress.stalls import STALLS
from game.rules import MODES, parse_card
from game.table.games.four_by_ten.blockade import MovePreview
from game.table.games.haggle.board.hand import hand_of
from tests import tour
from tests.scenes.test_haggle_board import position, previews
from tests.storage.games import begun

LONG, NOWHERE = 0.7, (2, 300)
FIRST_STALL = f"stall/{next(iter(STALLS))}"


@pytest.fixture
def carpet(start):
    game = start("carpet/classic/617", size=(1280, 800))
    game.settle()
    return game


@pytest.fixture
def haggle(start):
    """On the table that `test_haggle_board` draws."""
    game = start("four-by-ten/traders/1", size=(1280, 800))
    tour.set_up(game, position())
    return game


@pytest.fixture
def journey(start):
    game = start(size=(1280, 800))
    game.click("journey")
    game.settle()
    return game


def playable(game):
    return [str(move) for move in game.session.state.legal_moves() if move.cards]


def with_two_to_play(game):
    deal = next(n for n in range(1, 99) if len(MODES["carpet/classic"].deal(n).legal_moves()) > 2)
    tour.deal(game, "carpet/classic", deal)
    game.settle()
    return playable(game)[:2]


def line(start, across, down=0, steps=6):
    x, y = start
    return [(x + across * step / steps, y + down * step / steps) for step in range(steps + 1)]


# The table


def test_a_tap_acts_once_and_leaves_nothing_pointed_at(carpet):
    card, _ = with_two_to_play(carpet)
    carpet.touch(card)
    carpet.settle()
    carpet.touch("stock")
    carpet.touch("undo")
    carpet.wait(1)
    assert carpet.moves == card
    assert carpet.app.ui.device is Device.TOUCH
    assert (carpet.table.marks.hovered, carpet.scene.pointed) == (None, None)
    carpet.wait(5)
    assert carpet.frames_drawn(3) <= 3  # the clock's seconds


def test_a_long_press_on_a_card_or_the_stock_makes_no_move(carpet):
    card, _ = with_two_to_play(carpet)
    carpet.touch("stock", hold=LONG)
    carpet.touch(card, hold=LONG, lift=False)
    assert str(carpet.table.marks.hovered) == card
    carpet.finger(FINGERUP, card)
    carpet.wait(0.2)
    assert (carpet.moves, carpet.table.marks.hovered) == ("", None)


def test_a_tapped_readout_explains_itself_for_a_while(carpet):
    carpet.touch("about/score")
    carpet.wait(1)
    assert carpet.scene.tooltip.text == carpet.scene.buttons["about/score"].about != ""
    carpet.wait(5)
    assert carpet.scene.tooltip.text == ""


def test_a_card_is_dragged_to_its_arch_and_a_slide_over_the_stock_draws_nothing(carpet):
    card, _ = with_two_to_play(carpet)
    carpet.touch(*line(carpet.spot("stock"), 0, 120))
    carpet.touch(card, (640, 300), "about/arch-C")
    assert carpet.moves == card


def test_a_hurried_tap_that_slips_still_counts(carpet):
    carpet.touch(*line(carpet.spot("stock"), 20, steps=2))
    assert carpet.moves == "draw"


def test_a_double_tap_is_absorbed_though_it_lands_a_little_way_off(carpet):
    card, _ = with_two_to_play(carpet)
    x, y = carpet.spot(card)
    carpet.touch((x, y), hold=0)
    carpet.wait(0.42)
    carpet.touch((x + 15, y + 15), hold=0)
    assert (carpet.moves, carpet.caption) == (card, carpet.scene.standing_caption)  # no refusal


@pytest.mark.parametrize("overlap", [False, True])
def test_quick_taps_on_different_cards_all_count(carpet, overlap):
    first, second = with_two_to_play(carpet)
    events = [(FINGERUP, carpet.spot(first), 0), (FINGERDOWN, carpet.spot(second), 1)]
    carpet.touch(first, hold=0.07, lift=False)
    for event in (*(reversed(events) if overlap else events), (FINGERUP, carpet.spot(second), 1)):
        carpet.finger(*event)
        carpet.frame()
    assert carpet.moves == f"{first} {second}"


def test_two_fingers_at_once_make_no_move(carpet):
    first, second = with_two_to_play(carpet)
    for kind in FINGERDOWN, FINGERUP:
        carpet.finger(kind, first)
        carpet.finger(kind, second, 1)
        carpet.wait(0.1)
    assert carpet.moves == ""


def test_a_second_finger_makes_no_move_while_the_first_shows_something(carpet):
    carpet.touch("about/score", hold=LONG, lift=False)
    carpet.touch("stock", finger=1)
    assert (carpet.moves, carpet.scene.pointed) == ("", "about/score")


def test_a_thumb_that_holds_the_tablet_stops_no_play_and_the_rest_of_its_hand_makes_none(carpet):
    card, _ = with_two_to_play(carpet)
    carpet.touch((2, carpet.spot("stock")[1]), hold=LONG, lift=False)
    carpet.touch("stock", finger=1)
    carpet.touch(card, finger=2)
    assert carpet.moves == card


def test_a_finger_that_was_down_when_the_window_lost_the_focus_is_forgotten(carpet):
    carpet.touch("stock", lift=False)
    carpet.send(pygame.WINDOWFOCUSLOST)
    carpet.wait(0.2)
    carpet.touch("stock", finger=1)
    carpet.finger(FINGERUP, "stock")
    carpet.frame()
    assert carpet.moves == "draw"


def test_a_trackpads_fingers_touch_nothing(carpet, monkeypatch):
    monkeypatch.setattr("game.engine.desktop.sdl.is_trackpad", lambda _: True)
    carpet.touch("stock")
    assert (carpet.moves, carpet.app.ui.device) == ("", Device.MOUSE)


def test_a_long_press_previews_a_blockade_move_and_keeps_the_picked_card(start):
    game = start("four-by-ten/blockade/2", size=(1280, 800))
    game.settle()
    move = next(move for move in game.session.state.legal_moves() if len(move.cards) == 2)
    (first, second), preview = map(str, move.cards), game.table.part(MovePreview)
    game.touch(first)
    game.touch(first, second, hold=LONG, lift=False)
    assert preview.path and preview.landings
    game.finger(FINGERUP, second)
    game.wait(0.1)
    assert (game.moves, preview.path, game.table.marks.picked) == ("", (), move.cards[:1])


# Haggle, which has no undo


def test_a_pair_takes_two_taps_and_a_long_press_between_shows_its_ghosts(haggle):
    haggle.touch("AH")
    assert parse_card("9C") in previews(haggle).scores
    haggle.touch("9C", hold=LONG, lift=False)
    assert str(previews(haggle).ghosts.removal) in ("AH+9C", "9C+AH")
    haggle.finger(FINGERUP, "9C")
    haggle.wait(0.1)
    assert (haggle.moves, previews(haggle).ghosts.removal) == ("", None)
    haggle.touch("9C")
    assert haggle.moves in ("AH+9C", "9C+AH")


@pytest.mark.parametrize("slip", [0, 20])
def test_a_lone_ten_is_shown_by_a_first_tap_and_played_by_a_second(haggle, slip):
    haggle.touch(*line(haggle.spot("TH"), slip, steps=2))
    haggle.wait(0.6)
    assert (haggle.moves, str(previews(haggle).ghosts.removal)) == ("", "TH")
    assert haggle.caption.endswith("Tap again to confirm.")
    haggle.touch("TC")
    haggle.touch(NOWHERE)
    assert (haggle.moves, previews(haggle).ghosts.removal) == ("", None)
    assert "Tap again" not in haggle.caption
    haggle.touch("TH")
    haggle.touch("TH")
    assert haggle.moves == "TH"


def test_a_swap_is_shown_first_and_a_tap_on_the_bare_table_puts_it_down(haggle):
    for name in "swap", "KC", "4D":
        haggle.touch(name)
    assert haggle.moves == "" and hand_of(haggle.table).tool
    haggle.touch((1278, 400))
    assert (hand_of(haggle.table).tool, haggle.table.marks.picked) == (None, ())
    for name in "swap", "KC", "4D", "4D":
        haggle.touch(name)
    assert haggle.moves.startswith("swap:")


def test_a_ware_is_read_before_it_is_bought_and_a_sale_still_asks(start):
    game = start(size=(1280, 800))
    next(name for name in tour.trader_scenes(game) if name == "trader's shop")
    game.wait(3)
    before, ware = game.moves, next(name for name in game.scene.buttons if name.startswith("buy:"))
    game.touch(ware)
    assert (game.moves, game.caption) == (before, "Tap again to buy.")
    assert game.scene.tooltip.text == game.scene.buttons[ware].about
    game.touch(ware)
    game.wait(2)
    game.touch("sell:falcon")
    game.wait(1)
    assert game.scene.tooltip.text == game.scene.buttons["sell:falcon"].asks
    game.touch("sell:falcon")
    assert game.moves == f"{before} {ware} sell:falcon"


# The map and pages


@pytest.mark.parametrize("on_the_placard", [False, True])
def test_a_first_tap_raises_a_stalls_placard_and_a_second_plays(journey, on_the_placard):
    journey.touch(FIRST_STALL)
    journey.wait(0.3)
    assert (journey.scene.cursor.place.name, journey.caption) == (FIRST_STALL, "Tap again to play.")
    journey.touch(journey.scene.preview.center if on_the_placard else FIRST_STALL)
    assert journey.scene.name == "play"
    assert journey.session.occasion == FIRST_STALL


def test_a_shut_stall_has_its_placard_too_until_a_tap_elsewhere(journey):
    scene = journey.scene
    shut = next(n for n in scene.touchable() if n.startswith("stall") and n not in scene.targets())
    journey.touch(scene.touchable()[shut].center)
    journey.frame()
    assert (scene.cursor.place.name, journey.caption) == (shut, "")
    journey.touch((1270, 150))
    journey.frame()
    assert scene.cursor.place is None


@pytest.mark.parametrize("calm", [False, True])
def test_the_map_follows_a_finger_and_coasts_and_a_drag_opens_nothing(journey, calm):
    journey.app.change(reduced_motion=calm)
    scene, path = journey.scene, line(journey.spot(FIRST_STALL), -240)
    before = scene.camera.heading
    journey.touch(*path, lift=False)
    pulled = scene.camera.heading
    assert pulled - before == pytest.approx(240 / scene.camera.scale, abs=1)
    journey.finger(FINGERUP, path[-1])
    journey.settle()
    assert (scene.camera.heading > pulled) != calm
    assert (journey.scene, scene.cursor.place) == (scene, None)


def test_a_swipe_turns_a_lists_page_and_picks_up_no_game(start):
    game = start("carpet/classic/617", paint=True)
    for deal in range(1, 24):
        game.store.saves.save(begun(count=2, deal=deal))
    game.click("menu", "earlier")
    for across, down, page in (-150, 0, 2), (0, -150, 3), (-150, 0, 3), (-35, 0, 3), (150, 0, 2):
        game.stop_painting().touch(*line(game.spot("earlier-2"), across, down))
        game.wait(0.4)
        assert f"Page {page} of 3" in game.words()
    at_rest = pygame.image.tobytes(game.screenshot(), "RGB")
    game.touch(*line(game.spot("earlier-2"), 40), lift=False)
    assert pygame.image.tobytes(game.screenshot(), "RGB") != at_rest
    game.finger(FINGERUP, game.spot("earlier-2"))
    game.wait(0.5)
    assert pygame.image.tobytes(game.screenshot(), "RGB") == at_rest


def test_the_puzzles_themes_take_two_pages_under_a_finger(start):
    game = start()
    game.app.routes.statistics(MODES["carpet/classic"])
    game.click("puzzles")
    lessons = {name for name in game.scene.targets() if name.startswith("lesson/")}
    game.click("close")
    game.touch("puzzles")
    game.settle()
    first = lessons & game.scene.targets().keys()
    game.touch(*line((600, 300), -150))
    assert first and lessons & game.scene.targets().keys() == lessons - first != set()


def test_a_finger_scrubs_a_reviews_graph(start):
    game = start("carpet/classic/12345")
    game.lose()
    game.result()
    game.click("review")
    game.until(lambda: game.scene.review)
    box, steps = game.scene._graph.box, []
    game.touch(box.move(4, 0).midleft, lift=False)
    for x in box.left + 60, box.centerx, box.right - 4:
        game.finger(FINGERMOTION, (x, box.centery))
        game.frame()
        steps.append(game.scene.step)
    assert steps == sorted(set(steps))


def test_a_deal_number_is_entered_by_finger(carpet):
    for name in "menu", "choose-deal", "4", "4", "erase", "0", "0", "8", "deal":
        carpet.touch(name)
        carpet.wait(0.2)
    assert carpet.session.deal == 4008
