"""Signs of where cards have been: the last removal's place, and whatever a knack or charm reads."""

from typing import NamedTuple

from game.rules import Card
from game.rules.haggle import Haggle
from game.rules.haggle.faces import PLAIN
from game.rules.haggle.grid import CELLS
from game.rules.haggle.removal import removal_of
from game.rules.haggle.sight import Sight
from game.rules.notation import parse_card
from game.text import N_

_SAMPLE = removal_of(tuple(PLAIN[parse_card(it)] for it in ("7H", "3H")), tuple(CELLS[-2:]), False)


class Sign(NamedTuple):
    sprite: str
    words: str


FLAG = Sign("icons/flag", N_("The last removal was here."))
# By the set of cells in a charm's `Sight`
SIGNS = {
    "just_landed": Sign("marks/landed", N_("It has just landed.")),
    "just_fell": Sign("marks/fell", N_("It has just fallen.")),
    "swapped": Sign("marks/swapped", N_("It was swapped in this round.")),
    "refilled": Sign("icons/cards", N_("It came from the stock.")),
}


def is_read(run: Haggle, name: str) -> bool:
    """Whether anything in play scores a pair differently for being in that set of cells."""
    seen = run.sight._asdict()
    within, without = (Sight._make((seen | {name: it}).values()) for it in (_SAMPLE.place, 0))
    triggers = (charm.trigger for charm, _ in run.firing.charms)
    return any(bool(fires(_SAMPLE, within)) != bool(fires(_SAMPLE, without)) for fires in triggers)


def signs_of(run: Haggle) -> dict[Card, list[Sign]]:
    flagged = sum(removal.place for removal in run.earlier[-1:])
    sets = {sign: getattr(run.sight, name) for name, sign in SIGNS.items() if is_read(run, name)}
    landed, refilled = SIGNS["just_landed"], SIGNS["refilled"]
    if refilled in sets:  # which goes without saying, of a card that has just landed
        sets[refilled] &= ~sets.get(landed, 0)
    sets[FLAG] = flagged
    signs = {
        card: [sign for sign, cells in sets.items() if cells >> cell & 1]
        for cell, card in enumerate(run.cells)
        if card
    }
    return {card: worn for card, worn in signs.items() if worn}
