"""One table, with a case for every charm and house rule."""

from dataclasses import replace
from itertools import count

import pytest

from game.rules import MODES, IllegalMove, parse_card, parse_moves
from game.rules.run import Held
from game.text.refusals import REFUSALS

LEVELS = MODES["four-by-ten/haggle"].levels
TABLE = """
    AH 9H 2S 8S 3D 7D 4C 6C 5H 5S
    KC 9C QH AD JS 2H KD 8D TH 3C
    4D 7S QS AS JD 6H 2C QD 9D 7H
    6D 3H TC 8H 4S 5D AC 9S KH JH
"""
STOCK = "2D 8C KS QC 3S 7C 4H 6S 5C TD TS JC"
WON_DEAL = 2
WON_RUN = parse_moves("""
    9C+AC 9D+AD 9H+AH buy:warm-bread leave
    9D+AD 6S+4S 8D+2D buy:ball-of-twine leave
    9H+AH 9C+AC 8S+2S 7H+3H buy:palace-key buy:clay-bank leave
    JS+JC KD+KC JH+JD buy:falcon sell:clay-bank buy:trumpet leave
    JS+JH 8H+2H QS+QH 9D+AD QD+QC sell:warm-bread buy:plumb-line leave
    JH+JD 5D+5C KS+KD sell:trumpet buy:mint-tea reroll leave
    9C+AC JS+JC QS+QD 8C+2S JH+JD reroll sell:plumb-line buy:fig-basket sell:palace-key
    buy:peacock-feather sell:mint-tea buy:warm-bread leave
    9D+AD 8S+2S 7H+3H 8C+2C sell:warm-bread buy:signet-ring leave
    6C+4C 8C+2C 9C+AC 7C+3C 7S+3S 7H+3H
""")


def board(*charms, rule=None, **fields):
    """A round on the table above, at a price that nothing meets unless `fields` lowers it."""
    deal = next(n for n in count(1) if rule in (None, LEVELS[0].deal(n).rule_of(3).name))
    run = replace(LEVELS[0].deal(deal), held=tuple(map(Held, charms))).at_round(3 if rule else 1)
    cells, stock = (tuple(map(parse_card, text.split())) for text in (TABLE, STOCK))
    return replace(run, **{"cells": cells, "stock": stock, "price": 10**6, **fields})


def after(run, moves):
    for move in parse_moves(moves):
        run, _ = run.apply(move)
    return run


def last_score(run, moves):
    earlier, _, last = moves.rpartition(" ")
    before = after(run, earlier)
    return after(before, last).points - before.points


TRADERS = MODES["four-by-ten/traders"]


def bargain(*charms, trader="cook", merchant="water-seller", rule=None, level=1, **fields):
    """A trader's round on that table, before its bargain. The cook's knack needs three cards."""
    round_ = 3 if rule else 1
    runs = (replace(TRADERS.deal(deal), trader=trader, level=level) for deal in count(1))
    run = next(
        run
        for run in runs
        if run.merchant_of(round_).name == merchant and rule in (None, run.rule_of(3).name)
    )
    run = replace(run, held=tuple(map(Held, charms))).at_round(round_)
    cells, stock = (tuple(map(parse_card, text.split())) for text in (TABLE, STOCK))
    return replace(run, **{"cells": cells, "stock": stock, **fields})


def trading(*charms, price=10**9, **fields):
    """The same, accepted, at a price that nothing meets unless it is given."""
    return replace(after(bargain(*charms, **fields), "accept"), price=price)


def ever_offered(run, rerolls):
    """In the shop after this round."""
    shop, seen = replace(run, price=1, coins=10**6).apply(run.legal_moves()[0])[0], set()
    for _ in range(rerolls):
        shop = after(shop, "reroll")
        seen.update(shop.offers)
    return seen


def refusal(state, text):
    with pytest.raises(IllegalMove) as caught:
        after(state, text)
    assert caught.value.code in REFUSALS or caught.value.code == "no-such-move"
    return caught.value.code
