"""The registries of card backs and faces."""

from typing import NamedTuple

from game.engine.canvas import Colour
from game.rules import Card, Suit
from game.text import N_
from game.ui.theme import IVORY, ROSE

_RECOLOURED = {Suit.CLUBS: (110, 220, 140), Suit.DIAMONDS: (125, 180, 255)}


class Faces(NamedTuple):
    """One design of the 52 faces, as folders of sprites."""

    title: str
    folder: str
    stone_folder: str

    def sprite(self, card: Card, four_colour: bool) -> str:
        recoloured = four_colour and card.suit in _RECOLOURED
        return f"{self.folder}-four-colour/{card}" if recoloured else f"{self.folder}/{card}"

    def stone_sprite(self, card: Card, four_colour: bool) -> str:
        return f"{self.stone_folder}/{card}"

    def colour_on_dark(self, suit: Suit, four_colour: bool) -> Colour:
        plain = ROSE if suit in (Suit.DIAMONDS, Suit.HEARTS) else IVORY
        return _RECOLOURED.get(suit, plain) if four_colour else plain


FACES = {"standard": Faces(N_("Standard"), "cards", "cards-stone")}

# Each is the sprite `backs/NAME`, with its title.
BACKS = {"star": N_("Star"), "kilim": N_("Kilim"), "lantern": N_("Lantern")}
