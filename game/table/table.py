"""The table on screen. Each card has one track, and every track ends where the position says."""

import math

from pygame import Rect

from game.engine.canvas import Sketch
from game.engine.input import Point
from game.engine.timeline import Scheduler
from game.engine.tween import Track, Tween
from game.rules import DECK, Card, Mode, State
from game.rules.cards import KING, RANK_LETTERS
from game.table.cards.marks import Marks
from game.table.cards.painter import Deck, Painter
from game.table.cards.pose import AIRBORNE, Pose
from game.table.layers import Layers
from game.table.layout import STOCK
from game.table.looks import LOOKS
from game.ui import motion
from game.ui.context import UiContext
from game.ui.effects import Effects
from game.ui.lanterns import Lanterns
from game.ui.motion import Pace
from game.ui.text import RIGHT
from game.ui.theme import GOLD, INK, TAG


class Table:
    def __init__(self, ui: UiContext, deck: Deck, mode: Mode, state: State) -> None:
        self.ui = ui
        self.mode = mode
        self.spec = LOOKS[mode.game]
        self.state = state
        self._deck = deck
        self.tracks = {card: Track(ui.timeline, Pose(), Pose._make) for card in DECK}
        self._fittings = Sketch()
        self.marks = Marks(ui)
        self.effects = Effects(ui)
        self.scheduler = Scheduler(ui.timeline)
        self.lanterns = Lanterns(ui)
        self.mat = Tween(ui.timeline, 1.0)  # how far the rug or board has arrived
        self._fit()

    def arrange(self) -> None:
        if self._size != self.ui.size:
            self._fit()

    def _fit(self) -> None:
        self._size = self.ui.size
        self.layout = self.spec.arrange(self._size, self.mode)
        heights = self.layout.card_height, self.layout.stock.height
        self.painter = Painter(self.ui, self._deck, *heights)
        self._layers = Layers(self.ui.canvas, self.painter, self.marks)
        self.lanterns.hooks = self.layout.hooks
        self.effects.clear()
        self.scheduler.clear()
        self.mat.jump(1)
        self.set_state(self.state)
        gone = Pose(*self.layout.mat.center, self.layout.card_height, alpha=0)
        for card, track in self.tracks.items():
            track.jump(self.rest.get(card, gone))

    def set_state(self, state: State) -> None:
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

    def misplaced(self) -> list[Card]:
        """The cards that aren't yet heading for their places."""
        return [
            card
            for card, track in self.tracks.items()
            if (track.target != self.rest[card] if card in self.rest else track.target.alpha)
        ]

    def hurry(self) -> None:
        self.scheduler.clear()
        self.mat.hurry(motion.HURRY.seconds)
        soon = self.ui.timeline.after(motion.HURRY.seconds)
        for track in self.tracks.values():
            if track.end > soon:
                track.to(track.target, *motion.HURRY)

    @property
    def still(self) -> bool:
        return self.mat.still and all(track.still for track in self.tracks.values())

    @property
    def landed(self) -> bool:
        """Like `still`, but as of the latest update, so the same at any frame rate."""
        return self.lands_at <= self.ui.timeline.now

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
        self.draw_slots()
        if self.marks.goal:
            self.ui.halo(self.marks.goal, GOLD)

    def draw_cards(self) -> None:
        self._layers.draw(self.tracks)
        stock = self.state.stock
        if self.layout.strip_step and stock and self.tracks[stock[0]].still:
            self._draw_next_tag()

    def _draw_next_tag(self) -> None:
        """The first card of a face-up stock is the most covered one, so it needs pointing out."""
        ui, stock = self.ui, self.layout.stock
        tag = Rect(0, 0, ui.px(52), ui.px(26))
        upright = self.layout.strip_step and self.layout.strip_step[1]
        tag.center = (
            (stock.right - tag.width // 2, stock.top + tag.height)
            if upright
            else (stock.left + tag.width // 4, stock.bottom - tag.height)
        )
        ui.canvas.fill(tag, GOLD)
        ui.text.draw("NEXT", TAG.coloured(INK), tag.center)

    def draw_mat(self) -> None:
        if (arrived := self.mat.shown) < 1:
            self.spec.reveal_mat(self.ui, self.layout, arrived)
        else:
            mat = self.layout.mat
            image = self.ui.art.sprite(self.layout.mat_sprite, *mat.size)
            self.ui.canvas.draw_slab(image, mat, math.ceil(mat.width * self.spec.mat_rim))

    def draw_slots(self) -> None:
        landed = [self._landed_on(top) for top in self.state.foundations]
        looks = (landed, self._deck.four_colour)
        self.ui.canvas.repeat(self._fittings, looks, lambda: self._paint_fittings(landed))

    def _landed_on(self, top: Card) -> Card:
        """The highest card of a foundation that has got there."""
        while top.rank > 1 and not self.tracks[top].still:
            top = Card(top.rank - 1, top.suit)
        return top

    def _paint_fittings(self, tops: list[Card]) -> None:
        for slot in filter(None, (self.layout.stock, self.layout.waste)):
            self.ui.sprite("table/slot", slot)
        for arch, top in zip(self.layout.arches, tops, strict=True):
            self.ui.sprite("table/arch", arch)
            self._paint_wanted(arch, top)

    def _paint_wanted(self, arch: Rect, top: Card) -> None:
        ui, rank = self.ui, top.rank
        x, y = arch.centerx, arch.top + round(arch.height * 0.105)
        sign = Rect(0, 0, round(arch.height * 0.09), round(arch.height * 0.09))
        if rank == KING:
            sign.center = (x, y)
            ui.sprite("fx/star", sign, tint=GOLD)
            return
        colour = self._deck.colour_on_dark(top.suit)
        wanted = RANK_LETTERS[rank].replace("T", "10")
        style = TAG.coloured(colour).sized(round(arch.height * 0.115 / ui.unit))
        x += (ui.text.width(wanted, style) - sign.width) // 2
        ui.text.draw(wanted, style, (x - 1, y), RIGHT)
        sign.midleft = (x + 1, y)
        ui.sprite(f"suits/{top.suit.letter}", sign, tint=colour)
