"""What happens in a run of Haggle, and how it stands."""

from collections.abc import Iterator, Sequence

from game.rules import Event
from game.rules.haggle import Haggle
from game.rules.haggle.events import Exchanged, Marked, Revealed, TakenOut
from game.rules.run import (
    Bargained,
    Bought,
    Paid,
    PointsScored,
    Restocked,
    RoundBegan,
    Sold,
    Stage,
    Used,
)
from game.rules.run.events import Shifted, TraderChosen
from game.text import haggle as words
from game.text.haggle_board import marks
from game.text.messages import _, ngettext
from game.text.spoken.phrases import listed
from game.text.spoken.sight import Sight
from game.text.traders import merchant_name, quirk_sentence, trader_name
from game.text.wares import ware_name


def happened(run: Haggle, events: Sequence[Event]) -> Iterator[str]:
    sight = Sight(run, open_stock=True)
    for event in events:
        match event:
            case PointsScored(score) if run.in_round:
                yield _(
                    "Scored {score}, {rest} to go.", score=score.total, rest=run.price - run.points
                )
                yield _left(run)
            case PointsScored(score):
                yield _("Scored {score}.", score=score.total)
            case Paid():
                yield ngettext(
                    "Price met, for {count} coin.", "Price met, for {count} coins.", event.coins
                )
            case Restocked() | RoundBegan():
                yield from standing(run)
            case TraderChosen(trader):
                yield from (trader_name(trader), *standing(run))
            case Bargained():
                yield from (_price(run), _left(run))
            case Bought(ware):
                yield from (_("Bought: {ware}.", ware=ware_name(ware)), _coins(run))
            case Sold(ware):
                yield from (_("Sold: {ware}.", ware=ware_name(ware)), _coins(run))
            case Used(good):
                yield _("Used: {ware}.", ware=ware_name(good))
            case Shifted():
                yield _charms(run)
            case Exchanged(cards):
                yield _("Swapped: {cards}.", cards="; ".join(map(sight.placed, cards)))
            case Revealed(cards) if run.in_round:
                yield _("Turned up: {cards}.", cards="; ".join(map(sight.placed, cards)))
            case Marked((card,)) if not sight.is_hidden(card):
                yield from marks(run.faces[card], run.edition.goods)
            case TakenOut(card):
                yield _("{card} is out of the deck.", card=card)
    if run.stage is Stage.CLOSING and any(isinstance(it, PointsScored) for it in events):
        yield from standing(run)


def standing(run: Haggle) -> Iterator[str]:
    if run.stage is Stage.TRADER:
        yield _("Choose a trader.")
    elif run.stage is Stage.LEVEL:
        yield _("Choose a level.")
    elif run.stage is Stage.CLOSING:
        yield _("Every price is met. Retire, or stay till dawn.")
    elif run.stage is Stage.SHOP:
        wares = listed(map(ware_name, filter(None, run.offers)))
        yield from (_("In the shop: {wares}.", wares=wares) if wares else "", _coins(run))
    else:
        yield words.round_of(run)
        if run.stage is Stage.BARGAIN:
            yield from (merchant_name(run.merchant), quirk_sentence(run), _coins(run))
        yield from (_price(run), _left(run))
        if run.rule:
            yield from (_("House rule"), words.rule_sentence(run.rule.name, run.rise))


def _price(run: Haggle) -> str:
    if not run.points:
        return _("Price: {price}", price=run.price)
    return _("{points} scored of a price of {price}", points=run.points, price=run.price)


def _left(run: Haggle) -> str:
    return ngettext("{count} removal left", "{count} removals left", run.left)


def _coins(run: Haggle) -> str:
    return ngettext("{count} coin", "{count} coins", run.coins)


def _charms(run: Haggle) -> str:
    return _("Your charms: {wares}.", wares=listed(map(ware_name, run.charms)))
