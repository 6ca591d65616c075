"""Using a good: in the shop, at the bargain, or during a round."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations

from game.rules.cards import DECK
from game.rules.events import Event
from game.rules.moves import IllegalMove, WordMove
from game.rules.run.events import Used
from game.rules.run.moves import use
from game.rules.run.position import P, Stage
from game.rules.run.wares import Deed

_COUNTS = "no cards", "one card", "two different cards, joined by +"


def moves(run: P) -> Iterator[WordMove]:
    for name in run.goods:
        good = run.edition.goods[name]
        if run.stage is Stage.ROUND or not good.for_a_round:
            choices = combinations(DECK, good.cards)
            yield from (use(name, *cards) for cards in choices if not good.refusal(run, cards))


def apply(run: P, move: WordMove) -> tuple[P, list[Event]]:
    name, cards = move.name, move.cards
    if name not in run.goods:
        raise IllegalMove(f"you don't hold {name}", code="not-held", charm=name)
    good = run.edition.goods[name]
    if good.for_a_round and run.stage is not Stage.ROUND:
        raise IllegalMove(f"{name} is for use during a round", code="for-a-round")
    if not len(cards) == len(set(cards)) == good.cards:
        raise IllegalMove(f"{name} is used on {_COUNTS[good.cards]}", code="good-cards")
    if refusal := good.refusal(run, cards):
        raise refusal
    goods = tuple(each for each in run.goods if each != name)
    after, events = good.use(replace(run, goods=goods, used=(*run.used, name)), cards)
    after, grew = after.fed(Deed.USE)
    return after, [Used(name, cards), *events, *grew]
