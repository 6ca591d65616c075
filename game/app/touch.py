"""Taps, long presses, drags and swipes, put to the scenes as a pointer's input.

A finger acts when it lifts, so that one that stays can show what pointing would.
"""

from __future__ import annotations

import math
from collections.abc import Callable
from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple

import pygame
from pygame import Rect

from game.engine.desktop import sdl
from game.engine.fingers import Fingers
from game.engine.input import Device, Hover, Input, Lift, Point, Press, Release, Translator
from game.ui import motion
from game.ui.widgets import Role

if TYPE_CHECKING:
    from game.engine.display import Display
    from game.engine.stack import SceneStack
    from game.scenes.base.screen import Screen

LONG_PRESS = 0.5  # seconds
_STILL, _WOBBLE = 12, 30  # in mouse coordinates: how far a careful tap slips, and a hurried one
_SWIPE, _COAST = 90, 0.15  # how far turns a page, with so many seconds of a flick's speed added
_ANYWHERE = 0, 0
_FINGERS = pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP
_MOUSE = pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP
_TAKING_OVER = (
    *(pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEWHEEL),
    *(pygame.KEYDOWN, pygame.CONTROLLERBUTTONDOWN),
    *(pygame.WINDOWFOCUSLOST, pygame.WINDOWSIZECHANGED),
)


class _Aim(NamedTuple):
    """What a finger means."""

    scene: Screen
    at: Point  # in pixels, and on the target even if the finger is beside it
    target: str = ""
    box: Rect | None = None


class Touch:
    def __init__(
        self,
        stack: SceneStack[Screen],
        display: Display,
        translator: Translator,
        send: Callable[[Input], None],
        wakes: Callable[[Press], bool],
    ) -> None:
        """`wakes` gives the window the focus, and says whether that is all that a touch may do."""
        self._stack, self._display, self._translator = stack, display, translator
        self.send, self._wakes = send, wakes
        self._fingers = Fingers(self)
        self._stroke: _Stroke | None = None
        self._tapped: _Aim | None = None  # the latest tap that acted
        self._shown: _Aim | None = None  # what a tap has left pointed at
        self._shown_until = math.inf
        self._prompt = self._said_before = ""

    def handle(self, event: pygame.Event) -> bool:
        """Returns whether the event is a touch's, and so means nothing else."""
        if event.type in _FINGERS:
            if not sdl.is_trackpad(event.touch_id):
                self._follow(event)
            return True
        if event.type in _MOUSE and getattr(event, "touch", False):
            return True  # SDL makes these of the first finger
        if event.type == pygame.MOUSEMOTION and self._fingers:
            return True  # some systems bring the pointer along
        if event.type in _TAKING_OVER:
            self._fingers.forget()
            if self._shown:
                self.leave()
        return False

    def _follow(self, event: pygame.Event) -> None:
        ui, (width, height) = self._stack.top.ui, self._display.window.size
        finger, at = (event.touch_id, event.finger_id), (event.x * width, event.y * height)
        if event.type == pygame.FINGERDOWN:
            ui.device = Device.TOUCH
            self._fingers.land(finger, at, ui.timeline.now)
        elif event.type == pygame.FINGERMOTION:
            self._fingers.move(finger, at)
        else:
            self._fingers.lift(finger, at, ui.timeline.now)

    def update(self) -> None:
        if self._stroke:
            self._stroke.update()
        elif self._shown:
            scene = self._shown.scene
            if not self.is_on_top(scene) or scene.ui.timeline.now > self._shown_until:
                self.leave()

    def caption(self, standing: str) -> str:
        """While a second tap is awaited: anything that the first brought up, and the prompt."""
        if not self._prompt or (self._stroke and not self._stroke.may_be_a_tap):
            return standing
        return self._prompt if standing in ("", self._said_before) else f"{standing} {self._prompt}"

    # For a stroke

    def land(self, at: Point) -> _Stroke:
        aim, shown = self.aim(at), self._shown
        if shown and shown.scene is aim.scene and shown.scene.preview.collidepoint(self.pixels(at)):
            aim = shown
        is_second = bool(shown and (shown.scene, shown.target) == (aim.scene, aim.target))
        if not is_second:
            self.leave()
            self._said_before = aim.scene.standing_caption
        self._stroke = stroke = _Stroke(self, at, aim, is_second)
        if self._wakes(Press(aim.at)):
            stroke.cancel()
        else:
            self.send(Hover(aim.at))
        return stroke

    def pixels(self, at: Point) -> Point:
        return self._display.to_pixels(at)

    def is_on_top(self, scene: Screen) -> bool:
        return scene is self._stack.top

    def aim(self, at: Point) -> _Aim:
        scene, point = self._stack.top, self.pixels(at)
        boxes = scene.touchable()
        areas = scene.finger_areas(self._display.density)
        # A readout that gave up an edge for a narrower neighbour still has the rest of that edge.
        for name, area in (*areas.items(), *boxes.items()):
            if area.collidepoint(point):
                return _Aim(
                    scene, Rect(point, (1, 1)).clamp(boxes[name]).topleft, name, boxes[name]
                )
        return _Aim(scene, point)

    def tap(self, aim: _Aim, is_second: bool) -> None:
        scene, last = aim.scene, self._tapped
        # A finger never comes down twice on one spot, so it's the target that makes a double tap.
        is_near = last and math.dist(aim.at, last.at) <= _WOBBLE * self._display.density
        if not (last and is_near and (last.scene is not scene or last.box == aim.box)):
            self._translator.forget_clicks()
        press = Press(aim.at, self._translator.is_repeated(_ANYWHERE, scene.ui.timeline.now))
        if not (is_second or press.repeated) and self.show_first(aim):
            self._translator.forget_clicks()
            return
        button, self._tapped = scene.buttons.get(aim.target), aim
        self.send(press)
        self.send(Release(aim.at))
        if button and button.role is Role.READOUT:
            self._leave_shown(aim, "", scene.ui.timeline.now + motion.REASON_STAYS)
        else:
            self.leave()

    def show_first(self, aim: _Aim) -> bool:
        """Returns whether this is something that a first tap only shows."""
        prompt = aim.scene.second_tap(aim.target) if aim.target else None
        if prompt is not None:
            self.send(Lift())
            self.send(Hover(aim.at, held=True))
            self._leave_shown(aim, prompt, math.inf)
        return prompt is not None

    def _leave_shown(self, aim: _Aim, prompt: str, until: float) -> None:
        self._stroke, self._shown, self._prompt, self._shown_until = None, aim, prompt, until

    def leave(self) -> None:
        self._stroke, self._shown, self._prompt = None, None, ""
        self.send(Lift())


class _Kind(Enum):
    TAP = auto()  # so far
    LONG_PRESS = auto()
    DRAG = auto()
    SWIPE = auto()
    OVER = auto()


class _Stroke:
    def __init__(self, touch: Touch, at: Point, aim: _Aim, is_second: bool) -> None:
        self._touch, self._start, self._aim, self._is_second = touch, at, aim, is_second
        self._scene, self._timeline = aim.scene, aim.scene.ui.timeline
        self._landed = self._timeline.now
        self._kind = _Kind.TAP
        self._farthest = 0.0
        self._has_shown = bool(aim.target)

    @property
    def may_be_a_tap(self) -> bool:
        return self._kind is _Kind.TAP

    @property
    def is_resting(self) -> bool:
        return self._kind is _Kind.OVER or (self._kind is _Kind.LONG_PRESS and not self._has_shown)

    def update(self) -> None:
        if not self._touch.is_on_top(self._scene):
            self.cancel()  # it was meant for a scene that has gone
        elif self._kind is _Kind.TAP and self._timeline.now - self._landed >= LONG_PRESS:
            self._kind = _Kind.LONG_PRESS
            self._touch.send(Hover(self._aim.at, held=True))

    def move(self, at: Point) -> None:
        self.update()
        touch, scene = self._touch, self._scene
        self._farthest = max(self._farthest, math.dist(at, self._start))
        if self._kind is _Kind.TAP and self._farthest > _STILL:
            self._kind = _Kind.DRAG if scene.drags(self._aim.at) else _Kind.SWIPE
            touch.send(Press(self._aim.at) if self._kind is _Kind.DRAG else Lift())
        if self._kind is _Kind.DRAG:
            touch.send(Hover(self._carried(at)))
        elif self._kind is _Kind.SWIPE:
            scene.pull_page(*touch.pixels(self._slid(at)))
        elif self._kind is _Kind.LONG_PRESS and self._farthest > _STILL:
            aim = touch.aim(at)
            self._has_shown |= bool(aim.target)
            touch.send(Hover(aim.at, held=True))

    def _slid(self, at: Point) -> Point:
        return at[0] - self._start[0], at[1] - self._start[1]

    def _carried(self, at: Point) -> Point:
        across, down = self._touch.pixels(self._slid(at))
        return self._aim.at[0] + across, self._aim.at[1] + down

    def lift(self, at: Point) -> None:
        self.move(at)
        touch, kind, is_wobble = self._touch, self._kind, self._farthest <= _WOBBLE
        if kind is _Kind.OVER:
            return
        self._kind = _Kind.OVER
        if kind is _Kind.SWIPE:
            self._scene.turn_page(0 if is_wobble else self._pages(at))
        if kind is _Kind.TAP or (kind is _Kind.SWIPE and is_wobble):
            touch.tap(self._aim, self._is_second)
        elif kind is not _Kind.DRAG:
            touch.leave()
        elif self._is_second or not (is_wobble and touch.show_first(self._aim)):
            touch.send(Release(self._carried(at)))
            touch.leave()

    def _pages(self, at: Point) -> int:
        """1 for on, which is a swipe to the left or up, and -1 for back."""
        slid = max(self._slid(at), key=abs)
        thrown = slid * (1 + _COAST / max(_COAST, self._timeline.now - self._landed))
        return 0 if abs(thrown) < _SWIPE else 1 if thrown < 0 else -1

    def cancel(self) -> None:
        if self._kind is not _Kind.OVER:
            self._kind = _Kind.OVER
            self._scene.turn_page(0)
            self._touch.leave()
