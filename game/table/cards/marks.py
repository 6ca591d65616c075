"""Passing touches on cards: hover, selection, hints and refusals, as offsets from the truth."""

import math
from collections import defaultdict
from collections.abc import Iterable

from pygame import Rect

from game.engine.easing import clamp
from game.engine.graphics.canvas import Colour
from game.engine.tween import Tween
from game.rules import Card, Move
from game.table.cards.badge import draw_badge
from game.table.cards.painter import Painter
from game.table.cards.pose import AIRBORNE, GRID_Z, Pose
from game.ui import motion
from game.ui.context import UiContext
from game.ui.theme import EMBER, GOLD, ROSE, STRONG, TURQUOISE

_HOVERED, _SELECTED = 0.6, 1.4  # how far a card is raised
_RISE, _GROWTH, _SHAKE, _BOB = 0.04, 0.07, 0.06, 0.08  # in card heights
_LEAN_DEGREES, _SWINGS = 3.0, 3
_HINTED_Z, _RAISED_Z = 65, 70
_DIMMED, _BLUER = 70, 16
_BADGE, _SMALL_BADGE = 60, 40


class Marks:
    """What is hovered, selected, hinted or refused, and how that is shown."""

    def __init__(self, ui: UiContext) -> None:
        self._ui = ui
        self.hovered: Card | None = None
        self.picked: tuple[Card, ...] = ()  # for a move that has yet to be completed
        self.pressed: Card | None = None
        self.hinted: tuple[Card, ...] = ()
        self.spotlit: tuple[Card, ...] = ()  # those, or the ones that a hint says to look at
        self.goal: Rect | None = None  # where a dragged card is wanted
        self.drop: Move | None = None  # what letting go of it now would try
        self.focused: Card | None = None  # by the keyboard
        self.playable: set[Card] = set()
        self._raised: dict[Card, Tween] = defaultdict(lambda: Tween(ui.timeline))
        self._spotlight = Tween(ui.timeline)
        self._leans: dict[Card, float] = {}
        self._hinted_at = self._refused_at = -math.inf
        self._shaken: tuple[Card, ...] = ()
        self._in_the_way: tuple[Card, ...] = ()

    def hover(self, card: Card | None, lean: float = 0.0) -> None:
        """`lean` runs from -1 at the card's left edge to 1 at its right."""
        if card and self._leans.get(card) != lean:
            self._leans[card] = lean
            self._ui.timeline.request_redraw()
        before, self.hovered = self.hovered, card
        self._move_mark(before, card)

    @property
    def selected(self) -> Card | None:
        """The last card to be picked."""
        return self.picked[-1] if self.picked else None

    def select(self, *cards: Card | None) -> None:
        before, self.picked = self.picked, tuple(filter(None, cards))
        for card in set(before) ^ set(self.picked):
            self._move_mark(card, None)

    def press(self, card: Card | None) -> None:
        before, self.pressed = self.pressed, card
        self._move_mark(before, card)

    def touched(self) -> set[Card]:
        """The only cards that `offset` and `draw_over` can have anything to do with."""
        lowered = [card for card, tween in self._raised.items() if tween.still and not tween.target]
        for card in lowered:  # or every frame would look at them again
            del self._raised[card]
        return {*self._raised, *self.hinted, *self.playable, *self._shaken, *self._in_the_way}

    def _move_mark(self, before: Card | None, after: Card | None) -> None:
        if before == after:
            return
        for card in filter(None, (before, after)):
            held = card in (*self.picked, self.pressed)
            height = _SELECTED if held else _HOVERED if card == self.hovered else 0
            self._raised[card].to(height, *motion.HOVER)

    def hint(self, cards: Iterable[Card], once_landed: float = 0.0) -> None:
        self.hinted = tuple(cards)
        self.spotlight(self.hinted, once_landed)

    def spotlight(self, cards: tuple[Card, ...], once_landed: float) -> None:
        """Dim the other cards for a moment."""
        timeline, self.spotlit = self._ui.timeline, cards
        self._hinted_at = max(timeline.now, once_landed)
        if cards:
            wait = (self._hinted_at - timeline.now) * timeline.speed
            self._spotlight.to(1, *motion.CAPTION, wait)
            self._spotlight.to(0, *motion.LIGHT, wait + motion.HINT_BOB)
            timeline.request_redraw(self._hinted_at + motion.HINT_BOB)
        else:
            self._spotlight.jump(0)

    def refuse(self, cards: tuple[Card, ...], in_the_way: tuple[Card, ...]) -> None:
        self._shaken, self._in_the_way = cards, in_the_way
        self._refused_at = self._ui.timeline.now
        self._ui.timeline.request_redraw(self._refused_at + motion.FLASH)

    def offset(self, card: Card, pose: Pose) -> Pose:
        now, calm = self._ui.timeline.shown, self._ui.reduced_motion
        if card in self._raised and (up := self._raised[card].shown):
            lean = 0 if calm else self._leans.get(card, 0) * _LEAN_DEGREES * min(1, up / _HOVERED)
            pose = pose._replace(
                y=pose.y - pose.height * _RISE * up,
                height=pose.height * (1 + _GROWTH * up),
                angle=pose.angle + lean,
                lift=max(pose.lift, up * 0.6),
                z=pose.z + _RAISED_Z + up,
            )
        if calm:
            return pose
        if card in self._shaken and 0 < (age := (now - self._refused_at) / motion.SHAKE) < 1:
            sway = math.sin(age * _SWINGS * math.tau) * (1 - age)
            pose = pose._replace(x=pose.x + pose.height * _SHAKE * sway)
        if card in self.hinted:
            age = clamp((now - self._hinted_at) / motion.HINT_BOB)
            bob = abs(math.sin(age * _SWINGS * math.pi)) * (1 - age)
            over = _HINTED_Z if pose.z >= GRID_Z else 0  # or it would hide a face-up stock
            pose = pose._replace(y=pose.y - pose.height * _BOB * bob, z=pose.z + over)
        return pose

    def shade(self) -> Colour:
        """The tint of the cards that a hint doesn't mean, for a moment after it is given."""
        light = round(255 - _DIMMED * self._spotlight.shown)
        return light, light, min(255, light + _BLUER)

    def draw_over(self, card: Card, pose: Pose, painter: Painter) -> None:
        """Each mark has a shape of its own as well as a colour."""
        ui = self._ui
        age = (ui.timeline.shown - self._refused_at) / motion.FLASH
        if 0 <= age < 1 and card in self._in_the_way + self._shaken:
            strength = 1 if ui.reduced_motion else clamp(2.5 * (1 - age))
            at_fault = card in (self._in_the_way or self._shaken)
            painter.outline(pose, ROSE if at_fault else GOLD, strength)
            if card in self._in_the_way:
                draw_badge(ui, pose, "close", ROSE, ui.px(_BADGE), strength)
        elif card in self.picked:
            for grown in (0.985, 1.01, 1.035):
                painter.outline(pose._replace(height=pose.height * grown), EMBER)
            draw_badge(ui, pose, "plus", EMBER, ui.px(_BADGE))
        elif card in self.hinted and ui.timeline.shown >= self._hinted_at:
            painter.outline(pose, GOLD)
            draw_badge(ui, pose, "hint", GOLD, ui.px(_BADGE))
        elif card in self.playable and pose.face == 1 and pose.z < AIRBORNE:
            painter.outline(pose, TURQUOISE, STRONG)
            draw_badge(ui, pose, "check", TURQUOISE, ui.px(_SMALL_BADGE))
