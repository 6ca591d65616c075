"""What a table is laid with, and the words that go with it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from game.rules import Card, Mode, State
from game.session.session import Session
from game.session.story import Story
from game.table.layout import Layout, Room
from game.table.strokes import THREAD, Stroke
from game.table.themes import Theme
from game.table.themes.cards import NO_LOOKS, Looks, Props
from game.table.themes.mats import MatKind
from game.text import N_, _
from game.text.score_lines import SCORE_LINES
from game.ui.context import UiContext
from game.ui.layout import Box
from game.ui.widgets import Widget

Meter = Callable[[Box], Widget] | None  # makes a panel's win meter


class Topic(NamedTuple):
    """A third of a page of help. Its words are in the player's language.

    A picture is a row of `7H`, `KS*` (stone), `back`, `ten`, `star`, icon names, sprite paths or
    `.` (a gap). `=+50` is a figure, and `star=900` a star with one under it. Each further line is
    another row, and `_` is a blank.
    """

    heading: str
    picture: str
    text: str
    path: tuple[tuple[int, int], ...] = ()  # a beam's corners: (token, row), or -1 for the lane
    stroke: Stroke = THREAD


@dataclass(frozen=True)
class Teaching:
    """Help, and the captions of a first game. No mode repeats what another has taught."""

    rules: Callable[[Mode], tuple[Topic, ...]]
    scoring: Callable[[Mode], tuple[Topic, ...]] | None
    strategy: Callable[[Mode], tuple[Topic, ...]] | None = field(default=None, kw_only=True)
    lessons: tuple[str, ...] = ()  # shown in turn
    in_short: str = field(default="", kw_only=True)  # the rule, where no lesson may be given
    tutor: Callable[[Session], str] | None = None  # or a caption for each position
    marked_moves: int = 0  # how long a lesson marks the playable cards


class Kept(NamedTuple):
    """Something that the player held at the end."""

    name: str
    layers: Sequence[tuple[str, float]]  # sprites, and their shares of its size
    share: float  # of the points


@dataclass(frozen=True)
class Endings:
    """What a mode calls its outcomes."""

    won: str = N_("You won!")
    lost: str = N_("No moves left")
    why_lost: str = ""  # when there is no way back
    first_star: str = N_("Win")  # what earns it, in a word or two
    no_star: str = ""  # for a score that counts without a win
    wins: str = N_("Won")  # in the statistics
    quicker_is_better: bool = True  # if not, the statistics say how long the best run lasted
    bonus_comes_last: bool = True  # so the star meter counts it in advance
    lines: Mapping[str, str] = field(default_factory=dict)  # its own names for lines of the score
    title: Callable[[Session], str] | None = None  # for an ending that `won` and `lost` miss
    detail: Callable[[Session], str] | None = None  # how far a game got
    # What a lost run lacked, as a sentence, and the share of the way that it came
    shortfall: Callable[[Session], tuple[str, float]] | None = None
    held: Callable[[Session], Sequence[Kept]] | None = None
    story: Callable[[Session], Story | None] | None = None

    def line_name(self, line: str) -> str:
        return _(self.lines.get(line) or SCORE_LINES.get(line, line))


class Aids(NamedTuple):
    """The coach's panel, for the table and the review."""

    panel: Callable[[UiContext, Theme, Box, State, Meter], Iterable[Widget]]
    marks: Callable[[State], Mapping[Card, str]]  # the icons that it puts on cards
    offer: str  # what to say after a loss


@dataclass(frozen=True, kw_only=True)
class Setup:
    """The part of a mode's spec that its table reads. Words go through `_` when they are shown."""

    arrange: Callable[[Room], Layout]
    mat: MatKind
    teaching: Teaching
    deal: str  # in `DEALS`, unless the player has chosen one
    first_show: str  # in `SHOWS`: the game's own
    props: Props = field(default_factory=dict)
    looks: Callable[[State], Looks] = lambda state: NO_LOOKS
    stroke: Stroke = THREAD  # how a pair's path is drawn
    refusals: Mapping[str, str] = field(default_factory=dict)  # its own words for some, by code
    open_stock: bool = False
    can_hide_readouts: bool = True  # the clock and the score, by the player's settings
    keeps_score: bool = True  # if not, its table shows no score, clock or star meter
    starts_bare: bool = False  # with no readout but the score
    aids: Aids | None = None
    endings: Endings = Endings()
