"""The Journey's map: scrolling it, pointing at its places, and starting a stall."""

import math
from collections.abc import Callable, Iterator
from functools import partial

from pygame import Rect

from game.engine.input import Hover, Input, Key, Point, Press, Release, Wheel
from game.progress import journey, unlocks
from game.progress.journey import Visit
from game.progress.occasion import FreePlay
from game.progress.outcome import Outcome
from game.progress.stalls import STALLS, STREETS, Street
from game.progress.unlocks import Unlock
from game.scenes.base.context import Context
from game.scenes.base.designs import drawer_for
from game.scenes.base.haggle_banner import current_level
from game.scenes.base.screen import Screen
from game.scenes.journey.camera import STRIP, Camera
from game.scenes.journey.cursor import Cursor
from game.scenes.journey.drag import Drag
from game.scenes.journey.flourishes import Flourishes, gains, starting_point
from game.scenes.journey.header import FramelessButton, Header, header_unit
from game.scenes.journey.painter import MapPainter
from game.scenes.journey.placard import Placard
from game.scenes.journey.places import GATES, HAGGLE, STALL_PLACES, MapProgress, Place
from game.scenes.journey.words import why_shut
from game.session.session import Session
from game.ui.focus import DIRECTIONS, TAB_STEPS, draw_brackets
from game.ui.widgets import Picture, Widget

_WHEEL_STEP = 190  # map units
_PIN_BOBS = 3.0  # seconds. Then the map is still, and costs nothing


class Journey(Screen):
    """It shows all that was won from the outcome `unseen` on, and opens near the `latest` game."""

    name = "journey"
    music = "map"

    def __init__(self, context: Context, unseen: Outcome | None, latest: Session | None) -> None:
        super().__init__(context)
        self._earned = earned = self.store.records.earned()
        self._begun = self.store.saves.begun()
        last = next((s.id for s in STALLS.values() if latest and s.key == latest.occasion), None)
        stall = journey.current_stall(earned, last)
        self._here = STALL_PLACES[stall.id] if stall else None
        self._rest_at = (self._here or STALL_PLACES[last or [*STALLS][-1]]).x
        self._seen = unseen.before.earned if unseen else earned
        progress = starting_point(self._seen, earned)
        self._news = gains(progress.earned, earned)
        self.camera = Camera(self.ui)
        self.camera.jump(self._news[0].x if self._news else self._rest_at)
        self.painter = MapPainter(self.ui, self.camera, progress)
        self._flourishes = Flourishes(self.ui, self.camera, self.painter, self.refresh)
        self.cursor = Cursor(self.ui, self.camera, self.painter, self._here)
        self._pointer: Point | None = None
        self._drag: Drag | None = None
        self._view: object = None
        self._header_bottom = 0
        self._entered = math.inf

    def reread(self) -> None:
        self._flourishes.skip()
        self._earned, self._begun = self.store.records.earned(), self.store.saves.begun()
        stall = journey.current_stall(self._earned, None)
        self._here, self._news = STALL_PLACES[stall.id] if stall else None, []
        self.painter.show(MapProgress.of(self._earned))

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
        camera = self.camera
        header = Header(self.context, camera, self.painter.progress)
        self._header_bottom = header.bottom
        yield from header.widgets(self._visit, self._prize, self._open_collection)
        top, side, margin = camera.point(0, 330)[1], self.ui.px(88), self.ui.px(16)
        for direction, name in ((-1, "left"), (1, "right")):
            x = margin if direction < 0 else self.ui.size[0] - margin - side
            box = Rect(x, top, side, side)
            if camera.can_move(direction):
                scroll = partial(camera.nudge, direction * camera.span * 0.7)
                yield FramelessButton(
                    name, box, scroll, content=[Picture(box, f"journey/arrow-{name}")]
                )
            if direction == self._side_of_here():
                box = box.move(0, -side)
                pin = Picture(box.scale_by(0.7, 0.92), "journey/pin")
                yield FramelessButton("here", box, self._go_home, content=[pin])

    @property
    def _prize(self) -> Unlock | None:
        """The latest unlock since the map was last seen, until the player goes to look at it."""
        prizes = unlocks.gained(journey.total_stars(self._seen), self.painter.progress.total)
        return prizes[-1] if prizes else None

    def _open_collection(self) -> None:
        prize, self._seen = self._prize, self._earned
        self.routes.collection(f"{drawer_for(prize.kind)}/{prize.name}" if prize else "")

    def _side_of_here(self) -> int:
        """-1 or 1 if the player's stall is out of view on that side."""
        away = self._here.x - self.camera.heading if self._here else 0
        return (away > self.camera.span / 2) - (away < -self.camera.span / 2)

    def _place_at(self, at: Point) -> Place | None:
        return None if self.button_at(at) else self.cursor.place_at(at)

    def targets(self) -> dict[str, Rect]:
        return super().targets() | {
            place.name: box
            for place, box in self.cursor.boxes().items()
            if self.painter.progress.is_open(place)
            and not (place in GATES or self.button_at(box.center))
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
        if isinstance(event, Press | Key | Wheel) and self._flourishes.running:
            self._flourishes.skip()
            if not (isinstance(event, Press) and self._is_on_a_target(event.at)):
                self._go_home()
                return
        match event:
            case Wheel(across, down):
                self.cursor.by_keyboard = False
                self.camera.nudge((across + down) * _WHEEL_STEP)
            case Hover(at):
                self._pointer, self.cursor.by_keyboard = at, False
                if self._drag:
                    self._drag.follow(at)
            case Press(at) if not self.button_at(at):
                self._pointer, self.cursor.by_keyboard = at, False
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

    def _is_on_a_target(self, at: Point) -> bool:
        return any(box.collidepoint(at) for box in self.targets().values())

    def _walk(self, key: str) -> bool:
        """The keys that move along the map. Returns whether this was one."""
        if key == "down" or (key in ("left", "right") and not self.focus.spot):
            self.focus.spot = self._pointer = None
            self.cursor.step(DIRECTIONS[key][0])
        elif key in ("return", "space") and not self.focus.spot:
            self._choose(self.cursor.focused)
        else:
            self.cursor.by_keyboard &= key != "up" and key not in TAB_STEPS
            return False
        return True

    def shortcuts(self) -> dict[str, Callable[[], object]]:
        number = self.camera.street
        return {
            "page up": partial(self._visit, STREETS[max(0, number - 2)]),
            "page down": partial(self._visit, STREETS[min(number, len(STREETS) - 1)]),
            "home": self._go_home,
            **{str(street.number): partial(self._visit, street) for street in STREETS},
        }

    def _visit(self, street: Street) -> None:
        self.cursor.by_keyboard = False
        self.camera.glide(GATES[street.number - 1].x + self.camera.span * 0.3)

    def _go_home(self) -> None:
        self.cursor.by_keyboard = False
        self.camera.glide(self._rest_at)

    def _choose(self, place: Place) -> None:
        if reason := why_shut(place, self.painter.progress):
            self.ui.audio.play("refuse")
            self.captions.reply(reason)
            return
        self.ui.audio.play("click")
        if place.stall:
            self.routes.play(Visit(place.stall))
        elif place is HAGGLE:
            self.routes.play(FreePlay(current_level(self.store)))
        else:
            self._visit(place.street)

    def back(self) -> None:
        self.routes.title()

    def interrupt(self) -> None:
        super().interrupt()
        self._drag = self._pointer = None
        self.cursor.by_keyboard = False
        self.cursor.move_to(None)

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
        if not self.cursor.by_keyboard:
            busy = self._flourishes.running or (self._drag and self._drag.moved)
            self.cursor.move_to(
                self._place_at(self._pointer) if self._pointer and not busy else None
            )
        ends = camera.can_move(-1), camera.can_move(1)
        view = camera.street, ends, self._side_of_here(), self.painter.progress
        if view != self._view:
            self._view = view
            self.refresh()
        if timeline.tick % 12 == 0 and timeline.needs_redraw:
            self.ui.images.preload(self.painter.sources(STRIP))

    def card(self) -> list[Widget]:
        if not (place := self.cursor.place):
            return []
        begun = bool(place.stall and place.stall.key in self._begun)
        room = Rect(0, self._header_bottom, self.ui.size[0], self.ui.size[1] - self._header_bottom)
        card = Placard(self.ui, self.camera, place, self.painter.progress, begun)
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
        if here and here is not self.cursor.place:
            age = 0 if ui.reduced_motion else min(ui.timeline.shown - self._entered, _PIN_BOBS)
            self.painter.draw_pin(here, abs(math.sin(math.pi * max(0, age))))
        self._flourishes.draw()

    def _paint_card(self) -> None:
        ui, opacity = self.ui, self.cursor.arrival.shown
        with ui.canvas.faded(opacity, 0 if ui.reduced_motion else (1 - opacity) * ui.px(12)):
            for widget in self.card():
                widget.draw(ui)
        if self.cursor.by_keyboard and self.cursor.place:
            draw_brackets(ui, self.camera.box(self.cursor.place.at, self.cursor.place.area))
