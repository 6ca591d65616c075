"""Plays a move's scoring out in time. The move itself was made at once; this only lags behind."""

import math
from collections import defaultdict
from collections.abc import Iterator
from functools import partial

from game.engine.cues import Cues
from game.engine.easing import clamp, linear
from game.engine.input import DOUBLE_CLICK_SECONDS
from game.engine.tween import Tween
from game.rules import Removed, Status
from game.rules.haggle import Haggle
from game.rules.run import (
    Bargained,
    Bought,
    Effect,
    Grew,
    Paid,
    PointsScored,
    Restocked,
    RoundBegan,
    Score,
    ScoreStep,
    Shifted,
    Sold,
    Stage,
    TraderChosen,
)
from game.session.session import Step
from game.table.games.haggle.board.worth import TRIFLE, beats, has_panel, worth_of
from game.table.games.haggle.fanfare import Fanfare
from game.table.games.haggle.layout import AFTER_A_ROUND, OPENING, shows_cards
from game.table.table import Table
from game.ui import motion

_COUNT = 0.35
_BEFORE_SHOP = 1.0
_TRADE, _DEAL = 0.3, 0.8
_LULL, _LONGEST_GUARD = 0.45, 1.3
_JUMP = 0.4
_JUMP_SKEW = 0.55  # below 1, a jump rises faster than it falls
_WITH_BUTTONS = *OPENING, Stage.BARGAIN, *AFTER_A_ROUND


def run_of(step: Step) -> Haggle:
    assert isinstance(step.state, Haggle)
    return step.state


def ahead_of(run: Haggle) -> Haggle:
    """The position itself, or from the shop the round that leaving would begin."""
    return run.at_round(run.round + 1) if run.in_shop else run


class Playback:
    """What the readouts show just now."""

    def __init__(self, table: Table, fanfare: Fanfare) -> None:
        self._table, self._timeline, self._fanfare = table, table.ui.timeline, fanfare
        self.run = run_of(table.session.step)
        self.ahead = ahead_of(self.run)
        self.step: ScoreStep | None = None  # of the score that is being told
        self.opacity = {stage: Tween(self._timeline) for stage in _WITH_BUTTONS}  # of each's view
        self.readouts_opacity = Tween(self._timeline)
        self.terms_opacity = Tween(self._timeline)  # of those whose place the bargain takes
        self.price = Tween(self._timeline)
        self.dimming = Tween(self._timeline)  # how far its panel has taken over the board
        self.worth = TRIFLE
        self.points = Tween(self._timeline, self.run.points)
        self.coins = Tween(self._timeline, self.run.coins)
        self.lands_at = 0.0
        self._guard_ends = math.inf
        self._is_covered = False  # by the deck
        self._opening = False  # whether the latest move brought new buttons
        self._cues = Cues(self._timeline)  # the table's are skipped by a resize, too
        self._jumped: dict[str, float] = defaultdict(lambda: -math.inf)
        self.jump_to(self.run)

    def jump_to(self, run: Haggle) -> None:
        self.run, self.ahead = run, ahead_of(run)
        self.price.jump(self.ahead.price)
        for opacity, is_seen in self._views(run):
            opacity.jump(is_seen)

    def _views(self, run: Haggle) -> Iterator[tuple[Tween, bool]]:
        for stage, opacity in self.opacity.items():
            yield opacity, run.stage is stage and not (self._is_covered and stage in AFTER_A_ROUND)
        yield self._table.opacity, shows_cards(run) and not self._is_covered
        yield self.readouts_opacity, run.stage not in OPENING
        yield self.terms_opacity, run.stage not in (*OPENING, Stage.BARGAIN)

    def get_ready(self) -> None:
        """The table is being dealt, as a run is begun or resumed."""
        if self.run.stage is Stage.BARGAIN:
            self._opening, self.lands_at = True, self._table.lands_at
        elif not shows_cards(self.run):
            self._table.hurry()

    @property
    def busy(self) -> bool:
        return self._timeline.now < self.lands_at

    def age(self, name: str) -> float:
        """From 0, when a charm or a readout last jumped, to 1."""
        return clamp((self._timeline.shown - self._jumped[name]) * self._timeline.speed / _JUMP)

    def bounce(self, name: str) -> float:
        """Up quickly, and back to 0."""
        age = self.age(name)
        is_still = age == 1 or self._table.ui.reduced_motion
        return 0.0 if is_still else math.sin(math.pi * age**_JUMP_SKEW)

    def update(self) -> None:
        self._cues.update()
        if self._is_covered != self._table.is_covered:
            self._is_covered = self._table.is_covered
            self._fade()

    def skip(self) -> bool:
        """Hurries the whole table, if the player has yet to see what the latest move did."""
        if busy := self.busy:
            self._table.hurry()
        return busy

    def hurry(self) -> None:
        if not self.busy:
            return
        now = self._timeline.now
        if self._cues or shows_cards(self.run):  # a score, or the banner of a new round
            self._table.effects.clear()
            self.lands_at = now
        if self._cues:
            self._cues.skip()
            self._table.ui.audio.play("bell" if self.run.points >= self.run.price else "count")
        if self._opening:  # until the player stops clicking, so that no stray click buys or leaves
            self._guard_ends = min(self._guard_ends, now + _LONGEST_GUARD)
            self.lands_at = min(now + _LULL, self._guard_ends)

    def perform(self, step: Step, delay: float) -> None:
        cues, fanfare, run, end = self._cues, self._fanfare, run_of(step), _TRADE
        cues.skip()
        before, has_buttons = self.run, run.stage in _WITH_BUTTONS
        self._opening, self._guard_ends = has_buttons and run.stage is not before.stage, math.inf
        if not any(isinstance(event, PointsScored | Paid) for event in step.events):
            self._show(run)
        for event in step.events:
            match event:
                case Removed() if event.path:
                    delay += motion.TRACE
                case PointsScored(score):
                    end = self._tell(score, run, delay + motion.MEET.seconds)
                case Paid():
                    end = 0 if before.stage is Stage.CLOSING else end + _BEFORE_SHOP
                    melted = [each.name for each in run.held if run.charm(each.name).melts]
                    opening = partial(
                        self._show, run, "wares", "coins", *melted, *run.goods[len(before.goods) :]
                    )
                    cues.add(end, partial(fanfare.paid, event), change=opening)
                    end += _TRADE
                case Bought(name):
                    self._trade(run, "buy", name)
                case Sold():
                    self._trade(run, "sell")
                case Shifted():
                    self._table.ui.audio.play("slide")
                case Grew(name):
                    self._jump(name)
                    self._table.ui.audio.play("charm")
                case TraderChosen():
                    self._table.ui.audio.play("select")
                case Bargained(cost=cost):
                    self._jump("price", "coins" if cost else "left")
                    self._table.ui.audio.play("sell" if cost else "strike")
                    end = 0
                case Restocked() if run.rerolls:
                    self._trade(run, "riffle", "wares")
                case RoundBegan():
                    self.points.jump(0)
                    self._table.effects.clear()
                    if run.rule or run.stage is not Stage.BARGAIN:
                        end = fanfare.round(run)
                    else:  # a banner would hide the board that is to be judged
                        end = _DEAL
        if run.stage is Stage.CLOSING:
            end += _BEFORE_SHOP
            cues.add(end, change=partial(self._show, run, "closing"))
            end += _TRADE
        elif run.status is not Status.PLAYING and run.points < run.price:
            cues.add(end, partial(fanfare.short, run))
            end += _BEFORE_SHOP
        self.lands_at = self._timeline.after(end)
        if has_buttons:  # at any speed, a double-click mustn't make a second trade
            self.lands_at = max(self.lands_at, self._timeline.now + DOUBLE_CLICK_SECONDS)
        self._timeline.request_redraw(self.lands_at)

    def _tell(self, score: Score, after: Haggle, at: float) -> float:
        """Returns when the total has been counted in."""
        cues, fanfare = self._cues, self._fanfare
        self.worth = worth = worth_of(score, after)
        if has_panel(score, after):
            self.dimming.to(1, *motion.CAPTION, max(at - motion.CAPTION.seconds, 0))
        for index, (step, beat) in enumerate(zip(score.steps, beats(score, after), strict=True)):
            heard = partial(fanfare.step, step, index, after, worth)
            cues.add(at, heard, change=partial(self._step, step))
            at += beat
        cues.add(at, partial(fanfare.total, score.total, after, worth), change=self._told)
        at += worth.flight
        cues.add(at, partial(fanfare.counted, after, worth), change=partial(self._count_in, after))
        return at + worth.counting

    def _step(self, step: ScoreStep) -> None:
        self.step = step
        self._jump(step.source, Effect.MULTIPLIER if step.effect is Effect.TIMES else step.effect)

    def _told(self) -> None:
        self.step = None

    def _count_in(self, after: Haggle) -> None:
        self.dimming.to(0, *motion.CAPTION)
        self.points.to(after.points, self.worth.counting, linear)
        self._jump("price")
        if after.stage not in AFTER_A_ROUND:
            self._show(after)

    def _show(self, run: Haggle, *jumping: str) -> None:
        if run.knacks != self.run.knacks:
            self._jump("knack")
        before, self.run, self.ahead = self.ahead, run, ahead_of(run)
        if before.round != self.ahead.round or not self.readouts_opacity.target:
            self.price.jump(self.ahead.price)
        self.price.to(self.ahead.price, *motion.SCORE)
        self.coins.to(run.coins, _COUNT, linear)
        self._fade()
        self._jump(*jumping)

    def _fade(self) -> None:
        half = motion.SCENE / 2  # one after the other: blending both at once is slow without a GPU
        for opacity, is_seen in self._views(self.run):
            opacity.to(is_seen, half, delay=half if is_seen else 0)

    def _trade(self, run: Haggle, sound: str, *jumping: str) -> None:
        self._show(run, "coins", *jumping)
        self._table.ui.audio.play(sound)

    def _jump(self, *names: str) -> None:
        self._jumped.update(dict.fromkeys(names, self._timeline.now))
        self._timeline.request_redraw(self._timeline.after(_JUMP))
