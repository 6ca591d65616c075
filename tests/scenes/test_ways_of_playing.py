"""A new edition, run, kind of move or occasion needs its lines in the registries, and no more."""

import shutil
from dataclasses import dataclass, replace
from functools import partial

import pytest

from game.progress.goals import Goal
from game.progress.journey import Visit
from game.progress.occasion import FreePlay, Occasion
from game.progress.occasions import OCCASIONS
from game.progress.stalls import STALLS, Stall
from game.progress.streets import PUZZLE, Sign
from game.rules import MODES, Carpet, IllegalMove, Mode, NotationError, Played, parse_moves
from game.rules.haggle import FIRST_EDITION
from game.rules.haggle.charm import RemovalCharm
from game.rules.moves import MoveKind, WordMove
from game.rules.run import (
    BASE,
    RUN_SCORING,
    Charm,
    Edition,
    Effect,
    PointsScored,
    Rarity,
    Rounds,
    Run,
    Score,
    ScoreStep,
)
from game.rules.scoring import CHAINS
from game.rules.tableau import Book
from game.scenes.occasions import STAGINGS
from game.scenes.occasions.free_play import FreePlayStaging
from game.session.session import Session
from game.table.games.registry import GAME_SPECS, spec_for
from game.table.hud.readouts import ScorePlaque
from game.table.table import TablePart
from game.text.wares import CHARM_WORDS
from game.ui import art
from game.ui.button import Button
from tests.positions import after
from tests.storage.test_versions import assert_fixtures_open_whole

HAGGLE, CARPET = MODES["four-by-ten/haggle"], MODES["carpet/classic"]


class WordButtons(TablePart):
    def widgets(self, attempt):
        words = [move for move in self.session.state.legal_moves() if isinstance(move, WordMove)]
        for place, move in enumerate(words):
            box = self.ui.window.part(20, 300 + 70 * place, 200, 60)
            yield Button(str(move), box, partial(attempt, move), str(move))


# An edition with a new charm

SAFFRON = RemovalCharm("saffron", Rarity.COMMON, Effect.POINTS, 5000, lambda removal, sight: 1)
SECOND_EDITION = replace(
    FIRST_EDITION,
    name="second",
    charms={"saffron": SAFFRON, "abacus": replace(FIRST_EDITION.charms["abacus"], amount=1)},
    prices=((20, 5000),),
)
SECOND = replace(HAGGLE, name="second", format=Rounds(SECOND_EDITION))


# A run on Carpet's table


class CarpetRun(Run, Carpet):
    """A play scores its rank, and whatever the charms add."""

    plays_itself = is_settled = False

    def _board_moves(self):
        return Carpet._moves(self)

    def _board_apply(self, move):
        board, events = Carpet._apply(self, move)
        ranks = sum(event.card.rank for event in events if isinstance(event, Played))
        points = ranks and ranks + sum(charm.amount for charm, _ in self.lineup)
        score = Score(points, (ScoreStep(BASE, Effect.POINTS, points, points, 1),))
        run, closing = board.after_turn(score)
        return run, [*events, PointsScored(score), *closing]


RUGS = Edition(
    "rugs", {"loom": Charm("loom", Rarity.COMMON, Effect.POINTS, 100)}, {}, ((2, 100),), 30, (4, 4)
)
RUG_RUN = Mode("carpet", "rugs", CarpetRun, 5, 4, RUN_SCORING, (2000, 3000), Rounds(RUGS))


# A set layout, with a kind of move of its own


@dataclass(frozen=True)
class SwapCarpet(Carpet):
    """Once, the waste's top card may change places with one in the carpet."""

    swapped: bool = False

    move_kinds = (MoveKind("swap", takes_cards=True),)

    def _moves(self):
        yield from super()._moves()
        if self.waste and not self.swapped:
            yield from (WordMove("swap", cards=(card,)) for card in self.cells if card)

    def _apply(self, move):
        if not isinstance(move, WordMove):
            return super()._apply(move)
        if move not in self.legal_moves():
            raise IllegalMove("there is nothing to swap")
        cells = tuple(self.waste[0] if card in move.cards else card for card in self.cells)
        return replace(self, cells=cells, waste=(*move.cards, *self.waste[1:]), swapped=True), []


LAYOUTS = Book(("4H 3H | 5H | 2S 2H", "3S 4S | 2S 3H | 2H"))
SWAP = Mode("carpet", "barter", SwapCarpet, 2, 1, CHAINS, (1100, 1200), deals=LAYOUTS)


class SwapStall(Stall):
    mode, deal, opening, open_stock = SWAP, 2, (), True
    goals = (Goal("win"), Goal("draws", 2), Goal("waste-plays", 9))


# An occasion


@dataclass(frozen=True)
class Wager(Occasion):
    number: int

    kind, mode = "wager", CARPET

    @property
    def key(self):
        return f"wager/{self.number}"

    @property
    def title(self):
        return f"Wager {self.number}"

    def start(self):
        return Session(CARPET, self.number, self.key)

    def following(self, career):
        return Wager(self.number + 1)

    def caption(self, session):
        return "The house has bet against you."


@pytest.fixture(autouse=True)
def _registered(monkeypatch):
    teaching = replace(spec_for(CARPET).teaching, tutor=None)
    carpet = replace(spec_for(CARPET), parts=(ScorePlaque, WordButtons), teaching=teaching)
    for mode, spec in ((SECOND, spec_for(HAGGLE)), (RUG_RUN, carpet), (SWAP, carpet)):
        monkeypatch.setitem(MODES, mode.key, mode)
        monkeypatch.setitem(GAME_SPECS[mode.game].modes, mode.name, spec)
    monkeypatch.setitem(CHARM_WORDS, "saffron", ("Saffron", "+{amount} points, always."))
    monkeypatch.setitem(OCCASIONS, Wager.kind, lambda mode, name: Wager(int(name)))
    monkeypatch.setitem(STAGINGS, Wager.kind, FreePlayStaging)


def resumed(start, game):
    """The same game, after a relaunch."""
    before = game.session.summary()
    game = start()
    game.click("continue")
    assert game.session.summary() == before
    return game


def test_a_new_edition_is_played_to_its_result(start, monkeypatch, tmp_path):
    monkeypatch.setattr(art, "SPRITES", shutil.copytree(art.SPRITES, tmp_path / "sprites"))
    shutil.copy(art.SPRITES / "charms" / "topaz.svg", art.SPRITES / "charms" / "saffron.svg")
    game = start(f"{SECOND.key}/617")
    game.play(game.session.state.legal_moves()[0], "buy:saffron")
    game.screenshot()
    game = resumed(start, game)
    game.play("leave")
    game.play(game.session.state.legal_moves()[0])
    game.result()
    game.screenshot()
    assert (game.session.status, "1 new charm" in game.words()) == ("won", True)
    assert "haggle-level" not in game.store.records.feats()
    game.app.routes.collection("charms")
    game.click("charms/saffron")
    assert "+5,000 points, always." in game.words()


def test_a_run_on_carpets_table_is_played_to_its_result(start):
    game = start()
    game.click("play", RUG_RUN.key)
    while game.session.status == "playing":
        moves = game.session.state.legal_moves()
        game.play(moves[0] if game.session.state.offers and moves[0].word == "buy" else moves[-1])
        if game.moves.endswith("buy:loom"):
            game.screenshot()
            game = resumed(start, game)
    game.result()
    assert (game.session.status, game.session.state.charms) == ("won", ("loom",))
    assert game.store.records.top_ten(RUG_RUN)[0].score == game.session.score > 1100


def test_a_stall_with_a_set_layout_and_a_new_move_is_played_to_its_result(start, monkeypatch):
    # It stands in the place of a stall that has a drawing.
    stall = SwapStall(Sign("shuttle", PUZZLE, "The Swap"), street=1, is_showpiece=False)
    monkeypatch.setitem(STALLS, stall.id, stall)
    game = start()
    game.app.routes.play(Visit(stall))
    game.click("swap:4S")
    game.screenshot()
    game = resumed(start, game)
    while game.session.status == "playing":
        game.click("hint")
        game.settle()
        assert game.scene.trace_fields()["hint"] is None  # it only says where to look
        game.click("hint")
        game.settle()
        game.play(game.scene.trace_fields()["hint"])
    game.result()
    assert game.store.records.earned() == {stall.id: 0b011}  # no line meets its third goal
    game.click("review")
    assert game.scene.trace_fields()["verdict"] == "no_choice"


def test_every_deal_number_of_a_book_means_a_layout():
    assert SWAP.deal(1) == SWAP.deal(2_147_483_647) != SWAP.deal(2)
    assert [str(top) for top in SWAP.deal(1).foundations] == ["AC", "AD", "AH", "AS"]


@pytest.mark.parametrize("text", ["swap:4S", "Swap 4s", "1. swap: 4 ♠", '["swap:4S"]'])
def test_a_new_kind_of_move_is_read_as_people_write_it(text):
    assert after(SWAP.deal(2), text).swapped


def test_a_kind_of_move_belongs_to_its_modes_alone():
    with pytest.raises(IllegalMove, match="no move called swap"):
        after(CARPET.deal(1), "swap:4S")
    with pytest.raises(NotationError, match="leave takes no cards"):
        parse_moves("leave:4S")


def test_a_new_occasion_is_played_to_its_result(start):
    game = start(CARPET.key)
    game.play("draw")
    waiting = game.session.id
    game.app.routes.play(Wager(2))
    game.play("draw")
    game.settle()
    assert (game.caption, "Wager 2" in game.words()) == ("The house has bet against you.", True)
    game = resumed(start, game)
    game.win()
    game.result()
    assert game.scene.trace_fields()["wager"] == "2"
    assert game.store.records.statistics(CARPET).played == 0
    game.click("next")
    assert (game.session.deal, game.store.saves.unfinished(FreePlay(CARPET)).id) == (3, waiting)


def test_the_stored_fixtures_still_open_whole(tmp_path):
    assert_fixtures_open_whole(tmp_path)
