"""Each keepsake is earned by what its sentence says, and by no less."""

import re
from dataclasses import replace
from datetime import date, timedelta
from random import Random

import pytest

from game.progress import feats, keepsakes
from game.progress.dailies import Mark
from game.progress.keepsakes import KEEPSAKES, SIX_MODES, Career
from game.progress.stalls import STALLS
from game.rules import MODES
from game.session.session import Session
from game.storage import Store
from game.ui.assets import SPRITES
from tests.benchmarks.players import any_pair, careless, patient, suited_pairs
from tests.storage.games import cleared, lost, win


def played(key, deal, choose, ms=1000):
    game, rng = Session(MODES[key], deal), Random(deal)
    while game.status == "playing":
        game.pass_time(ms)
        game.play(choose(game.state, rng))
    return game


def earned_by(game):
    store = Store(None)
    store.saves.save(game)
    career = Career(feats=store.records.feats())
    store.database.close()
    return {keepsake.id for keepsake in keepsakes.owned(career)}


@pytest.mark.parametrize(
    ("game", "expected"),
    [
        (("carpet/classic", 246, careless), {"shuttle", "broom"}),
        (("carpet/classic", 296, careless), {"broom"}),
        (("carpet/classic", 13, careless), {"dye-pot"}),
        (("carpet/classic", 199, patient), {"gold-thimble", "shuttle"}),
        (("four-by-ten/classic", 1, any_pair, 9000), set()),
        (("four-by-ten/classic", 1, suited_pairs(1), 9000), {"earrings"}),
        (("four-by-ten/classic", 1, any_pair), {"abacus", "hourglass"}),
        (("four-by-ten/blockade", 172, any_pair), {"maze-tile", "folding-rule"}),
    ],
)
def test_feats_of_one_game(game, expected):
    assert earned_by(played(*game)) == expected


def test_a_loss_earns_nothing_but_a_run_earns_on_the_way():
    assert earned_by(lost()) == set()
    assert [earned_by(cleared(count)) for count in (2, 3, 6)] == [
        set(),
        {"drum"},
        {"drum", "rocket"},
    ]


def test_help_spoils_only_the_feats_that_say_so():
    game = win(Session(MODES["carpet/doormat"], 2))
    unaided = earned_by(game)
    game.coached = True
    assert unaided - earned_by(game) == {"slippers"}


def _days(count):
    return {date(2027, 2, 1) + timedelta(days): Mark.ON_THE_DAY for days in range(count)}


def _lit(count, bits=1):
    return dict.fromkeys(list(STALLS)[:count], bits)


@pytest.mark.parametrize(
    ("name", "count", "fields"),
    [
        *(
            (name, count, lambda count: {"deals_won": count})
            for name, count in (
                ("brass-key", 1),
                ("tea-glass", 10),
                ("coffee-pot", 50),
                ("samovar", 250),
            )
        ),
        ("spice-box", 6, lambda count: {"modes_won": frozenset(SIX_MODES[:count])}),
        ("astrolabe", 6, lambda count: {"feats": {f"stars:{key}": 3 for key in SIX_MODES[:count]}}),
        ("bracelet", 30, lambda count: {"feats": {f"charm:{n}": 1 for n in range(count)}}),
        ("oil-lamp", 7, lambda count: {"days": _days(count)}),
        ("moon-dial", 28, lambda count: {"days": _days(count)}),
        ("compass", 10, lambda count: {"earned": _lit(count)}),
        ("star-chart", 40, lambda count: {"earned": _lit(count, 0b111)}),
        ("great-lantern", len(STALLS), lambda count: {"earned": _lit(count)}),
    ],
)
def test_feats_of_a_career(name, count, fields):
    before, after = (replace(Career(), **fields(each)) for each in (count - 1, count))
    assert KEEPSAKES[name] in keepsakes.gained(before, after)


def test_the_nearest_is_the_furthest_along():
    assert keepsakes.nearest(Career(deals_won=9, feats={"boards": 2})).id == "tea-glass"


@pytest.mark.parametrize("keepsake", KEEPSAKES.values(), ids=KEEPSAKES)
def test_each_has_a_drawing_and_a_sentence_that_agrees_with_its_target(keepsake):
    assert (SPRITES / "keepsakes" / f"{keepsake.id}.svg").exists()
    figures = set(map(int, re.findall(r"\d+", keepsake.sentence)))
    others = {"broom": {feats.SMALL_WASTE}, "astrolabe": {3}}
    assert figures <= others.get(keepsake.id, {keepsake.target})
