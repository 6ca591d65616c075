"""Thins effects when frames run slow."""

from game.engine.easing import clamp

LEAST = 0.15


class Detail:
    """The share of effects to draw. It changes the picture only, never the game."""

    def __init__(self, software: bool) -> None:
        # With a GPU a frame's time includes the wait for vsync, so only a real struggle counts.
        self._budget = 0.013 if software else 0.04
        self.level = 0.6 if software else 1.0
        self.in_show = False  # a show may run at half the frame rate

    def measure(self, frame_seconds: float) -> None:
        load = frame_seconds / (self._budget * (2 if self.in_show else 1))
        self.level = clamp(self.level + (-0.06 if load > 1 else 0.01 if load < 0.8 else 0), LEAST)
