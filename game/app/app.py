"""Wires the window, the loop, the store and the scenes together."""

import time
from collections.abc import Callable, Iterable, Iterator
from datetime import date
from functools import partial
from random import Random
from typing import Any

import pygame

from game.app.options import Options
from game.app.routes import Router
from game.app.trace import Trace
from game.engine import garbage
from game.engine.display import Display
from game.engine.input import Hover, Input, Key, Press, Translator
from game.engine.loop import Loop
from game.engine.pacing import doze, wait_until
from game.engine.stack import SceneStack
from game.scenes.title import prefetch_title
from game.storage import Store
from game.storage.settings import LOUDEST, SPEEDS, Settings
from game.table.cards.painter import Deck
from game.ui import motion
from game.ui.art import rasterise
from game.ui.backdrop import draw_backdrop, prefetch_backdrop
from game.ui.captions import Captions
from game.ui.context import UiContext
from game.ui.screen import Screen
from game.ui.window import WindowWatcher

SYNC_SECONDS = 3.0
JOBS_WHILE_DRAWING = 0.00025
JOBS_WHILE_STILL = 0.012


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
        remembered = self.settings.window_width, self.settings.window_height
        self.display = Display(
            "Night Bazaar", options.window, remembered, fullscreen, partial(_prefetch, options)
        )
        self.ui = ui = UiContext(self.display.canvas, self.display.software)
        self.captions = Captions(ui)
        self.stack = SceneStack(ui.timeline, motion.SCENE)
        self._deck = Deck()
        rng = rng or Random()
        ui.random.seed(rng.random())
        self.routes = Router(self.stack, ui, self.captions, store, self._deck, self, rng)
        self._translator = Translator(self.display.to_pixels)
        self._window = WindowWatcher(
            self.display, ui, self.stack, self._apply_settings, self._remember_size
        )
        self._synced_at = 0.0
        self.drew = False  # in the latest frame
        self._apply_settings()
        if options.mode is None:
            self.routes.title()
        elif options.deal is None:
            self.routes.start(options.mode)
        else:
            self.routes.deal(options.mode, options.deal)
        ui.dusk.jump(self._dusk())
        ui.jobs.start("after first frame", self._finish_launch())
        self.loop = Loop(self, ui.timeline, clock)

    def run(self) -> None:
        garbage.wait_for_lulls()
        while self.running:
            began = time.perf_counter()
            self.frame()
            if self.drew:
                wait_until(began + self.display.frame_seconds, self.ui.jobs)
            elif not self.ui.focused or not (self.ui.jobs or self.ui.timeline.needs_redraw):
                doze(self.ui.focused)

    def frame(self) -> None:
        self.loop.frame()
        ui = self.ui
        if self.loop.was_suspended:
            self.top.pause()
        if ui.focused:
            ui.jobs.work(JOBS_WHILE_DRAWING if self.drew else JOBS_WHILE_STILL)
        if not self.drew:
            self._use_the_lull()

    def _use_the_lull(self) -> None:
        """Collecting garbage and waiting for the disk can't be seen while nothing moves."""
        garbage.collect_if_due()
        if self.store.backlog.due and not self.ui.jobs:
            self.ui.jobs.start("backlog", self.store.backlog.work())
        if self.ui.timeline.now - self._synced_at > SYNC_SECONDS:
            self._synced_at = self.ui.timeline.now
            if self.store.database.unsynced:
                self.store.database.sync()

    def close(self, save: bool = True) -> None:
        if save:
            self.stack.clear()
        self.display.close()

    def _finish_launch(self) -> Iterator[None]:
        self.display.window.set_icon(rasterise("ui/window-icon", 128, 128))
        yield from self.ui.audio.open()

    # What the loop calls

    def poll(self) -> Iterable[pygame.Event]:
        return pygame.event.get()

    def handle(self, event: pygame.Event) -> None:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quit()
        elif meant := self._translator.translate(event, self.ui.timeline.now):
            self._handle_input(meant)
        else:
            self._window.handle(event)

    def _handle_input(self, event: Input) -> None:
        if isinstance(event, Press | Key):
            self._window.set_focus(True)  # or a game could be played with its clock stopped
        if not isinstance(event, Hover):
            self.ui.timeline.request_redraw()
        key = event.name if isinstance(event, Key) else ""
        if key in ("f11", "alt+return"):
            self.toggle_fullscreen()
        elif key == "m" and not self.top.takes_text:
            self.toggle_mute()
            self.captions.reply("Sound off" if self.muted else "Sound on")
        else:
            self.stack.handle(event)

    def update(self) -> None:
        self.stack.update()
        self.ui.dusk.to(self._dusk(), *motion.DUSK)
        self._translator.accept_text(self.top.takes_text)
        for notice in self.store.database.take_notices():
            self.captions.notify(notice)
        self.captions.update(self.top.standing_caption, self.top.caption_area)
        self._window.update()

    def draw(self, between: float) -> None:
        ui = self.ui
        self.drew = ui.timeline.needs_redraw and not self._window.minimised
        ui.timeline.show(between)
        if not self.drew:
            return
        began = time.perf_counter()
        self._window.follow_size()  # the size can change before its event arrives
        self.paint()
        ui.canvas.present()
        ui.images.end_frame()
        ui.detail.measure(time.perf_counter() - began)
        if self._trace:
            self._trace.record(self.stack, self.display.density)

    def paint(self) -> None:
        draw_backdrop(self.ui)
        self.stack.draw()
        self.captions.draw()

    def _dusk(self) -> float:
        base = next(scene for scene in reversed(self.stack.scenes) if not scene.is_overlay)
        assert isinstance(base, Screen)
        return base.dusk

    def _remember_size(self, width: int, height: int) -> None:
        self.change(window_width=width, window_height=height)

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
        settings, ui = self.settings, self.ui
        gain = (ui.focused and not self.muted) / LOUDEST
        ui.audio.set_volumes(settings.effects_volume * gain, settings.music_volume * gain)
        ui.timeline.speed = SPEEDS[settings.speed]
        ui.reduced_motion = settings.reduced_motion
        self._deck.four_colour, self._deck.back = settings.four_colour, settings.back
        ui.timeline.request_redraw()
