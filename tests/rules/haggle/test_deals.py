"""A deal number means the same run for ever, so these values must never be edited."""

from dataclasses import fields, is_dataclass, replace
from hashlib import sha256

from game.rules import MODES, Status, board_deal, parse_moves, shuffled
from game.rules.haggle import FIRST_EDITION, SECOND_EDITION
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


def figures(value):
    """All of an edition but its functions."""
    if is_dataclass(value):
        return [figures(getattr(value, each.name)) for each in fields(value)]
    if isinstance(value, dict | tuple):
        return list(map(figures, value.values() if isinstance(value, dict) else value))
    return None if callable(value) else str(getattr(value, "value", value))


def test_the_traders_keep_their_figures_and_their_places_in_the_draw():
    assert sha256(repr(figures(SECOND_EDITION)).encode()).hexdigest()[:16] == "a3dc8f704e900dbf"


WELL_DIGGERS_RUN = """
    trader:well-digger level:1 accept TS swap:4S+2D 8H+2D 7S+3S swap:3D+AS 9D+AS 5S+5H
    buy:hamsa buy:quill leave raise TD TH 6C+4C 8S+2C TS 7H+3S swap:5S+KS 5S+5H
    buy:hand-mirror shift:hand-mirror leave accept 6S+4S 8S+2D use:shears:JS 8C+2C 9C+AC TC
    swap:5H+3H 5H+5C buy:mint-tea buy:signet-ring leave lower 6H+4S 9H+AD TC 7H+3S TD use:quill:4D
    5H+4D buy:last-lantern leave accept 6S+4H TS TD 8H+2D 8D+2H 9H+AC 5D+5C buy:shears leave lower
    TC swap:8D+2S 8S+2S swap:8C+2C 8D+2C 7S+3S 5S+5D 6C+4C 5C+4D sell:mint-tea buy:hourglass leave
    lower 6C+4S TC TH use:shears:QH swap:7D+3D 7D+3H swap:AC+KH 9S+AC 5H+5C 7C+3D 5S+4D
"""


def test_a_traders_run_meets_the_same_merchants_prices_and_shops():
    session = Session(MODES["four-by-ten/traders"], 4412)
    for move in parse_moves(WELL_DIGGERS_RUN):
        session.play(move)
    ends = {step.state.round: step.state for step in session.steps}.values()
    assert [(run.merchant.name, run.points, run.price) for run in ends] == [
        ("carpet-dealer", 3240, 3000),
        ("coppersmith", 10440, 9300),
        ("potter", 9600, 8200),
        ("perfumer", 21160, 21000),
        ("dyer", 183120, 96000),
        ("jeweller", 64770, 45000),
        ("baker", 67290, 90000),
    ]
    first_shop = next(step.state for step in session.steps if step.state.in_shop)
    assert first_shop.offers == ("parrot", "iron-weight", "hamsa", "candle", "quill")
    assert session.status is Status.LOST
