from dataclasses import replace
from random import Random

import pytest

from game.rules import IllegalMove, Removed, parse_card, parse_move
from game.rules.haggle import FIRST_EDITION, SECOND_EDITION, Revealed
from game.rules.run import Held
from game.text.refusals import REFUSALS
from tests.rules.haggle.boards import LEVELS, after, bargain, board, last_score, refusal, trading


@pytest.mark.parametrize(
    ("rule", "void", "scoring"),
    [
        ("free-sample", "AH+9C", "TC AH+9C"),
        ("no-repeats", "AD+9S AH+9C", "AD+9S TC AH+9C"),
        ("no-hearts", "AH+9C", "AD+9C"),
    ],
)
def test_some_removals_score_nothing(rule, void, scoring):
    assert [last_score(board(rule=rule), line) for line in (void, scoring)] == [0, 20]


@pytest.mark.parametrize(
    ("rule", "allowed", "refused", "code"),
    [
        ("long-reach", "TH 4S+6D", "4S+6C", "too-near"),
        ("short-reach", "TH 4S+6C", "4S+6D", "too-far"),
        ("follow-suit", "TH AH+9C", "TH AD+9C", "off-suit"),
        ("blockade", "TH 4C+6C 4S+6D", "AD+9D", "no-path"),
        ("veiled-row", "AH+9H AS+9C", "AS+9C", "face-down"),
    ],
)
def test_some_removals_are_refused(rule, allowed, refused, code):
    assert after(board(rule=rule), allowed).points
    with pytest.raises(IllegalMove) as caught:
        after(board(rule=rule), refused)
    assert caught.value.code == code
    assert code in REFUSALS


def test_a_path_is_drawn_and_so_is_what_blocks_one():
    _, (removed, *_) = board(rule="blockade").apply(parse_move("4S+6D"))
    assert isinstance(removed, Removed)
    assert removed.path == ((0, 3), (0, 4), (4, 4), (4, 3))
    with pytest.raises(IllegalMove) as caught:
        after(board(rule="blockade"), "AD+9C")
    assert caught.value.in_the_way == (parse_card("QH"),)


def test_face_down_cards_turn_up_and_count_for_nothing_until_then():
    run = board("signet-ring", rule="veiled-row")
    assert last_score(run, "AH+9H") == 20 * 2
    _, events = run.apply(parse_move("AH+9H"))
    (revealed,) = (event for event in events if isinstance(event, Revealed))
    assert set(map(str, revealed.cards)) == {"KC", "9C", "QH"}


def test_the_rules_that_change_the_terms():
    assert board(rule="short-day").left == 5
    assert [after(board(rule="toll", coins=1), line).coins for line in ("TH", "TH TC")] == [0, 0]
    rising = board(rule="rising-price", price=600)
    assert after(rising, "TH").price == 600 + rising.price_of(3) // 20
    assert last_score(board("abacus", "tassel", rule="forfeit"), "TC") == 20 * 5


def test_a_rule_relents_when_it_would_allow_nothing():
    cells = (parse_card("AH"), parse_card("9H"), *[None] * 38)
    assert last_score(board(rule="long-reach", cells=cells), "AH+9H") == 40


@pytest.mark.parametrize("rule", FIRST_EDITION.house_rules)
def test_a_board_always_has_enough_removals(rule):
    rng = Random(rule)
    deals = (deal for deal in range(1, 200) if LEVELS[0].deal(deal).rule_of(3).name == rule)
    held = tuple(map(Held, ("tassel", "hourglass", "magic-lamp", "loaded-dice")))
    for _, deal in zip(range(6), deals, strict=False):
        run = replace(replace(LEVELS[0].deal(deal), held=held).at_round(3), price=10**9)
        while run.removals:
            run, _ = run.remove(rng.choice(run.removals))
        assert run.left == 0


def test_the_rules_that_came_with_the_traders():
    assert trading("monkey", rule="still-table", merchant="jeweller").swaps == 0
    fixed = bargain(rule="fixed-price")
    assert [refusal(fixed, move) for move in ("raise", "lower")] == ["fixed-price"] * 2
    assert last_score(trading(rule="off-day"), "6H+2H+2C") == 40 * 3


@pytest.mark.parametrize("edition", [FIRST_EDITION, SECOND_EDITION])
def test_each_court_has_a_rule(edition):
    assert len({rule.court for rule in edition.house_rules.values()}) == 12
