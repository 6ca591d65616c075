"""The order in which a result reveals itself. A click skips to the end."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from pygame import Rect

from game.engine.easing import clamp, linear
from game.engine.particles import Spray
from game.engine.timeline import Scheduler
from game.engine.tween import Tween
from game.ui import motion
from game.ui.context import UiContext
from game.ui.effects import SPARKS, Effects
from game.ui.motion import Pace
from game.ui.widgets import Drawing, Widget

_TICKS = 3  # sounds in each count


@dataclass
class Beat:
    """One thing that the result reveals, as its tween goes from 0 to 1."""

    tween: Tween
    start: float
    pace: Pace
    sounds: Sequence[str]
    spray: Spray | None
    box: Rect | None = None  # where it is drawn, for its sparks

    @property
    def shown(self) -> float:
        return self.tween.shown


class CountUp:
    """Beats play one after another, in the order in which they were added."""

    def __init__(self, ui: UiContext) -> None:
        self._ui = ui
        self._scheduler = Scheduler(ui.timeline)
        self._effects = Effects(ui)
        self._beats: list[Beat] = []
        self._seconds = motion.SCENE

    def count(self) -> Beat:
        beat = self._add(Pace(motion.RESULT_LINE, linear), ["count"] * _TICKS, None)
        self._seconds += motion.RESULT_LINE
        return beat

    def stamp(self, sound: str, spray: Spray | None = SPARKS, waits: bool = True) -> Beat:
        """Unless the next beat `waits`, the two come together."""
        beat = self._add(motion.STAMP, [sound], spray)
        self._seconds += motion.RESULT_STAR if waits else 0
        return beat

    def quiet(self) -> Beat:
        """One that has no sound, and holds nothing up."""
        return self._add(motion.STAMP, [], None)

    def _add(self, pace: Pace, sounds: Sequence[str], spray: Spray | None) -> Beat:
        self._beats.append(Beat(Tween(self._ui.timeline), self._seconds, pace, sounds, spray))
        return self._beats[-1]

    def start(self) -> None:
        for beat in self._beats:
            beat.tween.to(1, *beat.pace, beat.start)
            for index, sound in enumerate(beat.sounds, 1):
                delay = beat.start + beat.pace.seconds * index / (len(beat.sounds) + 2)
                self._scheduler.add(delay, partial(self._land, beat, sound))

    def _land(self, beat: Beat, sound: str) -> None:
        self._ui.audio.play(sound)
        if beat.spray and beat.box:
            self._effects.burst(beat.spray, beat.box.center)

    def skip(self) -> None:
        self._scheduler.clear()
        for beat in self._beats:
            beat.tween.hurry(motion.HURRY.seconds)

    def update(self) -> None:
        self._scheduler.update()

    def draw(self) -> None:
        self._effects.draw()

    def held_back(self, beat: Beat, box: Rect, content: list[Widget]) -> Drawing:
        """Widgets that drop into place on a beat."""
        beat.box = box

        def draw(box: Rect) -> None:
            drop = 0 if self._ui.reduced_motion else self._ui.px(40) * (beat.shown - 1)
            with self._ui.canvas.faded(clamp(beat.shown), drop):
                for widget in content:
                    widget.draw(self._ui)

        return Drawing(box, draw, content)

    def star(self, beat: Beat, box: Rect) -> Drawing:
        """A star that is stamped into its socket."""
        ui, beat.box = self._ui, box

        def draw(box: Rect) -> None:
            grown = 0 if ui.reduced_motion else round(box.width * 1.4 * (1 - beat.shown))
            image = ui.art.sprite("ui/star", *box.size)
            ui.canvas.draw(image, box.inflate(grown, grown), grown / 4, clamp(beat.shown * 1.5))

        return Drawing(box, draw)
