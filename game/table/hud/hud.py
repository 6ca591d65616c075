"""The readouts round a table: score, meter, clock and stock count."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from pygame import Rect

from game.engine.canvas import Colour, Sketch
from game.engine.easing import linear
from game.engine.tween import Track, Tween
from game.rules import DECK, Tally
from game.table.table import Table
from game.ui import motion
from game.ui.text import clock_text
from game.ui.theme import BUTTON, GOLD, IVORY, MIST, NUMBER, POPUP, ROSE, SHADE, TAG, TURQUOISE

URGENT_MS = 10_000
_METER_BAR = 16
_COUNT = BUTTON.sized(24)


@dataclass(frozen=True, slots=True)
class Reading:
    tally: Tally
    clock_ms: float
    left_ms: float | None = None  # of a countdown
    boards: int = 0

    @property
    def seconds(self) -> int:
        """What the clock shows. A countdown reads 0 only when it is over."""
        if self.left_ms is None:
            return int(self.clock_ms // 1000)
        return math.ceil(max(0, self.left_ms) / 1000)


class _Counts(NamedTuple):
    stock: int
    waste: int
    to_clear: int
    run: int


class Hud:
    def __init__(self, table: Table, reading: Reading) -> None:
        self._table = table
        self._ui = table.ui
        self._reading = reading
        self._sketches: dict[str, Sketch] = defaultdict(Sketch)
        self._score = Tween(table.ui.timeline, reading.tally.total)
        self._clearable = sum(not table.state.is_blocker(card) for card in DECK)
        self._counts = Track(table.ui.timeline, self._count(), _Counts._make)

    def show(self, reading: Reading, seconds: float = 0.0) -> None:
        """Keep up with the game. The score takes `seconds` longer than usual to get there."""
        draining = self._table.mode.scoring.run_ms and self._run()
        before, self._reading = self._reading, reading
        if reading.tally is not before.tally:
            rise = motion.SCORE.seconds + seconds
            self._score.to(reading.tally.total, rise, linear, motion.MEET.seconds)
            self._announce_time(reading, before)
        if (counts := self._count()) != self._counts.target:
            self._counts.to(counts, 0, delay=motion.BEAT)  # which spares the frame of the move
        if reading.seconds != before.seconds or (draining and reading.clock_ms != before.clock_ms):
            self._ui.timeline.request_redraw()

    def _announce_time(self, reading: Reading, before: Reading) -> None:
        if reading.left_ms is not None and before.left_ms is not None:
            bought = reading.left_ms + reading.clock_ms - before.left_ms - before.clock_ms
            box = self._table.layout.hud["time"]
            at = (box.right + self._ui.px(64), box.bottom)
            if reading.boards > before.boards:
                board, middle = f"Board {reading.boards + 1}", self._table.layout.mat.center
                self._table.effects.popup(board, POPUP.sized(140), middle, motion.MEET.seconds)
            gain, style = f"+{bought / 1000:.1f} s", POPUP.coloured(TURQUOISE)
            self._table.effects.popup(gain, style, at, motion.MEET.seconds)

    @property
    def heat(self) -> float:
        """How near the run in progress is to its cap, from 0 to 1."""
        cap = self._table.mode.scoring.run_cap
        return self._counts.value.run / cap if cap else 0.0

    def _run(self) -> int:
        window, reading = self._table.mode.scoring.run_ms, self._reading
        if window is None:
            return reading.tally.run if self._table.state.stock else 0
        return reading.tally.run * (reading.clock_ms - reading.tally.last_ms < window)

    def _count(self) -> _Counts:
        state, run = self._table.state, min(self._run(), self._table.mode.scoring.run_cap)
        return _Counts(
            len(state.stock), len(state.waste), self._clearable - len(state.removed), run
        )

    def draw(self) -> None:
        reading, scoring = self._reading, self._table.mode.scoring
        stock, waste, to_clear, run = self._counts.shown
        urgent = reading.left_ms is not None and reading.left_ms < URGENT_MS
        self._part("score", self._paint_score, round(self._score.shown))
        self._part("time", self._paint_time, reading.seconds, reading.boards, urgent)
        if scoring.run_cap:
            self._part("meter", self._paint_run, run, bool(stock))
        else:
            self._part("meter", self._paint_cards_left, to_clear)
        if scoring.run_ms:
            self._draw_time_to_keep_run(run, scoring.run_ms)
        self._part("count", self._paint_count, stock, waste)

    def rehearse(self) -> Iterator[None]:
        """Paint every figure unseen, so that the first rise of the score doesn't have to."""
        raised = self._ui.px(_METER_BAR)
        meters = [("meter", colour, raised) for colour in (TURQUOISE, GOLD)]
        for name, colour, lift in (("score", IVORY, 0), ("time", IVORY, 0), *meters):
            with self._ui.canvas.faded(0):
                self._figure(name, "×0123456789,", colour, lift)
            yield
        for word in ("Waste", "·", *map(str, range(len(DECK)))):
            self._ui.text.image(word, _COUNT)
            yield

    def _part(self, name: str, paint: Callable[..., None], *shown: object) -> None:
        looks = (self._table.layout.hud[name], shown)
        self._ui.canvas.repeat(self._sketches[name], looks, paint, *shown)

    def _paint_score(self, score: int) -> None:
        self._plaque("score", "SCORE", f"{score:,}")

    def _paint_time(self, seconds: int, boards: int, urgent: bool) -> None:
        title = f"TIME · BOARD {boards + 1}" if self._table.mode.countdown else "TIME"
        self._plaque("time", title, clock_text(seconds * 1000), ROSE if urgent else IVORY)

    def _paint_count(self, stock: int, waste: int) -> None:
        count = f"Stock {stock}" + f" · Waste {waste}" * bool(waste)
        self._ui.text.words(count, _COUNT, self._table.layout.hud["count"].center)

    def _paint_cards_left(self, left: int) -> None:
        self._plaque("meter", "CARDS TO CLEAR", str(left))

    def _paint_run(self, run: int, stocked: bool) -> None:
        scoring, colour = self._table.mode.scoring, self._run_colour(run)
        raised = self._ui.px(_METER_BAR)
        if scoring.run_ms:
            self._plaque("meter", "MULTIPLIER", f"×{max(run, 1)}", colour, raised)
            return
        self._plaque("meter", "CHAIN", str(run) if stocked else "–", colour, raised)
        bar = self._bar()
        step = bar.width / scoring.run_cap
        for link in range(scoring.run_cap):
            segment = (round(bar.left + link * step), bar.top, round(step * 0.84), bar.height)
            self._ui.canvas.fill(segment, colour if link < run else SHADE)

    def _draw_time_to_keep_run(self, run: int, window: int) -> None:
        bar, waited = self._bar(), self._reading.clock_ms - self._reading.tally.last_ms
        self._ui.canvas.fill(bar, SHADE)
        bar.width = round(bar.width * (1 - waited / window)) if run else 0
        self._ui.canvas.fill(bar, self._run_colour(run))

    def _run_colour(self, run: int) -> Colour:
        return GOLD if run == self._table.mode.scoring.run_cap else TURQUOISE if run > 1 else MIST

    def _bar(self) -> Rect:
        ui, box = self._ui, self._table.layout.hud["meter"]
        bar = Rect(0, 0, box.width - ui.px(44), ui.px(8))
        bar.midbottom = (box.centerx, box.bottom - ui.px(9))
        return bar

    def _plaque(
        self, name: str, title: str, value: str, colour: Colour = IVORY, raised: int = 0
    ) -> None:
        ui, box = self._ui, self._table.layout.hud[name]

        def paint_plaque() -> None:
            ui.plate("ui/plaque", box)
            ui.text.draw(title, TAG, (box.centerx, box.top + box.height * 0.22))

        ui.canvas.repeat(self._sketches[f"{name} plaque"], (box, title), paint_plaque)
        self._figure(name, value, colour, raised)

    def _figure(self, name: str, value: str, colour: Colour, raised: int) -> None:
        ui, box = self._ui, self._table.layout.hud[name]
        style = NUMBER.coloured(colour).sized(round((box.height - raised) / ui.unit * 0.52))
        ui.text.counter(value, style, (box.centerx, box.top + box.height * 0.64 - raised * 0.45))
