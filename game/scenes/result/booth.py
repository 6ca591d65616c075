"""After a win, or a run that scored: the game is settled at a booth."""

import math
from abc import abstractmethod
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import NamedTuple, Protocol

from game.engine.input import Key, Press
from game.progress.outcome import Outcome
from game.progress.stalls import STREETS
from game.scenes.base.staging import Staging
from game.scenes.result import news, tags
from game.scenes.result.base import ResultScene
from game.scenes.result.count_up import CountUp
from game.scenes.result.receipt import Receipt
from game.ui.layout import FILL, At, Box, share
from game.ui.theme import (
    BUTTON,
    BUTTON_HEIGHT,
    FAINT,
    MARGIN,
    PAD,
    SMALL_BUTTON,
    STRONG,
    TIGHT,
)
from game.ui.widgets import Picture, Widget

_Place = tuple[int, int, int, int]


class _Plan(NamedTuple):
    """The places that a booth's sprite has, in design units from its corner."""

    sprite: str
    size: tuple[int, int]
    papers: _Place  # the receipt, with its neighbour
    wall: _Place  # for the tags, with the wares at its foot
    ledge: _Place  # for the caption
    front: _Place  # for the ways on


_WIDE = _Plan(
    "result/booth",
    (1440, 1080),
    (50, 126, 998, 740),
    (1056, 130, 336, 754),
    (40, 872, 1360, 52),
    (50, 928, 1340, 104),
)
_TALL = _Plan(
    "result/booth-tall",
    (1080, 1780),
    (44, 108, 998, 740),
    (44, 876, 998, 568),
    (40, 1432, 1000, 52),
    (50, 1490, 980, 232),
)
_PAPERS, _AWNING_ASPECT = (440, 550), 1440 / 150
_LIT_WIDTH = 380
_MOST_GAINS, _MOST_TAGS, _MOST_AHEAD = 4, 3, 2


class Neighbour(Protocol):
    """What lies beside the receipt."""

    def widgets(self, box: Box) -> Iterable[Widget]: ...


class Booth(ResultScene):
    """A receipt, something beside it, and tags for what is gained and next."""

    tall_size = _TALL.size

    def __init__(self, staging: Staging, outcome: Outcome) -> None:
        super().__init__(staging, outcome)
        # After a win, the show has left only the city behind it.
        self.veil = FAINT if outcome.result.won else STRONG
        self._count = count = CountUp(self.ui)
        at_once = count.quiet()
        self._receipt, self._middle = self.papers(count)
        gained = list(news.gains(outcome, self.routes))[:_MOST_GAINS]
        ahead = list(self.ahead())[: min(_MOST_AHEAD, max(0, _MOST_TAGS - len(gained)))]
        self._tags = [(tag, count.stamp("keepsake"), True) for tag in gained]
        self._tags += [(tag, at_once, False) for tag in ahead]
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
        return " · ".join(filter(None, (self.reviewer.accuracy, self.reviewer.summary)))

    @property
    def still(self) -> bool:
        return self._count.still

    def build(self) -> Iterator[Widget]:
        plan = _TALL if self.is_tall else _WIDE
        booth = self.ui.window.sized(*plan.size)
        receipt, middle = booth.part(*plan.papers).row(*_PAPERS, gap=TIGHT)
        self.caption_area = booth.part(*plan.ledge)
        yield Picture(booth, plan.sprite)
        yield Picture(booth.shaped(_AWNING_ASPECT, At.TOP), f"result/awning-{self.trade}")
        yield from self._receipt.widgets(receipt)
        yield from self._middle.widgets(middle)
        yield from self._wall(booth.part(*plan.wall))
        *others, onward = self.ways_on()
        front = booth.part(*plan.front)
        if self.is_tall:
            lit, rest = front.column(FILL, BUTTON_HEIGHT, gap=PAD)
        else:
            rest, lit = front.row(FILL, _LIT_WIDTH, gap=MARGIN)
        needs = [
            self.ui.text.width(each.label, BUTTON) + self.ui.px(BUTTON_HEIGHT) for each in others
        ]
        places = rest.sized(height=SMALL_BUTTON).row(*map(share, needs), gap=TIGHT)
        yield from map(self.button, [*others, onward], [*places, lit])

    def _wall(self, wall: Box) -> Iterator[Widget]:
        """The wares give way to a tag that needs their place."""
        count, (width, height) = len(self._tags), tags.SIZE
        if self.is_tall:
            hooks, shelf = wall.column(FILL, height, gap=0)
            rows = hooks.column(*[height] * math.ceil(count / 2))
            across = (row.row(*[width] * min(2, count - 2 * n)) for n, row in enumerate(rows))
            places, wares = list(chain(*across)), shelf.row(width, FILL, width)[::2]
        else:
            places = wall.column(*[height] * count, gap=TIGHT, at=At.TOP)
            wares = [wall.sized(width, height, At.BOTTOM)] if count < _MOST_GAINS else []
        yield from (Picture(place, f"result/wares-{self.trade}") for place in wares)
        for (tag, beat, gained), place in zip(self._tags, places, strict=True):
            yield tags.hang(self.ui, place, tag, beat, gained, tag.target == self.default)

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
        self._has_skipped = self._count.skip()
        return self._has_skipped or is_rest

    def update(self) -> None:
        self._count.update()

    def paint(self) -> None:
        super().paint()
        self._count.draw()
