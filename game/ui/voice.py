"""What the game says to a screen reader, beside what its widgets say of themselves."""


class Voice:
    """Nobody should make a sentence unless `is_heard`, so that silence costs nothing."""

    def __init__(self) -> None:
        self.is_heard = False  # whether a reader is listening
        self.last = ""
        self._waiting: list[str] = []
        self._said: set[str] = set()  # on this screen

    def say(self, *sentences: str) -> None:
        if self.is_heard:
            self._waiting += filter(None, sentences)
            self._said.update(sentences)

    def say_first(self, *sentences: str) -> None:
        """What happened goes ahead of any reply that explains it."""
        later, self._waiting = self._waiting, []
        self.say(*sentences, *later)

    def say_once(self, sentence: str) -> None:
        """For what stands on screen, and may come and go."""
        if sentence not in self._said:
            self.say(sentence)

    def leave_out(self, sentence: str) -> None:
        """`say_once` is to take it as said, because other words stand for it."""
        self._said.add(sentence)

    def forget(self) -> None:
        self._said = set(self._waiting)

    def take(self) -> str:
        """All that was said since the last time, as one announcement."""
        said, self._waiting = " ".join(self._waiting), []
        self.last = said or self.last
        return said
