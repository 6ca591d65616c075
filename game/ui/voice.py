"""What the game says to a screen reader, beside what its widgets say of themselves."""


class Voice:
    """Nobody should make a sentence unless `is_heard`, so that silence costs nothing."""

    def __init__(self) -> None:
        self.is_heard = False  # whether a reader is listening
        self.last = ""
        self._waiting: list[str] = []

    def say(self, *sentences: str) -> None:
        if self.is_heard:
            self._waiting += filter(None, sentences)

    def take(self) -> str:
        """All that was said since the last time, as one announcement."""
        said, self._waiting = " ".join(self._waiting), []
        self.last = said or self.last
        return said
