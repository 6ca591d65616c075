"""A run as JSON values, for programs."""

from typing import Any

from game.rules.run.position import Position, Stage
from game.rules.run.steps import bargain


def of(run: Position[Any, Any]) -> dict[str, object]:
    rule = run.rule_of(run.round + 1) if run.in_shop else run.rule
    return {
        "round": run.round,
        "points": run.points,
        "price": run.price,
        "removals": run.left,
        "coins": run.coins,
        "charms": list(run.charms),
        "house_rule": rule.name if rule else None,
        "shop": list(filter(None, run.offers)) if run.in_shop else None,
        "next_price": run.price_of(run.round + 1) if run.in_shop else None,
        **(_of_a_trader(run) if run.edition.traders else {}),
    }


def _of_a_trader(run: Position[Any, Any]) -> dict[str, object]:
    has_begun = run.stage not in (Stage.TRADER, Stage.LEVEL)
    coming = range(run.round + 1, max(run.rounds, run.round + run.has_won) + 1)
    costs = {name: run.edition.ware(name).cost for name in filter(None, run.offers)}
    return {
        "stage": run.stage.value,
        "trader": run.trader or None,
        "level": run.level or None,
        "won": run.has_won,
        "merchant": run.merchant_of(run.round + run.in_shop).name if has_begun else None,
        "terms": _terms(run) if has_begun and not run.in_shop else None,
        "bargain": run.bargain and run.bargain.word,
        "swaps": run.swaps,
        "knacks": run.knacks,
        "slots": run.slots,
        "grown": {each.name: each.grown for each in run.held if each.grown},
        "improved": {each.name: each.improved for each in run.held if each.improved},
        "goods": list(run.goods),
        "used": list(run.used),
        "costs": costs | {"reroll": run.reroll_cost} if run.in_shop else None,
        "coming": [_round(run, each) for each in coming] if has_begun else None,
    }


def _terms(run: Position[Any, Any]) -> dict[str, object]:
    terms = bargain.terms(run)
    return terms._asdict() | {"prize_good": terms.prize_good or None}


def _round(run: Position[Any, Any], round_: int) -> dict[str, object]:
    rule = run.rule_of(round_)
    return {
        "round": round_,
        "merchant": run.merchant_of(round_).name,
        "price": run.price_of(round_),
        "house_rule": rule.name if rule else None,
    }
