"""The nine merchants. Where there are bargains, each has a quirk."""

from game.rules.haggle.charm import Trigger, innate
from game.rules.haggle.grid import column_cells
from game.rules.haggle.removal import Removal
from game.rules.haggle.sight import Sight
from game.rules.run import Effect, Merchant

_MIDDLE = column_cells(3, 4, 5, 6)


def _red_and_black(removal: Removal, sight: Sight) -> int:
    return len({suit.is_red for suit in removal.suits}) == 2 and removal.is_pair


def _in_the_middle(removal: Removal, sight: Sight) -> int:
    return not removal.place & ~_MIDDLE


def _with_a_taste(name: str, price_percent: int, likes: Trigger) -> Merchant:
    return Merchant(name, price_percent=price_percent, taste=innate(name, Effect.TIMES, 2, likes))


WITH_QUIRKS = (
    Merchant("water-seller", lower_cost=1),
    Merchant("baker", raised_turns=1, raise_percent=175),
    Merchant("spice-seller", raise_percent=200, prize_coins=9, gives_goods=False),
    Merchant("potter", swap_pay=2),
    _with_a_taste("dyer", 140, _red_and_black),
    Merchant("coppersmith", lower_cost=5, lower_percent=40),
    Merchant("perfumer", spare_pay=2),
    _with_a_taste("carpet-dealer", 130, _in_the_middle),
    Merchant("jeweller", accepted_swaps=1),
)
PLAIN = tuple(Merchant(merchant.name) for merchant in WITH_QUIRKS)
