"""The registries of card backs and faces."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from game.engine.graphics.canvas import Colour
from game.rules import Card, Suit
from game.text import N_
from game.ui.theme import IVORY, ROSE

_RECOLOURED = (Suit.CLUBS, Suit.DIAMONDS)  # on ivory; on a dark ground, all four are
_FOUR_ON_DARK = {
    Suit.CLUBS: (193, 255, 141),
    Suit.DIAMONDS: (125, 164, 255),
    Suit.HEARTS: (231, 113, 110),
    Suit.SPADES: (236, 228, 226),
}


# Cards that a mode draws as things of its own, each with the folder of its sprite. A court that is
# a prop takes that look in place of stone.
Props = Mapping[Card, str]
NO_PROPS: Props = MappingProxyType({})


class Look(NamedTuple):
    """How a card that the game has changed is drawn."""

    shown_as: Card
    layers: tuple[str, ...] = ()  # sprites, over that card's face


Looks = Mapping[Card, Look]
NO_LOOKS: Looks = MappingProxyType({})


class Faces(NamedTuple):
    """One design of the 52 faces, as folders of sprites."""

    folder: str
    stone_folder: str
    # Where a label hides no rank: from the middle, in card heights.
    large_label: tuple[float, float]
    small_label: tuple[float, float]
    sign: tuple[float, float]  # clear of the small label
    signed_label: tuple[float, float]  # the large one, on a card that wears a sign

    def sprite(self, card: Card, four_colour: bool) -> str:
        recoloured = four_colour and card.suit in _RECOLOURED
        return f"{self.folder}-four-colour/{card}" if recoloured else f"{self.folder}/{card}"

    def stone_sprite(self, card: Card, four_colour: bool) -> str:
        return f"{self.stone_folder}{'-four-colour' if four_colour else ''}/{card}"

    def colour_on_dark(self, suit: Suit, four_colour: bool) -> Colour:
        plain = ROSE if suit.is_red else IVORY
        return _FOUR_ON_DARK[suit] if four_colour else plain


FACES = {
    "standard": Faces("cards", "cards-stone", (0, 0.06), (-0.03, 0.43), (0.25, 0.06), (0, 0.25)),
    "bold": Faces(
        "cards-bold", "cards-bold-stone", (0.05, -0.44), (0.09, -0.47), (-0.25, 0.4), (0.05, -0.44)
    ),
}

# Each is the sprite `backs/NAME`, with its title.
BACKS = {
    "star": N_("Star"),
    "kilim": N_("Kilim"),
    "lantern": N_("Lantern"),
    "fishes": N_("Two Fishes"),
    "maze": N_("Maze"),
    "moth": N_("Moon Moth"),
    "teapot": N_("Teapot"),
    "khamsa": N_("Khamsa"),
    "sun": N_("Sun"),
}
