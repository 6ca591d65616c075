"""The table on screen. Each card has one track, and every track ends where the position says."""

import math

from pygame import Rect

from game.engine.canvas import Sketch
from game.engine.input import Point
from game.engine.timeline import Cues
from game.engine.tween import Dial, Track
from game.rules import DECK, Card, Mode, State
from game.rules.cards import KING, RANK_LETTERS
from game.table.layers import Layers
from game.table.layout import STOCK
from game.table.looks import LOOKS
from game.table.marks import Marks
from game.table.painter import Deck, Painter
from game.table.pose import AIRBORNE, Pose
from game.ui import motion
from game.ui.effects import Effects
from game.ui.lanterns import Lanterns
from game.ui.motion import Pace
from game.ui.stage import Stage
from game.ui.text import RIGHT
from game.ui.theme import GOLD, INK, TAG


class Table:
    def __init__(self, stage: Stage, deck: Deck, mode: Mode, state: State) -> None:
        self.stage = stage
        self.mode = mode
        self.look = LOOKS[mode.game]
        self.state = state
        self._deck = deck
        self.tracks = {card: Track(stage.timeline, Pose(), Pose._make) for card in DECK}
        self._fittings = Sketch()
        self.marks = Marks(stage)
        self.effects = Effects(stage)
        self.cues = Cues(stage.timeline)
        self.lanterns = Lanterns(stage)
        self.mat = Dial(stage.timeline, 1.0)  # how far the rug or board has arrived
        self._fit()

    def arrange(self) -> None:
        if self._size != self.stage.size:
            self._fit()

    def _fit(self) -> None:
        self._size = self.stage.size
        self.layout = self.look.arrange(self._size, self.mode)
        heights = self.layout.card_height, self.layout.stock.height
        self.painter = Painter(self.stage, self._deck, *heights)
        self._layers = Layers(self.stage.canvas, self.painter, self.marks)
        self.lanterns.hooks = self.layout.hooks
        self.effects.clear()
        self.cues.clear()
        self.mat.jump(1)
        self.aim(self.state)
        gone = Pose(*self.layout.mat.center, self.layout.card_height, alpha=0)
        for card, track in self.tracks.items():
            track.jump(self.rest.get(card, gone))

    def aim(self, state: State) -> None:
        """Make this the position that the cards are heading for."""
        self.state = state
        self.rest = self.layout.poses(state)
        self.places = self.layout.places(state)

    def send(self, card: Card, pace: Pace, delay: float = 0.0, arc: Pose | None = None) -> None:
        """Move a card to its resting place. A blocker turns to stone once it is there."""
        track = self.tracks[card]
        rest = self.rest.get(card) or track.target._replace(alpha=0)
        if rest.stone and not track.target.stone:
            track.to(rest._replace(stone=0), *pace, delay, arc)
            track.then(rest, *motion.PETRIFY)
        else:
            track.to(rest, *pace, delay, arc)

    def astray(self) -> list[Card]:
        """The cards that aren't yet heading for their places."""
        return [
            card
            for card, track in self.tracks.items()
            if (track.target != self.rest[card] if card in self.rest else track.target.alpha)
        ]

    def hurry(self) -> None:
        self.cues.clear()
        self.mat.hurry(motion.HURRY.seconds)
        soon = self.stage.timeline.after(motion.HURRY.seconds)
        for track in self.tracks.values():
            if track.end > soon:
                track.to(track.target, *motion.HURRY)

    @property
    def still(self) -> bool:
        return self.mat.still and all(track.still for track in self.tracks.values())

    @property
    def landed(self) -> bool:
        """Like `still`, but as of the latest update, so the same at any frame rate."""
        return self.lands_at <= self.stage.timeline.now

    @property
    def lands_at(self) -> float:
        return max(track.end for track in self.tracks.values())

    def targets(self) -> dict[str, Rect]:
        return {str(card): box for card, box in self.places.items()} | {STOCK: self.layout.stock}

    def card_at(self, at: Point) -> Card | None:
        """The card that belongs at a point, whether or not it has got there."""
        hit = Rect(at, (1, 1)).collidedict(self.places, True)
        return hit[0] if hit else None

    def face_at(self, at: Point) -> Card | None:
        """The top face-up card that rests at a point, even one that can't be picked up."""
        here = [
            card for card, pose in self.rest.items() if pose.face and pose.rect.collidepoint(at)
        ]
        return max(here, key=lambda card: self.rest[card].z, default=None)

    def is_seen(self, card: Card, at: Point) -> bool:
        """Whether a player looking at this point sees this card's face."""
        pose = self.tracks[card].value
        if pose.face < 0.9 or pose.alpha < 0.9 or not pose.rect.collidepoint(at):
            return False
        # A card flying over hides nothing for long, but one waiting to leave does.
        others = (track.value for other, track in self.tracks.items() if other != card)
        return not any(
            pose.z < other.z < AIRBORNE and other.alpha > 0.5 and other.rect.collidepoint(at)
            for other in others
        )

    def draw_ground(self) -> None:
        self.lanterns.draw()
        self.draw_mat()
        self.draw_fittings()
        if self.marks.goal:
            self.stage.halo(self.marks.goal, GOLD)

    def draw_cards(self) -> None:
        self._layers.draw(self.tracks)
        stock = self.state.stock
        if self.layout.strip_step and stock and self.tracks[stock[0]].still:
            self._draw_next_tag()

    def _draw_next_tag(self) -> None:
        """The first card of a face-up stock is the most covered one, so it needs pointing out."""
        stage, stock = self.stage, self.layout.stock
        tag = Rect(0, 0, stage.px(52), stage.px(26))
        upright = self.layout.strip_step and self.layout.strip_step[1]
        tag.center = (
            (stock.right - tag.width // 2, stock.top + tag.height)
            if upright
            else (stock.left + tag.width // 4, stock.bottom - tag.height)
        )
        stage.canvas.fill(tag, GOLD)
        stage.type.draw("NEXT", TAG.coloured(INK), tag.center)

    def draw_mat(self) -> None:
        if (arrived := self.mat.shown) < 1:
            self.look.reveal_mat(self.stage, self.layout, arrived)
        else:
            mat = self.layout.mat
            image = self.stage.art.sprite(self.layout.mat_sprite, *mat.size)
            self.stage.canvas.draw_slab(image, mat, math.ceil(mat.width * self.look.mat_rim))

    def draw_fittings(self) -> None:
        landed = [self._landed_on(top) for top in self.state.foundations]
        looks = (landed, self._deck.four_colour)
        self.stage.canvas.repeat(self._fittings, looks, lambda: self._paint_fittings(landed))

    def _landed_on(self, top: Card) -> Card:
        """The highest card of a foundation that has got there."""
        while top.rank > 1 and not self.tracks[top].still:
            top = Card(top.rank - 1, top.suit)
        return top

    def _paint_fittings(self, tops: list[Card]) -> None:
        for slot in filter(None, (self.layout.stock, self.layout.waste)):
            self.stage.sprite("table/slot", slot)
        for arch, top in zip(self.layout.arches, tops, strict=True):
            self.stage.sprite("table/arch", arch)
            self._paint_wanted(arch, top)

    def _paint_wanted(self, arch: Rect, top: Card) -> None:
        stage, rank = self.stage, top.rank
        x, y = arch.centerx, arch.top + round(arch.height * 0.105)
        sign = Rect(0, 0, round(arch.height * 0.09), round(arch.height * 0.09))
        if rank == KING:
            sign.center = (x, y)
            stage.sprite("fx/star", sign, tint=GOLD)
            return
        colour = self._deck.colour_on_dark(top.suit)
        wanted = RANK_LETTERS[rank].replace("T", "10")
        style = TAG.coloured(colour).sized(round(arch.height * 0.115 / stage.unit))
        x += (stage.type.width(wanted, style) - sign.width) // 2
        stage.type.draw(wanted, style, (x - 1, y), RIGHT)
        sign.midleft = (x + 1, y)
        stage.sprite(f"suits/{top.suit.letter}", sign, tint=colour)
