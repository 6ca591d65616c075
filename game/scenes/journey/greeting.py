"""The master's welcome, which hangs by the gate while the street's first stall is the next."""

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
        first, gate = here.street.road[0], GATES[here.street.number - 1]
        in_view = self._camera.sees(gate.x) and self._camera.sees(here.x, -_CLEAR)
        return in_view and here.stall is first and not progress.stars(first)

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
