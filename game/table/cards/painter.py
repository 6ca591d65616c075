"""Drawing cards."""

import math
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache

import pygame

from game.engine.canvas import WHITE, Box, Colour, Image, Sketch
from game.rules import Card, Suit
from game.table.cards.pose import AIRBORNE, ASPECT, Pose, card_size
from game.ui.art import rasterise, soft_frame
from game.ui.context import UiContext
from game.ui.theme import IVORY, ROSE

_CORNER = 18 / 350  # of the height, as the sprites are drawn
_RECOLOURED = {Suit.CLUBS: (110, 220, 140), Suit.DIAMONDS: (125, 180, 255)}
_TURNING_DETAIL = 0.25  # below this, cards fly without turning, which costs most without a GPU
_SHADOW_DETAIL = 0.45


@cache
def _face_sprite(card: Card, four_colour: bool) -> str:
    recoloured = four_colour and card.suit in _RECOLOURED
    return f"cards-four-colour/{card}" if recoloured else f"cards/{card}"


@dataclass
class Deck:
    """The player's choice of cards."""

    four_colour: bool = False
    back: str = "star"

    def face(self, card: Card) -> str:
        return _face_sprite(card, self.four_colour)

    def colour_on_dark(self, suit: Suit) -> Colour:
        plain = ROSE if suit in (Suit.DIAMONDS, Suit.HEARTS) else IVORY
        return _RECOLOURED.get(suit, plain) if self.four_colour else plain


def _margin(height: int) -> int:
    return max(2, height // 36)


@lru_cache(2)
def _contact_shadow(height: int) -> pygame.Surface:
    return soft_frame(*card_size(height), height * _CORNER, _margin(height), "#05030f", 0.8, 0)


def card_surface(sprite: str, height: int) -> pygame.Surface:
    """A card with a shadow round it, which also keeps its edge smooth when it turns."""
    surface = _contact_shadow(height).copy()
    surface.blit(rasterise(sprite, *card_size(height)), (_margin(height),) * 2)
    return surface


class Painter:
    def __init__(self, ui: UiContext, deck: Deck, *heights: int) -> None:
        """Cards are sharp at each of `heights`, and scaled from the first at any other."""
        self._ui = ui
        self.deck = deck
        self._heights = heights
        self._sketches: dict[Card, Sketch] = defaultdict(Sketch)

    def image(self, sprite: str, height: int) -> Image:
        return self._ui.images.get(sprite, 0, height, lambda: card_surface(sprite, height))

    def box(self, pose: Pose) -> tuple[int, Box]:
        """The height to rasterise at, and where that image goes."""
        sharp = pose.height in self._heights
        height = int(pose.height) if sharp else self._heights[0]
        scale, margin = pose.height / height, 2 * _margin(height)
        wide = (round(height * ASPECT) + margin) * scale
        tall = (height + margin) * scale
        if 0 < pose.face < 1:
            wide *= abs(math.cos(math.pi * pose.face))
        x, y = pose.x - wide / 2, pose.y - tall / 2
        if sharp and not pose.angle and not pose.lift:
            x, y = round(x), round(y)  # a GPU would blur a card that lies between pixels
        return height, (x, y, wide, tall)

    def draw(self, card: Card, pose: Pose, tint: Colour = WHITE) -> None:
        if pose.z > AIRBORNE:  # in flight, so not worth remembering
            self._paint(card, pose, tint)
        else:
            looks = (pose, tint, self.deck.back, self.deck.four_colour)
            self._ui.canvas.repeat(self._sketches[card], looks, self._paint, card, pose, tint)

    def _paint(self, card: Card, pose: Pose, tint: Colour) -> None:
        canvas, detail = self._ui.canvas, self._ui.detail.level
        height, box = self.box(pose)
        angle = pose.angle
        if detail < _TURNING_DETAIL and pose.lift > 0.02 and (abs(angle) < 12 or pose.z > AIRBORNE):
            angle = 0
        if pose.lift > 0.02 and detail > _SHADOW_DETAIL:
            self._draw_shadow(pose, box)
        if pose.face < 0.5:
            canvas.draw(self.image(f"backs/{self.deck.back}", height), box, angle, pose.alpha, tint)
            return
        if pose.stone < 1:
            canvas.draw(self.image(self.deck.face(card), height), box, angle, pose.alpha, tint)
        if pose.stone > 0 and card.is_face:
            stone = self.image(f"cards-stone/{card}", height)
            canvas.draw(stone, box, angle, pose.alpha * min(1, pose.stone))

    def _draw_shadow(self, pose: Pose, box: Box) -> None:
        image = self._ui.images.get("lifted shadow", 0, self._heights[0], self._lifted_shadow)
        x, y, wide, tall = box
        fall, grow = tall * 0.09 * pose.lift, tall * 0.05 * pose.lift
        shadow = (x - grow + fall / 3, y - grow + fall, wide + 2 * grow, tall + 2 * grow)
        self._ui.canvas.draw(image, shadow, pose.angle, pose.alpha * min(1, pose.lift * 3) * 0.8)

    def _lifted_shadow(self) -> pygame.Surface:
        height = self._heights[0] // 2
        return soft_frame(*card_size(height * 0.8), height / 20, height // 8, "#000", 1, 0)

    def outline(self, pose: Pose, colour: Colour, alpha: float = 1.0) -> None:
        width, height = card_size(self._heights[0])
        spread, scale = max(4, height // 13), pose.height / height
        image = self._ui.art.halo(width, height, height * _CORNER, spread)
        wide, tall = (width + 2 * spread) * scale, (height + 2 * spread) * scale
        box = (pose.x - wide / 2, pose.y - tall / 2, wide, tall)
        self._ui.canvas.draw(image, box, pose.angle, alpha * pose.alpha, colour)


def in_view(poses: Iterable[tuple[Card, Pose]]) -> list[tuple[Card, Pose]]:
    """From bottom to top, without the cards that lie exactly under another."""
    shown = []
    covered = set()
    for card, pose in sorted(poses, key=lambda posed: -posed[1].z):
        spot = pose[:4]
        if pose.alpha > 0 and spot not in covered:
            shown.append((card, pose))
            if pose.alpha >= 1 and pose.face in (0, 1):
                covered.add(spot)
    return shown[::-1]
