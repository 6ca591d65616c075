"""Plays a move's scoring out in time. The move itself was made at once; this only lags behind."""

import math
from collections import defaultdict, deque
from collections.abc import Callable
from functools import partial

from game.engine.easing import clamp, linear
from game.engine.input import DOUBLE_CLICK_SECONDS
from game.engine.tween import Tween
from game.rules import Removed, Status
from game.rules.haggle import Haggle
from game.rules.run import (
    Bought,
    Effect,
    Paid,
    PointsScored,
    Restocked,
    RoundBegan,
    Score,
    ScoreStep,
    Sold,
)
from game.session.session import Step
from game.table.games.haggle.fanfare import Fanfare
from game.table.table import Table
from game.ui import motion

_STEP, _QUICKEST_STEP, _QUICKENING = 0.36, 0.2, 0.03  # seconds from one step of a score to the next
_FLIGHT = 0.65  # of the total, to the price
_COUNT = 0.35
_BEFORE_SHOP = 1.0
_TRADE = 0.3
_LULL, _LONGEST_GUARD = 0.45, 1.3
_JUMP = 0.4
_LATE = 0.1  # a cue that was held up this long, under the menu say, passes in silence


def run_of(step: Step) -> Haggle:
    assert isinstance(step.state, Haggle)
    return step.state


def _ahead(run: Haggle) -> Haggle:
    """The position itself, or from the shop the round that leaving would begin."""
    return run.at_round(run.round + 1) if run.in_shop else run


class Playback:
    """What the readouts show just now."""

    def __init__(self, table: Table, fanfare: Fanfare) -> None:
        self._table, self._timeline, self._fanfare = table, table.ui.timeline, fanfare
        self.run = run_of(table.session.step)
        self.ahead = _ahead(self.run)
        self.step: ScoreStep | None = None  # of the score that is being told
        self.dimming = Tween(self._timeline)  # how far the board is dimmed for it
        self.shop_opacity = Tween(self._timeline, self.run.in_shop)
        self.points = Tween(self._timeline, self.run.points)
        self.coins = Tween(self._timeline, self.run.coins)
        self.lands_at = 0.0
        self._guard_ends = math.inf
        self._opening = False  # whether the latest move opened the shop
        self._cues: deque[tuple[float, Callable[[], None], Callable[[], None]]] = deque()
        self._jumped: dict[str, float] = defaultdict(lambda: -math.inf)
        table.opacity.jump(not self.run.in_shop)

    @property
    def busy(self) -> bool:
        return self._timeline.now < self.lands_at

    def age(self, name: str) -> float:
        """From 0, when a charm or a readout last jumped, to 1."""
        return clamp((self._timeline.shown - self._jumped[name]) * self._timeline.speed / _JUMP)

    def bounce(self, name: str) -> float:
        """Up quickly, and back to 0."""
        age = self.age(name)
        return 0.0 if age == 1 or self._table.ui.reduced_motion else math.sin(math.pi * age**0.55)

    def update(self) -> None:
        now = self._timeline.now
        while self._cues and self._cues[0][0] <= now:
            due, show, announce = self._cues.popleft()
            show()
            if now - due < _LATE:
                announce()

    def hurry(self) -> None:
        if self._cues or not self.run.earlier:  # a score, or the banner of a new round
            self._table.effects.clear()
        if self._cues:
            self._catch_up()
            self._table.ui.audio.play("bell" if self.run.points >= self.run.price else "count")
            self.lands_at = self._timeline.now
        elif not self.busy:
            return
        if self._opening:  # until the player stops clicking, so that no stray click buys or leaves
            now = self._timeline.now
            self._guard_ends = min(self._guard_ends, now + _LONGEST_GUARD)
            self.lands_at = min(now + _LULL, self._guard_ends)

    def _catch_up(self) -> None:
        while self._cues:
            self._cues.popleft()[1]()

    def perform(self, step: Step, delay: float) -> None:
        self._catch_up()
        run, end = run_of(step), _TRADE
        self._opening, self._guard_ends = run.in_shop and not self.run.in_shop, math.inf
        for event in step.events:
            match event:
                case Removed() if event.path:
                    delay += motion.TRACE
                case PointsScored(score):
                    end = self._tell(score, run, delay + motion.MEET.seconds)
                case Paid():
                    end += _BEFORE_SHOP
                    self._cue(end, partial(self._show, run), partial(self._fanfare.paid, event))
                    self._cue(end, partial(self._jump, "wares", "coins"))
                    end += _TRADE
                case Bought(name):
                    self._trade(run, "buy", name)
                case Sold():
                    self._trade(run, "sell")
                case Restocked() if run.rerolls:
                    self._trade(run, "riffle", "wares")
                case RoundBegan():
                    self.points.jump(0)
                    self._show(run)
                    self._table.effects.clear()
                    self._fanfare.round(run)
        if step.state.status is Status.LOST:
            self._cue(end, lambda: None, partial(self._fanfare.short, run))
            end += _BEFORE_SHOP
        self.lands_at = self._timeline.after(end)
        if run.in_shop:  # at any speed, a double-click mustn't sell the charm that moves up
            self.lands_at = max(self.lands_at, self._timeline.now + DOUBLE_CLICK_SECONDS)
        self._timeline.request_redraw(self.lands_at)

    def _tell(self, score: Score, after: Haggle, at: float) -> float:
        """Returns when the total has been counted in."""
        fanfare, removal = self._fanfare, after.earlier[-1]
        for index, step in enumerate(score.steps):
            self._cue(
                at, partial(self._step, step), partial(fanfare.step, step, index, removal, after)
            )
            at += max(_STEP - index * _QUICKENING, _QUICKEST_STEP)
        self._cue(at, self._told, partial(fanfare.total, score.total, removal, after, _FLIGHT))
        at += _FLIGHT
        self._cue(at, partial(self._count_in, after), partial(fanfare.counted, after))
        return at + _COUNT

    def _cue(
        self, delay: float, show: Callable[[], None], announce: Callable[[], None] = lambda: None
    ) -> None:
        """`show` always happens, however the player hurries. `announce` is sparks and sound."""
        self._cues.append((self._timeline.after(delay), show, announce))

    def _step(self, step: ScoreStep) -> None:
        self.step = step
        self.dimming.to(1, *motion.CAPTION)
        self._jump(step.source, Effect.MULTIPLIER if step.effect is Effect.TIMES else step.effect)

    def _told(self) -> None:
        self.step = None

    def _count_in(self, after: Haggle) -> None:
        self.dimming.to(0, *motion.CAPTION)
        self.points.to(after.points, _COUNT, linear)
        self._jump("price")
        if not after.in_shop:
            self._show(after)

    def _show(self, run: Haggle) -> None:
        self.run, self.ahead = run, _ahead(run)
        self.coins.to(run.coins, _COUNT, linear)
        # One after the other: blending both at once is slow without a GPU.
        board, half = self._table.opacity, motion.SCENE / 2
        going, coming = (board, self.shop_opacity) if run.in_shop else (self.shop_opacity, board)
        going.to(0, half)
        coming.to(1, half, delay=half)

    def _trade(self, run: Haggle, sound: str, *jumping: str) -> None:
        self._show(run)
        self._jump("coins", *jumping)
        self._table.ui.audio.play(sound)

    def _jump(self, *names: str) -> None:
        self._jumped.update(dict.fromkeys(names, self._timeline.now))
        self._timeline.request_redraw(self._timeline.after(_JUMP))
