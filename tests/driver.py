"""Drives the real app without a screen, on a clock that the caller steps."""

import math
import os
from contextlib import ExitStack
from dataclasses import asdict
from datetime import date, datetime, time
from random import Random
from unittest.mock import patch

import pygame

from game.app.app import App, Clocks
from game.app.first_pictures import FirstPictures
from game.app.options import Options
from game.app.stage import Stage
from game.engine.actions import Action
from game.engine.input import SAME_SPOT
from game.engine.pads import BUTTONS, FULL_TILT, TRIGGERS
from game.rules import ALL_MODES
from game.solver import solve
from game.storage import Store
from game.text.languages import ENGLISH, use_language
from game.text.regions import Region
from game.ui.widgets import Label

TODAY = date(2027, 3, 14)
_MODIFIERS = {"ctrl": pygame.KMOD_LCTRL, "shift": pygame.KMOD_LSHIFT, "alt": pygame.KMOD_LALT}
_MOUSE_TWINS = {
    pygame.FINGERDOWN: pygame.MOUSEBUTTONDOWN,
    pygame.FINGERMOTION: pygame.MOUSEMOTION,
    pygame.FINGERUP: pygame.MOUSEBUTTONUP,
}


def clicks(move):
    """The targets that make a move: its word, if it has one, and then its cards as written."""
    word, _, cards = str(move).replace("draw", "stock").rpartition(":")
    if word and not cards.isupper():  # as in `buy:falcon` or `level:1`
        return [str(move)]
    return [*filter(None, [word]), *cards.split("+")]


class Driver:
    """`code` is a mode such as `carpet/classic`, with `/617` for a deal; without, the title."""

    def __init__(
        self,
        folder,
        code="",
        size=(800, 600),
        fps=30,
        seed=1,
        trace=None,
        sound=False,
        language="en",
        own_region=False,
    ):
        self._patches = ExitStack()
        if not own_region:  # or the machine's would decide how figures and dates are written
            self._patches.enter_context(patch("game.app.language.system_region", Region))
        os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
        os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
        game, name, deal = [*code.split("/"), "", ""][:3]
        mode = ALL_MODES[f"{game}/{name}"] if code else None
        options = Options(size, False, mode, int(deal) if deal else None, folder, language=language)
        self.fps = fps
        self._clicked = (-99, -99)
        self.seconds = 0.0
        self.today = TODAY
        self.store = Store(folder, lambda: datetime.combine(self.today, time(12)))
        self.asleep = 0.0  # seconds that only the wall clock has seen
        clocks = Clocks(
            lambda: self.seconds,
            lambda: self.seconds,
            lambda: self.seconds + self.asleep,
            lambda: self.today,
        )
        stage = Stage(options, asdict(self.store.preferences.current), FirstPictures(options))
        self.app = App(options, stage, self.store, trace, clocks, Random(seed))
        self.app.ui.jobs.cancel("imports")
        if not sound:
            self.app.ui.jobs.cancel("after first frame")
        self.closed = False

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def close(self):
        if not self.closed:
            self.closed = True
            self.app.close()
            self.store.database.close()
            self._patches.close()
            use_language(ENGLISH)

    def stop_painting(self):
        """Skip the pixels, which most tests don't look at and which take most of the time."""
        self.app.paint = lambda: None
        return self

    @property
    def scene(self):
        return self.app.top

    @property
    def session(self):
        return self.app.routes.session

    @property
    def table(self):
        return self.app.stack.scenes[0].table

    @property
    def moves(self):
        return " ".join(map(str, self.session.moves))

    @property
    def caption(self):
        return self.app.captions.text

    def labels(self):
        widgets = self.scene.widgets
        inside = [part for widget in widgets for part in getattr(widget, "content", ())]
        return [widget for widget in (*widgets, *inside) if isinstance(widget, Label)]

    def words(self):
        return "\n".join(label.text for label in self.labels())

    def frames_drawn(self, seconds):
        return sum(self.frame() or self.app.drew for _ in range(round(seconds * self.fps)))

    def frame(self):
        self.seconds += 1 / self.fps
        self.app.frame()

    def wait(self, seconds):
        for _ in range(max(1, round(seconds * self.fps))):
            self.frame()

    def until(self, condition, seconds=30):
        for _ in range(seconds * self.fps):
            self.frame()
            if condition():
                return
        raise AssertionError(f"still waiting after {seconds} s, in {self.scene.name}")

    def settle(self):
        self.until(lambda: self.app.stack.still)

    def send(self, kind, **fields):
        self.app.loop.post(pygame.Event(kind, **fields), self.app.ui.timeline.tick)

    def spot(self, target):
        return self.scene.targets()[target].center if isinstance(target, str) else target

    def point(self, target):
        self.send(pygame.MOUSEMOTION, pos=self.spot(target))

    def press(self, target):
        self._clicked = self.spot(target)
        self.send(pygame.MOUSEBUTTONDOWN, pos=self.spot(target), button=1)

    def release(self, target):
        self.send(pygame.MOUSEBUTTONUP, pos=self.spot(target), button=1)

    def tap(self, target):
        """A click with no time passing."""
        self.press(target)
        self.release(target)

    def click(self, *targets):
        """Unhurried clicks, each after things have settled."""
        for target in targets:
            self.settle()
            x, y = self.spot(target)
            if math.dist((x, y), self._clicked) <= SAME_SPOT:
                self.point((x + 3 * SAME_SPOT, y))  # or it would be the end of a double-click
                self.point((x, y))
            self.tap((x, y))
            self.wait(0.3)

    def drag(self, source, goal):
        goal = self.spot(goal)
        self.press(source)
        self.point(goal)
        self.wait(0.1)
        self.release(goal)
        self.wait(0.3)

    def finger(self, kind, target, finger=0):
        """One event of a touch screen, after the mouse event that SDL makes of a first finger."""
        at, (width, height) = self.spot(target), self.app.display.window.size
        if not finger:
            self.send(_MOUSE_TWINS[kind], pos=at, button=1, touch=True)
        x, y = (at[0] + 0.5) / width, (at[1] + 0.5) / height
        self.send(kind, touch_id=1, finger_id=finger, x=x, y=y)

    def touch(self, *path, hold=0.1, lift=True, finger=0):
        """A finger lands, stays for `hold`, slides through the rest of the path, and lifts."""
        first, *rest = path = [self.spot(each) for each in path]
        self.finger(pygame.FINGERDOWN, first, finger)
        self.wait(hold)
        for spot in rest:
            self.finger(pygame.FINGERMOTION, spot, finger)
            self.frame()
        if lift:
            self.finger(pygame.FINGERUP, path[-1], finger)
            self.frame()

    def wheel(self, down=0, across=0):
        self.send(pygame.MOUSEWHEEL, x=across, y=-down)
        self.frame()

    def key(self, *names):
        """Each is a key's name, or an action for its first key."""
        keys = self.app.ui.bindings.keys
        for name in (keys[name][0] if isinstance(name, Action) else name for name in names):
            *held, plain = name.split("+")
            code, mod = pygame.key.key_code(plain), sum(_MODIFIERS[key] for key in held)
            self.send(pygame.KEYDOWN, key=code, mod=mod)
            self.send(pygame.KEYUP, key=code, mod=mod)
            self.frame()

    def hold(self, button, down=True, pad=0):
        """A pad's button, by its name."""
        if axes := [axis for axis, name in TRIGGERS.items() if name == button]:
            self.tilt(axes[0], 1 if down else 0, pad)
        else:
            code = next(code for code, name in BUTTONS.items() if name == button)
            kind = pygame.CONTROLLERBUTTONDOWN if down else pygame.CONTROLLERBUTTONUP
            self.send(kind, button=code, instance_id=pad)

    def tilt(self, axis, share, pad=0):
        value = round(share * FULL_TILT)
        self.send(pygame.CONTROLLERAXISMOTION, axis=axis, value=value, instance_id=pad)

    def pad(self, *buttons):
        """Each is a button's name, or an action for its first button."""
        for each in buttons:
            button = self.app.ui.bindings.pad[each][0] if isinstance(each, Action) else each
            self.hold(button)
            self.hold(button, down=False)
            self.frame()

    def type(self, text):
        self.send(pygame.TEXTINPUT, text=text)
        self.frame()

    def resize(self, size):
        self.app.display.window.size = size
        self.frame()

    def play(self, *moves):
        """Make moves with the mouse, until they run out or the game is over."""
        for move in " ".join(map(str, moves)).split():
            if self.session.status != "playing":
                return
            self.click(*clicks(move))
            if move.startswith(("sell:", "use:")) and clicks(move) == [move]:
                self.click(move)

    def win(self):
        """Play the solver's line. The win show hasn't started when this returns."""
        self.play(*solve(self.session.state).solution)

    def lose(self):
        """Always draw, or else make the first legal move."""
        while self.session.status == "playing":
            self.play(self.session.state.legal_moves()[0])

    def result(self):
        """Click through any win show."""
        self.until(lambda: self.scene.name == "result" or self.scene.view.showing)
        if self.scene.name != "result":
            self.tap((1, 1))
        self.until(lambda: self.scene.name == "result")
        self.settle()

    def screenshot(self):
        App.paint(self.app)
        return self.app.ui.canvas.screenshot()

    def repaint_changes_nothing(self):
        """Whether the frame, built on the one before, is the same as one painted from nothing."""
        built_on = pygame.image.tobytes(self.screenshot(), "RGB")
        self.app.ui.canvas.forget_frame()
        return built_on == pygame.image.tobytes(self.screenshot(), "RGB")
