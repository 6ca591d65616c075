"""After a win, or a run that scored: the game is settled at a booth."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator
from typing import Protocol

from game.engine.input import Key, Press
from game.progress.outcome import Outcome
from game.progress.stalls import STREETS
from game.scenes.base.staging import Staging
from game.scenes.result import news, tags
from game.scenes.result.base import ResultScene
from game.scenes.result.count_up import CountUp
from game.scenes.result.receipt import Receipt
from game.ui.layout import FILL, At, Box
from game.ui.theme import BUTTON, FAINT, GAP, HAIR, MARGIN, PAD, SMALL_BUTTON, STRONG, TIGHT
from game.ui.widgets import Picture, Widget

# A booth's size, and the places that its sprite has for the papers, the tags and the counter.
_WIDE = (1440, 1080), (50, 126, 998, 740), (1056, 130, 336, 754), (50, 872, 1340, 160)
_TALL = (1080, 1600), (44, 108, 998, 740), (38, 880, 1012, 414), (50, 1282, 980, 270)
_PAPERS, _AWNING_ASPECT = (440, 550), 1440 / 150
_LEDGE, _LIT_WIDTH, _MOST_TAGS = 52, 380, 3


class Neighbour(Protocol):
    """What lies beside the receipt."""

    def widgets(self, box: Box) -> Iterable[Widget]: ...


class Booth(ResultScene):
    """A receipt, something beside it, and tags for what is gained and next."""

    tall_size = _TALL[0]

    def __init__(self, staging: Staging, outcome: Outcome) -> None:
        super().__init__(staging, outcome)
        # After a win, the show has left only the city behind it.
        self.veil = FAINT if outcome.result.won else STRONG
        self._count = count = CountUp(self.ui)
        at_once = count.quiet()
        self._receipt, self._middle = self.papers(count)
        gained = list(news.gains(outcome, self.routes))[:_MOST_TAGS]
        self._tags = [(tag, count.stamp("keepsake"), True) for tag in gained]
        self._tags += [(tag, at_once, False) for tag in self.ahead()][: _MOST_TAGS - len(gained)]
        self._has_skipped = False  # by the latest key or click
        if outcome.prizes:
            self.default = "prize"

    @abstractmethod
    def papers(self, count: CountUp) -> tuple[Receipt, Neighbour]: ...

    @abstractmethod
    def ahead(self) -> Iterator[tags.Tag]:
        """What there is to play for next, the nearest first."""

    @property
    def trade(self) -> int:
        """The street whose awning and wares the booth has."""
        return 1 + self.session.deal % len(STREETS)

    @property
    def standing_caption(self) -> str:
        if self.narrator:
            return self.narrator.summary
        return self.reviewer.tally or self.reviewer.summary

    @property
    def still(self) -> bool:
        return self._count.still

    def build(self) -> Iterator[Widget]:
        size, *parts = _TALL if self.is_tall else _WIDE
        booth, (width, height) = self.ui.window.sized(*size), tags.SIZE
        papers, wall, counter = (booth.part(*part) for part in parts)
        receipt, middle = papers.row(*_PAPERS, gap=TIGHT)
        self.caption_area, front = counter.column(_LEDGE, FILL, gap=TIGHT)
        if self.is_tall:
            hooks, _bare, shelf = wall.column(height, FILL, height)
            places = hooks.row(*[width] * len(self._tags), gap=HAIR)
            wares = shelf.row(width, FILL, width)[::2]
            lit, rest = front.pad(0, GAP).column(FILL, SMALL_BUTTON, gap=PAD)
        else:
            places = wall.column(*[height] * len(self._tags), gap=TIGHT, at=At.TOP)
            wares = [wall.sized(width, height, At.BOTTOM)]
            rest, lit = front.row(FILL, _LIT_WIDTH, gap=MARGIN)
        yield Picture(booth, "result/booth-tall" if self.is_tall else "result/booth")
        yield Picture(booth.shaped(_AWNING_ASPECT, At.TOP), f"result/awning-{self.trade}")
        yield from (Picture(place, f"result/wares-{self.trade}") for place in wares)
        yield from self._receipt.widgets(receipt)
        yield from self._middle.widgets(middle)
        for (tag, beat, gained), place in zip(self._tags, places, strict=True):
            yield tags.hang(self.ui, place, tag, beat, gained, tag.target == self.default)
        *others, onward = self.ways_on()
        places = self.in_a_row(others, rest.sized(height=SMALL_BUTTON), BUTTON, SMALL_BUTTON + GAP)
        yield from map(self.button, [*others, onward], [*places, lit])

    def introduction(self) -> Iterable[str]:
        super().introduction()
        won = (tag.target for tag, _beat, gained in self._tags if gained)
        tags = [self.buttons[name].label for name in won if name != self.default]
        return [*self._receipt.spoken(), *tags]

    def has_tag(self, target: str) -> bool:
        return any(tag.target == target for tag, _beat, _gained in self._tags)

    def gain(self, new: tags.Tag) -> None:
        """It takes the place of the tag with the same target."""
        self._tags = [
            (new, beat, True) if tag.target == new.target else (tag, beat, gained)
            for tag, beat, gained in self._tags
        ]
        self.refresh()

    def activate(self, name: str) -> None:
        if name == "prize":
            self.default = "next"  # it shows unwrapped once the ceremony is over
        super().activate(name)

    def enter(self) -> None:
        self._count.start()

    def interrupt(self) -> None:
        super().interrupt()
        self._count.skip()

    def skip(self, event: Press | Key) -> bool:
        """The second half of a double-click goes with the first."""
        is_rest = self._has_skipped and isinstance(event, Press) and event.repeated
        was_told = isinstance(event, Key) and self.ui.voice.is_heard  # all that is being counted
        self._has_skipped = self._count.skip() and not was_told
        return self._has_skipped or is_rest

    def update(self) -> None:
        self._count.update()

    def paint(self) -> None:
        super().paint()
        self._count.draw()
