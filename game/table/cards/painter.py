"""Drawing cards."""

import math
from collections.abc import Iterable, Iterator
from functools import lru_cache, partial
from itertools import product

import pygame

from game.engine.graphics.canvas import WHITE, Box, Colour, Image
from game.engine.graphics.rasteriser import ImageSource
from game.rules import Card
from game.table.cards.pose import AIRBORNE, ASPECT, Pose, card_size, centred
from game.table.themes import Theme
from game.table.themes.cards import NO_LOOKS, NO_PROPS, Looks, Props
from game.ui.art import halo_source, rasterise, soft_frame
from game.ui.context import UiContext

_CORNER = 18 / 350  # of the height, as the sprites are drawn
_TURNING_DETAIL = 0.25  # below this, cards fly without turning, which costs most without a GPU
_SHADOW_DETAIL = 0.45
_LEAST_LIFT, _SLIGHT_TURN = 0.02, 12
_SHADOW_ALPHA, _SHADOW_FALLS, _SHADOW_GROWS = 0.8, 0.09, 0.05


def _margin(height: int) -> int:
    return max(2, height // 36)


@lru_cache(4)
def _contact_shadow(height: int) -> bytes:
    """As bytes, because a surface can't be shared between threads."""
    size, corner = card_size(height), height * _CORNER
    shadow = soft_frame(*size, corner, _margin(height), "#05030f", _SHADOW_ALPHA, 0)
    return pygame.image.tobytes(shadow, "BGRA")


def card_surface(sprite: str, height: int, *layers: str) -> pygame.Surface:
    """A card with a shadow round it, which also keeps its edge smooth when it turns."""
    width, tall = (side + 2 * _margin(height) for side in card_size(height))
    surface = pygame.image.frombytes(_contact_shadow(height), (width, tall), "BGRA")
    for each in (sprite, *layers):
        surface.blit(rasterise(each, *card_size(height)), (_margin(height),) * 2)
    return surface


def card_source(sprite: str, height: int, *layers: str) -> ImageSource:
    paint = partial(card_surface, sprite, height, *layers)
    return ImageSource((sprite, "card", *layers), *card_size(height), paint)


def outline_source(height: int) -> ImageSource:
    return halo_source(*card_size(height), height * _CORNER, _glow(height))


def shadow_source(height: int) -> ImageSource:
    """Of a lifted card. It is soft, so half the size will do."""
    half = height // 2
    paint = partial(soft_frame, *card_size(half * 0.8), half / 20, half // 8, "#000", 1, 0)
    return ImageSource("lifted shadow", half, half, paint)


def _glow(height: int) -> int:
    return max(4, height // 13)


class Painter:
    """Draws cards in the player's theme."""

    def __init__(
        self,
        ui: UiContext,
        theme: Theme,
        *heights: int,
        props: Props = NO_PROPS,
        looks: Looks = NO_LOOKS,
    ) -> None:
        """Cards are sharp at each of `heights`, and scaled from the first at any other."""
        self._ui = ui
        self.theme = theme
        self._heights = heights
        self._props = props
        self.looks = looks

    def image(self, sprite: str, height: int, *layers: str) -> Image:
        return self._ui.images.get(card_source(sprite, height, *layers))

    def changed_faces(self) -> Iterator[ImageSource]:
        """The pictures of its `looks`, to be preloaded."""
        for (card, layers), height in product(self.looks.values(), self._heights):
            yield card_source(self.theme.face_sprite(card, self._props), height, *layers)
            if card.is_face:
                yield card_source(self.theme.stone_sprite(card, self._props), height, *layers)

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
        canvas, detail = self._ui.canvas, self._ui.detail.level
        height, box = self.box(pose)
        angle, lifted = pose.angle, pose.lift > _LEAST_LIFT
        if lifted and detail < _TURNING_DETAIL and (abs(angle) < _SLIGHT_TURN or pose.z > AIRBORNE):
            angle = 0
        if lifted and detail > _SHADOW_DETAIL:
            self._draw_shadow(pose, box)
        face_up = pose.face >= 0.5
        card, layers = self.looks.get(card) or (card, ())
        sprite = self.theme.face_sprite(card, self._props)
        face = self.image(sprite, height, *layers) if face_up else canvas.blank
        if face is canvas.blank:  # face down, or yet to be painted
            canvas.draw(self.image(self.theme.back_sprite(), height), box, angle, pose.alpha, tint)
            return
        if pose.stone < 1 or not card.is_face:
            canvas.draw(face, box, angle, pose.alpha, tint)
        if pose.stone > 0 and card.is_face:
            stone = self.image(self.theme.stone_sprite(card, self._props), height, *layers)
            canvas.draw(stone, box, angle, pose.alpha * min(1, pose.stone), tint)

    def _draw_shadow(self, pose: Pose, box: Box) -> None:
        image = self._ui.images.get(shadow_source(self._heights[0]))
        x, y, wide, tall = box
        fall, grow = tall * _SHADOW_FALLS * pose.lift, tall * _SHADOW_GROWS * pose.lift
        shadow = (x - grow + fall / 3, y - grow + fall, wide + 2 * grow, tall + 2 * grow)
        alpha = pose.alpha * min(1, pose.lift * 3) * _SHADOW_ALPHA
        self._ui.canvas.draw(image, shadow, pose.angle, alpha)

    def outline(self, pose: Pose, colour: Colour, alpha: float = 1.0) -> None:
        width, height = card_size(self._heights[0])
        spread, scale = _glow(height), pose.height / height
        image = self._ui.images.get(outline_source(height))
        box = centred(pose[:2], (width + 2 * spread) * scale, (height + 2 * spread) * scale)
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
