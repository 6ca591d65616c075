"""Wires the window, the loop, the store and the scenes together."""

import gc
import time
from collections.abc import Callable, Iterable, Iterator
from datetime import date
from functools import partial
from random import Random
from typing import Any

import pygame

from game.engine.display import SMALLEST_WINDOW, Display
from game.engine.input import Hover, Key, Press, Translator
from game.engine.loop import Loop
from game.engine.stack import SceneStack
from game.options import Options
from game.routes import Router
from game.scenes.title import prefetch_title
from game.storage import Store
from game.storage.settings import LOUDEST, SPEEDS, Settings
from game.table.painter import Deck
from game.trace import Trace
from game.ui import motion
from game.ui.art import rasterise
from game.ui.backdrop import draw_backdrop, prefetch_backdrop
from game.ui.captions import Captions
from game.ui.screen import Screen
from game.ui.stage import Stage

IDLE_POLL = 1 / 60
IDLE_POLLS_A_FRAME = 5
UNFOCUSED_POLL = 1 / 9
CHORES_WHILE_DRAWING = 0.0005
CHORES_WHILE_STILL = 0.012


def _prefetch(options: Options, size: tuple[int, int]) -> None:
    prefetch_backdrop(size)
    if options.mode is None:
        prefetch_title(size)


class App:
    def __init__(
        self,
        options: Options,
        store: Store,
        trace: Trace | None = None,
        clock: Callable[[], float] = time.perf_counter,
        rng: Random | None = None,
        today: Callable[[], date] = date.today,
    ) -> None:
        """Raises `NoDisplay`."""
        self.store = store
        self.today = today
        self.running = True
        self._trace = trace
        self._muted_for_run = options.mute
        fullscreen = self.settings.fullscreen if options.fullscreen is None else options.fullscreen
        window = options.window or self._saved_size()
        self.display = Display("Night Bazaar", window, fullscreen, partial(_prefetch, options))
        self.stage = stage = Stage(self.display.canvas, self.display.software)
        self.captions = Captions(stage)
        self.stack = SceneStack(stage.timeline, motion.SCENE)
        self._deck = Deck()
        rng = rng or Random()
        stage.random.seed(rng.random())
        self.routes = Router(self.stack, stage, self.captions, store, self._deck, self, rng)
        self._translator = Translator(self.display.to_pixels)
        self._resize_settles: float | None = None
        self._minimised = self._maximised = False
        self.drew = False  # in the latest frame
        self._apply_settings()
        if options.mode is None:
            self.routes.title()
        elif options.deal is None:
            self.routes.start(options.mode)
        else:
            self.routes.deal(options.mode, options.deal)
        stage.dusk.jump(self._dusk())
        stage.chores.start("after first frame", self._finish_launch())
        self.loop = Loop(self, stage.timeline, clock)

    def run(self) -> None:
        gc.freeze()  # or a full collection walks every module, and drops a frame
        while self.running:
            began = time.perf_counter()
            self.frame()
            if self.drew:
                time.sleep(max(0, began + self.display.frame_seconds - time.perf_counter()))
            elif not self.stage.focused:
                time.sleep(UNFOCUSED_POLL)
            elif not self.stage.chores:
                self._doze()

    def _doze(self) -> None:
        """With nothing to draw, look for input as often as ever, but update in batches."""
        for _ in range(IDLE_POLLS_A_FRAME):
            time.sleep(IDLE_POLL)
            if pygame.event.peek() or self.stage.timeline.awake:
                return

    def frame(self) -> None:
        self.loop.frame()
        if self.stage.focused:
            self.stage.chores.work(CHORES_WHILE_DRAWING if self.drew else CHORES_WHILE_STILL)

    def close(self, save: bool = True) -> None:
        if save:
            self.stack.clear()
        self.display.close()

    def _finish_launch(self) -> Iterator[None]:
        self.display.window.set_icon(rasterise("ui/window-icon", 128, 128))
        yield from self.stage.audio.open()

    # What the loop calls

    def poll(self) -> Iterable[pygame.Event]:
        return pygame.event.get()

    def handle(self, event: pygame.Event) -> None:
        stage = self.stage
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self.quit()
            case pygame.WINDOWSIZECHANGED:
                self._follow_window()
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWMINIMIZED:
                self._minimised |= event.type == pygame.WINDOWMINIMIZED
                self._set_focus(False)
            case pygame.WINDOWFOCUSGAINED:
                self._minimised = False
                self._set_focus(True)
            case pygame.WINDOWRESTORED | pygame.WINDOWMAXIMIZED:
                self._minimised, self._maximised = False, event.type == pygame.WINDOWMAXIMIZED
                stage.timeline.stir()
            case pygame.WINDOWEXPOSED:
                stage.timeline.stir()
            case pygame.RENDER_TARGETS_RESET | pygame.RENDER_DEVICE_RESET:
                stage.images.clear()
                stage.timeline.stir()
            case _:
                self._handle_input(event)

    def _handle_input(self, raw: pygame.Event) -> None:
        event = self._translator.translate(raw, self.stage.timeline.now)
        if event is None:
            return
        if isinstance(event, Press | Key):
            self._set_focus(True)  # or a game could be played with its clock stopped
        if not isinstance(event, Hover):
            self.stage.timeline.stir()
        if event in (Key("f11"), Key("alt+return")):
            self.toggle_fullscreen()
        elif event == Key("m") and not self.top.takes_text:
            self.toggle_mute()
            self.captions.reply("Sound off" if self.muted else "Sound on")
        else:
            self.stack.handle(event)

    def update(self) -> None:
        self.stack.update()
        self.stage.dusk.to(self._dusk(), *motion.DUSK)
        self._translator.accept_text(self.top.takes_text)
        notices = self.store.database.notices
        while notices:
            self.captions.notify(notices.pop(0))
        self.captions.update(self.top.standing_caption, self.top.caption_area)
        if self._resize_settles is not None and self.stage.timeline.now >= self._resize_settles:
            self._finish_resize()

    def draw(self, between: float) -> None:
        stage = self.stage
        self.drew = stage.timeline.awake and not self._minimised
        stage.timeline.show(between)
        if not self.drew:
            return
        began = time.perf_counter()
        self._follow_window()  # the size can change before its event arrives
        self.paint()
        stage.canvas.present()
        stage.images.end_frame()
        stage.detail.measure(time.perf_counter() - began)
        if self._trace:
            self._trace.record(self.stack, self.display.density)

    def paint(self) -> None:
        draw_backdrop(self.stage)
        self.stack.draw()
        self.captions.draw()

    def _dusk(self) -> float:
        base = next(scene for scene in reversed(self.stack.scenes) if not scene.is_overlay)
        assert isinstance(base, Screen)
        return base.dusk

    # The window

    def _follow_window(self) -> None:
        stage = self.stage
        if stage.canvas.size != stage.size and min(stage.canvas.size) > 0:
            stage.measure()
            stage.images.stretch()
            self._resize_settles = stage.timeline.now + motion.RESIZE_SETTLES
            self.stack.arrange()

    def _finish_resize(self) -> None:
        self._resize_settles = None
        self.stage.images.clear()
        self.stack.arrange()
        if not self.display.fullscreen and not self._maximised:
            width, height = self.display.window.size
            self.change(window_width=width, window_height=height)

    def _saved_size(self) -> tuple[int, int] | None:
        size = self.settings.window_width, self.settings.window_height
        return size if size[0] >= SMALLEST_WINDOW[0] and size[1] >= SMALLEST_WINDOW[1] else None

    def _set_focus(self, focused: bool) -> None:
        if focused != self.stage.focused:
            self.stage.focused = focused
            self._apply_settings()
            if not focused:
                self.top.pause()

    # What the scenes call

    @property
    def top(self) -> Screen:
        assert isinstance(self.stack.top, Screen)
        return self.stack.top

    @property
    def settings(self) -> Settings:
        return self.store.preferences.current

    @property
    def fullscreen(self) -> bool:
        return self.display.fullscreen

    @property
    def muted(self) -> bool:
        return self._muted_for_run or self.settings.muted

    def change(self, **settings: Any) -> None:
        self.store.preferences.change(**settings)
        self._apply_settings()

    def toggle_fullscreen(self) -> None:
        self.display.set_fullscreen(not self.fullscreen)
        self.change(fullscreen=self.fullscreen)
        self.top.refresh()

    def toggle_mute(self) -> None:
        muted, self._muted_for_run = not self.muted, False
        self.change(muted=muted)
        self.top.refresh()

    def quit(self) -> None:
        self.running = False

    def _apply_settings(self) -> None:
        settings, stage = self.settings, self.stage
        gain = (stage.focused and not self.muted) / LOUDEST
        stage.audio.set_volumes(settings.effects_volume * gain, settings.music_volume * gain)
        stage.timeline.speed = SPEEDS[settings.speed]
        stage.calm = settings.reduced_motion
        self._deck.four_colour, self._deck.back = settings.four_colour, settings.back
        stage.timeline.stir()
