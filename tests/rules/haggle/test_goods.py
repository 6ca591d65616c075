from dataclasses import replace

import pytest

from game.rules import DECK, parse_card
from game.rules.haggle import SECOND_EDITION
from game.rules.run import Held
from game.text.wares import ware_sentence
from tests.rules.haggle.boards import after, bargain, ever_offered, last_score, refusal, trading

GOODS = SECOND_EDITION.goods
PLAIN = 40 * 3
# For each good, lines of play that begin with its use, and what their last removal scores.
SENTENCES = {
    "gold-leaf": {":AH AH+9C": 100 * 3, ":AH AD+9C": PLAIN},
    "enamel": {":AH AH+9C": 40 * 9, ":AH AD+9C": PLAIN},
    "crystal": {":AH AH+9C": PLAIN * 2, ":AH AD+9C": PLAIN},
    "sequin": {":AH AH+9C": PLAIN},
    "madder": {":AC AD+9H": PLAIN * 2, ":AC AD+9D": PLAIN * 2, ":AC AD+9C": PLAIN},
    "turmeric": {":AC AH+9D": PLAIN * 2, ":AC AH+9C": PLAIN},
    "verdigris": {":AC AH+9C": PLAIN * 2, ":AC AH+9D": PLAIN},
    "woad": {":AC AH+9S": PLAIN * 2, ":AC AH+9D": PLAIN},
    "quill": {":AH AH+8D": PLAIN, ":9C 9C": PLAIN},
    "pumice": {":2H 2H+9C": PLAIN, ":TH TH+AD": PLAIN},
    "stencil": {":KC KC+5H": PLAIN, ":TH TH+5H": PLAIN * 2},
    "shears": {":KC 2D+8H": PLAIN},
    "whetstone": {},
    "brass-hook": {},
    "almanac": {" AH+9C": 50 * 3, " TH AH+9C": 50 * 3},
    "candle": {},
    "soap": {},
    "lodestone": {},
    "firecracker": {" swap:AH+9H AH+9C": PLAIN * 2, " TH AH+9C": PLAIN},
    "honey-cake": {},
}


def holding(*goods, held=(), **fields):
    return trading(*held, goods=goods, **fields)


def cards(text):
    return tuple(map(parse_card, text.split()))


@pytest.mark.parametrize("name", [name for name in GOODS if SENTENCES[name]])
def test_a_good_scores_as_its_sentence_says(name):
    scores = {line: last_score(holding(name), f"use:{name}{line}") for line in SENTENCES[name]}
    assert scores == SENTENCES[name], ware_sentence(GOODS[name])


def test_a_sequin_pays_whenever_its_card_leaves():
    run = after(holding("sequin", coins=0), "use:sequin:AH")
    assert [after(run, line).coins for line in ("AH+9C", "AD+9C")] == [2, 0]


def test_the_whetstone_improves_the_first_charm():
    run = after(holding("whetstone", held=("sherbet", "loom")), "use:whetstone")
    assert run.held == (Held("sherbet", improved=1), Held("loom"))
    assert last_score(run, "AH+9C") == 190 * 3
    for held in ((), ("parrot", "loom")):
        assert refusal(holding("whetstone", held=held), "use:whetstone") == "cant-improve"


def test_hooks_add_slots_up_to_seven_and_are_then_sold_no_more():
    run = holding("brass-hook", used=("brass-hook",))
    full = after(run, "use:brass-hook")
    assert (trading().slots, run.slots, full.slots) == (5, 6, 7)
    assert refusal(replace(full, goods=("brass-hook",)), "use:brass-hook") == "most-slots"
    assert ["brass-hook" in ever_offered(replace(each, goods=()), 60) for each in (run, full)] == [
        True,
        False,
    ]


def test_goods_for_one_round():
    run = after(holding("candle", "soap", "honey-cake", price=1120), "TH")
    run = after(run, "use:candle use:soap use:honey-cake")
    assert (run.left, run.swaps, run.price, run.goods) == (8, 4, 820, ())
    assert (run.at_round(2).left, run.at_round(2).swaps) == (7, 2)
    assert refusal(bargain(goods=("candle",)), "use:candle") == "for-a-round"


def test_the_honey_cake_never_meets_a_price_by_itself():
    assert after(holding("honey-cake", price=PLAIN + 1), "TH use:honey-cake").in_round


def test_the_lodestone_swaps_any_two_cards_and_charms_count_it():
    run = after(holding("lodestone", held=("spindle",), level=3), "use:lodestone:AH+JH")
    assert (run.cells[0], run.cells[-1]) == cards("JH AH")
    assert (run.swaps, run.held) == (2, (Held("spindle", 7),))
    assert refusal(holding("lodestone"), "use:lodestone:AH+2D") == "not-on-table"


def test_marks_last_for_the_run_and_a_card_keeps_its_name():
    run = after(holding("gold-leaf", "woad", "quill"), "use:gold-leaf:AH use:woad:AH use:quill:AH")
    later = run.at_round(5)
    assert later.details["marks"]["AH"] == {"rank": 2, "suits": "HS", "finish": "gold-leaf"}
    assert list(later.details["marks"]) == ["AC", "AD", "AH"]
    assert sorted(later.cells + later.stock) == sorted(DECK)
    assert refusal(run, "AH+9C") == "not-ten"


def test_no_good_is_spent_for_nothing_or_over_another():
    run = after(holding("crystal", "sequin", "madder"), "use:crystal:AH use:madder:AH")
    assert (
        refusal(run, "use:sequin:AH")
        == refusal(replace(run, goods=("madder",)), "use:madder:AD")
        == "marked"
    )
    for use in ("quill:TH", "quill:KC", "pumice:AH", "pumice:JS", "stencil:5H"):
        assert refusal(holding(use.partition(":")[0]), f"use:{use}") == "no-change"


@pytest.mark.parametrize(
    "use", ["quill", "quill:AH+9C", "soap:AH", "lodestone:AH", "lodestone:AH+AH"]
)
def test_a_good_takes_its_own_number_of_cards(use):
    assert refusal(holding("quill", "soap", "lodestone"), f"use:{use}") == "good-cards"


@pytest.mark.parametrize("card", ["KC", "QC", "TH"], ids=["table", "stock", "removed"])
def test_the_shears_take_a_card_out_for_good_from_wherever_it_is(card):
    run = after(holding("shears", "quill"), f"TC TH use:shears:{card}")
    (out,) = run.taken_out
    for each in (run, run.at_round(2)):
        assert None not in each.cells
        assert sorted([*each.cells, *each.stock, *each.removed]) == sorted(DECK)
        assert out in each.removed
    assert refusal(run, f"use:quill:{out}") == "taken-out"


def test_the_deck_keeps_46_cards():
    run = holding()
    for card in ["KC", "KD", "KH", "QH", "QS", "QD"]:
        run = after(replace(run, goods=("shears",)), f"use:shears:{card}")
    assert len(run.at_round(2).stock) == 6
    assert refusal(replace(run, goods=("shears",)), "use:shears:JS") == "thin-deck"


def test_goods_are_bought_sold_and_used_in_the_shop_three_at_a_time():
    shop = replace(after(holding(price=1), "TH"), coins=20, offers=("loom", "enamel", "soap"))
    bought = after(shop, "buy:enamel buy:soap use:enamel:JC sell:soap")
    assert (bought.coins, bought.goods, bought.used) == (20 - 4 - 2 + 1, (), ("enamel",))
    assert refusal(after(shop, "buy:soap"), "use:soap") == "for-a-round"
    assert refusal(replace(shop, goods=("quill", "woad", "candle")), "buy:soap") == "pouch-full"
    assert refusal(shop, "use:soap") == "not-held"
