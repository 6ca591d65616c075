"""Pay day, and the shop between rounds."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from itertools import chain, islice, repeat

from game.rules.events import Event
from game.rules.moves import IllegalMove, WordMove
from game.rules.run import chance
from game.rules.run.events import Bought, Paid, Restocked, Shifted, Sold
from game.rules.run.moves import LEAVE, RAISE, REROLL, buy, sell, shift
from game.rules.run.position import POUCH, P
from game.rules.run.steps import bargain, opening
from game.rules.run.wares import Held


def opened(run: P) -> tuple[P, list[Event]]:
    """After a price is met."""
    paid = _pay(run)
    goods = (*run.goods, paid.good) if paid.good else run.goods
    lineup = run.lineup
    melted = {it.name: -min(it.melts, it.amount + grown) for it, grown in lineup if it.melts}
    after = replace(run, coins=max(run.coins + paid.coins, 0), goods=goods, held=run.grown(melted))
    offers = _offers(after, 0, ())
    return replace(after, offers=offers), [paid, Restocked(offers)]


def _pay(run: P) -> Paid:
    merchant = run.merchant
    paid = Paid(
        run.edition.wages[run.rule is not None],
        run.left * merchant.spare_pay,
        tuple((charm.name, charm.income) for charm, _ in run.lineup if charm.income),
        run.swaps * merchant.swap_pay,
    )
    if run.bargain != RAISE:
        return paid
    terms = bargain.terms(run)
    if terms.prize_good and run.has_room_for(terms.prize_good):
        return replace(paid, good=terms.prize_good)
    return replace(paid, prize=terms.prize_coins)


def _offers(run: P, rerolls: int, seen: Collection[str]) -> tuple[str | None, ...]:
    edition = run.edition
    skipping = {*seen, *run.charms, *run.goods, *run.never_offered}
    skipping |= {it.name for it in edition.goods.values() if it.slots and it.refusal(run, ())}
    offers: list[str | None] = []
    for draw, count in zip((chance.charms, chance.goods), edition.offers, strict=True):
        drawn = draw(edition, run.deal, run.round, rerolls, skipping)
        offers += islice(chain(drawn, repeat(None)), count)
    return tuple(offers)


def moves(run: P) -> Iterator[WordMove]:
    for name in filter(None, run.offers):
        if not _no_room(run, name) and run.edition.ware(name).cost <= run.coins:
            yield buy(name)
    yield from map(sell, (*run.charms, *run.goods))
    if run.edition.charms_shift and len(run.held) > 1:
        yield from map(shift, run.charms)
    if run.reroll_cost <= run.coins:
        yield REROLL
    yield LEAVE


def apply(run: P, move: WordMove) -> tuple[P, list[Event]]:
    if move == LEAVE:
        return opening.begin(run, run.round + 1)
    if move == REROLL:
        coins, rerolls = run.paying("a reroll", run.reroll_cost), run.rerolls + 1
        offers = _offers(run, rerolls, list(filter(None, run.offers)))
        return replace(run, coins=coins, offers=offers, rerolls=rerolls), [Restocked(offers)]
    if move.word == "buy":
        return _buy(run, move.name), [Bought(move.name)]
    if move.name not in run.charms + (run.goods if move.word == "sell" else ()):
        raise IllegalMove(f"you don't hold {move.name}", code="not-held", charm=move.name)
    if move.word == "sell":
        return _sell(run, move.name), [Sold(move.name)]
    return _shift(run, move.name), [Shifted(move.name)]


def _no_room(run: P, name: str) -> IllegalMove | None:
    if name in run.edition.goods:
        reason = f"you hold {POUCH} goods: use or sell one first"
        return None if run.has_room_for(name) else IllegalMove(reason, code="pouch-full")
    reason = f"you hold {run.slots} charms: sell one first"
    is_full = len(run.held) == run.slots
    return IllegalMove(reason, code="no-room", slots=run.slots) if is_full else None


def _buy(run: P, name: str) -> P:
    if name not in run.offers:
        raise IllegalMove(f"{name} is not for sale", code="not-for-sale", charm=name)
    if refusal := _no_room(run, name):
        raise refusal
    coins = run.paying(name, run.edition.ware(name).cost)
    after = replace(run, coins=coins, offers=tuple(None if it == name else it for it in run.offers))
    if name in run.edition.goods:
        return replace(after, goods=(*run.goods, name))
    return replace(after, held=(*run.held, Held(name)))


def _sell(run: P, name: str) -> P:
    held = tuple(each for each in run.held if each.name != name)
    goods = tuple(each for each in run.goods if each != name)
    return replace(run, held=held, goods=goods, coins=run.coins + run.edition.ware(name).resale)


def _shift(run: P, name: str) -> P:
    if len(run.held) == 1:
        raise IllegalMove("with one charm there is no order to change", code="one-charm")
    held, place = list(run.held), run.charms.index(name)
    held.insert((place - 1) % len(run.held), held.pop(place))
    return replace(run, held=tuple(held))
