"""The master's welcome, which hangs by the gate until a stall of the street's road is won."""

from game.engine.tween import Tween
from game.progress.masters import MASTERS
from game.scenes.base.speech import speech
from game.scenes.journey.camera import Camera
from game.scenes.journey.places import GATES, MapProgress, Place
from game.ui import motion
from game.ui.context import UiContext
from game.ui.layout import Box
from game.ui.theme import PAD
from game.ui.widgets import Widget

_BESIDE, _ABOVE = (195, -360, 660, 230), (-90, -660, 660, 230)  # from the gate
_CLEAR = 300  # map units between the stall and the window's edge


class Greeting:
    def __init__(self, ui: UiContext, camera: Camera) -> None:
        self._ui, self._camera = ui, camera
        self._gate: Place | None = None
        self._shown = Tween(ui.timeline)

    @property
    def still(self) -> bool:
        return self._shown.still

    def update(self, here: Place | None, progress: MapProgress) -> None:
        """`here` is the player's stall, or None while something else has their eye."""
        if here and self._is_welcome(here, progress):
            self._gate = GATES[here.street.number - 1]
            self._shown.to(1, *motion.READOUT)
        else:
            self._shown.to(0, *motion.CAPTION)

    def _is_welcome(self, here: Place, progress: MapProgress) -> bool:
        gate, is_begun = GATES[here.street.number - 1], any(map(progress.stars, here.street.road))
        return not is_begun and self._camera.sees(gate.x) and self._camera.sees(here.x, -_CLEAR)

    def widgets(self, room: Box) -> list[Widget]:
        if not (self._gate and self._shown.shown):
            return []
        camera, number = self._camera, self._gate.street.number
        above = camera.box(self._gate.at, _ABOVE)
        box = above if above.top >= room.top else camera.box(self._gate.at, _BESIDE)
        return speech(self._ui, Box(box.clamp(room), camera.scale), number, MASTERS[number].welcome)

    def draw(self, room: Box) -> None:
        ui, opacity = self._ui, self._shown.shown
        with ui.canvas.faded(opacity, 0 if ui.reduced_motion else (1 - opacity) * ui.px(PAD)):
            for widget in self.widgets(room):
                widget.draw(ui)
