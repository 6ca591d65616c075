"""Traders, levels, merchants and swaps."""

from dataclasses import replace

import pytest

from game.rules import parse_card
from game.rules.haggle import SECOND_EDITION
from game.rules.run import terms
from game.text.traders import knack_sentence
from tests.rules.haggle.boards import (
    TRADERS,
    after,
    bargain,
    ever_offered,
    last_score,
    refusal,
    trading,
)

PLAIN = 40 * 3
# For each trader, lines of play and what the knack gives for their last removal.
KNACKS = {
    "tailor": {"AH+9H": 2, "4D+6D": 2, "AH+9C": 1, "TH": 1, "swap:AH+KC AH+9C": 2},
    "storyteller": {"AD+9C": 2, "6H+4D": 2, "2S+8S": 1, "AH+9S": 1, "swap:AS+QS 9C+AD": 2, "TH": 1},
    "flower-seller": {"AH+9H": 2, "4D+6D": 2, "AH+9C": 1, "2H+8H": 1, "TH": 1},
    "well-digger": {"4S+6D": 2, "TC": 2, "4D+6D": 1, "TH": 1, "4S+6D 4D+6H": 1, "TC AC+9S": 3},
    "falconer": {"AH+9C 2D+8S": 2, "AH+9C 2H+8C": 2, "AH+9C 2D+8H": 1, "AH+9C TH 2D+8S": 1},
    "cook": {"6H+2H+2C": 2, "AH+9H": 1, "6H+2H+2C AH+9H 5D+4S+AC": 3},
}


def knack(run, line):
    before = after(run, line.rpartition(" ")[0])
    return before.knacks + 2 if after(run, line).knacks > before.knacks else 1


@pytest.mark.parametrize("trader", SECOND_EDITION.traders)
def test_a_knack_does_what_its_sentence_says(trader):
    run = trading(trader=trader)
    for line, times in KNACKS[trader].items():
        assert knack(run, line) == times, (line, knack_sentence(trader))
        assert last_score(run, line) // times in (PLAIN, PLAIN * 2)


def test_the_knack_gives_one_more_each_time_and_starts_again_each_round():
    run = trading(trader="tailor")
    lines = "5H+5S", "5H+5S TH", "5H+5S TH AH+9H", "5H+5S TH AH+9H 4C+6C"
    assert [last_score(run, line) for line in lines] == [PLAIN * it for it in (2, 1, 2 * 3, 2 * 4)]
    assert after(run, lines[-1]).at_round(2).knacks == 0


def test_a_removal_that_scores_nothing_is_no_knack():
    assert after(trading(trader="tailor", rule="no-hearts"), "AH+9H").knacks == 0


def test_the_well_diggers_cards_fall_and_the_stock_lands_on_top():
    run = after(trading(trader="well-digger"), "4D+6D")
    assert run.cells[::10] == tuple(map(parse_card, ("8C", "2D", "AH", "KC")))
    spent = after(replace(run, stock=run.stock[:1]), "AC+9S")
    assert (spent.cells[6], spent.cells[7], spent.cells[37]) == (
        parse_card("KS"),
        None,
        parse_card("QD"),
    )


def test_a_landed_card_stays_so_when_it_is_swapped():
    assert knack(trading(trader="falconer"), "AH+9C swap:2D+KC 2D+8D") == 2


@pytest.mark.parametrize(
    ("move", "code"),
    [
        ("6H+2H+AD", "three-not-ten"),
        ("6C+2H+2S", "three-apart"),
        ("AH+AD+AS+7S", "over-three-cards"),
        ("4S+4S+2C", "itself"),
        ("6H+2H+KD", "face"),
    ],
)
def test_why_three_cards_may_not_leave(move, code):
    assert refusal(trading(), move) == code


@pytest.mark.parametrize("trader", SECOND_EDITION.traders.values(), ids=SECOND_EDITION.traders)
def test_a_trader_starts_with_goods_and_is_offered_only_what_suits(trader):
    run = after(TRADERS.deal(1), f"trader:{trader.name} level:1 accept")
    assert run.goods == trader.goods != ()
    seen = ever_offered(run, 250) - SECOND_EDITION.goods.keys()
    owned = {name for each in SECOND_EDITION.traders.values() for name in each.own}
    assert seen == SECOND_EDITION.charms.keys() - owned - {*trader.shuns} | {*trader.own}
    assert not {run.rule_of(round_).name for round_ in range(3, 60, 3)} & {*trader.shuns}
    assert {*trader.shuns} <= {*SECOND_EDITION.charms, *SECOND_EDITION.house_rules}


def test_two_swaps_a_round_use_no_removal():
    run = after(trading(), "swap:AH+9H swap:KC+9H")
    assert (run.cells[0], run.cells[1], run.cells[10]) == tuple(map(parse_card, ("KC", "AH", "9H")))
    assert (run.left, run.points, run.swaps, run.at_round(2).swaps) == (7, 0, 0, 2)
    assert refusal(run, "swap:AH+2S") == "no-swaps"


@pytest.mark.parametrize(
    ("cards", "code"),
    [
        ("AH+9C", "swap-apart"),
        ("5S+KC", "swap-apart"),
        ("AH", "swap-two"),
        ("AH+AH", "swap-two"),
        ("AH+2D", "not-on-table"),
    ],
)
def test_why_two_cards_may_not_be_swapped(cards, code):
    assert refusal(trading(), f"swap:{cards}") == code


def test_each_level_adds_a_rule_and_keeps_those_before():
    def rules(level):
        run = trading(level=level, trader="tailor")
        return (
            [round_ for round_ in range(1, 10) if run.rule_of(round_)] == [3, 5, 7, 9],
            all(
                "KC" not in str(move) for move in run.legal_moves() if str(move).startswith("swap")
            ),
            terms(replace(run, lowered=2)).cost == terms(run).cost + 4,
            knack(run, "5H+5S TH AH+9H") == 2,
        )

    assert [sum(rules(level)) for level in range(1, 6)] == [0, 1, 2, 3, 4]
    assert rules(3) == (True, True, False, False)
    assert refusal(trading(level=3), "swap:AH+KC") == "fixed-court"


def paid(merchant, line):
    return after(trading(merchant=merchant, price=1, coins=0), line).coins


def share(merchant, move):
    run = bargain(merchant=merchant, coins=9)
    return round(after(run, move).price / run.price, 1), 9 - after(run, move).coins


QUIRKS = {
    "water-seller": lambda it: share(it, "lower") == (0.6, 1),
    "baker": lambda it: after(bargain(merchant=it), "raise").left == 8,
    "spice-seller": lambda it: (
        share(it, "raise") == (2, 0) and terms(bargain(merchant=it)).prize_coins == 9
    ),
    "potter": lambda it: paid(it, "TH") - paid(it, "swap:AH+9H TH") == 2,
    "dyer": lambda it: (
        [last_score(trading(merchant=it), m) for m in ("AH+9C", "AH+9D", "TH")]
        == [PLAIN * 2, PLAIN, PLAIN]
    ),
    "coppersmith": lambda it: share(it, "lower") == (0.4, 5),
    "perfumer": lambda it: paid(it, "TH") == 4 + 6 * 2,
    "carpet-dealer": lambda it: (
        [last_score(trading(merchant=it), m) for m in ("4S+6H", "4S+6D")] == [PLAIN * 2, PLAIN]
    ),
    "jeweller": lambda it: (
        [after(bargain(merchant=it), m).swaps for m in ("accept", "raise")] == [3, 2]
    ),
}


@pytest.mark.parametrize("owner", QUIRKS)
def test_a_quirk_is_what_its_sentence_says_and_no_other_merchant_has_it(owner):
    names = [merchant.name for merchant in SECOND_EDITION.merchants]
    assert (list(QUIRKS), list(filter(QUIRKS[owner], names))) == (names, [owner])
