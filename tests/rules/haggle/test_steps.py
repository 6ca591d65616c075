"""A trader's run from its opening to the dawn."""

import json
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.rules import (
    DECK,
    LAST_DEAL,
    Move,
    NotationError,
    Status,
    Won,
    parse_move,
    parse_moves,
)
from game.rules.haggle import SECOND_EDITION
from game.rules.haggle.score import MOST_POINTS
from game.rules.run import Held, Paid, PointsScored, Stage, terms
from tests.rules.haggle.boards import TRADERS, after, bargain, board, refusal, trading


def legal(run):
    return " ".join(map(str, run.legal_moves()))


def closing():
    return after(replace(trading(price=1), round=9), "TH")


def test_a_run_opens_with_a_trader_a_level_and_a_bargain():
    run = TRADERS.deal(1)
    assert legal(run).split() == [f"trader:{name}" for name in SECOND_EDITION.traders]
    run = after(run, "trader:storyteller")
    assert legal(run) == "level:1 level:2 level:3 level:4 level:5"
    run = after(run, "level:2")
    assert (run.stage, run.level, legal(run)) == (Stage.BARGAIN, 2, "accept raise lower")
    assert run.preview(Move(*run.removals[0].cards)).total > 0


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("level:1", "needs-trader"),
        ("TH", "needs-trader"),
        ("trader:cook trader:tailor", "needs-level"),
        ("trader:cook level:1 swap:AH+9H", "needs-bargain"),
        ("trader:cook level:1 leave", "needs-bargain"),
        ("trader:cook level:1 accept raise", "struck"),
        ("trader:cook level:1 accept level:2", "chosen"),
        ("trader:cook level:1 accept reroll", "shop-shut"),
        ("trader:cook level:1 accept retire", "not-closing"),
    ],
)
def test_a_move_out_of_turn_gets_its_reason(line, code):
    assert refusal(TRADERS.deal(1), line) == code


@pytest.mark.parametrize(
    "move", ["trader:cook", "level:1", "raise", "swap:AH+9H", "use:soap", "stay", "shift:loom"]
)
def test_the_apprentice_has_none_of_these_moves(move):
    assert refusal(board("loom", "oud"), move) == "no-such-move"


def test_the_three_bargains():
    run = bargain(merchant="perfumer", coins=3)
    offer = terms(run)
    struck = [after(run, move) for move in ("accept", "raise", "lower")]
    assert [(each.price, each.coins) for each in struck] == [
        (offer.asked, 3),
        (offer.raised, 3),
        (offer.lowered, 0),
    ]
    assert (offer.asked, offer.raised, offer.lowered) == (1800, 2700, 1000)  # to two figures
    assert refusal(replace(run, coins=2), "lower") == "too-dear"


def test_the_prize_that_is_shown_is_paid_and_in_coins_if_it_cant_be_held():
    def prize(run, move="raise"):
        _, events = replace(after(run, move), price=1).apply(parse_move("TH"))
        return next((event.good, event.prize) for event in events if isinstance(event, Paid))

    runs = [replace(bargain(), deal=deal) for deal in range(1, 30)]
    for run in runs:
        good, coins = terms(run).prize_good, terms(run).prize_coins
        assert prize(run) == ((good, 0) if good else ("", coins))
        assert prize(replace(run, goods=(good or "soap",))) == ("", coins)
        assert prize(run, "accept") == ("", 0)
    assert 5 < sum(bool(terms(run).prize_good) for run in runs) < 24


def test_charms_shift_to_the_left_and_round_to_the_end():
    shop = after(trading("loom", "oud", "crown", price=1), "TH")
    assert after(shop, "shift:crown").charms == ("loom", "crown", "oud")
    assert after(shop, "shift:loom").charms == ("oud", "crown", "loom")
    assert refusal(after(shop, "sell:loom sell:oud"), "shift:crown") == "one-charm"


def test_after_the_ninth_price_the_player_may_retire():
    run = closing()
    assert (run.status, legal(run), run.has_won) == (Status.PLAYING, "retire stay", True)
    assert TRADERS.format.if_stopped(run, 0) is Status.WON
    assert TRADERS.format.if_stopped(replace(trading(), round=9), 0) is Status.LOST
    assert refusal(run, "leave") == "closing"
    retired, events = run.apply(parse_move("retire"))
    assert (retired.status, events) == (Status.WON, (Won(),))


def test_the_win_is_kept_till_dawn():
    shop = after(closing(), "stay")
    assert (shop.in_shop, shop.coins > closing().coins, refusal(shop, "stay")) == (
        True,
        True,
        "staying",
    )
    assert after(shop, "retire").status is Status.WON
    tenth = replace(after(shop, "leave accept"), left=1)
    assert refusal(tenth, "retire") == "staying"
    missed, events = tenth.apply(tenth.legal_moves()[0])
    assert (missed.status, missed.prices_met, events[-1]) == (Status.WON, 9, Won())
    assert replace(tenth, price=1).apply(tenth.legal_moves()[0])[0].in_shop


def test_prices_rise_ever_more_steeply_until_no_score_could_overflow():
    run = after(TRADERS.deal(1), "trader:cook level:1")
    prices = [run.price_of(round_) for round_ in range(10, 60)]
    assert prices[9] / prices[0] > 100
    assert prices[18] / prices[9] > 1000 * prices[9] / prices[0] / 100
    turns = 7 + 1 + 3 * 2 + 52  # with an hourglass and candles, and every card free
    rounds = 10 + sum(price * 0.4 <= MOST_POINTS * turns for price in prices)
    assert rounds * turns * MOST_POINTS * 2 < 2**63


def test_a_very_large_score_is_exact():
    run = replace(trading(), held=(Held("spindle", 10**12 + 1),))
    assert run.preview(parse_move("TH")).total == 3_000_000_000_123
    beyond = replace(run, held=(Held("spindle", 10**30),))
    assert after(beyond, "TH").points == MOST_POINTS


@pytest.mark.parametrize(
    "text",
    [
        "trader:well-digger level:2 use:gold-leaf:7H raise swap:7H+3S use:lodestone:TH+AS",
        "1. Trader: Well Digger\n2. Level 2\n3. use Gold Leaf 7♥\n4. RAISE\n"
        "5. swap 3s + 7h\n6. use lodestone: A♠+10♥",
        "trader well_digger. level:2. use:goldleaf 7h. raise. swap 7H+3S. use lodestone as+th.",
        "trader=well-digger, level=2, use=gold-leaf:7H, raise, swap=7H+3S, use:lodestone:TH+AS",
        "Trader well digger. Level 2. Use gold leaf 7H. Raise. Swap 7H+3S. Use lodestone TH+AS.",
        "Trader: The well digger, level 2, use Gold Leaf on 7h, raise, swap 7h with 3s, "
        "use Lodestone on 10h and as",
    ],
)
def test_the_moves_are_read_as_people_write_them(text):
    assert " ".join(map(str, parse_moves(text))) == (
        "trader:well-digger level:2 use:gold-leaf:7H raise swap:7H+3S use:lodestone:TH+AS"
    )


def test_staying_is_read_as_its_button_says_it():
    assert list(map(str, parse_moves("Stay till dawn, leave"))) == ["stay", "leave"]


@pytest.mark.parametrize("text", ["use:soap 7H+3S", "use soap 7h + 3s"])
def test_cards_after_a_good_that_takes_none_are_the_next_move(text):
    assert list(map(str, parse_moves(text))) == ["use:soap", "7H+3S"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [("trader", "needs a trader"), ("level:6", "'6' is not a level"), ("use:loom", "not a good")],
)
def test_a_bad_move_names_its_cause(text, cause):
    with pytest.raises(NotationError, match=cause):
        parse_moves(text)


@settings(max_examples=30, deadline=None, derandomize=True, database=None)
@given(
    st.sampled_from(list(SECOND_EDITION.traders)),
    st.integers(1, LAST_DEAL),
    st.integers(1, 9),
    st.lists(st.sampled_from(list(SECOND_EDITION.charms)), max_size=5, unique=True),
    st.lists(st.sampled_from(list(SECOND_EDITION.goods)), max_size=3, unique=True),
)
def test_in_any_run_the_preview_is_the_score_and_no_card_is_lost(trader, deal, round_, held, goods):
    rng = Random(deal)
    run = after(TRADERS.deal(deal), f"trader:{trader} level:{deal % 5 + 1}")
    run = replace(run, held=tuple(map(Held, held)), goods=tuple(goods), coins=30).at_round(round_)
    while (moves := run.legal_moves()) and run.round < round_ + 2:
        assert len(set(moves)) == len(moves)
        word = rng.choice(sorted({getattr(move, "word", "") for move in moves}))
        move = rng.choice([move for move in moves if getattr(move, "word", "") == word])
        assert parse_move(str(move)) == move
        before, (run, events) = run, run.apply(move)
        if not word:
            preview = before.preview(move)
            assert PointsScored(preview) in events
            assert (
                run.points - before.points == preview.total == preview.points * preview.multiplier
            )
            assert before.details["scores"][str(move)] == preview.total
        assert sorted([*filter(None, run.cells), *run.stock, *run.removed]) == sorted(DECK)
        assert min(run.coins, run.swaps, run.left) >= 0
        assert hash(run) == hash(before.apply(move)[0])
        assert json.loads(json.dumps(run.details)) == run.details
        if run.stage is Stage.ROUND and run.left < 4:
            run = replace(run, price=run.points + 1)
