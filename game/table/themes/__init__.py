"""The looks that a player can choose. A new one is a drawing, and a line in its registry."""

from dataclasses import dataclass

from game.engine.graphics.canvas import Colour
from game.rules import Card, Mode, Suit
from game.table.themes.cards import BACKS, FACES, NO_PROPS, Faces, Props
from game.table.themes.mats import MatKind
from game.table.themes.places import HOME, Place


@dataclass
class Theme:
    """The player's choices, by name. An unknown name stands for its registry's first entry."""

    faces: str = ""
    four_colour: bool = False
    back: str = ""
    rug: str = ""
    board: str = ""
    deal: str = ""  # an unknown one leaves the choice to the game
    mirror: bool = False
    show_clock: bool = True
    show_score: bool = True
    show_best_scores: bool = True

    @property
    def _faces(self) -> Faces:
        return FACES.get(self.faces) or next(iter(FACES.values()))

    def face_sprite(self, card: Card, props: Props = NO_PROPS) -> str:
        faces = self._faces
        if card in props and not card.is_face:
            faces = faces._replace(folder=props[card])
        return faces.sprite(card, self.four_colour)

    def stone_sprite(self, card: Card, props: Props = NO_PROPS) -> str:
        faces = self._faces._replace(stone_folder=props[card]) if card in props else self._faces
        return faces.stone_sprite(card, self.four_colour)

    def label_offset(self, large: bool, has_sign: bool = False) -> tuple[float, float]:
        if not large:
            return self._faces.small_label
        return self._faces.signed_label if has_sign else self._faces.large_label

    @property
    def sign_offset(self) -> tuple[float, float]:
        return self._faces.sign

    def back_sprite(self) -> str:
        return f"backs/{self.back if self.back in BACKS else next(iter(BACKS))}"

    def mat_sprite(self, kind: MatKind, mode: Mode, later: int = 0, place: Place = HOME) -> str:
        if place.mats:
            return place.mats.format(kind.setting, *kind.size_for(mode))
        return kind.sprite(getattr(self, kind.setting), mode, later)

    def colour_on_dark(self, suit: Suit) -> Colour:
        return self._faces.colour_on_dark(suit, self.four_colour)
