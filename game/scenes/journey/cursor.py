"""Which of the map's places the pointer or the keyboard is on."""

from pygame import Rect

from game.engine.input import Point
from game.engine.tween import Tween
from game.scenes.journey.camera import Camera
from game.scenes.journey.painter import MapPainter
from game.scenes.journey.places import GATES, PLACES, Place
from game.ui import motion
from game.ui.context import UiContext


class Cursor:
    """The pointer reaches any place in view. The keyboard stops at open ones, and at gates."""

    def __init__(
        self, ui: UiContext, camera: Camera, painter: MapPainter, here: Place | None
    ) -> None:
        self._ui = ui
        self._camera = camera
        self._painter = painter
        self._here = here
        self.place: Place | None = None
        self.by_keyboard = False
        self.arrival = Tween(ui.timeline)  # from 0 to 1 as it comes onto a place

    def boxes(self) -> dict[Place, Rect]:
        """The places in view, in order, each cut to the window."""
        camera, window = self._camera, Rect((0, 0), self._ui.size)
        near = (place for place in PLACES if camera.sees(place.x, place.area[2]))
        boxes = ((place, camera.box(place.at, place.area).clip(window)) for place in near)
        return {place: box for place, box in boxes if box}

    def place_at(self, at: Point) -> Place | None:
        return next((place for place, box in self.boxes().items() if box.collidepoint(at)), None)

    def move_to(self, place: Place | None) -> None:
        if place is self.place:
            return
        if self.place:
            self._painter.hovers[self.place.name].to(0, *motion.HOVER)
        if place:
            self._painter.hovers[place.name].to(1, *motion.HOVER)
            self._ui.audio.play("hover")
            self.arrival.jump(0.3)
            self.arrival.to(1, *motion.CAPTION)
        self.place = place

    def _stops(self) -> list[Place]:
        progress = self._painter.progress
        return [place for place in PLACES if progress.is_open(place) or place in GATES]

    @property
    def focused(self) -> Place:
        """What Enter means: where the keyboard is, or else the player's stall, or the nearest."""
        middle = self._camera.heading
        if self.by_keyboard and self.place:
            return self.place
        if self._here and abs(self._here.x - middle) < self._camera.span / 2:
            return self._here
        return min(self._stops(), key=lambda place: abs(place.x - middle))

    def step(self, direction: int) -> None:
        """The first key only shows where the keyboard is."""
        stops = self._stops()
        index = stops.index(self.focused) + (direction if self.by_keyboard else 0)
        place = stops[max(0, min(index, len(stops) - 1))]
        self.by_keyboard = True
        self.move_to(place)
        if abs(place.x - self._camera.heading) > self._camera.span / 5:
            self._camera.glide(place.x)
