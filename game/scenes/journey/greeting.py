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

_BESIDE, _ABOVE = (205, -470, 640, 200), (-100, -630, 640, 200)  # from the gate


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
        gate = GATES[here.street.number - 1] if here else None
        if gate and self._camera.sees(gate.x) and not any(map(progress.stars, gate.street.road)):
            self._gate = gate
            self._shown.to(1, *motion.READOUT)
        else:
            self._shown.to(0, *motion.CAPTION)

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
