"""The bargain before a round: accept the price, raise it for a prize, or pay to lower it."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from game.rules.events import Event
from game.rules.moves import IllegalMove, WordMove
from game.rules.run import chance
from game.rules.run.events import Bargained
from game.rules.run.moves import ACCEPT, LOWER, RAISE
from game.rules.run.position import P
from game.rules.run.wares import Deed


class Terms(NamedTuple):
    """What a round's merchant offers."""

    asked: int
    raised: int
    lowered: int
    cost: int  # of lowering
    prize_coins: int  # for meeting the raised price
    prize_good: str  # in place of the coins, if there is one and room for it


def terms(run: P) -> Terms:
    merchant, asked = run.merchant, run.price_of(run.round)
    good = chance.prize(run.edition, run.deal, run.round) if merchant.gives_goods else ""
    return Terms(
        asked,
        run.at_percent(asked, merchant.raise_percent),
        run.at_percent(asked, merchant.lower_percent),
        merchant.lower_cost + run.level_rules.lower_rise * run.lowered,
        run.edition.goods[good].cost if good else merchant.prize_coins,
        good,
    )


def moves(run: P) -> Iterator[WordMove]:
    yield ACCEPT
    if not (run.rule and run.rule.no_bargain):
        yield RAISE
        if terms(run).cost <= run.coins:
            yield LOWER


def apply(run: P, move: WordMove) -> tuple[P, list[Event]]:
    offer, merchant, rule = terms(run), run.merchant, run.rule
    if move == ACCEPT:
        swaps = run.swaps + (0 if rule and rule.no_swaps else merchant.accepted_swaps)
        return replace(run, bargain=move, swaps=swaps), [Bargained(move, run.price, 0)]
    if rule and rule.no_bargain:
        raise IllegalMove(
            "under this house rule the price can only be accepted", code="fixed-price"
        )
    if move == RAISE:
        after, cost = replace(run, price=offer.raised, left=run.left + merchant.raised_turns), 0
    else:
        coins, cost = run.paying("lowering the price", offer.cost), offer.cost
        after = replace(run, price=offer.lowered, coins=coins, lowered=run.lowered + 1)
    after, grew = replace(after, bargain=move).fed(Deed(move.word))
    return after, [Bargained(move, after.price, cost), *grew]
