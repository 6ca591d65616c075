"""The window and what draws in it. They need none of the game, so they come before it."""

from collections.abc import Mapping
from dataclasses import fields
from typing import Any

import pygame

from game.app.first_pictures import FirstPictures
from game.app.language import choose_language
from game.app.options import Options
from game.engine.desktop.placement import Placement
from game.engine.display import Display
from game.scenes.title.heading import Heading
from game.text.languages import use_language
from game.ui.backdrop import Backdrop
from game.ui.context import UiContext


class Stage:
    def __init__(self, options: Options, settings: Mapping[str, Any], first: FirstPictures) -> None:
        """Open the window as the options ask, or else as it was left. Raises `NoDisplay`."""
        use_language(choose_language(options.language or settings["language"]))
        fullscreen = settings["fullscreen"] if options.fullscreen is None else options.fullscreen
        left = Placement(*(settings[f"window_{it.name}"] for it in fields(Placement)))
        self._first = first
        self.display = Display("Night Bazaar", options.window, left, fullscreen, first.expect)
        pygame.event.pump()  # to learn the size that it was given; the events wait for the game
        self.ui = UiContext(self.display.canvas, self.display.software, first.rasteriser)
        self.backdrop = Backdrop(self.ui)
        self.ui.images.blocking = True  # until the game runs: nothing may pop into its first frame

    def show_heading(self) -> None:
        """The title, as far as it can be drawn without the game."""
        ui, heading = self.ui, Heading(self.ui)
        with ui.canvas.faded(0):
            heading.lanterns.draw()  # paints them here, while the worker finishes the city
        self.backdrop.draw()
        heading.draw()
        ui.canvas.present()

    def close(self) -> None:
        self._first.close()
        self.display.close()
