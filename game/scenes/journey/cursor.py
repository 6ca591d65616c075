"""Which of the map's places the pointer or the keyboard is on."""

from pygame import Rect

from game.engine.input import Point
from game.engine.tween import Tween
from game.scenes.journey.camera import Camera
from game.scenes.journey.painter import MapPainter
from game.scenes.journey.places import GATES, PLACES, STALL_PLACES, Place
from game.ui import motion
from game.ui.context import UiContext

_BESIDE = 200  # map units along the street, within which an alley is a step from the road


class Cursor:
    """The pointer reaches any place in view. The keyboard follows the road, or an alley.

    It stops at open places, at gates, and wherever an open alley turns off.
    """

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

    def _alley(self, turning: Place) -> list[Place]:
        """The open stalls of the one that turns off here."""
        stalls = turning.street.alleys.get(turning.stall.id, ()) if turning.stall else ()
        return list(filter(self._painter.progress.is_open, (STALL_PLACES[s.id] for s in stalls)))

    def _road(self) -> list[Place]:
        is_open, road = self._painter.progress.is_open, (p for p in PLACES if not p.in_alley)
        return [place for place in road if is_open(place) or place in GATES or self._alley(place)]

    def listed(self) -> list[Place]:
        """For a listener, who can't see where an alley turns off: each follows its turning."""
        is_open = self._painter.progress.is_open
        places = [each for place in self._road() for each in (place, *self._alley(place))]
        shut_gate = next((place for place in GATES if not is_open(place)), None)
        return [place for place in places if is_open(place) or place is shut_gate]

    @property
    def focused(self) -> Place:
        """What Enter means: where the keyboard is, or else the player's stall, or the nearest."""
        middle = self._camera.heading
        if self.by_keyboard and self.place:
            return self.place
        if self._here and abs(self._here.x - middle) < self._camera.span / 2:
            return self._here
        return min(self._road(), key=lambda place: abs(place.x - middle))

    def step(self, direction: int) -> None:
        """Along the way. The first key only shows where the keyboard is."""
        place, stops = self.focused, self._road()
        if self._ui.voice.is_heard and place in (listed := self.listed()):
            stops = listed
        elif place.stall and place.in_alley:  # both of its ends lead back to the road
            turning = STALL_PLACES[place.street.turning(place.stall).id]
            stops = [turning, *self._alley(turning), *stops[stops.index(turning) + 1 :]]
        index = stops.index(place) + (direction if self.by_keyboard else 0)
        self.walk_to(stops[max(0, min(index, len(stops) - 1))])

    def cross(self, direction: int) -> bool:
        """Down or up, from the road to an alley beside it, or back. Returns whether it moved."""
        place, road = self.focused, self._road()
        if not self.by_keyboard:
            return False
        if place.stall and place.in_alley:
            others, across = road, [STALL_PLACES[place.street.turning(place.stall).id]]
        else:
            alleys = (each for turning in road for each in self._alley(turning))
            beside = [each for each in alleys if abs(each.x - place.x) < _BESIDE]
            others = across = self._alley(place) or beside
        if not any((each.at[1] - place.at[1]) * direction > 0 for each in across):
            return False
        ahead = (each for each in others if (each.at[1] - place.at[1]) * direction > 0)
        self.walk_to(min(ahead, key=lambda each: abs(each.x - place.x)))
        return True

    def walk_to(self, place: Place) -> None:
        self.by_keyboard = True
        self.move_to(place)
        if abs(place.x - self._camera.heading) > self._camera.span / 5:
            self._camera.glide(place.x)
