"""Game time, which advances in fixed steps."""

TICKS_PER_SECOND = 120
STEP = 1 / TICKS_PER_SECOND


class Timeline:
    """The time of updates and of frames, and whether a frame is wanted."""

    def __init__(self) -> None:
        self.tick = 0
        self.now = 0.0  # the time of the latest update
        self.shown = 0.0  # the time being drawn, between the last two updates
        self.speed = 1.0  # the player's animation speed
        self._redraw_until = 0.0

    def advance(self) -> None:
        self.tick += 1
        self.now = self.tick * STEP

    def show(self, between: float) -> None:
        """Draw the moment that is this share of the way from the previous update to the latest."""
        self.shown = self.now - (1 - between) * STEP

    def after(self, seconds: float) -> float:
        """The time at which an animation of this length, starting now, ends."""
        return self.now + seconds / self.speed

    def request_redraw(self, until: float = 0.0) -> None:
        """Ask for a frame, or for frames up to a time. Otherwise nothing is drawn."""
        self._redraw_until = max(self._redraw_until, until, self.now)

    @property
    def needs_redraw(self) -> bool:
        return self.shown <= self._redraw_until
