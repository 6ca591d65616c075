"""The Journey's map: scrolling it, pointing at its places, and starting a stall."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial

from pygame import Rect

from game.engine import actions
from game.engine.actions import DIRECTIONS, TAB_STEPS, Action
from game.engine.input import Device, Hover, Input, Key, Lift, Point, Press, Release, Wheel
from game.progress import journey, unlocks
from game.progress.career import Career
from game.progress.journey import Visit
from game.progress.occasion import FreePlay
from game.progress.outcome import Outcome
from game.progress.stalls import STALLS, STREETS, Street
from game.progress.unlocks import Unlock
from game.scenes.base.context import Context
from game.scenes.base.designs import drawer_for
from game.scenes.base.levels import current_level
from game.scenes.base.screen import Screen, Shortcuts
from game.scenes.journey.camera import STRIP, Camera
from game.scenes.journey.cursor import Cursor
from game.scenes.journey.drag import Drag
from game.scenes.journey.flourishes import Flourishes, gains, starting_point
from game.scenes.journey.greeting import Greeting
from game.scenes.journey.header import Header
from game.scenes.journey.painter import MapPainter
from game.scenes.journey.placard import Placard
from game.scenes.journey.places import GATES, HAGGLE, PLACES, STALL_PLACES, MapProgress, Place
from game.scenes.journey.words import why_shut
from game.session.session import Session
from game.text import _
from game.text.results import star_count
from game.text.spoken.phrases import place_in_list, sentences
from game.ui.backdrop import BARE
from game.ui.button import Button, frameless, unseen
from game.ui.layout import At, Box
from game.ui.theme import BUTTON_HEIGHT, GAP, PAD
from game.ui.widgets import Picture, Widget

_WHEEL_STEP = 190  # map units
_ARROWS_AT, _ARROW_STEP, _GATE_AHEAD = 330, 0.7, 0.3  # map units, and shares of the view
_PRELOAD_EVERY = 12  # ticks
_PIN_BOBS = 3.0  # seconds. Then the map is still, and costs nothing


class Journey(Screen):
    """It shows all that was won from the outcome `unseen` on, and opens near the `latest` game."""

    name = "journey"
    music = "map"
    skyline = BARE  # the map hides it, and gives way straight to a stall's street
    tall_size = 800, 1400  # with sky to spare for three rows

    def __init__(self, context: Context, unseen: Outcome | None, latest: Session | None) -> None:
        super().__init__(context)
        self._career = self.store.records.star_record()
        self._earned = earned = self._career.earned
        self._begun = self.store.saves.begun()
        last = next((s.id for s in STALLS.values() if latest and s.key == latest.occasion), None)
        stall = journey.current_stall(earned, last)
        self._here = STALL_PLACES[stall.id] if stall else None
        self._rest_at = (self._here or STALL_PLACES[last or [*STALLS][-1]]).x
        self._seen = unseen.before if unseen else self._career
        progress = starting_point(self._seen.earned, earned)
        self._news = gains(progress.earned, earned)
        self.camera = Camera(self.ui)
        self.camera.jump(self._news[0].x if self._news else self._rest_at)
        self.painter = MapPainter(self.ui, self.camera, progress, self._career.seals)
        self._flourishes = Flourishes(self.ui, self.camera, self.painter, self.refresh)
        self.cursor = Cursor(self.ui, self.camera, self.painter, self._here)
        self._greeting = Greeting(self.ui, self.camera)
        self._pointer: Point | None = None
        self._drag: Drag | None = None
        self._view: object = None
        self._header_bottom = 0
        self._entered = math.inf

    def reread(self) -> None:
        self._flourishes.skip()
        self._career = self._seen = self.store.records.star_record()
        self._earned, self._begun = self._career.earned, self.store.saves.begun()
        stall = journey.current_stall(self._earned, None)
        self._here, self._news = STALL_PLACES[stall.id] if stall else None, []
        self.painter.seals = self._career.seals
        self.painter.show(MapProgress.of(self._earned))

    # Layout

    def arrange(self) -> None:
        self.camera.measure()
        self.painter.ground.forget()
        super().arrange()

    def build(self) -> Iterator[Widget]:
        camera, header = self.camera, Header(self.ui.window, self.is_tall)
        self._header_bottom = header.bottom
        yield Button("back", header.back, self.back, _("Back"), "back", icon_only=True)
        yield from header.streets(STREETS[camera.street - 1], self.painter.progress, self._visit)
        yield header.purse(self._shown, self._prize, self._open_collection)
        line = self.ui.window.pad(GAP).move_to(top=camera.point(0, _ARROWS_AT)[1])
        for direction, name, label, at in (
            (-1, "left", _("Back along the street"), At.TOP_LEFT),
            (1, "right", _("On along the street"), At.TOP_RIGHT),
        ):
            box = line.square(BUTTON_HEIGHT, at)
            if camera.can_move(direction):
                scroll = partial(camera.nudge, direction * camera.span * _ARROW_STEP)
                arrow = Picture(box, f"journey/arrow-{name}")
                yield Button(name, box, scroll, label, skin=frameless, content=[arrow])
            if direction == self._side_of_here():
                box, home = box.shifted(0, -BUTTON_HEIGHT), self._go_home
                pin, label = [Picture(box.pad(GAP, 0), "journey/pin")], _("Go to your next stall")
                yield Button("here", box, home, label, skin=frameless, content=pin, icon_only=True)

    @property
    def _shown(self) -> Career:
        """With only those stalls that the map has lit so far."""
        return replace(self._career, earned=self.painter.progress.earned)

    @property
    def _prize(self) -> Unlock | None:
        """The latest unlock since the map was last seen, until the player goes to look at it."""
        seen = replace(self._career, earned=self._seen.earned)
        prizes = unlocks.gained(unlocks.stars(seen), unlocks.stars(self._shown))
        return prizes[-1] if prizes else None

    def _open_collection(self) -> None:
        prize, self._seen = self._prize, self._career
        self.routes.collection(f"{drawer_for(prize.kind)}/{prize.name}" if prize else "")

    def _side_of_here(self) -> int:
        """-1 or 1 if the player's stall is out of view on that side."""
        away = self._here.x - self.camera.heading if self._here else 0
        return (away > self.camera.span / 2) - (away < -self.camera.span / 2)

    def _place_at(self, at: Point) -> Place | None:
        return None if self.button_at(at) else self.cursor.place_at(at)

    def _place_buttons(self) -> list[Button]:
        """They move with the map, so they are made when asked for."""
        return [
            Button(place.name, box, partial(self._choose, place), place.title, skin=unseen)
            for place, box in self.cursor.boxes().items()
            if self.painter.progress.is_open(place)
            and not (place in GATES or self.button_at(box.center))
        ]

    def targets(self) -> dict[str, Rect]:
        return super().targets() | {place.name: place.rect for place in self._place_buttons()}

    def touchable(self) -> dict[str, Rect]:
        """Gates and shut stalls have placards too. Buttons lie over the places."""
        places = {place.name: box for place, box in self.cursor.boxes().items()}
        return super().targets() | places

    def drags(self, at: Point) -> bool:
        return True

    def second_tap(self, name: str) -> str | None:
        place = next((place for place in self.cursor.boxes() if place.name == name), None)
        if not place or self._is_showing or self._drag:
            return None
        starts = place not in GATES and self.painter.progress.is_open(place)
        return _("Tap again to play.") if starts else ""

    @property
    def preview(self) -> Rect:
        with self.ui.zoomed(self.camera.scale):
            return next((widget.rect for widget in self.card()), Rect())

    def focus_targets(self) -> dict[str, Rect]:
        return super().targets()

    def described(self) -> list[Widget]:
        card = (widget for widget in (*self.greeting(), *self.card()) if widget.label)
        places = {button.name: button for button in self._place_buttons()}
        if place := self.cursor.place:  # a gate, or a stall that has yet to come into view
            box = self.camera.box(place.at, place.area)
            listed, said = self.cursor.listed(), self._placard(place).spoken(self._room)
            at = place_in_list(listed.index(place), len(listed)) if place in listed else ""
            label, choose = sentences(said[0], at, *said[1:]), partial(self._choose, place)
            places[place.name] = Button(place.name, box, choose, label, skin=unseen)
        return [*super().described(), *places.values(), *card]

    def introduction(self) -> Iterable[str]:
        super().introduction()
        stars = star_count(journey.total_stars(self._earned))
        way = _("Left and right go through the stalls.")
        here = _("Next stall: {stall}", stall=self._here.title) if self._here else ""
        return [_("Journey"), STREETS[self.camera.street - 1].name, stars, here, way]

    def news(self) -> Iterable[str]:
        """A street's name, unless a walk from place to place has led there."""
        news = super().news()
        return () if self.cursor.by_keyboard else news

    def read(self, action: Action) -> Iterable[str]:
        return self._placard(self.cursor.focused).spoken(self._room)

    @property
    def focused(self) -> str | None:
        place = self.cursor.place
        return place.name if self.cursor.by_keyboard and place else super().focused

    def focus_on(self, target: str) -> None:
        if place := next((place for place in PLACES if place.name == target), None):
            self.focus.spot = self._pointer = None
            self.cursor.walk_to(place)
        else:
            self.cursor.by_keyboard = False
            super().focus_on(target)

    def drawn_box(self, target: str) -> Rect:
        place = self.cursor.place
        if place and place.name == target:
            return self.camera.box(place.at, place.area)
        return super().drawn_box(target)

    @property
    def still(self) -> bool:
        return self.camera.still and self._greeting.still and not self._is_showing

    @property
    def _is_showing(self) -> bool:
        """Whether some of what was won is still to light up."""
        return bool(self._news or self._flourishes.running)

    def trace_fields(self) -> dict[str, object]:
        return {"stars": journey.stars(self._earned)}

    # Input

    def skip(self, event: Press | Key) -> bool:
        if was_running := self._flourishes.running:
            self._flourishes.skip()
            self._go_home()
        return was_running

    def respond(self, event: Input) -> None:
        match event:
            case Wheel(across, down):
                self._flourishes.skip()
                self.cursor.by_keyboard = False
                self.camera.nudge((across + down) * _WHEEL_STEP)
            case Hover(at, held=False) if self.ui.device is Device.TOUCH and not self._drag:
                if not (self.button_at(at) or self._is_showing):
                    self.camera.stop()  # and no placard yet, since this may become a drag
            case Lift():
                self._drag = self._pointer = None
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
            case Key(Action() as action) if self._walk(action):
                return
        super().respond(event)

    def _walk(self, action: Action) -> bool:
        """The keys that move along the map. Returns whether this was one."""
        if action in (Action.UP, Action.DOWN) and self.cursor.cross(DIRECTIONS[action][1]):
            return True
        if action is Action.DOWN or (action in (Action.LEFT, Action.RIGHT) and not self.focus.spot):
            self.focus.spot = self._pointer = None
            self.cursor.step(DIRECTIONS[action][0])
        elif action is Action.USE and not self.focus.spot:
            self._choose(self.cursor.focused)
        else:
            self.cursor.by_keyboard &= action is not Action.UP and action not in TAB_STEPS
            return False
        return True

    def show_focus(self) -> None:
        if not (self.focus.spot or self.cursor.by_keyboard or self._is_showing):
            self._pointer = None
            self.cursor.step(0)

    def shortcuts(self) -> Shortcuts:
        number = self.camera.street
        return {
            Action.PAGE_BACK: partial(self._visit, STREETS[max(0, number - 2)]),
            Action.PAGE_ON: partial(self._visit, STREETS[min(number, len(STREETS) - 1)]),
            Action.FIRST: self._go_home,
            Action.MENU: self.routes.settings,
            **{
                key: partial(self._visit, to)
                for key, to in zip(actions.STREETS, STREETS, strict=True)
            },
        }

    def _visit(self, street: Street) -> None:
        self.cursor.by_keyboard = False
        self.camera.glide(GATES[street.number - 1].x + self.camera.span * _GATE_AHEAD)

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
            # A pointer that only rests on the map mustn't raise a placard over what comes next.
            self._entered, self._pointer = timeline.now, None
        elif timeline.now < self._entered + _PIN_BOBS and not self.ui.reduced_motion:
            timeline.request_redraw()
        if not self.cursor.by_keyboard:
            busy = self._drag and self._drag.moved
            self.cursor.move_to(
                self._place_at(self._pointer) if self._pointer and not busy else None
            )
        is_busy = self._is_showing or self.cursor.place
        self._greeting.update(None if is_busy else self._here, self.painter.progress)
        ends = camera.can_move(-1), camera.can_move(1)
        view = camera.street, ends, self._side_of_here(), self.painter.progress
        if view != self._view:
            self._view = view
            self.refresh()
        if timeline.tick % _PRELOAD_EVERY == 0 and timeline.needs_redraw:
            self.ui.images.preload(self.painter.sources(STRIP))

    @property
    def _room(self) -> Box:
        """Under the header."""
        window = self.ui.window
        return Box(window.clip(window.move(0, self._header_bottom)), window.unit).pad(PAD)

    def greeting(self) -> list[Widget]:
        return self._greeting.widgets(self._room)

    def card(self) -> list[Widget]:
        place = self.cursor.place
        return list(self._placard(place).widgets(self._room)) if place else []

    def _placard(self, place: Place) -> Placard:
        stall, theme, progress = place.stall, self.context.theme, self.painter.progress
        begun = bool(stall and stall.key in self._begun)
        sealed = bool(stall and stall.id in self._career.seals)
        return Placard(self.ui, theme, self.camera, place, progress, begun, sealed)

    def paint(self) -> None:
        with self.ui.zoomed(self.camera.scale):
            self._paint_map()
        super().paint()
        with self.ui.zoomed(self.camera.scale):
            self._greeting.draw(self._room)
            self._paint_card()

    def _paint_map(self) -> None:
        ui = self.ui
        here = None if self._is_showing else self._here
        self.painter.draw(here)
        if here and here is not self.cursor.place:
            age = 0 if ui.reduced_motion else min(ui.timeline.shown - self._entered, _PIN_BOBS)
            self.painter.draw_pin(here, abs(math.sin(math.pi * max(0, age))))
        self._flourishes.draw()

    def _paint_card(self) -> None:
        ui, opacity = self.ui, self.cursor.arrival.shown
        with ui.canvas.faded(opacity, 0 if ui.reduced_motion else (1 - opacity) * ui.px(GAP)):
            for widget in self.card():
                widget.draw(ui)
