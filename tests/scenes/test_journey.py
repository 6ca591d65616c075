import math
from dataclasses import replace
from itertools import combinations, pairwise

import pygame
import pytest

from game.progress.journey import BROUGHT, Visit
from game.progress.masters import MASTERS
from game.progress.stalls import STALLS, STREETS, StallKind
from game.scenes.base import street_plan as plan
from game.scenes.base.seal import SEAL, about_seal
from game.scenes.journey.places import GATES, PLACES, STALL_PLACES, MapProgress
from game.scenes.title.festival import light_step
from game.table.games.registry import spec_for
from game.table.thumbnail import stall_source
from game.ui.widgets import Label, Picture
from tests import tour

IDS = list(STALLS)
ROAD = [stall.id for street in STREETS for stall in street.road]
WEAVERS, TILERS = STREETS[:2]
MASTER = WEAVERS.road[-1]
TURNING, ALLEY = next(iter(WEAVERS.alleys.items()))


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


def win_at_the_table(game, stall, coached=False):
    """With only the last move made on screen."""
    game.app.routes.play(Visit(stall))
    game.session.coached = coached
    tour.skip_ahead(game, stall.proof[:-1])
    if game.session.status == "playing":
        game.play(stall.proof[-1])
    game.result()


def open_map(game):
    game.app.routes.journey()
    game.settle()
    return game.scene


def stalls_in_view(game):
    return [name[6:] for name in game.scene.targets() if name.startswith("stall/")]


def card_words(game):
    return [widget.text for widget in game.scene.card() if isinstance(widget, Label)]


def welcome(game):
    return [widget.text for widget in game.scene.greeting() if isinstance(widget, Label)]


def point_at(game, stall):
    place = STALL_PLACES[stall.id]
    game.scene.camera.jump(place.x)
    game.point(middle(game, place))
    game.wait(0.3)


def middle(game, place):
    return game.scene.camera.box(place.at, place.area).center


def test_a_stall_is_started_won_and_found_lit_after_a_relaunch(start):
    game, stall = start(), STALLS[IDS[0]]
    game.click("journey")
    assert (stalls_in_view(game), game.scene.trace_fields()) == (ROAD[:2], {"stars": {}})
    game.click(f"stall/{stall.id}")
    assert (game.scene.name, game.scene.trace_fields()["moves"]) == ("play", [])
    game.play(*stall.proof)
    game = start()
    game.click("journey")
    assert game.scene.trace_fields() == {"stars": {stall.id: 3}}
    assert stalls_in_view(game) == ROAD[:3]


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
    win(game, *ROAD[1:12])
    open_map(game)
    game.key("return")
    assert game.session.summary()["stall"] == ROAD[12]


def test_shut_places_say_why_and_start_nothing(start):
    game = start(size=(1280, 720))
    camera = open_map(game).camera
    gate = f"Win “{MASTER.name}” to open this street."
    for place, reason in (
        (STALL_PLACES[ROAD[3]], "Light more of the road to open this stall."),
        (STALL_PLACES[ALLEY[1].id], f"Win “{STALLS[TURNING].name}” to open this alley."),
        (GATES[1], gate),
        (STALL_PLACES[TILERS.road[0].id], gate),
    ):
        camera.jump(place.x)
        game.click(middle(game, place))
        assert (game.scene.name, game.caption, stalls_in_view(game)[2:]) == ("journey", reason, [])


def test_wheel_drag_buttons_and_keys_all_scroll_and_stop_at_the_ends(start):
    game = start()
    camera = open_map(game).camera
    home = camera.heading
    ways = (
        lambda: game.wheel(down=2),
        lambda: game.wheel(across=2),
        lambda: game.drag(f"stall/{IDS[1]}", (100, 400)),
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


def test_left_and_right_keep_to_the_road_and_show_each_stalls_goals(start):
    game = start()
    win(game, *ROAD[:6])
    scene = open_map(game)
    game.key(*["left"] * 12)
    met = []
    for _ in range(12):
        game.key("right")
        game.settle()
        if stall := scene.cursor.place.stall:
            met.append(stall.id)
            assert stall.id in stalls_in_view(game)
            assert {stall.name, *(goal.text for goal in stall.goals)} <= set(card_words(game))
    assert met == ROAD[:8]
    game.key("up", "return")
    assert game.scene.name == "title"


@pytest.mark.parametrize("earned", [dict.fromkeys(ROAD, 1), {BROUGHT: 198}], ids=["road", "kept"])
def test_up_or_down_enters_every_open_alley_and_both_its_ends_lead_back(start, earned):
    """Streets kept from 1.0.0 have open alleys beside stalls of the road that are shut."""
    game = start()
    scene = open_map(game)
    scene.painter.show(MapProgress.of(earned), animate=False)
    cursor = scene.cursor
    game.key("right")
    for street in STREETS:
        for turning, alley in street.alleys.items():
            here, places = STALL_PLACES[turning], [STALL_PLACES[stall.id] for stall in alley]
            while cursor.place.x < here.x:
                game.key("right")
            inward, outward = ("down", "up")[:: 1 if places[0].at[1] > here.at[1] else -1]
            game.key(inward, "left")
            assert cursor.place is here
            game.key(inward, outward)
            assert not cursor.place.in_alley and scene.focused == cursor.place.name
            while cursor.place.x > here.x:
                game.key("left")
            for key, place in zip((inward, *["right"] * len(places)), places, strict=False):
                game.key(key)
                assert cursor.place is place
            game.key("right")
            if cursor.place is not places[-1]:  # or nothing further on is open
                assert not cursor.place.in_alley and cursor.place.x > here.x


@pytest.mark.parametrize("skip", [False, True])
def test_the_last_few_stalls_light_in_turn_and_only_once(start, skip):
    game = start()
    win_first_stall(game)
    win(game, *ROAD[1:7])
    game.app.routes.journey()
    game.wait(0.3)
    painter = game.scene.painter
    assert (painter.progress.total, game.app.stack.still) == (9, False)  # the last four are to come
    if skip:
        game.tap("back")  # which only skips
        game.frame()
        assert game.scene.name == "journey"
    game.settle()
    assert painter.progress.total == 21 and ROAD[7] in stalls_in_view(game)
    game.app.routes.journey()
    assert game.scene.painter.progress.total == 21


@pytest.mark.parametrize("way", ["watched", "skipped", "reduced motion", "after a retry"])
def test_next_stall_goes_through_the_gate_where_the_master_greets(start, way):
    game = start()
    game.app.change(reduced_motion=way == "reduced motion")
    win(game, *ROAD[: ROAD.index(MASTER.id)])
    game.app.routes.play(Visit(MASTER))
    game.settle()
    assert MASTERS[1].challenge in game.caption
    for _ in range(2 if way == "after a retry" else 1):
        win_at_the_table(game, MASTER)
    assert MASTERS[1].praise in game.words()
    game.click("next")
    scene = game.scene
    assert (scene.name, scene.painter.progress.open_streets, welcome(game)) == ("journey", 1, [])
    if way == "skipped":
        game.key("return")
    else:
        game.until(lambda: scene.painter.progress.open_streets == 2)
        assert scene.camera.middle == GATES[1].x
    game.settle()
    assert welcome(game) == [MASTERS[2].name, MASTERS[2].welcome]
    game.key("return")
    assert game.session.occasion == TILERS.road[0].key
    win_at_the_table(game, MASTER)  # the gate is passed only once
    game.click("next")
    assert game.session.occasion == TILERS.road[0].key


def test_a_master_welcomes_until_the_first_win_and_speaks_at_the_gate_and_the_last_stall(start):
    game, master = start(), MASTERS[1]
    open_map(game)
    assert master.welcome in welcome(game)
    win(game, ROAD[0])
    open_map(game)
    assert welcome(game) == []
    point_at(game, MASTER)
    assert master.challenge in card_words(game)
    win(game, MASTER.id)
    open_map(game)
    point_at(game, MASTER)
    assert master.praise in card_words(game)
    game.scene.camera.jump(0)
    game.point(middle(game, GATES[0]))
    game.frame()
    assert master.welcome in card_words(game)


@pytest.mark.parametrize("coached", [False, True])
def test_help_costs_no_star_but_only_a_stall_without_it_has_a_seal(start, coached):
    game, stall = start(), STALLS[ROAD[0]]
    win_at_the_table(game, stall, coached)
    assert "3 NEW STARS!" in game.words()
    seal = game.scene.buttons.get("seal")
    assert (seal and seal.about) == (None if coached else about_seal())
    scene = open_map(game)
    point_at(game, stall)
    on_card = any(isinstance(part, Picture) and part.sprite == SEAL for part in scene.card())
    assert on_card == (about_seal() in card_words(game)) == (not coached)
    as_it_is, scene.painter.seals = pygame.image.tobytes(game.screenshot(), "RGB"), frozenset()
    assert (pygame.image.tobytes(game.screenshot(), "RGB") == as_it_is) == coached


def test_a_twists_placard_has_its_rule_and_its_own_table(start):
    game = start()
    open_map(game)
    twists = [stall for stall in STALLS.values() if stall.kind is StallKind.TWIST]
    one, other = [stall for stall in twists if stall.mode is twists[0].mode][:2]
    for stall in {stall.mode.key: stall for stall in twists}.values():
        point_at(game, stall)
        assert (rule := spec_for(stall.mode).blurb) and rule in card_words(game)
        stall_source(game.scene.context.theme, stall, (56, 40)).paint()
    pictures = (stall_source(game.scene.context.theme, s, (112, 80)).paint() for s in (one, other))
    assert len({pygame.image.tobytes(picture, "RGB") for picture in pictures}) == 2


def test_a_stall_that_is_won_lights_the_street_round_it(start):
    def brightness():
        camera = open_map(game).camera
        camera.jump(place.x)
        game.wait(0.6)
        beside = camera.box(place.at, (-60, -330, 120, 60))
        return sum(pygame.transform.average_color(game.screenshot(), beside)[:3])

    game, place = start(), STALL_PLACES[ROAD[7]]
    dark = brightness()
    win(game, ROAD[7])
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


@pytest.mark.parametrize("street", STREETS, ids=lambda street: street.number)
def test_the_plan_makes_room_when_any_stall_moves_between_road_and_alley(street):
    for index, moved in enumerate(street.stalls[1:-1], 1):
        stalls = list(street.stalls)
        stalls[index] = replace(moved, sign=moved.sign._replace(on_road=not moved.on_road))
        changed = replace(street, stalls=tuple(stalls))
        spots = plan.spots(changed)
        road = [spots[stall.id][0] for stall in changed.road]
        assert min(b - a for a, b in pairwise(road)) > 230, moved.id
        assert all(x < plan.WIDTH - 80 for x, _y in spots.values()), moved.id
        assert min(math.dist(a, b) for a, b in combinations(spots.values(), 2)) > 160, moved.id


@pytest.mark.parametrize("size", [(800, 600), (640, 1140), (1260, 540)], ids=str)
def test_every_card_is_whole_on_screen_and_clear_of_its_place(start, size):
    game = start(size=size)
    win(game, *(street.road[-1].id for street in STREETS[:3]))  # a seal makes the tallest card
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


def test_the_title_gains_lights_up_to_the_66th_stall_or_the_roads_end():
    steps = [light_step(dict.fromkeys(IDS[:lit], 1)) for lit in range(len(IDS) + 1)]
    assert (steps[:2], steps[65:67], steps[-1], sorted(steps)) == ([0, 1], [7, 8], 8, steps)
    assert light_step(dict.fromkeys(ROAD, 1)) == 8


def test_the_titles_skyline_is_brighter_after_a_street(start):
    def brightness():
        game.app.routes.title()
        for _ in range(2):
            game.wait(0.7)
            picture = game.screenshot()
        return sum(pygame.transform.average_color(picture, (0, 300, 130, 300))[:3])

    game = start(size=(1280, 600))  # so that the city shows beside the doors
    plain = brightness()
    win(game, *(stall.id for stall in STREETS[0].stalls))
    assert brightness() > plain + 8


def test_after_a_game_at_a_shut_stall_the_map_rests_on_an_open_one(start):
    game = start()
    game.app.routes.resume(STALLS[IDS[-2]].start())
    open_map(game)
    game.key("right", "return")
    assert game.session.summary()["stall"] == IDS[0]
