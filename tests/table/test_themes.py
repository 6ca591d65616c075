import math
from itertools import pairwise

import pygame
import pytest

from game.progress import unlocks
from game.rules import DECK, MODES, Suit
from game.table import dealing
from game.table.shows import SHOWS
from game.table.themes import Theme
from game.table.themes.cards import BACKS, FACES
from game.table.themes.deals import DEALS
from game.table.themes.mats import BOARD, RUG
from game.ui import motion
from game.ui.assets import SPRITES
from sprites.draw.cards.paints import FOUR_COLOURS_ON_DARK


def test_every_design_has_its_drawings():
    themes = [Theme(faces, four) for faces in FACES for four in (False, True)]
    sprites = {theme.face_sprite(card) for theme in themes for card in DECK}
    sprites |= {theme.stone_sprite(card) for theme in themes for card in DECK if card.is_face}
    assert len(sprites) == 2 * (52 + 26 + 2 * 12)
    sprites |= {Theme(back=name).back_sprite() for name in BACKS}
    for kind in (RUG, BOARD):
        sprites |= {kind.sprite(name, mode) for name in kind.designs for mode in MODES.values()}
    assert [name for name in sprites if not (SPRITES / f"{name}.svg").exists()] == []


def test_the_arches_use_the_inks_that_are_tested_for_colour_blindness():
    for suit in Suit:
        ink = Theme(four_colour=True).colour_on_dark(suit)
        assert pygame.Color(ink) == pygame.Color(FOUR_COLOURS_ON_DARK[suit.letter])


@pytest.mark.parametrize("code", ["carpet/classic/617", "four-by-ten/blockade/617"])
def test_every_deal_goes_its_own_way_and_ends_before_the_clock_starts(start, code):
    game = start(code)
    table, midway = game.table, set()
    for name in DEALS:
        game.settle()
        game.app.change(deal=name)
        dealing.deal(table)
        now, tracks = game.app.ui.timeline.now, table.tracks
        midway.add(tuple(track.at(now + 0.7) for track in tracks.values()))
        for card, rest in table.rest.items():
            assert tracks[card].at(now + motion.CLOCK_GRACE)._replace(stone=rest.stone) == rest
            assert tracks[card].target == rest
    assert len(midway) == len(DEALS)


@pytest.mark.parametrize("name", DEALS)
def test_the_stock_is_in_its_place_before_the_board_fills(start, name):
    game = start("four-by-ten/classic/617")
    game.settle()
    game.app.change(deal=name)
    table = game.table
    dealing.deal(table)
    then = game.app.ui.timeline.now + DEALS[name].start + motion.DEAL_FLIGHT.seconds + 0.01
    assert all(table.tracks[card].at(then) == table.rest[card] for card in table.state.stock)


def shows_chosen(game):
    names = []
    for _ in range(40):
        names.append(game.scene.choose_show().name)
        game.app.change(last_show=names[-1])
    return set(names)


def test_a_show_plays_only_once_it_is_unlocked_and_unless_it_is_left_out(start, monkeypatch):
    for show in SHOWS.values():  # only the choice matters here
        monkeypatch.setattr(show, "__init__", lambda *_: None)
    game = start("carpet/classic/617")
    assert shows_chosen(game) == {"flying-carpet", "cascade", "star"}
    stars = unlocks.stars_for(unlocks.SHOW, "peacock")
    monkeypatch.setattr("game.progress.journey.total_stars", lambda earned: stars)
    game.app.change(resting_shows="cascade")
    assert shows_chosen(game) == {"flying-carpet", "peacock", "star"}
    game.app.change(resting_shows="cascade flying-carpet star")
    assert shows_chosen(game) == {"peacock"}
    game.app.change(resting_shows=" ".join(SHOWS))
    assert shows_chosen(game) == {"flying-carpet"}


@pytest.mark.parametrize("name", sorted(SHOWS.keys() - {"calm", "cascade"}))
def test_a_show_takes_each_card_from_where_it_lies_and_moves_it_smoothly(start, name):
    game = start("four-by-ten/classic/617", size=(540, 960))
    game.settle()
    show = SHOWS[name](game.table)
    assert all(pose == show.start[card] for card, pose in show.poses(0))
    frames = [show.poses(frame / 60) for frame in range(round(show.seconds * 60))]
    steps = [
        math.dist(was[:2], now[:2])
        for frame, following in pairwise(frames)
        for (_, was), (_, now) in zip(frame, following, strict=True)
        if was.alpha and now.alpha
    ]
    assert 1 < max(steps) < show.height / 12
