"""A deal number means the same run for ever, so these values must never be edited."""

from dataclasses import replace
from hashlib import sha256

from game.rules import MODES, Status, board_deal, shuffled
from game.rules.haggle import FIRST_EDITION
from game.session.session import Session
from tests.rules.haggle.boards import LEVELS, WON_DEAL, WON_RUN


def test_the_boards_are_those_of_a_rush_run():
    for round_ in (1, 2, 9):
        run = LEVELS[0].deal(617).at_round(round_)
        assert run.cells + run.stock == shuffled(board_deal(617, round_ - 1))


def test_the_house_rules_and_prices_of_deal_617():
    runs = [level.deal(617) for level in LEVELS]
    assert [runs[0].rule_of(round_).name for round_ in (3, 6, 9)] == [
        "long-reach",
        "veiled-row",
        "forfeit",
    ]
    assert [[run.price_of(round_) for round_ in range(1, 10)] for run in runs] == [
        [120, 240, 600, 2000, 4000, 6300, 11000, 17000, 11700],
        [160, 280, 750, 2600, 5500, 9000, 16000, 25000, 18000],
        [200, 360, 950, 3400, 7000, 11700, 22000, 36000, 27000],
    ]


def test_the_first_shop_of_deal_617():
    run = replace(LEVELS[0].deal(617), price=1)
    shop, _ = run.apply(run.legal_moves()[0])
    assert shop.offers == ("snake-flute", "oud", "clay-bank", "rope-ladder")


def test_every_charm_and_house_rule_keeps_its_figures_and_its_place_in_the_draw():
    charms = [
        (c.name, c.rarity.value, c.effect.value, c.amount, c.cost)
        for c in FIRST_EDITION.charms.values()
    ]
    rules = [(rule.name, rule.price_percent) for rule in FIRST_EDITION.house_rules.values()]
    assert sha256(repr((charms, rules)).encode()).hexdigest()[:16] == "64077efdd3b107a5"


def test_a_whole_run_replays_to_the_same_win():
    session = Session(MODES["four-by-ten/haggle"], WON_DEAL)
    for move in WON_RUN:
        session.play(move)
    assert (session.status, session.state.coins) == (Status.WON, 6)
    assert session.mode.scoring.breakdown(session.step.tally) == {
        "rounds": 89676,
        "spare": 14009,
        "wins": 1000,
    }
