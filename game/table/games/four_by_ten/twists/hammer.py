"""The coppersmiths' table: a ten is a hammer, and breaks a court into shards."""

from collections.abc import Iterator, Sequence
from functools import partial

from pygame import Rect, Vector2

from game.engine.easing import clamp, ease_in, ease_out, linear, phase
from game.engine.graphics.rasteriser import ImageSource
from game.engine.particles import Spray
from game.rules import DECK, Card, Move, Removed, State
from game.rules.cards import TEN
from game.rules.twists import Broken, Hammer
from game.session.session import Step
from game.table.cards.pose import centred
from game.table.director import Director
from game.table.games.four_by_ten.blockade import MovePreview
from game.table.games.four_by_ten.gestures import PairGestures
from game.table.games.four_by_ten.twists.shards import draw_shards, shards_source
from game.table.themes.deals import INSTANT
from game.ui import motion
from game.ui.art import sprite_source
from game.ui.effects import SPARKS
from game.ui.theme import EMBER, MIST, NIGHT, PALE_GOLD, STRONG

HAMMERS = {card: "cards-hammer" for card in DECK if card.rank == TEN}
_CHIPS = Spray(count=16, reach=230, size=20, seconds=0.6, gravity=1500, hollow=0.3)
_HAMMER, _RING, _BURST = 1.25, 2.4, 0.36  # in card heights
_BURST_RIM = 1.3
# From the middle of its sprite, in shares of its side: the hand, and the face that strikes
_GRIP, _FACE = (0, 0.4), (0.23, -0.3)
_ON_CARD, _RAISED, _STRUCK, _REBOUND = 24, -32, 68, 16  # degrees
_WINDS_UP = 0.7  # of a swing


def _strikes(state: State, card: Card | None) -> list[Card]:
    """A ten's courts, or a court's tens."""
    assert isinstance(state, Hammer)
    if card is None or card.rank < TEN:
        return []
    return [other for other in state.cells if other and state.are_partners(card, other)]


class HammerGestures(PairGestures):
    """A ten and a court beside it, in either order."""

    def takes(self, card: Card) -> bool:
        first = self.table.marks.selected
        is_aimed_at = bool(first and first.rank == TEN)  # even out of reach, to hear why not
        return super().takes(card) or is_aimed_at or bool(_strikes(self.table.state, card))

    def clicked(self, card: Card) -> Move | None:
        first = self.table.marks.selected
        if first and first.is_face != card.is_face and min(first.rank, card.rank) == TEN:
            return Move(first, card)
        if card.is_face:
            return None if self.takes(card) else Move(card)
        return super().clicked(card)

    def dropped(self, card: Card, box: Rect) -> Move | None:
        move = super().dropped(card, box)
        return move or (Move(card) if card.rank == TEN else None)


class StrikePreview(MovePreview):
    """The courts within a ten's reach, and cracks on the one that it would break."""

    @property
    def in_reach(self) -> list[Card]:
        marks = self.table.marks
        return _strikes(self.table.state, marks.selected or marks.pressed or marks.hovered)

    @property
    def cracked(self) -> Card | None:
        move, state = self._meant(), self.table.state
        last = move.cards[-1] if move and move in state.legal_moves() else None
        return last if last and last.is_face else None

    def draw_over(self) -> None:
        super().draw_over()
        ui, table, cracked = self.ui, self.table, self.cracked
        for card in dict.fromkeys(filter(None, (*self.in_reach, cracked))):
            pose = table.marks.offset(card, table.tracks[card].shown)
            table.painter.outline(pose, EMBER, STRONG)
            if card == cracked:
                cracks = ui.art.sprite("tens/cracks", *table.layout.cells[0].size)
                ui.canvas.draw(cracks, pose.rect, pose.angle, self._opacity.shown)
            elif card.is_face:
                side = round(table.layout.card_height * _BURST)
                for scale, colour in ((_BURST_RIM, NIGHT), (1, EMBER)):
                    spark = ui.art.sprite("fx/spark", side, side)
                    ui.canvas.draw(spark, centred(pose[:2], side * scale), tint=colour)

    def pictures(self) -> Iterator[ImageSource]:
        table, height = self.table, self.table.layout.card_height
        yield sprite_source("tens/cracks", *table.layout.cells[0].size)
        yield _hammer_source(height)
        opening = self.session.steps[0].state
        for card in opening.cells:
            if card and card.is_face and _strikes(opening, card):
                yield shards_source(table.theme.stone_sprite(card), height)


def _hammer_source(card_height: int) -> ImageSource:
    return sprite_source("tens/hammer", *[round(card_height * _HAMMER)] * 2)


class HammerDirector(Director):
    def show_removal(self, event: Removed, step: Step, combo: int, delay: float) -> float:
        broken = next((each for each in step.events if isinstance(each, Broken)), None)
        if broken is None:
            return super().show_removal(event, step, combo, delay)
        table, cell = self.table, self.table.layout.cells[broken.cell]
        ten, court = table.tracks[event.cards[0]], table.tracks[broken.card]
        start, gone = ten.value, court.value._replace(alpha=0)
        ten.to(start._replace(alpha=0), *motion.SLIDE, delay)
        if table.ui.reduced_motion:
            court.to(gone, *motion.LIGHT, delay)
            table.effects.add(delay, motion.LIGHT.seconds, partial(self._draw_cracks, cell))
            self._sound("strike", delay)
            return delay
        hit = delay + motion.SWING
        court.to(gone, INSTANT, linear, hit)
        shards = partial(draw_shards, table.ui, table.theme.stone_sprite(broken.card), cell)
        table.effects.add(hit, motion.SHATTER, shards)
        table.effects.ring(cell.center, cell.height * _RING, PALE_GOLD, hit)
        table.effects.burst(_CHIPS, cell.center, MIST, hit, "fx/diamond")
        table.effects.burst(SPARKS, cell.center, EMBER, hit, "fx/spark")
        self._swing(Vector2(start.x, start.y), cell, delay)
        self._sound("slide", delay)
        self._sound("strike", hit)
        table.cues.add(hit, table.lanterns.nudge)
        return hit

    def rewind(self, states: Sequence[State]) -> None:
        """The shards of a court that was just broken fly together again."""
        table, before = self.table, self.table.places
        super().rewind(states)
        if len(states) > 1 or table.ui.reduced_motion:
            return
        for card, cell in table.places.items():
            if card.is_face and card not in before:
                table.effects.add(0, motion.MEND, partial(self._draw_mending, card, cell))
                table.tracks[card].jump(table.rest[card]._replace(alpha=0))
                table.tracks[card].to(table.rest[card], INSTANT, linear, motion.MEND - INSTANT)

    def _draw_mending(self, court: Card, cell: Rect, spent: float) -> None:
        draw_shards(self.table.ui, self.table.theme.stone_sprite(court), cell, 1 - spent)

    def _draw_cracks(self, cell: Rect, spent: float) -> None:
        self.table.ui.sprite("tens/cracks", cell, 1 - spent)

    def _swing(self, start: Vector2, cell: Rect, delay: float) -> None:
        """It lifts off its card, and comes down on the court from the side that has more room."""
        ui, source = self.table.ui, _hammer_source(cell.height)
        is_from_left = start.x < cell.left or (
            start.x < cell.right and cell.centerx > self.table.layout.mat.centerx
        )
        way, side, life = 1 if is_from_left else -1, source.width, motion.SWING + motion.SCENE
        grip, face = Vector2(_GRIP) * side, Vector2(_FACE[0] * way, _FACE[1]) * side
        first = start + grip.rotate(_ON_CARD)
        last = cell.center - (face - grip).rotate(_STRUCK * way)
        winds = motion.SWING * _WINDS_UP

        def draw(spent: float) -> None:
            age = spent * life
            up, down = phase(age, 0, winds), phase(age, winds, motion.SWING - winds, ease_in)
            after = phase(age, motion.SWING, motion.SCENE, ease_out)
            swung = _RAISED + (_STRUCK - _RAISED) * down - _REBOUND * after
            angle = _ON_CARD + (swung * way - _ON_CARD) * up
            x, y = first.lerp(last, up) - grip.rotate(angle)
            alpha = clamp((life - age) / motion.TRACE_FADES)
            ui.canvas.draw(ui.images.get(source), centred((x, y), side), angle, alpha)

        self.table.effects.add(delay, life, draw)
