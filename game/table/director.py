"""The one place that turns the rules' events into tweens, sparks and sounds."""

import math
from collections.abc import Sequence
from functools import partial

from game.engine.input import Point
from game.rules import (
    Card,
    Drawn,
    Event,
    Played,
    Refilled,
    Removed,
    Shuffled,
    State,
    Suit,
    SuitFinished,
)
from game.session.session import Step
from game.table import dealing, flourishes
from game.table.cards.pose import AIRBORNE, Pose, arc
from game.table.table import Table
from game.text.formats import number
from game.ui import motion
from game.ui.effects import FLOURISH, SPARKS
from game.ui.theme import EMBER, FESTIVE, GOLD, POPUPS, TURQUOISE

_NOTES, _TOP_NOTES = 12, 4  # a chain too long for the scale goes round its top
_HOTTEST, _SMALL_CHANGE = 8, 20  # the chain at which effects stop growing; points
_CRESCENDO_CARDS, _QUICKENING = 8, 0.68
# In card heights. Points go below an arch, so as not to hide the card that it wants next.
_BELOW_ARCH, _ABOVE_MEDAL, _PAIR_APART, _SUIT_RING = 0.6, 0.3, 0.12, 2.2
_PAIR_DEGREES = 9


def _start_of(index: int, last: int) -> float:
    """Cards that fly home by themselves follow the player's move. Many speed up."""
    if not index:
        return 0.0
    if last < _CRESCENDO_CARDS:
        return motion.PLAY.seconds + index * motion.FLY_HOME_GAP
    flying = max(motion.CRESCENDO - motion.PLAY.seconds, last * motion.FLY_HOME_GAP)
    return motion.PLAY.seconds + flying * math.pow((index - 1) / (last - 1), _QUICKENING)


def _deals_again(step: Step) -> bool:
    """The new board's banner then takes the place of the move's medal and points."""
    return any(isinstance(event, Shuffled) for event in step.events)


class Director:
    """Shows moves, forwards and backwards. A game's subclass may show some events its own way."""

    def __init__(self, table: Table) -> None:
        self.table = table

    def perform(self, steps: Sequence[Step]) -> float:
        """Show moves one after another. Returns the seconds until the last one starts."""
        table = self.table
        if table.mat.value < 1:
            table.hurry()
        delay = 0.0
        for index, step in enumerate(steps):
            delay = _start_of(index, len(steps) - 1)
            self._perform(step, delay, combo=index or max(step.tally.combo, 1))
        table.lanterns.nudge(0.5)
        return delay

    def rewind(self, states: Sequence[State]) -> None:
        """Go back through earlier positions, the latest first."""
        table = self.table
        table.hurry()
        table.effects.clear()
        gap = min(motion.REWIND_GAP, motion.LONGEST_REWIND / len(states))
        for index, state in enumerate(states):
            table.set_state(state)
            for card in table.misplaced():
                target, rest = table.tracks[card].target, table.rest.get(card)
                far = rest and abs(rest.x - target.x) + abs(rest.y - target.y) > rest.height / 2
                flight = arc(table.layout.card_height) if far else None
                table.send(card, motion.UNDO, index * gap, flight)
        table.ui.audio.play("undo" if len(states) == 1 else "rewind")

    def _perform(self, step: Step, delay: float, combo: int) -> None:
        table = self.table
        table.set_state(step.state)
        beat = delay + motion.BEAT
        for event in step.events:
            match event:
                case Drawn(card):
                    self._fly(card, motion.DRAW, delay, rise=0.05, turn=-6)
                    self._sound("flip", delay)
                    beat = delay
                case Played(card):
                    self._fly(card, motion.PLAY, delay, rise=0.3, turn=10)
                    self._sound("slide", delay)
                    landing = delay + motion.PLAY.seconds * motion.TOUCHDOWN
                    self._score("thump", table.rest[card][:2], _BELOW_ARCH, step, combo, landing)
                case Removed():
                    beat = self.show_removal(event, step, combo, delay) - motion.BEAT
                case Refilled(card):
                    self._fly(card, motion.REFILL, beat, rise=0.12, turn=-5)
                    self._sound("snap", beat + motion.REFILL.seconds * motion.TOUCHDOWN)
                case SuitFinished(suit):
                    self._flourish(suit, delay + motion.PLAY.seconds)
                case Shuffled():
                    self.show_new_board(step, delay, beat)
                case _:
                    beat += self.show_other(event, step, delay)
        for card in table.misplaced():
            table.send(card, motion.SLIDE, beat)
        for part in table.parts:
            part.perform(step, delay)

    def show_removal(self, event: Removed, step: Step, combo: int, delay: float) -> float:
        """Returns when its cards burst."""
        at, burst = self.fly_together(event, delay)
        if not _deals_again(step):
            flourishes.medal(self.table, at, burst)
        self._score("pair", at, -_ABOVE_MEDAL, step, combo, burst)
        return burst

    def show_other(self, event: Event, step: Step, delay: float) -> float:
        """An event of the game's own. Returns how much longer any refill must wait."""
        return 0.0

    def show_new_board(self, step: Step, delay: float, beat: float) -> None:
        cleared = beat + motion.BEAT + motion.BURST.seconds
        dealing.deal_again(self.table, step.events, cleared, motion.NEXT_BOARD_PAUSE)

    def _fly(self, card: Card, pace: motion.Pace, delay: float, rise: float, turn: float) -> None:
        table = self.table
        if table.ui.reduced_motion:
            rise = turn = 0
        table.send(card, pace, delay, arc(table.layout.card_height, rise, turn))

    def _sound(self, name: str, delay: float) -> None:
        self.table.cues.add(delay, partial(self.table.ui.audio.play, name))

    def fly_together(self, event: Removed, delay: float) -> tuple[Point, float]:
        """Returns where and when they burst."""
        table, layout = self.table, self.table.layout
        # From where they are drawn, so that a dragged card bursts where it was dropped.
        poses = [table.tracks[card].value for card in event.cards]
        x, y = (sum(pose[axis] for pose in poses) / len(poses) for axis in (0, 1))
        height = layout.card_height
        traced = 0.0
        if event.path:
            corners = [layout.grid_point(*corner, table.state.columns) for corner in event.path]
            traced = self.trace(corners, delay)
        for index, card in enumerate(event.cards):
            way = 2 * index - (len(event.cards) - 1)
            aside, lean = way * height * _PAIR_APART, way * _PAIR_DEGREES
            met = Pose(x + aside, y, height * 1.1, lean, lift=1, z=AIRBORNE * 60)
            table.tracks[card].to(met, *motion.MEET, delay + traced)
            table.tracks[card].then(met._replace(x=x, height=height / 2, alpha=0), *motion.BURST)
        self._sound("slide", delay)
        return (x, y), delay + traced + motion.MEET.seconds

    def trace(self, corners: list[Point], delay: float) -> float:
        """Show how a removal's cards are joined. Returns the seconds that it takes."""
        flourishes.trace(self.table, corners, delay)
        return motion.TRACE

    def _score(
        self, impact: str, at: Point, drop: float, step: Step, combo: int, delay: float
    ) -> None:
        """Sparks, a note, and the points, which rise from `drop` card heights below `at`."""
        table = self.table
        self._sound(impact, delay)
        heat = min(combo, _HOTTEST)
        table.effects.burst(SPARKS, at, EMBER, delay)
        if heat > 2:
            table.effects.burst(SPARKS, at, FESTIVE[combo % len(FESTIVE)], delay, "fx/diamond")
        # The small change of a game's last plays would only be clutter.
        least = 1 if delay < motion.PLAY.seconds else _SMALL_CHANGE
        if step.gained >= least and not _deals_again(step) and "score" not in table.hidden:
            at = (at[0], at[1] + table.layout.card_height * drop)
            table.effects.popup(f"+{number(step.gained)}", POPUPS[heat // 3], at, delay)
        note = combo - 1 if combo <= _NOTES else _NOTES - _TOP_NOTES + combo % _TOP_NOTES
        self._sound(f"note{note + 1:02}", delay)

    def _flourish(self, suit: Suit, delay: float) -> None:
        table, at = self.table, self.table.layout.foundations[suit].center
        table.effects.ring(at, table.layout.card_height * _SUIT_RING, GOLD, delay)
        table.effects.burst(FLOURISH, at, GOLD, delay)
        table.effects.burst(FLOURISH, at, TURQUOISE, delay, "fx/diamond")
        self._sound("suit", delay)
