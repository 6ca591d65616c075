"""The Journey's map: scrolling it, pointing at its places, and starting a stall."""

import math
from collections.abc import Callable, Iterator
from functools import partial

from pygame import Rect

from game.engine.input import Hover, Input, Key, Point, Press, Release, Wheel
from game.engine.tween import Tween
from game.progress import journey
from game.progress.journey import Earned
from game.progress.stalls import STALLS, STREETS, Street
from game.scenes.base.context import Context
from game.scenes.base.haggle_banner import current_level
from game.scenes.base.screen import Screen
from game.scenes.journey.camera import Camera
from game.scenes.journey.card import Card
from game.scenes.journey.drag import Drag
from game.scenes.journey.flourishes import Flourishes, gains
from game.scenes.journey.header import Bare, Header, header_unit
from game.scenes.journey.painter import MapPainter
from game.scenes.journey.places import GATES, HAGGLE, PLACES, STALL_PLACES, Place, Standing
from game.scenes.journey.words import why_shut
from game.ui import motion
from game.ui.focus import TAB_STEPS, draw_brackets
from game.ui.widgets import Picture, Widget

_WHEEL_STEP = 190  # map units
_PIN_BOBS = 3.0  # seconds. Then the map is still, and costs nothing


class Journey(Screen):
    """`seen` is what the player had won when they last saw the map, and `last` where they went."""

    name = "journey"
    music = "map"

    def __init__(self, context: Context, seen: Earned | None, last: str | None) -> None:
        super().__init__(context)
        self._earned = earned = self.store.progress.earned()
        self._begun = self.store.saves.stalls_in_play()
        stall = journey.current_stall(earned, last)
        self._here = STALL_PLACES[stall.id] if stall else None
        self._rest_at = (self._here or STALL_PLACES[last or [*STALLS][-1]]).x
        self._news = gains(earned if seen is None else seen, earned)
        self.camera = Camera(self.ui)
        self.camera.jump(self._news[0].x if self._news else self._rest_at)
        standing = Standing.of(seen if seen is not None and self._news else earned)
        self.painter = MapPainter(self.ui, self.camera, standing)
        self._flourishes = Flourishes(self.ui, self.camera, self.painter, self.refresh)
        self.shown: Place | None = None  # the place under the pointer or the keyboard's focus
        self._walking = False  # the keyboard's focus is on the map
        self._pointer: Point | None = None
        self._drag: Drag | None = None
        self._card_opacity = Tween(self.ui.timeline)
        self._view: object = None
        self._header_bottom = 0
        self._entered = math.inf

    # Layout

    @property
    def unit(self) -> float:
        return header_unit(self.ui, self.camera)

    def arrange(self) -> None:
        self.camera.measure()
        self.painter.ground.forget()
        super().arrange()
        self.caption_area.bottom = self.ui.size[1] - self.ui.px(6)

    def build(self) -> Iterator[Widget]:
        camera, here = self.camera, self._here
        header = Header(self.context, camera, self.painter.standing)
        self._header_bottom = header.bottom
        yield from header.widgets(self._visit)
        top, side, margin = camera.point(0, 330)[1], self.ui.px(88), self.ui.px(16)
        for direction, name in ((-1, "left"), (1, "right")):
            x = margin if direction < 0 else self.ui.size[0] - margin - side
            box = Rect(x, top, side, side)
            if camera.can_move(direction):
                scroll = partial(camera.nudge, direction * camera.span * 0.7)
                yield Bare(name, box, scroll, content=[Picture(box, f"journey/arrow-{name}")])
            if here and direction * (here.x - camera.heading) > camera.span / 2:
                box = box.move(0, -side)
                pin = Picture(box.scale_by(0.7, 0.92), "journey/pin")
                yield Bare("here", box, self._go_home, content=[pin])

    def _boxes(self) -> dict[Place, Rect]:
        """The places in view, in order, each cut to the window."""
        window = Rect((0, 0), self.ui.size)
        boxes = ((place, self.camera.box(place.at, place.area)) for place in PLACES)
        return {place: box.clip(window) for place, box in boxes if box.colliderect(window)}

    def _place_at(self, at: Point) -> Place | None:
        if self.button_at(at):
            return None
        under = [place for place, box in self._boxes().items() if box.collidepoint(at)]
        return min(under, key=lambda place: math.dist(at, self._middle(place)), default=None)

    def _middle(self, place: Place) -> Point:
        return self.camera.box(place.at, place.area).center

    def targets(self) -> dict[str, Rect]:
        standing = self.painter.standing
        return super().targets() | {
            place.name: box
            for place, box in self._boxes().items()
            if place not in GATES
            and standing.is_open(place)
            and self._place_at(box.center) is place
        }

    def focus_targets(self) -> dict[str, Rect]:
        return super().targets()

    @property
    def still(self) -> bool:
        return self.camera.still and not (self._news or self._flourishes.running)

    def trace_fields(self) -> dict[str, object]:
        return {"stars": journey.stars(self._earned)}

    # Input

    def handle(self, event: Input) -> None:
        if isinstance(event, Press | Key | Wheel):
            self._flourishes.skip()
        match event:
            case Wheel(across, down):
                self._walking = False
                self.camera.nudge((across + down) * _WHEEL_STEP)
            case Hover(at):
                self._pointer, self._walking = at, False
                if self._drag:
                    self._drag.follow(at)
            case Press(at) if not self.button_at(at):
                self._pointer, self._walking = at, False
                self.camera.stop()
                self._drag = Drag(self.ui, self.camera, at)
            case Release(at) if drag := self._drag:
                self._drag = None
                drag.follow(at)
                if drag.moved:
                    drag.let_go()
                elif place := self._place_at(at):
                    self._choose(place)
                return
            case Key(name) if self._walk(name):
                return
        super().handle(event)

    def _walk(self, key: str) -> bool:
        """The keys that move along the map. Returns whether this was one."""
        if key == "down":
            self._stand_on(self.shown or self._nearest())
        elif self.focus.spot:
            return False
        elif key in ("left", "right"):
            stops = self._stops()
            at = self.shown if self._walking else None
            step = stops.index(at) + (1 if key == "right" else -1) if at else -1
            self._stand_on(stops[step] if 0 <= step < len(stops) else at or self._nearest())
        elif key in ("return", "space"):
            self._choose(self.shown if self._walking and self.shown else self._nearest())
        else:
            self._walking &= key != "up" and key not in TAB_STEPS
            return False
        return True

    def _stops(self) -> list[Place]:
        standing = self.painter.standing
        return [place for place in PLACES if standing.is_open(place) or place in GATES]

    def _nearest(self) -> Place:
        middle = self.camera.heading
        if self._here and abs(self._here.x - middle) < self.camera.span / 2:
            return self._here
        return min(self._stops(), key=lambda place: abs(place.x - middle))

    def _stand_on(self, place: Place) -> None:
        place = place if place in self._stops() else self._nearest()
        self.focus.spot, self._pointer, self._walking = None, None, True
        self._show(place)
        if abs(place.x - self.camera.heading) > self.camera.span / 5:
            self.camera.glide(place.x)

    def shortcuts(self) -> dict[str, Callable[[], object]]:
        number = self.camera.street
        return {
            "page up": partial(self._visit, STREETS[max(0, number - 2)]),
            "page down": partial(self._visit, STREETS[min(number, len(STREETS) - 1)]),
            "home": self._go_home,
            **{str(street.number): partial(self._visit, street) for street in STREETS},
        }

    def _visit(self, street: Street) -> None:
        self._walking = False
        self.camera.glide(GATES[street.number - 1].x + self.camera.span * 0.3)

    def _go_home(self) -> None:
        self._walking = False
        self.camera.glide(self._rest_at)

    def _choose(self, place: Place) -> None:
        if reason := why_shut(place, self.painter.standing):
            self.ui.audio.play("refuse")
            self.captions.reply(reason)
            return
        self.ui.audio.play("click")
        if place.stall:
            self.routes.stall(place.stall)
        elif place is HAGGLE:
            self.routes.start(current_level(self.store))
        else:
            self._visit(place.street)

    def back(self) -> None:
        self.routes.title()

    def interrupt(self) -> None:
        super().interrupt()
        self._drag = self._pointer = None
        self._walking = False
        self._show(None)

    # Time

    def enter(self) -> None:
        self._entered = self.ui.timeline.now
        if self._news:
            self._news = []
            self._flourishes.start(self._earned, self._rest_at)

    def update(self) -> None:
        camera, timeline = self.camera, self.ui.timeline
        with self.ui.zoomed(camera.scale):
            self._flourishes.update()
        if self._flourishes.running:
            self._entered = timeline.now
        elif timeline.now < self._entered + _PIN_BOBS and not self.ui.reduced_motion:
            timeline.request_redraw()
        if not self._walking:
            busy = self._flourishes.running or (self._drag and self._drag.moved)
            self._show(self._place_at(self._pointer) if self._pointer and not busy else None)
        if (view := (camera.heading, self.painter.standing)) != self._view:
            self._view = view
            self.refresh()
        if timeline.tick % 12 == 0 and timeline.needs_redraw:
            self.ui.images.preload(self.painter.nearby_sources())

    def _show(self, place: Place | None) -> None:
        if place is self.shown:
            return
        if self.shown:
            self.painter.hovers[self.shown.name].to(0, *motion.HOVER)
        if place:
            self.painter.hovers[place.name].to(1, *motion.HOVER)
            self.ui.audio.play("hover")
            self._card_opacity.jump(0.3)
            self._card_opacity.to(1, *motion.CAPTION)
        self.shown = place

    def card(self) -> list[Widget]:
        if not (place := self.shown):
            return []
        begun = bool(place.stall and place.stall.id in self._begun)
        room = Rect(0, self._header_bottom, self.ui.size[0], self.ui.size[1] - self._header_bottom)
        card = Card(self.ui, self.camera, place, self.painter.standing, begun)
        return list(card.widgets(room.inflate(-self.ui.px(48), -self.ui.px(40))))

    def paint(self) -> None:
        with self.ui.zoomed(self.camera.scale):
            self._paint_map()
        super().paint()
        with self.ui.zoomed(self.camera.scale):
            self._paint_card()

    def _paint_map(self) -> None:
        ui = self.ui
        here = None if self._news or self._flourishes.running else self._here
        self.painter.draw(here)
        if here and here is not self.shown:
            age = 0 if ui.reduced_motion else min(ui.timeline.shown - self._entered, _PIN_BOBS)
            self.painter.draw_pin(here, abs(math.sin(math.pi * max(0, age))))
        self._flourishes.draw()

    def _paint_card(self) -> None:
        ui, opacity = self.ui, self._card_opacity.shown
        with ui.canvas.faded(opacity, 0 if ui.reduced_motion else (1 - opacity) * ui.px(12)):
            for widget in self.card():
                widget.draw(ui)
        if self._walking and self.shown:
            draw_brackets(ui, self.camera.box(self.shown.at, self.shown.area))
