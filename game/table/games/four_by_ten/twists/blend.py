"""The spice sellers' table: cards gather until they make ten, and are ground together."""

import math
from collections.abc import Iterator

from pygame import Rect

from game.engine.easing import clamp, overshoot, phase
from game.engine.graphics.rasteriser import ImageSource
from game.engine.input import Point
from game.engine.particles import Spray
from game.rules import Card, Move, Removed
from game.rules.cards import TEN
from game.rules.events import GridPoint
from game.rules.twists import Blend
from game.table.cards.pose import AIRBORNE, Pose, centred
from game.table.director import Director
from game.table.games.four_by_ten.gestures import PairGestures
from game.table.games.four_by_ten.twists.rays import RayPreview
from game.table.strokes import Stroke
from game.ui import motion
from game.ui.art import sprite_source
from game.ui.theme import (
    EMBER,
    GOLD,
    HALF,
    IVORY,
    NIGHT,
    NUMBER,
    PAD,
    ROSE,
    SMALL_BUTTON,
    TURQUOISE,
)

_MOST_CARDS = 3
_PAPRIKA = (222, 75, 50)
SAFFRON = Stroke(
    ((9, NIGHT, HALF), (5, EMBER, 1.0), (2, GOLD, 1.0)),
    (("fx/glow", 90, EMBER), ("fx/star", 42, NIGHT), ("fx/star", 34, GOLD)),
)
_SIGHT = Stroke(
    ((6, NIGHT, HALF), (3, EMBER, 1.0)), (("tens/grain", 26, NIGHT), ("tens/grain", 20, EMBER))
)
_POWDER = Spray(count=26, reach=240, size=22, seconds=0.75, gravity=380, hollow=0.15)
_MORTAR = ("tens/spice", "tens/pestle", "tens/bowl")  # from back to front
# In card heights
_MORTAR_SIDE, _MORTAR_DROP, _HELD_OVER, _APART, _SMALL, _GROUND = 1.2, 0.12, 0.32, 0.2, 0.62, 0.2
_STIR, _POUND, _PESTLE_UP = 0.1, 0.04, 0.2
_LEAN_DEGREES, _STIR_DEGREES, _TURNS = 16, 24, 2


def _total(*cards: Card) -> int:
    return sum(card.rank for card in cards)


def completed(picked: tuple[Card, ...], card: Card) -> Move | None:
    """What choosing this card would try, or None if it would only be picked or put back."""
    if card in picked:
        return None
    if card.rank >= TEN:
        return Move(card)
    is_full = _total(*picked, card) == TEN or len(picked) == _MOST_CARDS - 1
    return Move(*picked, card) if is_full else None


class BlendGestures(PairGestures):
    """Cards gather until they make ten. A second card that is too high starts a new blend."""

    def clicked(self, card: Card) -> Move | None:
        return completed(self.table.marks.picked, card)

    def pick(self, card: Card) -> None:
        picked = self.table.marks.picked
        if card in picked:
            self.table.marks.select(*(other for other in picked if other != card))
        else:
            self.table.marks.select(*(picked if _total(*picked, card) < TEN else ()), card)

    def dropped(self, card: Card, box: Rect) -> Move | None:
        """A drop on a picked card, or of one, brings the others that were picked."""
        move, picked = super().dropped(card, box), self.table.marks.picked
        if not move or len(move.cards) == 1 or _total(*move.cards) == TEN:
            return move
        together = {*picked, *move.cards}
        return Move(*together) if len(together) == _MOST_CARDS else move

    def let_go(self, move: Move | None) -> None:
        cards = move.cards if move else ()
        if 1 < len(cards) < _MOST_CARDS and _total(*cards) < TEN:
            self.table.marks.select(*cards)
            self.table.ui.audio.play("select")
        else:
            super().let_go(move)


class BlendPreview(RayPreview):
    """What each card of a blend can see, and their sum so far."""

    ray_stroke = _SIGHT

    def rays_from(self, cell: int) -> Iterator[tuple[GridPoint, ...]]:
        state = self.table.state
        assert isinstance(state, Blend)
        for other in state.in_sight(cell):
            yield tuple(divmod(end, state.columns)[::-1] for end in (cell, other))

    def _meant(self) -> Move | None:
        marks = self.table.marks
        if marks.picked and not marks.drop:
            return completed(marks.picked, marks.hovered) if marks.hovered else None
        return super()._meant()

    @property
    def summed(self) -> tuple[Card, ...]:
        """The picked cards, and the one that is about to join them."""
        marks = self.table.marks
        pointed = (marks.hovered,) if marks.picked and marks.hovered else ()
        coming = (*marks.picked, *pointed)
        cards = dict.fromkeys(marks.drop.cards if marks.drop else coming)
        return tuple(card for card in cards if card.rank < TEN)

    @property
    def sum_text(self) -> str:
        cards = self.summed
        if len(cards) < 2:
            return ""
        return " + ".join(str(card.rank) for card in cards) + f" = {_total(*cards)}"

    def draw_over(self) -> None:
        super().draw_over()
        if not (text := self.sum_text):
            return
        ui, cards = self.ui, self.summed
        total = _total(*cards)
        can_grow = total < TEN and len(cards) < _MOST_CARDS
        ink = TURQUOISE if self.path else IVORY if can_grow else ROSE
        tag = ui.window.sized(ui.text.width(text, NUMBER) / ui.unit + 2 * PAD, SMALL_BUTTON)
        tag.midbottom = self.table.places[cards[-1]].midbottom  # clear of every upper rank
        tag.clamp_ip(self.table.layout.mat)
        ui.frame("ui/plaque", tag)
        ui.text.draw(text, NUMBER.coloured(ink), tag.center)

    def pictures(self) -> list[ImageSource]:
        return _mortar(self.table.layout.card_height)


def _mortar(card_height: int) -> list[ImageSource]:
    return [sprite_source(name, *[round(card_height * _MORTAR_SIDE)] * 2) for name in _MORTAR]


class BlendDirector(Director):
    def fly_together(self, event: Removed, delay: float) -> tuple[Point, float]:
        """Three go into a mortar, in the place of the card that sees the other two."""
        table, layout = self.table, self.table.layout
        if len(event.cards) < _MOST_CARDS:
            return super().fly_together(event, delay)
        self._sound("grind", delay + motion.TRACE + motion.MEET.seconds)
        if table.ui.reduced_motion:
            return super().fly_together(event, delay)
        corners = [layout.grid_point(*corner, table.state.columns) for corner in event.path]
        leaves, (x, y), height = delay + self.trace(corners, delay), corners[1], layout.card_height
        for way, card in enumerate(event.cards, -1):
            place = x + way * height * _APART, y - height * _HELD_OVER
            over = Pose(*place, height * _SMALL, way * _LEAN_DEGREES, lift=1, z=AIRBORNE * 60 + way)
            sunk = over._replace(x=x, y=y + height * _GROUND, height=height * _GROUND, lift=0)
            table.tracks[card].to(over, *motion.MEET, leaves)
            table.tracks[card].then(sunk._replace(angle=-over.angle), *motion.GRIND)
            table.tracks[card].then(sunk._replace(alpha=0), *motion.HURRY)
        self._sound("slide", delay)
        ground = leaves + motion.MEET.seconds + motion.GRIND.seconds
        self._grind((x, y + height * _MORTAR_DROP), leaves)
        for colour in (_PAPRIKA, EMBER, GOLD):
            table.effects.burst(_POWDER, (x, y), colour, ground - motion.BEAT, "tens/grain")
        return (x, y - height * _HELD_OVER), ground

    def _grind(self, at: Point, delay: float) -> None:
        ui, height = self.table.ui, self.table.layout.card_height
        arrives, grinds = motion.MEET.seconds, motion.GRIND.seconds
        life = arrives + grinds + motion.MEDAL

        def draw(spent: float) -> None:
            spice, pestle, bowl = map(ui.images.get, _mortar(height))
            age = spent * life
            side, done = bowl.width * phase(age, 0, arrives, overshoot), phase(age, arrives, grinds)
            turn = done * _TURNS * math.tau
            x = at[0] + height * _STIR * math.cos(turn)
            y = at[1] - height * (_PESTLE_UP + _POUND * math.sin(turn))
            with ui.canvas.faded(clamp((life - age) / motion.TRACE_FADES)):
                ui.canvas.draw(spice, centred(at, side), alpha=done)
                ui.canvas.draw(pestle, centred((x, y), side), _STIR_DEGREES * math.cos(turn))
                ui.canvas.draw(bowl, centred(at, side))

        self.table.effects.add(delay, life, draw)
