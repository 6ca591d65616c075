from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import solver
from game.rules import (
    DECK,
    DRAW,
    LAST_DEAL,
    MODES,
    IllegalMove,
    Lost,
    NotationError,
    Status,
    Won,
    parse_move,
    parse_moves,
)
from game.rules.haggle import FIRST_EDITION
from game.rules.haggle.content.charms import CHARMS
from game.rules.run import LEAVE, REROLL, Held, PointsScored, buy, sell
from tests.rules.haggle.boards import LEVELS, after, board

FIVE = ("loom", "oud", "crown", "falcon", "abacus")


def shop(*charms, coins=20):
    return replace(after(board(*charms, price=20), "TH"), coins=coins)


def refusal(state, move):
    with pytest.raises(IllegalMove) as caught:
        state.apply(move)
    return caught.value.code


def test_meeting_the_price_pays_and_opens_the_shop():
    run = after(board(price=60), "AH+9H TH")
    assert (run.in_shop, run.round, run.points, run.coins) == (True, 1, 60, 3 + 5)
    assert refusal(run, parse_move("TC")) == "in-shop"
    run = after(run, "leave")
    assert (run.in_shop, run.round, run.points, run.price, run.left) == (False, 2, 0, 240, 7)


def test_missing_the_price_ends_the_run_and_meeting_the_ninth_wins_it():
    lost, events = board(left=1).apply(parse_move("TH"))
    assert (lost.status, lost.legal_moves(), events[-1]) == (Status.LOST, (), Lost())
    assert refusal(lost, parse_move("TC")) == "run-over"
    won, events = replace(board(price=0), round=9, price=1, deal=2).apply(parse_move("TC"))
    assert (won.status, won.legal_moves(), events[-1]) == (Status.WON, (), Won())


def test_buying_selling_and_rerolling():
    run = shop()
    name = run.offers[1]
    bought, _ = run.apply(buy(name))
    assert (bought.charms, bought.coins) == ((name,), 20 - CHARMS[name].cost)
    assert refusal(bought, buy(name)) == "not-for-sale"
    assert bought.apply(sell(name))[0].coins == 20 - CHARMS[name].cost // 2
    rerolled = after(run, "reroll")
    assert not set(rerolled.offers) & set(run.offers)
    assert (rerolled.coins, after(rerolled, "reroll").coins) == (18, 15)


def test_what_the_shop_refuses():
    poor, full = shop(coins=1), shop(*FIVE)
    assert poor.legal_moves() == (LEAVE,)
    assert refusal(poor, REROLL) == refusal(poor, buy(poor.offers[0])) == "too-dear"
    assert refusal(poor, sell("loom")) == "not-held"
    assert refusal(full, buy(full.offers[0])) == "no-room"
    assert refusal(board(), LEAVE) == "shop-shut"
    assert refusal(board(), DRAW) == "no-draw"
    assert refusal(MODES["carpet/classic"].deal(1), LEAVE) == "no-such-move"


def test_shopping_changes_no_board_and_no_house_rule():
    run = shop()
    plain, busy = after(run, "leave"), after(run, f"buy:{run.offers[0]} reroll leave")
    assert (plain.cells, plain.stock, plain.rule_of(3)) == (busy.cells, busy.stock, busy.rule_of(3))


def test_the_solver_does_not_know():
    assert solver.solve(LEVELS[0].deal(1)).verdict is solver.Verdict.UNKNOWN


@pytest.mark.parametrize(
    "text",
    [
        "buy:pepper-mill",
        "BUY: Pepper Mill",
        " buy pepper_mill ",
        "“buy:peppermill”",
        "buy\uff1apepper–mill",
    ],
)
def test_a_trade_is_read_as_people_write_it(text):
    assert parse_move(text) == buy("pepper-mill")
    assert parse_moves(f"1. 7h + 3s\n2. {text}\n3. Reroll, sell oud; LEAVE") == [
        parse_move("7H+3S"),
        buy("pepper-mill"),
        REROLL,
        sell("oud"),
        LEAVE,
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [("buy", "needs a charm"), ("sell:", "needs a charm"), ("buy:loomy", "'loomy' is not a charm")],
)
def test_a_bad_trade_names_its_cause(text, cause):
    with pytest.raises(NotationError, match=cause):
        parse_moves(text)


@settings(max_examples=40, deadline=None, derandomize=True, database=None)
@given(
    st.sampled_from(LEVELS),
    st.integers(1, LAST_DEAL),
    st.integers(1, 9),
    st.lists(st.sampled_from(list(FIRST_EDITION.charms)), max_size=5, unique=True),
)
def test_in_any_run_the_preview_is_the_score_and_no_card_is_lost(level, deal, round_, charms):
    rng = Random(deal)
    run = replace(level.deal(deal), held=tuple(map(Held, charms)), coins=9).at_round(round_)
    while moves := run.legal_moves():
        assert len(set(moves)) == len(moves)
        move = rng.choice(moves)
        assert parse_move(str(move)) == move
        before, (run, events) = run, run.apply(move)
        if move.cards:
            preview = before.preview(move)
            assert PointsScored(preview) in events
            assert run.points - before.points == preview.total
            assert preview.total == preview.points * preview.multiplier
        assert sorted([*filter(None, run.cells), *run.stock, *run.removed]) == sorted(DECK)
        assert run.coins >= 0
        assert hash(run) == hash(before.apply(move)[0])
    assert run.status is not Status.PLAYING
