from itertools import combinations

import pygame
import pytest

from game.progress import journey
from game.progress.stalls import STALLS, STREETS
from game.scenes.journey.places import GATES, PLACES, STALL_PLACES
from game.scenes.title.festival import light_step
from game.ui.widgets import Label

IDS = list(STALLS)


def win(game, *ids, coached=False):
    """Store wins, as if from another sitting."""
    for stall in map(STALLS.get, ids):
        session = stall.start()
        session.coached = coached
        for move in stall.proof:
            session.play(move)
        game.store.saves.save(session)


def win_first_stall(game):
    """At the table, so that the map is handed its outcome."""
    game.click("journey", f"stall/{IDS[0]}")
    game.play(*STALLS[IDS[0]].proof)
    game.result()


def open_map(game):
    game.app.routes.journey()
    game.settle()
    return game.scene


def stalls_in_view(game):
    return [name[6:] for name in game.scene.targets() if name.startswith("stall/")]


def card_words(game):
    return [widget.text for widget in game.scene.card() if isinstance(widget, Label)]


def middle(game, place):
    return game.scene.camera.box(place.at, place.area).center


def test_a_stall_is_started_won_and_found_lit_after_a_relaunch(start):
    game, stall = start(), STALLS[IDS[0]]
    game.click("journey")
    assert (stalls_in_view(game), game.scene.trace_fields()) == (IDS[:3], {"stars": {}})
    game.click(f"stall/{stall.id}")
    assert (game.scene.name, game.scene.trace_fields()["moves"]) == ("play", [])
    game.play(*stall.proof)
    game = start()
    game.click("journey")
    assert game.scene.trace_fields() == {"stars": {stall.id: 3}}
    assert stalls_in_view(game) == IDS[:4]


def test_a_stall_that_was_left_resumes_and_retry_starts_it_afresh(start):
    game, stall = start(), STALLS[IDS[1]]
    game.click("journey", f"stall/{stall.id}")
    game.play(stall.proof[0])
    game.click("menu", "journey")
    game.point(f"stall/{stall.id}")
    game.wait(0.1)
    assert "Your game is waiting." in card_words(game)
    game.click(f"stall/{stall.id}")
    assert game.session.moves == [stall.proof[0]]
    game.click("menu", "restart")
    assert (game.session.summary()["stall"], game.session.moves) == (stall.id, [])
    assert game.session.state == stall.start().state


def test_the_map_opens_past_a_stall_that_was_left_dark(start):
    game = start()
    win(game, *IDS[1:14])
    open_map(game)
    game.key("return")
    assert game.session.summary()["stall"] == IDS[14]


def test_shut_places_say_why_and_start_nothing(start):
    game = start(size=(1280, 720))
    open_map(game)
    game.click(middle(game, STALL_PLACES[IDS[3]]))
    assert (game.scene.name, game.caption) == (
        "journey",
        "Light more of this street to open this stall.",
    )
    game.click("street/2")
    game.settle()
    game.click(middle(game, GATES[1]))
    assert game.caption == f"Win {journey.stars_needed(2)} more stars to open this street."
    assert stalls_in_view(game) == []


def test_wheel_drag_buttons_and_keys_all_scroll_and_stop_at_the_ends(start):
    game = start()
    camera = open_map(game).camera
    home = camera.heading
    ways = (
        lambda: game.wheel(down=2),
        lambda: game.wheel(across=2),
        lambda: game.drag(f"stall/{IDS[2]}", (100, 400)),
        lambda: game.click("right"),
        lambda: game.key("page down"),
        lambda: game.key("4"),
    )
    for way in ways:
        way()
        game.settle()
        assert game.scene.name == "journey"
        assert camera.middle > home + 300
        game.key("home")
        game.settle()
        assert camera.middle == home
    game.wheel(down=1000)
    game.settle()
    assert "right" not in game.scene.targets()
    assert camera.sees(STALL_PLACES[IDS[-1]].x)
    game.click("here")
    game.settle()
    assert "left" not in game.scene.targets()


def test_the_arrows_walk_to_every_open_stall_and_show_its_goals(start):
    game = start()
    win(game, *IDS[:8])
    scene = open_map(game)
    game.key(*["left"] * 20)
    met = []
    for _ in range(25):
        game.key("right")
        game.settle()
        if stall := scene.cursor.place.stall:
            met.append(stall)
            assert stall.id in stalls_in_view(game)
            assert {stall.name, *(goal.text for goal in stall.goals)} <= set(card_words(game))
    assert tuple(met) == journey.open_stalls(game.store.records.earned())
    game.key("up", "return")
    assert game.scene.name == "title"


@pytest.mark.parametrize("skip", [False, True])
def test_stalls_light_and_then_the_gate_opens_once(start, skip):
    game = start()
    win_first_stall(game)
    win(game, *IDS[1:7])
    game.app.routes.journey()
    game.wait(0.3)
    painter = game.scene.painter
    assert (painter.progress.total, game.app.stack.still) == (9, False)  # the last four are to come
    if skip:
        game.tap((400, 150))
        game.frame()
    else:
        game.until(lambda: painter.progress.total == 21)
        assert painter.progress.open_streets == 1
        game.settle()
    assert (painter.progress.total, painter.progress.open_streets) == (21, 2)
    game.settle()
    assert IDS[7] in stalls_in_view(game)
    game.app.routes.journey()
    assert game.scene.painter.progress.total == 21


def test_a_stall_that_is_won_lights_the_street_round_it(start):
    def brightness():
        camera = open_map(game).camera
        camera.jump(place.x)
        game.wait(0.6)
        beside = camera.box(place.at, (-60, -330, 120, 60))
        return sum(pygame.transform.average_color(game.screenshot(), beside)[:3])

    game, place = start(), STALL_PLACES[IDS[7]]
    dark = brightness()
    win(game, IDS[7])
    assert brightness() > 1.3 * dark


def test_a_new_prize_shows_on_the_map_until_it_is_looked_at(start):
    game = start()
    win_first_stall(game)
    open_map(game)
    assert "New: Caravan" in game.words()
    game.click("collection")
    assert game.scene.default == "rugs/caravan"
    game.click("close")
    assert "Next in 4 stars" in game.words()


def test_the_map_comes_to_rest(start):
    game = start()
    open_map(game)
    game.wait(4)
    assert game.frames_drawn(1) == 0


def test_no_two_places_share_a_click():
    boxes = {place.name: pygame.Rect(place.area).move(place.at) for place in PLACES}
    assert [(a, b) for a, b in combinations(boxes, 2) if boxes[a].colliderect(boxes[b])] == []


@pytest.mark.parametrize("size", [(800, 600), (640, 1140), (1260, 540)], ids=str)
def test_every_card_is_whole_on_screen_and_clear_of_its_place(start, size):
    game = start(size=size)
    scene, ui = open_map(game), game.app.ui
    for place in PLACES:
        scene.camera.jump(place.x)
        scene.cursor.place = place
        with ui.zoomed(scene.camera.scale):
            ground, *parts = scene.card()
            assert pygame.Rect((0, 0), size).contains(ground.rect), place.name
            assert not ground.rect.collidepoint(middle(game, place)), place.name
            for label in (part for part in parts if isinstance(part, Label)):
                assert ui.text.fits(*label.fitted(ui), label.rect), label.text


def test_the_title_gains_lights_from_the_first_stall_to_the_last():
    steps = [light_step(dict.fromkeys(IDS[:lit], 1)) for lit in range(len(IDS) + 1)]
    assert (steps[:2], steps[-2:], sorted(steps)) == ([0, 1], [7, 8], steps)


def test_the_titles_skyline_is_brighter_after_a_street(start):
    def brightness():
        game.app.routes.title()
        for _ in range(2):
            game.wait(0.7)
            picture = game.screenshot()
        return sum(pygame.transform.average_color(picture, (0, 300, 130, 300))[:3])

    game = start()
    plain = brightness()
    win(game, *(stall.id for stall in STREETS[0].stalls))
    assert brightness() > plain + 8


def test_after_a_game_at_a_shut_stall_the_map_rests_on_an_open_one(start):
    game = start()
    game.app.routes.resume(STALLS[IDS[-2]].start())
    open_map(game)
    game.key("right", "return")
    assert game.session.summary()["stall"] == IDS[0]
