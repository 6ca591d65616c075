"""The shop's moves, how they are written, and what they do."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from typing import TYPE_CHECKING

from game.rules.events import Event
from game.rules.haggle import chance
from game.rules.haggle.charm import Held
from game.rules.haggle.charms import CHARMS
from game.rules.haggle.events import Bought, Restocked, Sold
from game.rules.moves import IllegalMove, Move

if TYPE_CHECKING:
    from game.rules.haggle.run import Haggle

SLOTS = 5
FIRST_REROLL = 2  # coins; each further one in a shop costs one more


@dataclass(frozen=True, slots=True, init=False, repr=False)
class ShopMove(Move):
    action: str
    charm: str

    def __init__(self, action: str, charm: str = "") -> None:
        object.__setattr__(self, "cards", ())
        object.__setattr__(self, "action", action)
        object.__setattr__(self, "charm", charm)

    def __str__(self) -> str:
        return f"{self.action}:{self.charm}" if self.charm else self.action


REROLL, LEAVE = ShopMove("reroll"), ShopMove("leave")


def buy(charm: str) -> ShopMove:
    return ShopMove("buy", charm)


def sell(charm: str) -> ShopMove:
    return ShopMove("sell", charm)


def close_up(text: str) -> str:
    """Rewrites each trade in tidied text as one word: `buy pepper mill` as `buy:pepper-mill`."""
    if "buy" not in text and "sell" not in text:
        return text
    names = {name.replace("-", ""): name for name in CHARMS}
    return _trades().sub(lambda found: f"{found[1]}:{names[re.sub('[ _-]', '', found[2])]}", text)


@cache
def _trades() -> re.Pattern[str]:
    names = "|".join(name.replace("-", "[ _-]?") for name in CHARMS)
    return re.compile(rf"\b(buy|sell)[ :=_-]*['\"]?({names})\b['\"]?")


def moves(run: "Haggle") -> Iterator[ShopMove]:
    for name in run.offers:
        if name and len(run.held) < SLOTS and CHARMS[name].cost <= run.coins:
            yield buy(name)
    yield from map(sell, run.charms)
    if run.reroll_cost <= run.coins:
        yield REROLL
    yield LEAVE


def trade(run: "Haggle", move: ShopMove) -> tuple["Haggle", list[Event]]:
    """Buys, sells or rerolls."""
    if move == REROLL:
        return _reroll(run)
    if move.action == "buy":
        return _buy(run, move.charm)
    if move != sell(move.charm) or move.charm not in run.charms:
        raise IllegalMove(f"you don't hold {move.charm}", code="not-held", charm=move.charm)
    held = tuple(each for each in run.held if each.name != move.charm)
    return replace(run, held=held, coins=run.coins + CHARMS[move.charm].resale), [Sold(move.charm)]


def _buy(run: "Haggle", name: str) -> tuple["Haggle", list[Event]]:
    if name not in run.offers:
        raise IllegalMove(f"{name} is not for sale", code="not-for-sale", charm=name)
    if len(run.held) == SLOTS:
        raise IllegalMove(f"you hold {SLOTS} charms: sell one first", code="no-room")
    coins = _pay(run, name, CHARMS[name].cost)
    offers = tuple(None if offer == name else offer for offer in run.offers)
    return replace(run, held=(*run.held, Held(name)), coins=coins, offers=offers), [Bought(name)]


def _reroll(run: "Haggle") -> tuple["Haggle", list[Event]]:
    coins, rerolls = _pay(run, "a reroll", run.reroll_cost), run.rerolls + 1
    offers = chance.offers(run.deal, run.round, rerolls, {*run.charms, *filter(None, run.offers)})
    return replace(run, coins=coins, offers=offers, rerolls=rerolls), [Restocked(offers)]


def _pay(run: "Haggle", what: str, cost: int) -> int:
    if cost > run.coins:
        reason = f"{what} costs {cost} coins, and you have {run.coins}"
        raise IllegalMove(reason, code="too-dear", cost=cost, coins=run.coins)
    return run.coins - cost
