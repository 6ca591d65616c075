"""Wires the window, the loop, the store and the scenes together."""

from __future__ import annotations

import gc
import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, fields
from datetime import date
from functools import cached_property
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any

import pygame

from game.app.devices import DeviceWatcher
from game.app.keeper import Keeper
from game.app.language import choose_language
from game.app.options import Options
from game.app.reader import ReaderBridge
from game.app.routes import Router, import_scenes
from game.app.stage import Stage
from game.app.touch import Touch
from game.app.trace import Trace
from game.app.window import WindowWatcher
from game.engine.actions import READING, Action
from game.engine.gaps import GapWatch, awake_seconds
from game.engine.input import Hover, Input, Key, Press, Translator
from game.engine.loop import Loop
from game.engine.pacing import doze, wait_until
from game.engine.stack import SceneStack
from game.progress.occasion import FreePlay
from game.progress.puzzles.occasion import Attempt
from game.storage import Store
from game.storage.settings import LOUDEST, SPEEDS, Settings
from game.table.themes import Theme
from game.text import _
from game.text.languages import find_language, use_language
from game.ui import motion
from game.ui.art import rasterise
from game.ui.captions import Captions

if TYPE_CHECKING:
    from game.app.announcer import Announcer
    from game.scenes.base.screen import Screen

SYNC_SECONDS = 3.0
# Background jobs get this much of every frame, because vsync leaves a frame no spare time.
JOBS_SHARE = 0.25
JOBS_WHILE_STILL = 0.012


@dataclass(frozen=True)
class Clocks:
    """Every way in which the game learns the time, so that a test can step them."""

    frames: Callable[[], float] = time.perf_counter
    awake: Callable[[], float] = awake_seconds
    wall: Callable[[], float] = time.time
    today: Callable[[], date] = date.today


class App:
    """The running game."""

    def __init__(
        self,
        options: Options,
        stage: Stage,
        store: Store,
        trace: Trace | None = None,
        clocks: Clocks | None = None,
        rng: Random | None = None,
    ) -> None:
        clocks = clocks or Clocks()
        self.store = store
        self.today = clocks.today
        self.running = True
        self._trace = trace
        self._muted_for_run = options.mute
        self._language_for_run = options.language
        self.named_mode = options.mode
        self._stage, self.display = stage, stage.display
        self.ui = ui = stage.ui
        self.captions = Captions(ui)
        self.stack: SceneStack[Screen] = SceneStack(ui.timeline, ui.images, motion.SCENE)
        self._theme = Theme()
        rng = rng or Random()
        ui.random.seed(rng.random())
        self.routes = Router(self.stack, ui, self.captions, store, self._theme, self, rng)
        self._keeper = Keeper(self.stack, self.routes.context, options.data_dir)
        self._translator = Translator(self.display.to_pixels, ui.bindings)
        self._window = WindowWatcher(
            self.display, ui, self.stack, self._apply_settings, self.change
        )
        self._touch = Touch(
            self.stack, self.display, self._translator, self._handle_touch, self._wakes
        )
        self._reader = ReaderBridge(self.display.reader, ui, self.stack, self._handle_input)
        self._devices = DeviceWatcher(ui, self.stack, self.captions)
        self._synced_at = 0.0
        self.drew = self._lacked_pictures = False  # in the latest frame
        self._apply_settings()
        if options.mode is None:
            self.routes.title()
        elif options.puzzle:
            self.routes.play(Attempt.at(options.puzzle))
        elif options.deal is None:
            self.routes.play(FreePlay(options.mode))
        else:
            self.routes.deal(options.mode, options.deal)
        stage.backdrop.jump(self._base.skyline, self._base.dimming)
        ui.jobs.start("imports", import_scenes())
        ui.jobs.start("after first frame", self._finish_launch())
        self._gaps = GapWatch(clocks.awake, clocks.wall)
        self.loop = Loop(self, ui.timeline, clocks.frames)

    def run(self) -> None:
        ui = self.ui
        self.top.draw(0)  # paints its pictures here, while the worker finishes the city
        self.loop.start_from_now()
        self.frame()
        ui.images.blocking = False
        self.stack.arrange()  # which preloads, now that it can't delay the first frame
        gc.freeze()  # what start-up made lasts for good, so no collection need look at it
        gc.enable()
        while self.running:
            began = time.perf_counter()
            self.frame()
            if self.drew or ui.images.busy:
                wait_until(began + self.display.frame_seconds, ui.jobs)
            elif not ui.focused or not (ui.jobs or ui.timeline.needs_redraw):
                doze(ui.focused)

    def frame(self) -> None:
        ui, gap = self.ui, self._gaps.measure()
        if gap.frozen:
            self.top.frozen_for(gap.frozen)
        if gap.away:
            self.top.pause()
        if ui.images.upload_finished() and self._lacked_pictures:
            ui.timeline.request_redraw()
        self._keeper.update()
        self.stack.enter_when_ready()
        self._reader.receive()
        self.loop.frame()
        self._reader.tell(self.drew)
        if self.store.backlog.due and not ui.jobs:
            ui.jobs.start("backlog", self.store.backlog.work_and_review())
        if ui.focused:
            ui.jobs.work(JOBS_SHARE * self.display.frame_seconds if self.drew else JOBS_WHILE_STILL)
        if not self.drew:
            self._use_the_lull()

    def _use_the_lull(self) -> None:
        """Trying a disk that has failed can't be seen while nothing moves."""
        if self.ui.timeline.now - self._synced_at > SYNC_SECONDS:
            self._synced_at = self.ui.timeline.now
            if not self.store.database.saving:
                self.store.database.sync()

    def close(self) -> None:
        self._window.remember()
        self.stack.clear()
        self._devices.close()
        self._stage.close()

    def _finish_launch(self) -> Iterator[None]:
        self.display.window.set_icon(rasterise("ui/window-icon", 128, 128))
        self.display.reader.finish_opening()
        yield from self.ui.audio.open()
        yield from self.ui.pads.start()

    # What the loop calls

    def poll(self) -> Iterable[pygame.Event]:
        return pygame.event.get()

    def handle(self, event: pygame.Event) -> None:
        if self._touch.handle(event):
            return
        if by_pad := self._devices.translate(event):
            self._handle_input(by_pad)
            self._devices.show_focus()
        elif event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quit()
        elif event.type == pygame.DROPFILE:
            self._keeper.dropped(Path(event.file))
        elif meant := self._translator.translate(event, self.ui.timeline.now):
            self._handle_input(meant)
        else:
            self._window.handle(event)

    def _handle_input(self, event: Input) -> None:
        if isinstance(event, Press | Key):
            self._window.set_focus(True)  # or a game could be played with its clock stopped
            self.captions.player_acted()
        if not isinstance(event, Hover):
            self.ui.timeline.request_redraw()
            self._reader.had_input = True
        action = event.action if isinstance(event, Key) and not self.top.takes_any_key else None
        if action is Action.FULLSCREEN:
            self.toggle_fullscreen()
        elif action is Action.QUIT:
            self.quit()
        elif action is Action.MUTE and not self.top.takes_text:
            self.toggle_mute()
            self.captions.reply(_("Sound off") if self.muted else _("Sound on"))
        elif not (self._only_focuses(event) or (action and self._only_reads(event))):
            self.stack.handle(event)

    def _handle_touch(self, event: Input) -> None:
        if isinstance(event, Press):
            self.captions.player_acted()
        self.ui.timeline.request_redraw()
        self.stack.handle(event)

    def _wakes(self, press: Press) -> bool:
        self._window.set_focus(True)
        return self._only_focuses(press)

    def _only_reads(self, event: Input) -> bool:
        if isinstance(event, Key) and event.action in READING and self.ui.voice.is_heard:
            return self._announcer.read(event)
        return False

    @cached_property
    def _announcer(self) -> Announcer:
        from game.app.announcer import Announcer

        return Announcer(self.ui.voice, self.stack)

    def _only_focuses(self, event: Input) -> bool:
        is_back = isinstance(event, Press) and self._window.came_back_by(event)
        return is_back and any(scene.lacks_undo for scene in self.stack.scenes)

    def update(self) -> None:
        self._touch.update()
        self.stack.update()

    def _follow_scene(self) -> None:
        """Once a frame is enough for these, and an idle game has ten updates to a frame."""
        if repeat := self._devices.update():
            self._handle_input(repeat)
        self._devices.show_focus()
        self._reader.keep_focus()
        self._stage.backdrop.to(self._base.skyline, self._base.dimming)
        self.ui.audio.set_music(self._base.music)
        self._translator.accept_text(self.top.takes_text)
        for notice in self.store.database.take_notices():
            self.captions.notify(notice)
        self.captions.update(self._touch.caption(self.top.standing_caption), self.top.caption_area)
        if self.ui.voice.is_heard:
            self._announcer.update()
        self._window.update()

    def draw(self, between: float) -> None:
        self._follow_scene()
        ui = self.ui
        self.drew = ui.timeline.needs_redraw and not self._window.minimised
        ui.timeline.show(between)
        if not self.drew:
            return
        began = time.perf_counter()
        self._window.follow_size()  # the size can change before its event arrives
        misses = ui.images.misses
        self.paint()
        self._lacked_pictures = ui.images.misses > misses
        ui.canvas.present()
        ui.images.end_frame()
        ui.detail.measure(time.perf_counter() - began)
        if self._trace:
            self._trace.record(self.stack, self.display.density, not self._lacked_pictures)

    def paint(self) -> None:
        self._stage.backdrop.draw()
        self.stack.draw()
        self._keeper.draw()
        self.captions.draw()

    @property
    def _base(self) -> Screen:
        """The scene under any overlays."""
        return next(scene for scene in reversed(self.stack.scenes) if not scene.is_overlay)

    # What the scenes call

    @property
    def top(self) -> Screen:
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

    @property
    def follows_system_language(self) -> bool:
        return not find_language(self._language_for_run or self.settings.language)

    def change(self, **settings: Any) -> None:
        self.store.preferences.change(**settings)
        self._apply_settings()
        if "bindings" in settings:  # any scene may name a key
            for scene in self.stack.scenes:
                scene.refresh()
        if "language" in settings:  # a choice in Settings outranks --language
            self._language_for_run = None
            use_language(choose_language(self.settings.language))
            self.captions.reply("")
            self.stack.arrange()

    def toggle_fullscreen(self) -> None:
        if not self._window.toggle_fullscreen():
            self.captions.reply(_("Full screen can’t be changed just now."))

    def toggle_mute(self) -> None:
        muted, self._muted_for_run = not self.muted, False
        self.change(muted=muted)
        self.top.refresh()

    def export(self) -> None:
        self._keeper.export()

    def quit(self) -> None:
        self._keeper.ask_to_quit(self.stop)

    def stop(self) -> None:
        self.running = False

    def _apply_settings(self) -> None:
        settings, ui = self.settings, self.ui
        gain = (ui.focused and not self.muted) / LOUDEST
        ui.audio.set_volumes(settings.effects_volume * gain, settings.music_volume * gain)
        ui.timeline.speed = SPEEDS[settings.speed]
        ui.reduced_motion = settings.reduced_motion
        self.captions.waits = settings.untimed
        ui.bindings.use(settings.bindings)
        ui.pads.may_rumble = settings.rumble
        for look in fields(Theme):
            setattr(self._theme, look.name, getattr(settings, look.name))
        ui.timeline.request_redraw()
