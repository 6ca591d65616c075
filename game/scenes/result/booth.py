"""After a win, or a run that scored: the game is settled at a booth."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator
from typing import NamedTuple, Protocol

from pygame import Rect

from game.engine.input import Input, Key, Point, Press
from game.progress.outcome import Outcome
from game.scenes.base.choice import Choice
from game.scenes.base.staging import Staging
from game.scenes.result import news, tags
from game.scenes.result.base import ResultScene
from game.scenes.result.count_up import CountUp
from game.scenes.result.receipt import Receipt
from game.ui.theme import DESIGN_HEIGHT, DESIGN_WIDTH
from game.ui.widgets import Picture, Widget


class _Plan(NamedTuple):
    """Where things go, in design units from the booth's corner."""

    sprite: str
    size: tuple[int, int]
    papers: Point  # the receipt, with its neighbour
    tags: tuple[Point, ...]
    wares: tuple[Point, ...]
    counter: float


_WIDE = _Plan(
    "result/booth",
    (1440, 1080),
    (50, 126),
    tuple((1056, 130 + row * 184) for row in range(4)),
    ((1056, 708),),
    890,
)
_TALL = _Plan(
    "result/booth-tall",
    (1080, 1780),
    (44, 108),
    tuple((x, y) for y in (876, 1064) for x in (200, 552)),
    ((60, 1268), (684, 1268)),
    1450,
)


class Neighbour(Protocol):
    """What lies beside the receipt, in 550 by 740 design units."""

    def widgets(self, x: float, y: float) -> Iterable[Widget]: ...


class Booth(ResultScene):
    """A receipt, something beside it, and tags for what is gained and next."""

    tall_size = _TALL.size
    least_tags = 3  # a fourth takes the place of the wares, when something was gained

    def __init__(self, staging: Staging, outcome: Outcome) -> None:
        super().__init__(staging, outcome)
        # After a win, the show has left only the city behind it.
        self.veil = 0.3 if outcome.result.won else 0.85
        self._count = count = CountUp(self.ui)
        at_once = count.quiet()
        self._receipt, self._middle = self.papers(count)
        gained = [(tag, True) for tag in news.gains(outcome, self.routes)]
        ahead = [(tag, False) for tag in self.ahead()]
        most = len(_WIDE.tags)
        self._tags = [
            (tag, is_gain, count.stamp("keepsake") if is_gain else at_once)
            for tag, is_gain in (gained[: most - bool(ahead)] + ahead)[:most]
        ]
        self._has_gains = bool(gained)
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
        return 1 + self.session.deal % 6

    @property
    def standing_caption(self) -> str:
        return " · ".join(filter(None, (self.reviewer.accuracy, self.reviewer.summary)))

    @property
    def _plan(self) -> _Plan:
        return _TALL if self.is_tall else _WIDE

    def _at(self, x: float, y: float) -> Point:
        width, height = self._plan.size
        return x + (DESIGN_WIDTH - width) / 2, y + (DESIGN_HEIGHT - height) / 2

    def _box(self, x: float, y: float, width: float, height: float) -> Rect:
        return self.box(*self._at(x, y), width, height)

    def build(self) -> Iterator[Widget]:
        plan, box = self._plan, self._box
        width, trade = plan.size[0], self.trade
        self.caption_area = box(40, plan.counter - 18, width - 80, 52)
        yield Picture(box(0, 0, *plan.size), plan.sprite)
        yield Picture(box(0, 0, width, width * 150 / 1440), f"result/awning-{trade}")
        shown = self._tags if plan is _TALL or self._has_gains else self._tags[: self.least_tags]
        if plan is _TALL or len(shown) < len(plan.tags):
            for spot in plan.wares:
                yield Picture(box(*spot, 336, 176), f"result/wares-{trade}")
        x, y = self._at(*plan.papers)
        yield from self._middle.widgets(x + 448, y)
        yield from self._receipt.widgets(x, y)
        spots = plan.tags[: len(shown)]
        if plan is _TALL and len(spots) % 2:
            spots = (*spots[:-1], ((width - tags.WIDTH) / 2, spots[-1][1]))
        yield from self._tag_widgets(spots)
        *others, again, onward = self.ways_on()
        top = plan.counter + 40
        if plan is _TALL:
            yield from self._row([again, onward], [1, 1.8], box(50, top, 980, 120))
            yield from self._row(others, [1] * len(others), box(50, top + 140, 980, 92))
        else:
            shares = [*[1.0] * len(others), 1.25, 1.9]
            yield from self._row([*others, again, onward], shares, box(50, top, 1340, 98))

    def _tag_widgets(self, spots: tuple[Point, ...]) -> Iterator[Widget]:
        for (tag, is_gain, beat), spot in zip(self._tags, spots, strict=False):
            x, y = self._at(*spot)
            beat.box = place = self.box(x + 2, y + 4, 324, 160)
            is_wrapped = tag.target == self.default
            face = (
                tags.wrapped(self.ui, x, y)
                if is_wrapped
                else tags.face(self.ui, x, y, tag, is_gain)
            )
            if tag.target:
                yield tags.TagButton(
                    tag.target, place, tag.action, primary=is_wrapped, content=face, beat=beat
                )
            else:
                yield self._count.held_back(beat, place, face)

    def _row(self, choices: list[Choice], shares: list[float], row: Rect) -> Iterator[Widget]:
        gap = self.ui.px(14)
        left, step = float(row.left), (row.width + gap) / sum(shares)
        for choice, share in zip(choices, shares, strict=True):
            yield self.button(choice, Rect(left, row.top, step * share - gap, row.height))
            left += step * share

    def activate(self, name: str) -> None:
        if name == "prize":
            self.default = "next"  # it shows unwrapped once the ceremony is over
        super().activate(name)

    def enter(self) -> None:
        self._count.start()

    def interrupt(self) -> None:
        super().interrupt()
        self._count.skip()

    def handle(self, event: Input) -> None:
        if isinstance(event, Key) or (isinstance(event, Press) and not event.repeated):
            self._count.skip()
        if not self.takes(event):
            super().handle(event)

    def takes(self, event: Input) -> bool:
        """Whether what lies beside the receipt has a use for this."""
        return False

    def update(self) -> None:
        self._count.update()

    def paint(self) -> None:
        super().paint()
        self._count.draw()
