"""The end of the Journey: the way into it, skipping it, its figures, and seeing it again."""

import time
from itertools import pairwise

import pygame
import pytest

from game.progress import goals, journey, unlocks
from game.progress.career import Career, Effort
from game.progress.journey import Visit
from game.progress.masters import MASTERS
from game.progress.stalls import STALLS, STREETS
from game.scenes.finale import plan
from game.scenes.finale.figures import figures
from game.scenes.finale.pageant import PHRASE_NAMES
from game.solver import solve
from game.ui.assets import SOUNDS
from game.ui.widgets import Label
from tests import tour

LAST = STREETS[-1].road[-1]
FIRST, SECOND = STREETS[0].road[:2]


def store_win(game, stall, ms_a_move=1000):
    session = stall.start()
    for move in stall.proof:
        session.pass_time(ms_a_move)
        session.play(move)
    game.store.saves.save(session)
    return session


def figures_of(game):
    game.key("space")
    game.settle()
    return {name: button.label for name, button in game.scene.buttons.items()}


def record_sounds(game):
    heard, ui = [], game.app.ui
    ui.audio.play = lambda name, gain=1: heard.append((ui.timeline.now, name))
    return heard


def test_the_first_win_at_the_last_stall_leads_straight_to_it_and_no_other_win_does(start):
    game = start()
    heard = record_sounds(game)
    game.app.change(speed="swift")
    tour.begin_finale(game)
    began = game.app.ui.timeline.now
    assert game.scene.targets() == {}
    game.until(lambda: game.scene.still, seconds=40)
    assert 20 < game.app.ui.timeline.now - began <= 30
    assert "win" not in (name for _when, name in heard)
    phrases = [(when, name) for when, name in heard if name in PHRASE_NAMES]
    assert [name for _when, name in phrases] == list(PHRASE_NAMES)
    assert all((SOUNDS / f"{name}.ogg").is_file() for name in PHRASE_NAMES)
    assert all(b - a == pytest.approx(plan.ACT, abs=0.02) for (a, _), (b, _) in pairwise(phrases))
    game.wait(0.5)
    assert game.frames_drawn(1) == 0

    for stall in LAST, STREETS[-2].road[-1]:
        game.app.routes.play(Visit(stall))
        *first, last = solve(game.session.state).solution
        tour.skip_ahead(game, first)
        game.play(last)
        game.result()
        assert game.scene.name == "result"


@pytest.mark.parametrize("way", ["return", "escape", "double-click"])
def test_a_skip_brings_on_the_figures_and_does_nothing_else(start, way):
    game = start()
    game.app.routes.finale()
    game.key("space")
    game.settle()
    spot = game.spot("title")
    game.click("back")
    tour.begin_finale(game)
    game.wait(5)
    heard = record_sounds(game)
    for _ in range(2):
        game.tap(spot) if way == "double-click" else game.key(way)
        game.wait(0.1)
    game.wait(1)
    assert (game.scene.name, game.scene.still) == ("finale", True)
    assert "about/stars" in game.scene.targets()
    game.wait(plan.ACT)
    assert not {name for _when, name in heard} & set(PHRASE_NAMES)


def test_the_loop_is_silent_under_it_and_comes_back_however_it_ends(start):
    game = start()
    music = game.app.ui.audio._music
    volume = music.volume
    for end in (lambda: game.key("space"), game.app.routes.title):
        game.app.routes.finale()
        game.wait(1)
        assert music.volume == 0
        end()
        assert music.volume == volume > 0


def test_it_waits_for_a_player_who_is_in_another_window(start):
    game = start()
    tour.begin_finale(game)
    game.send(pygame.WINDOWFOCUSLOST)
    game.wait(plan.END + 2)
    assert game.scene.targets() == {}
    game.send(pygame.WINDOWFOCUSGAINED)
    game.until(lambda: game.scene.still, seconds=40)


def test_the_figures_count_every_try_with_a_move_in_it(start):
    game = start()
    game.app.routes.play(Visit(SECOND))
    game.settle()
    game.click("again")  # before any move
    for _ in range(2):
        game.play(SECOND.proof[0])
        game.click("again")
    game.app.routes.title()
    tried = game.store.records.efforts()[SECOND.id]
    assert tried.tries == 2
    wins = [store_win(game, stall, 20_000) for stall in (FIRST, SECOND)]
    tour.begin_finale(game)
    shown, career = figures_of(game), game.store.records.career()
    assert shown["about/tries"] == f"3 tries, {SECOND.name}"
    assert shown["about/stalls"] == f"3 / {len(STALLS)}, Stalls lit"
    assert shown["about/stars"].startswith(f"{journey.total_stars(career.earned)} / ")
    assert shown["about/seals"].startswith(f"{len(career.seals)} / ") and career.seals
    seconds = (tried.ms + sum(int(each.clock_ms) for each in (*wins, game.session))) // 1000
    assert shown["about/time"] == f"{seconds // 60}:{seconds % 60:02}, Time on the road"


def test_a_figure_with_nothing_to_tell_is_left_out():
    def names(efforts):
        return [figure.name for figure in figures(Career(), efforts)]

    assert names({"of-a-later-release": Effort(9, 9000)}) == ["stars", "stalls", "seals"]
    assert names({FIRST.id: Effort(1, 9000)}) == ["stars", "stalls", "seals", "time"]


def test_the_last_stalls_stars_and_its_prize_are_shown(start):
    game = start()
    stalls = iter(STALLS.values())
    while (stars := unlocks.stars(game.store.records.career())) + 3 < unlocks.UNLOCKS[1].stars:
        store_win(game, next(stalls))
    game.app.routes.play(Visit(LAST))
    tour.skip_ahead(game, LAST.proof[:-1])
    game.play(LAST.proof[-1])
    game.until(lambda: game.scene.name == "finale")
    assert goals.earned(LAST.goals, game.session) == 0b111
    said = MASTERS[LAST.street].praise
    assert figures_of(game)["about/stall"] == f"{LAST.name}, {said}, Gilt seal, Star, Star, Star"
    game.key("return")
    assert game.scene.name == "unlock"
    prizes = []
    while game.scene.name == "unlock":
        prizes += game.scene.trace_fields()["prizes"]
        game.click("close")
    assert prizes[-1].endswith(unlocks.gained(stars, stars + 3)[-1].name)
    assert "prize" not in game.scene.targets()
    game.key("return")
    assert game.scene.name == "journey"


@pytest.mark.parametrize(
    ("target", "scene"),
    [("haggle", "play"), ("calendar", "calendar"), ("title", "title"), ("back", "journey")],
)
def test_the_ways_on(start, target, scene):
    game = start()
    tour.begin_finale(game)
    figures_of(game)
    game.click(target)
    assert [each.name for each in game.app.stack.scenes] == [scene]


def test_with_every_star_won_haggle_is_lit_and_the_map_is_still_offered(start, monkeypatch):
    game = start()
    tour.begin_finale(game)
    monkeypatch.setattr(journey, "next_stall", lambda earned: None)
    assert figures_of(game)["back"] == "Map"
    assert game.scene.default == "haggle"


def test_the_last_master_speaks_while_the_hill_lights(start, monkeypatch):
    game = start(size=(320, 240), fps=5)
    game.app.routes.finale()
    game.until(lambda: game.scene._t > plan.CALL)
    drawn = []
    monkeypatch.setattr(Label, "draw", lambda label, ui: drawn.append(label.text))
    game.screenshot()
    assert MASTERS[LAST.street].praise in drawn


def test_it_is_locked_in_the_collection_until_earned_and_closing_the_game_loses_nothing(start):
    game = start()
    game.app.routes.collection("shows/finale")
    assert LAST.name in game.words()
    assert "watch" not in game.scene.targets()
    assert "finale" not in game.scene.trace_fields()["owned"]["shows"]
    tour.begin_finale(game)
    game.wait(2)

    game = start()
    assert journey.is_finished(game.store.records.earned())
    game.click("collection", "shows", "shows/finale", "watch")
    assert game.scene.name == "finale"
    assert figures_of(game)["about/stalls"].startswith("1 / ")
    game.key("return")
    assert game.scene.name == "collection"


def test_no_frame_lacks_a_picture_even_after_a_skip(start):
    game = start(paint=True, size=(480, 360), fps=4)
    app, images = game.app, game.app.ui.images
    images.blocking = False

    def watch(done):
        while not done():
            game.frame()
            assert not (app._lacked_pictures and 0 < game.scene._t < plan.END - plan.BEAT)
            while images.busy:  # the worker has a frame's time, however slow the machine
                time.sleep(0.003)
                images.upload_finished()

    app.routes.finale()
    watch(lambda: game.scene.still)
    game.click("back")
    images.clear()
    app.routes.finale()
    watch(lambda: game.scene._t > 1)
    large, get = [], images.get

    def spy(source, wait=False):
        image = get(source, wait)
        if image is app.ui.canvas.blank and "finale" in str(source.name):
            large.append(source.name)
        return image

    images.get = spy
    game.key("space")
    game.wait(1)
    assert large == []


def test_nothing_moves_in_the_calm_form(start):
    """A picture may fade in or out, but it is only ever drawn in one place."""
    game = start(size=(320, 240), fps=5)
    game.app.change(reduced_motion=True)
    game.app.routes.finale()
    canvas, places = game.app.ui.canvas, {}
    while game.scene._t < plan.END - plan.BEAT:
        game.frame()
        game.scene.draw(1)
        frame, calls, canvas._calls = {}, canvas._calls, []
        for image, _ink, _part, box, angle in calls:
            frame.setdefault(image, set()).add((box, angle))
        for image, boxes in frame.items():
            places.setdefault(image, set()).add(frozenset(boxes))
    # A master is drawn in their street and on the hill, at two sizes, so as two pictures.
    assert len(places) > 30
    assert [image for image, seen in places.items() if len(seen) > 1] == []


def test_no_part_of_the_window_flashes_three_times_a_second(start):
    game = start(size=(320, 240), fps=12)
    game.app.routes.finale()
    frames = []
    while not game.scene.still:
        game.frame()
        small = pygame.transform.grayscale(pygame.transform.smoothscale(game.screenshot(), (3, 3)))
        frames.append([level / 255 for level in pygame.image.tobytes(small, "RGB")[::3]])
    for levels in zip(*frames, strict=True):
        turns, extreme, way = [], levels[0], 1
        for index, level in enumerate(levels):
            if (level - extreme) * way > 0:
                extreme = level
            elif abs(level - extreme) > 0.1:
                turns, extreme, way = [*turns, index], level, -way
        assert turns
        assert all(later - first > game.fps for first, later in zip(turns, turns[4:], strict=False))
