"""A new game or mode needs its lines in the registries, and no change to shared code."""

from dataclasses import dataclass, replace

import pytest
from pygame import Rect

from game.rules import GAMES, MODES, Carpet, IllegalMove, Mode, Move, Removed, Scoring, State
from game.rules.scoring import CHAINS, Rule
from game.table.games.registry import GAME_SPECS
from game.table.gestures import Gestures
from game.table.hud.readouts import ScorePlaque
from game.table.layout import Layout, card_rect
from game.table.setup import Endings, Teaching, Topic
from game.table.spec import GameSpec, TableSpec
from game.table.themes.mats import RUG


@dataclass(frozen=True)
class Ladder(State):
    """Take the cards in the row, lowest first."""

    @property
    def is_won(self):
        return not any(self.cells)

    def _moves(self):
        if any(self.cells):
            yield Move(min(filter(None, self.cells)))

    def _apply(self, move):
        if move not in self.legal_moves():
            raise IllegalMove("take the lowest card")
        cells = tuple(None if card in move.cards else card for card in self.cells)
        return replace(self, cells=cells, removed=self.removed | set(move.cards)), [
            Removed(move.cards, (self.cells.index(move.cards[0]),))
        ]


class Clicks(Gestures):
    def clicked(self, card):
        return Move(card)

    def dropped(self, card, box):
        return None


def row_layout(room):
    cells = [card_rect(200 + 110 * column, 300, 140) for column in range(room.mode.columns)]
    names = ("deal", "score", "caption", "offer", "hint", "help", "menu")
    areas = {name: Rect(10 + 110 * index, 10, 100, 50) for index, name in enumerate(names)}
    mat = cells[0].union(cells[-1]).inflate(60, 60)
    return Layout(mat, cells, card_rect(60, 300, 100), areas, [], mat.center)


def topics(mode):
    return (Topic("Climb", "2C next 9H", "Lowest first."),)


LADDER = GameSpec(
    "A toy.",
    TableSpec(
        arrange=row_layout,
        mat=RUG,
        gestures=Clicks,
        parts=(ScorePlaque,),
        teaching=Teaching(topics, topics, lessons=("Take the lowest card.",)),
        deal="wave",
        first_show="cascade",
        endings=Endings(lines={"rungs": "Rungs climbed"}),
    ),
)
RUNGS = Scoring((Rule("rungs", lambda scored: 7 if isinstance(scored.event, Removed) else 0),))


@pytest.fixture
def toys(monkeypatch):
    for mode in (
        Mode("ladder", "short", Ladder, 4, 1, RUNGS, (1010, 2000)),
        Mode("carpet", "hall", Carpet, 6, 4, CHAINS, (3000, 6000)),
    ):
        monkeypatch.setitem(MODES, mode.key, mode)
    monkeypatch.setitem(GAMES, "ladder", "Ladder")
    monkeypatch.setitem(GAME_SPECS, "ladder", LADDER)


def test_a_third_game_is_played_from_select_to_result(toys, start):
    game = start()
    game.click("play", "more-games", "help:ladder/short")
    assert "Lowest first." in game.words()
    game.click("close", "ladder/short")
    game.settle()
    assert game.caption == "Take the lowest card."
    game.screenshot()
    game.play(*sorted(game.session.state.cells))
    game.result()
    assert game.session.score == 1028
    assert "Rungs climbed" in game.words()
    game.click("select", "stats", "ladder/short")
    game.screenshot()
    assert "1,028" in game.words()


def test_a_new_mode_of_carpet_is_played_from_select_to_result(toys, start):
    game = start()
    game.click("play", "carpet/hall")
    game.settle()
    game.screenshot()
    assert len(game.table.layout.cells) == 24
    game.win()
    game.result()
    assert (game.scene.name, game.session.status) == ("result", "won")
    assert "Carpet · Hall" in game.words()


def test_every_listed_mode_has_a_place_on_select_and_a_tab_in_each_list(start):
    game = start()
    game.click("play")
    assert MODES.keys() <= game.scene.targets().keys()
    for opener in ("stats", "choose-deal", "help:carpet/classic"):
        game.click(opener)
        for key in MODES:
            game.click(key)
            assert game.scene.buttons[key].chosen
        game.click("close")
