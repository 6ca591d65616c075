from statistics import mean, median

import pytest

from game.rules import MODES, Tally, parse_moves
from game.rules.scoring import (
    BEND_POINTS,
    CARD_POINTS,
    CHAIN_CAP,
    CHAINS,
    LINK_POINTS,
    MULTIPLIER_CAP,
    PAIRS,
    PLAY_POINTS,
    QUICK_MS,
    QUICK_PAIRS,
    SUIT_POINTS,
    TIMING_POINTS,
    WASTE_FACTOR,
    WIN_POINTS,
)
from game.tools.players.player import is_won
from game.tools.players.steady import BEGINNER, BY_THE_BOOK, CARELESS, EXPERT, PATIENT
from tests.positions import blockade, carpet, four_by_ten

PAIR = 2 * CARD_POINTS


def gains(scoring, state, moves, gaps_ms=()):
    """The points for each move."""
    tally, ms, points = Tally(), 0, []
    gaps = iter(gaps_ms)
    for move in parse_moves(moves):
        ms += next(gaps, 0)
        after, events = state.apply(move)
        total, tally = tally.total, scoring.after(tally, state, events, ms)
        points.append(tally.total - total)
        state = after
    return points


def test_each_link_is_worth_more_until_a_draw_breaks_the_chain():
    state = carpet("2C 3C 4C 5C", stock="KD KH KS QD QH QS")
    links = [PLAY_POINTS + LINK_POINTS * link for link in range(3)]
    assert gains(CHAINS, state, "2C 3C 4C draw 5C") == [*links, 0, PLAY_POINTS]


def test_a_link_that_takes_a_card_off_the_waste_is_worth_more():
    state = carpet("2C 3C 4C", waste="KD KH", stock="KS QD")
    links = [0, LINK_POINTS * WASTE_FACTOR, 2 * LINK_POINTS]
    assert gains(CHAINS, state, "2C 3C 4C") == [PLAY_POINTS + link for link in links]


@pytest.mark.parametrize(
    ("stock", "waste", "bonus"),
    [("KS", "6D", TIMING_POINTS), ("KS", "7D", 0), ("6D KS", "", 0), ("", "6D", 0)],
)
def test_pulling_a_low_card_off_the_waste_earns_a_bonus_while_the_stock_lasts(stock, waste, bonus):
    assert gains(CHAINS, carpet("2C", stock, waste), "2C") == [PLAY_POINTS + bonus]


def test_links_stop_growing_at_the_cap():
    run = " ".join(rank + suit for suit in "CD" for rank in "23456789T")
    points = gains(
        CHAINS,
        carpet(run, waste="JC JD JH JS QC QD QH QS KC KD KH 7H 8H 9H TH 7S 8S 9S", stock="KS"),
        run,
    )
    most = PLAY_POINTS + LINK_POINTS * (CHAIN_CAP - 1) * WASTE_FACTOR
    assert points[CHAIN_CAP - 2] < most
    assert set(points[CHAIN_CAP - 1 :]) == {most}


def test_the_free_run_after_the_stock_earns_no_links_but_a_win_adds_its_bonus():
    state = carpet("JS QS KS", foundations="KC KD KH TS")
    assert gains(CHAINS, state, "JS QS KS") == [PLAY_POINTS, PLAY_POINTS, PLAY_POINTS + WIN_POINTS]


def test_a_pair_in_one_suit_is_worth_more():
    state = four_by_ten("7H 3S 6D 4D TC AC")
    assert gains(PAIRS, state, "7H+3S 6D+4D TC") == [PAIR, PAIR + SUIT_POINTS, CARD_POINTS]


def test_quick_removals_raise_the_multiplier_and_a_slow_one_resets_it():
    state = four_by_ten("TC TD TH TS AC")
    points = gains(QUICK_PAIRS, state, "TC TD TH TS", [0, QUICK_MS, 1, QUICK_MS + 1])
    assert points == [CARD_POINTS * multiplier for multiplier in (1, 2, 3, 1)]


def test_the_multiplier_has_a_cap():
    state = four_by_ten("TC TD TH TS 7H 3S 6D 4C 8C 2D AC")
    points = gains(QUICK_PAIRS, state, "TC TD TH TS 7H+3S 6D+4C 8C+2D")
    assert points[-2:] == [PAIR * MULTIPLIER_CAP] * 2


def test_blockade_pays_for_bends_and_not_for_haste():
    scoring = MODES["four-by-ten/blockade"].scoring
    state = blockade("6D 4C 7H KC 3S AC")
    assert gains(scoring, state, "6D+4C 7H+3S") == [PAIR, PAIR + 2 * BEND_POINTS]


@pytest.mark.parametrize("key", MODES)
def test_a_win_earns_one_star_and_each_par_another(key):
    two, three = MODES[key].pars
    assert [MODES[key].stars(score) for score in (two - 1, two, three - 1, three)] == [1, 2, 2, 3]


@pytest.mark.parametrize("holder", [BY_THE_BOOK, PATIENT], ids=["by the book", "patient"])
def test_holding_plays_back_outscores_careless_carpet_even_when_both_win(holder):
    patient, careless = (
        [player.play_deal(MODES["carpet/classic"], deal) for deal in range(1, 81)]
        for player in (holder, CARELESS)
    )
    assert mean(game.score for game in patient) > mean(game.score for game in careless)
    assert median(game.score for game in patient if is_won(game)) > median(
        game.score for game in careless if is_won(game)
    )


def test_a_first_rush_lasts_a_minute_or_two_and_an_expert_s_under_ten():
    rush = MODES["four-by-ten/rush"]
    assert (
        60_000 < median(BEGINNER.play_deal(rush, deal).clock_ms for deal in range(1, 10)) < 120_000
    )
    assert EXPERT.play_deal(rush, 1).clock_ms < 600_000
