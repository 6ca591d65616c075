"""The readouts round a table: score, meter, clock and stock count."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from pygame import Rect

from game.engine.canvas import Colour, Sketch
from game.engine.easing import linear
from game.engine.tween import Dial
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


class Hud:
    def __init__(self, table: Table, reading: Reading) -> None:
        self._table = table
        self._stage = table.stage
        self._reading = reading
        self._sketches: dict[str, Sketch] = defaultdict(Sketch)
        self._score = Dial(table.stage.timeline, reading.tally.total)

    def show(self, reading: Reading, seconds: float = 0.0) -> None:
        """Keep up with the game. The score takes `seconds` longer than usual to get there."""
        draining = self._table.mode.scoring.run_ms and self._run()
        before, self._reading = self._reading, reading
        if reading.tally is not before.tally:
            rise = motion.SCORE.seconds + seconds
            self._score.to(reading.tally.total, rise, linear, motion.MEET.seconds)
            self._announce_time(reading, before)
        if reading.seconds != before.seconds or (draining and reading.clock_ms != before.clock_ms):
            self._stage.timeline.stir()

    def _announce_time(self, reading: Reading, before: Reading) -> None:
        if reading.left_ms is not None and before.left_ms is not None:
            bought = reading.left_ms + reading.clock_ms - before.left_ms - before.clock_ms
            box = self._table.layout.hud["time"]
            at = (box.right + self._stage.px(64), box.bottom)
            if reading.boards > before.boards:
                board, middle = f"Board {reading.boards + 1}", self._table.layout.mat.center
                self._table.effects.popup(board, POPUP.sized(140), middle, motion.MEET.seconds)
            gain, style = f"+{bought / 1000:.1f} s", POPUP.coloured(TURQUOISE)
            self._table.effects.popup(gain, style, at, motion.MEET.seconds)

    @property
    def heat(self) -> float:
        """How near the run in progress is to its cap, from 0 to 1."""
        cap = self._table.mode.scoring.run_cap
        return min(self._run(), cap) / cap if cap else 0.0

    def _run(self) -> int:
        window, reading = self._table.mode.scoring.run_ms, self._reading
        if window is None:
            return reading.tally.run if self._table.state.stock else 0
        return reading.tally.run * (reading.clock_ms - reading.tally.last_ms < window)

    def draw(self) -> None:
        reading, places = self._reading, self._table.layout.hud
        self._plaque("score", "SCORE", f"{round(self._score.shown):,}")
        title = "TIME" if reading.left_ms is None else f"TIME · BOARD {reading.boards + 1}"
        urgent = reading.left_ms is not None and reading.left_ms < URGENT_MS
        clock = clock_text(reading.seconds * 1000)
        self._plaque("time", title, clock, ROSE if urgent else IVORY)
        self._draw_meter(places["meter"])
        state = self._table.state
        count = f"Stock {len(state.stock)}" + f" · Waste {len(state.waste)}" * bool(state.waste)
        at = places["count"].center
        self._repeat("count", (count, at), lambda: self._stage.type.words(count, _COUNT, at))

    def rehearse(self) -> Iterator[None]:
        """Paint every figure unseen, so that the first rise of the score doesn't have to."""
        raised = self._stage.px(_METER_BAR)
        meters = [("meter", colour, raised) for colour in (TURQUOISE, GOLD)]
        for name, colour, lift in (("score", IVORY, 0), ("time", IVORY, 0), *meters):
            with self._stage.canvas.faded(0):
                self._plaque(name, "", "×0123456789,", colour, lift)
            yield
        for word in ("Waste", "·", *map(str, range(len(DECK)))):
            self._stage.type.image(word, _COUNT)
            yield

    def _repeat(self, name: str, looks: object, paint: Callable[[], None]) -> None:
        self._stage.canvas.repeat(self._sketches[name], looks, paint)

    def _plaque(
        self, name: str, title: str, value: str, colour: Colour = IVORY, raised: int = 0
    ) -> None:
        stage, box = self._stage, self._table.layout.hud[name]

        def paint_plaque() -> None:
            stage.frame("ui/plaque", box)
            stage.type.draw(title, TAG, (box.centerx, box.top + box.height * 0.22))

        def paint_value() -> None:
            style = NUMBER.coloured(colour).sized(round((box.height - raised) / stage.unit * 0.52))
            at = (box.centerx, box.top + box.height * 0.64 - raised * 0.45)
            stage.type.counter(value, style, at)

        self._repeat(name, (box, title), paint_plaque)
        self._repeat(f"{name} value", (box, value, colour), paint_value)

    def _draw_meter(self, box: Rect) -> None:
        stage, scoring, state = self._stage, self._table.mode.scoring, self._table.state
        if not scoring.run_cap:
            self._repeat("to clear", (box, state), self._paint_cards_left)
            return
        run = min(self._run(), scoring.run_cap)
        colour = GOLD if run == scoring.run_cap else TURQUOISE if run > 1 else MIST
        title = "MULTIPLIER" if scoring.run_ms else "CHAIN"
        value = f"×{max(run, 1)}" if scoring.run_ms else str(run) if state.stock else "–"
        self._plaque("meter", title, value, colour, raised=stage.px(_METER_BAR))
        bar = Rect(0, 0, box.width - stage.px(44), stage.px(8))
        bar.midbottom = (box.centerx, box.bottom - stage.px(9))
        if scoring.run_ms:
            stage.canvas.fill(bar, SHADE)
            waited = self._reading.clock_ms - self._reading.tally.last_ms
            bar.width = round(bar.width * (1 - waited / scoring.run_ms)) if run else 0
            stage.canvas.fill(bar, colour)
        else:
            self._repeat("links", (bar, run), lambda: self._paint_links(bar, run, colour))

    def _paint_cards_left(self) -> None:
        state = self._table.state
        cards = (*filter(None, state.cells), *state.stock)
        left = sum(not state.is_blocker(card) for card in cards)
        self._plaque("meter", "CARDS TO CLEAR", str(left))

    def _paint_links(self, bar: Rect, run: int, colour: Colour) -> None:
        links = self._table.mode.scoring.run_cap
        step = bar.width / links
        for link in range(links):
            segment = (round(bar.left + link * step), bar.top, round(step * 0.84), bar.height)
            self._stage.canvas.fill(segment, colour if link < run else SHADE)
