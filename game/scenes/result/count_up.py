"""The order in which a result reveals itself. A key or a click skips to the end."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from functools import partial

from pygame import Rect

from game.engine.cues import Cues
from game.engine.easing import clamp, linear
from game.engine.particles import Spray
from game.engine.tween import Tween
from game.ui import motion
from game.ui.context import UiContext
from game.ui.effects import SPARKS, Effects
from game.ui.motion import Pace
from game.ui.theme import MARGIN
from game.ui.widgets import Drawing, Widget

_TICKS = 3  # sounds in each count
_STAR_GROWS, _STAR_TURNS = 1.4, 30  # as it begins its fall: widths, and degrees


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

    def dropping(self, ui: UiContext) -> AbstractContextManager[None]:
        """What is drawn within this drops into place."""
        drop = 0 if ui.reduced_motion else ui.px(MARGIN) * (self.shown - 1)
        return ui.canvas.faded(clamp(self.shown), drop)


class CountUp:
    """Beats play one after another, in the order in which they were added."""

    def __init__(self, ui: UiContext) -> None:
        self._ui = ui
        self._cues = Cues(ui.timeline)
        self._effects = Effects(ui)
        self._beats: list[Beat] = []
        self._seconds, self._skipped = motion.SCENE, False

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

    def afterthought(self, sound: str) -> Beat:
        """A stamp that falls now, outside the count: nothing waits for it, or skips it."""
        beat = Beat(Tween(self._ui.timeline), 0, motion.STAMP, [sound], SPARKS)
        self._play(beat)
        return beat

    def _add(self, pace: Pace, sounds: Sequence[str], spray: Spray | None) -> Beat:
        self._beats.append(Beat(Tween(self._ui.timeline), self._seconds, pace, sounds, spray))
        return self._beats[-1]

    def start(self) -> None:
        self._skipped = False
        for beat in self._beats:
            self._play(beat)

    def _play(self, beat: Beat) -> None:
        beat.tween.to(1, *beat.pace, beat.start)
        for index, sound in enumerate(beat.sounds, 1):
            delay = beat.start + beat.pace.seconds * index / (len(beat.sounds) + 2)
            self._cues.add(delay, partial(self._land, beat, sound))

    def _land(self, beat: Beat, sound: str) -> None:
        self._ui.audio.play(sound)
        if beat.spray and beat.box:
            self._effects.burst(beat.spray, beat.box.center)

    @property
    def still(self) -> bool:
        return all(beat.tween.target and beat.tween.still for beat in self._beats)

    def skip(self) -> bool:
        """Returns whether there was anything left to skip."""
        was_counting, self._skipped = not (self.still or self._skipped), True
        self._cues.skip()
        for beat in self._beats:
            beat.tween.hurry(motion.HURRY.seconds)
        return was_counting

    def update(self) -> None:
        self._cues.update()

    def draw(self) -> None:
        self._effects.draw()

    def held_back(self, beat: Beat, box: Rect, content: list[Widget]) -> Drawing:
        """Widgets that drop into place on a beat."""
        beat.box = box

        def draw(box: Rect) -> None:
            with beat.dropping(self._ui):
                for widget in content:
                    widget.draw(self._ui)

        return Drawing(box, draw, content)

    def star(self, beat: Beat, box: Rect) -> Drawing:
        """A star that is stamped into its socket."""
        ui, beat.box = self._ui, box

        def draw(box: Rect) -> None:
            high = 0 if ui.reduced_motion else 1 - beat.shown
            image, place = ui.art.sprite("ui/star", *box.size), box.scale_by(1 + _STAR_GROWS * high)
            ui.canvas.draw(image, place, _STAR_TURNS * high, clamp(2 * beat.shown))

        return Drawing(box, draw)
