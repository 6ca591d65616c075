"""Each keepsake is earned by what its sentence says, and by no less."""

import re
from collections import Counter
from dataclasses import replace
from datetime import date, timedelta
from itertools import groupby, pairwise
from random import Random

import pytest

from game.progress import feats, keepsakes
from game.progress.dailies import Mark
from game.progress.keepsakes import KEEPSAKES, SIX_MODES, Career
from game.progress.stalls import STALLS
from game.rules import MODES, parse_moves
from game.rules.scoring import QUICK_MS
from game.session.session import Session, Step
from game.storage import Store
from game.tools.players.steady import CARELESS, PATIENT, any_move, suited_pairs
from game.ui.assets import SPRITES
from tests.positions import carpet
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
        (("carpet/classic", 246, CARELESS.choose), {"shuttle", "broom"}),
        (("carpet/classic", 296, CARELESS.choose), {"broom"}),
        (("carpet/classic", 13, CARELESS.choose), {"dye-pot"}),
        (("carpet/classic", 199, PATIENT.choose), {"gold-thimble", "shuttle"}),
        (("four-by-ten/classic", 1, any_move, 9000), set()),
        (("four-by-ten/classic", 1, suited_pairs(1), 9000), {"earrings"}),
        (("four-by-ten/classic", 1, any_move), {"abacus", "hourglass"}),
        (("four-by-ten/blockade", 172, any_move), {"maze-tile", "folding-rule"}),
    ],
)
def test_feats_of_one_game(game, expected):
    assert earned_by(played(*game)) == expected


def _chain(game):
    links = (bool(step.move.cards and before.state.stock) for before, step in pairwise(game.steps))
    return max(len(list(group)) for is_link, group in groupby(links) if is_link)


def _lead(game):
    """When the first king is played, how many cards the nearest other suit still lacks."""
    cards = [move.cards[0] for move in game.moves if move.cards]
    first = next(at for at, card in enumerate(cards) if card.rank == 13)
    others = Counter(card.suit for card in cards[first + 1 :])
    return min(others.values())


# For each game, how it is played, and a plain reading of the sentences that name it.
READINGS = {
    "carpet/classic": (
        (CARELESS.choose, PATIENT.choose),
        {
            "shuttle": lambda game: _chain(game) >= 15,
            "broom": lambda game: all(len(step.state.waste) <= 5 for step in game.steps),
            "dye-pot": lambda game: _lead(game) >= 8,
            "gold-thimble": lambda game: game.score >= game.mode.pars[1],
        },
    ),
    "four-by-ten/classic": (
        (any_move, suited_pairs(0.9)),
        {
            "hourglass": lambda game: game.steps[-1].ms < 60_000,
            "earrings": lambda game: (
                sum(bool(re.fullmatch(r".(.)\+.\1", str(move))) for move in game.moves) >= 14
            ),
            "abacus": lambda game: all(b.ms - a.ms <= 3000 for a, b in pairwise(game.steps[1:])),
        },
    ),
}


@pytest.mark.parametrize("key", READINGS)
def test_a_win_earns_a_keepsake_exactly_when_it_meets_the_sentence(key):
    (ways, readings), seen = READINGS[key], set()
    for deal in (*range(1, 20), 199, 246):
        for choose in ways:
            game = played(key, deal, choose, ms=(2700, 3000, 3001)[deal % 3])
            if game.status == "won":
                read = {name for name, reading in readings.items() if reading(game)}
                assert earned_by(game) & readings.keys() == read
                seen |= {(name, name in read) for name in readings}
    assert len(seen) == 2 * len(readings)


def test_the_play_that_takes_the_stocks_last_card_is_part_of_the_chain():
    game = Session(MODES["carpet/classic"], 1)
    game.steps = [Step(carpet("QH KS", stock="KC KH KD", foundations="QC QD JH QS"), ())]
    for move in parse_moves("QH KC KH KS KD"):
        game.play(move)
    assert feats.of(game, won=True)["chain"] == 3


def test_a_sentence_that_a_stall_could_meet_says_that_it_does_not_count():
    game = STALLS["hot-kiln"].start()
    for move in STALLS["hot-kiln"].proof:
        game.play(move)
    assert earned_by(game) == set()
    elsewhere = ("Rush.", "Haggle", "daily deal", "on the Journey", "In Puzzles")
    for keepsake in KEEPSAKES.values():
        is_elsewhere = any(words in keepsake.sentence for words in elsewhere)
        if "Carpet" in keepsake.sentence or not is_elsewhere:
            assert "outside the journey" in keepsake.sentence.lower()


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
        ("spice-box", 6, lambda count: {"mode_stars": dict.fromkeys(SIX_MODES[:count], 1)}),
        ("astrolabe", 6, lambda count: {"feats": {f"stars:{key}": 3 for key in SIX_MODES[:count]}}),
        ("bracelet", 30, lambda count: {"feats": {f"charm:{n}": 1 for n in range(count)}}),
        ("puzzle-rings", 25, lambda count: {"puzzles_solved": count}),
        ("puzzle-box", 250, lambda count: {"puzzles_solved": count}),
        ("pearls", 10, lambda count: {"puzzle_run": count}),
        ("oil-lamp", 7, lambda count: {"days": _days(count)}),
        ("moon-dial", 28, lambda count: {"days": _days(count)}),
        ("compass", 10, lambda count: {"earned": _lit(count)}),
        ("star-chart", 40, lambda count: {"earned": _lit(count, 0b111)}),
        ("great-lantern", 66, lambda count: {"earned": _lit(count)}),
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
    others = {"broom": {feats.SMALL_WASTE}, "astrolabe": {3}, "abacus": {QUICK_MS // 1000}}
    assert figures <= others.get(keepsake.id, {keepsake.target})
