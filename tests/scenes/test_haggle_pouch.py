"""A trader's tools: the Swap button, the goods in the pouch, and the deck."""

from dataclasses import replace

import pytest

from game.rules import DECK, Move, Suit
from game.rules.haggle import SECOND_EDITION
from game.rules.run import POUCH, RAISE, Held, Stage, use
from game.table.games.haggle.board.hand import hand_of
from game.table.games.haggle.display import HaggleDisplay
from game.table.games.haggle.goods.lifelines import lifelines
from game.text import haggle as words
from game.text.haggle_goods import foretold
from game.text.traders import quirk_sentence
from game.text.wares import ware_sentence
from tests import monkey, tour
from tests.proofreading import Proof
from tests.scenes.test_haggle_board import KEY, card, position

EVERY_CARD = set(map(str, DECK))


@pytest.fixture
def at(start):
    def at(stage, *goods, charms=("falcon",), size=(800, 600), **fields):
        game = start(f"{KEY}/1", size=size).stop_painting()
        run = position("tailor", *charms, goods=goods, **fields)
        if stage is Stage.SHOP:
            tour.set_up(game, replace(run, price=1))
            tour.skip_ahead(game, [Move(*run.removals[0].cards)])
        else:
            tour.set_up(game, replace(run, bargain=None) if stage is Stage.BARGAIN else run)
        assert game.session.state.stage is stage
        return game

    return at


def test_the_swap_button_swaps_until_none_is_left_and_then_says_so(at):
    game = at(Stage.ROUND, swaps=1)
    assert game.scene.buttons["swap"].label == "1 swap left"
    game.click("swap", "7S", "4D", "swap")
    assert (game.moves, hand_of(game.table).tool) == ("swap:7S+4D", None)
    assert game.caption == "You have no swap left in this round."


@pytest.mark.parametrize("stage", [Stage.BARGAIN, Stage.ROUND, Stage.SHOP])
def test_a_good_and_then_a_cards_name_uses_it_in_every_stage(at, stage):
    game = at(stage, "quill")
    game.click("use:quill", "4D")
    assert game.session.step.move == use("quill", card("4D"))
    assert game.table.is_covered == (stage is Stage.SHOP)  # so that the change is seen
    game.settle()
    assert not game.table.is_covered
    assert ("leave" if stage is Stage.SHOP else "4D") in game.scene.targets()


def test_a_good_that_needs_no_card_asks_twice_and_a_double_click_is_once(at):
    game = at(Stage.ROUND, "whetstone")
    better = ware_sentence(SECOND_EDITION.charms["falcon"].improved(1))
    assert f"Falcon would become:\n{better}" in game.scene.buttons["use:whetstone"].about
    game.tap("use:whetstone")
    game.tap("use:whetstone")
    game.wait(0.5)
    assert game.session.state.goods
    game.click("use:whetstone")
    assert game.session.state.held == (Held("falcon", improved=1),)


def test_the_shop_buys_a_good_back_and_keeps_a_rounds_good_for_the_round(at):
    game = at(Stage.SHOP, "candle")
    coins = game.session.state.coins
    game.click("use:candle", "use:candle")
    assert "during a round" in game.caption
    game.click("sell:candle")
    assert game.session.state.goods == ("candle",)
    game.click("sell:candle")
    assert game.session.state.coins == coins + SECOND_EDITION.goods["candle"].resale


@pytest.mark.parametrize("way_out", ["escape", "return", "close", "deck"])
def test_the_deck_stands_in_for_the_shop_until_it_is_closed(at, way_out):
    game = at(Stage.SHOP, "madder")
    moves, shop = game.moves, set(game.scene.targets())
    game.click("use:madder")
    assert game.scene.targets().keys() & {"leave", *EVERY_CARD} == EVERY_CARD
    game.point("7S")
    game.wait(0.3)
    assert "7 of hearts" in game.caption
    (game.click if way_out in ("close", "deck") else game.key)(way_out)
    game.settle()
    assert (set(game.scene.targets()), game.moves, hand_of(game.table).tool) == (shop, moves, None)


def test_the_deck_tells_what_became_of_each_card_and_takes_no_removal(at):
    game = at(Stage.ROUND, "shears", "woad")
    game.play("use:shears:KC", "AH+9H")
    moves = game.moves
    game.click("deck", "2S", "8S")
    labels = {name: button.label for name, button in game.scene.buttons.items()}
    assert {name for name in EVERY_CARD if "taken out" in labels[name]} == {"KC"}
    assert {name for name in EVERY_CARD if "has left" in labels[name]} == {"AH", "9H"}
    assert game.moves == moves
    game.click("use:woad", "AH")
    assert game.session.state.faces[card("AH")].dye is Suit.SPADES


def test_only_goods_that_could_help_are_lit_and_only_at_the_last_removal(at):
    run = position(goods=tuple(SECOND_EDITION.goods), left=1)
    lit = set(lifelines(run))
    assert lit >= {"candle", "crystal", "honey-cake", "soap", "lodestone"}
    assert not lit & {"sequin", "brass-hook", "whetstone"}
    assert not any(lifelines(replace(run, left=2))) and not any(lifelines(replace(run, price=1)))
    game = at(Stage.ROUND, "sequin", "candle", left=1)
    game.wait(0.3)
    assert game.table.part(HaggleDisplay).pouch.lit == {"candle"}
    assert "could help" in game.caption


@pytest.mark.parametrize(
    ("good", "said"),
    [
        ("gold-leaf", "If you pick it: Gold Leaf gives +{amount} points."),
        ("shears", "If you pick it, it leaves the deck."),
    ],
)
def test_what_a_good_would_do_to_a_card_is_one_plain_sentence(good, said):
    after, _events = position(goods=(good,)).apply(use(good, card("7H")))
    assert foretold(card("7H"), after) == said.format(amount=SECOND_EDITION.goods[good].amount)


def test_no_merchant_promises_what_the_house_rule_forbids():
    rounds = (position(deal=deal).at_round(each) for deal in range(1, 400) for each in (3, 6, 9))
    withheld = {
        (run.rule.name, run.merchant.name) for run in rounds if "no room" in quirk_sentence(run)
    }
    bargainers = "water-seller", "baker", "spice-seller", "coppersmith"
    assert withheld == {
        *(("fixed-price", name) for name in bargainers),
        *(("still-table", name) for name in ("potter", "jeweller")),
    }


def test_only_the_last_rounds_prize_waits_for_dawn():
    runs = (replace(position().at_round(each), bargain=RAISE) for each in (8, 9, 10))
    assert ["dawn" in words.prize_sentence(run) for run in runs] == [False, True, False]


def test_a_crowded_counter_cuts_no_sentence_short(at):
    goods, charms = ("quill", "soap", "woad")[:POUCH], ("hand-mirror", "sherbet", "falcon")
    game = at(Stage.SHOP, *goods, charms=charms, used=("brass-hook",) * 2)
    shelf = game.table.part(HaggleDisplay)._steps[Stage.SHOP]._shelf
    assert not Proof(game).faults
    labels = [widget.label for widget in shelf._sheet._widgets if widget.label]
    assert labels == ["Hand Mirror", "Sherbet", "Falcon"]


def test_random_input_gets_well_into_a_traders_run(tmp_path):
    _sent, seen = monkey.run(tmp_path, 400, seed=3, mostly_haggle=True)
    assert seen["in bargain"] and seen["in shop"]
