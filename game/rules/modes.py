"""The registry of games and their modes."""

from collections import ChainMap
from dataclasses import dataclass, field
from types import ModuleType

from game.rules import twists
from game.rules.carpet import Carpet
from game.rules.formats import Countdown, Format
from game.rules.four_by_ten import Blockade, FourByTen
from game.rules.haggle import FIRST_EDITION, SECOND_EDITION, Haggle
from game.rules.run import RUN_SCORING, Rounds
from game.rules.scoring import CHAINS, PAIRS, PUZZLE, QUICK_PAIRS, WIN_POINTS, Scoring
from game.rules.state import State
from game.rules.tableau import Book, Shuffle, Tableau
from game.rules.twists import books


@dataclass(frozen=True, slots=True)
class Mode:
    """One way to play a game: its rules, size, scoring, format and cards."""

    game: str
    name: str
    rules: type[State]
    columns: int
    rows: int
    scoring: Scoring
    pars: tuple[int, int]  # the scores for a second and a third star
    format: Format = field(default_factory=Format)
    deals: Shuffle | Book = field(default_factory=Shuffle, repr=False, hash=False)

    @property
    def key(self) -> str:
        return f"{self.game}/{self.name}"

    @property
    def countdown(self) -> Countdown | None:
        """The clock's figures, for whatever shows them."""
        return self.format if isinstance(self.format, Countdown) else None

    @property
    def allows_help(self) -> bool:
        """Undo and hints."""
        return self.format.allows_help

    @property
    def is_timed(self) -> bool:
        """Whether time counts toward the score."""
        return bool(self.format.limit_ms or self.scoring.combo_ms)

    @property
    def levels(self) -> tuple["Mode", ...]:
        """The modes that share this one's deals, itself included, the easiest first."""
        if not (series := self.format.series):
            return (self,)
        return tuple(mode for mode in MODES.values() if mode.format.series == series)

    def deal(self, number: int) -> State:
        """The opening position of a numbered deal."""
        return self.format.opening(self.rules, self._tableau, number)

    def _tableau(self, number: int) -> Tableau:
        return self.deals.tableau(number, self.columns, self.rows, self.rules.starters)

    def code(self, number: int) -> str:
        return f"{self.key}/{number}"

    def stars(self, score: int) -> int:
        """The stars for a win with this score."""
        return 1 + sum(score >= par for par in self.pars)


def _haggle(name: str, rounds: Rounds, pars: tuple[int, int]) -> Mode:
    return Mode("four-by-ten", name, Haggle, 10, 4, RUN_SCORING, pars, rounds)


GAMES = {"carpet": "Carpet", "four-by-ten": "Four by Ten"}

MODES = {
    mode.key: mode
    for mode in (
        Mode("carpet", "classic", Carpet, 5, 4, CHAINS, (3900, 6900)),
        Mode("carpet", "runner", Carpet, 4, 4, CHAINS, (4200, 7600)),
        Mode("carpet", "doormat", Carpet, 4, 3, CHAINS, (4500, 8300)),
        Mode("four-by-ten", "classic", FourByTen, 10, 4, QUICK_PAIRS, (4500, 7700)),
        Mode("four-by-ten", "blockade", Blockade, 10, 4, PAIRS, (2800, 3000)),
        Mode("four-by-ten", "rush", FourByTen, 10, 4, QUICK_PAIRS, (12000, 42000), Countdown()),
        _haggle("haggle", Rounds(FIRST_EDITION, 1), (100000, 115000)),
        _haggle("haggle-2", Rounds(FIRST_EDITION, 2), (135000, 155000)),
        _haggle("haggle-3", Rounds(FIRST_EDITION, 3), (180000, 205000)),
        _haggle("traders", Rounds(SECOND_EDITION, 0), (1300000, 1800000)),
    )
}


_ANY_WIN = WIN_POINTS + 10, WIN_POINTS + 20  # to solve a layout is all that it asks


def _twist(pages: ModuleType, rules: type[State]) -> Mode:
    game, columns, rows = ("carpet", 3, 1) if issubclass(rules, Carpet) else ("four-by-ten", 6, 4)
    name, book = pages.__name__.rpartition(".")[2], Book(pages.LAYOUTS)
    return Mode(game, name, rules, columns, rows, PUZZLE, _ANY_WIN, deals=book)


# The Journey's small tables. They can be asked for by name, but no list of games offers them.
TWISTS = {
    mode.key: mode
    for mode in (
        _twist(books.paths, twists.SmallBlockade),
        _twist(books.sampler, twists.SmallCarpet),
        _twist(books.tiles, twists.Tiles),
        _twist(books.blend, twists.Blend),
        _twist(books.jar, twists.Jar),
        _twist(books.mirrors, twists.Mirrors),
        _twist(books.hammer, twists.Hammer),
        _twist(books.swap, twists.Swap),
        _twist(books.steer, twists.SmallBlockade),
        _twist(books.turn, twists.Turn),
        _twist(books.comets, twists.Comets),
    )
}
ALL_MODES = ChainMap(TWISTS, MODES)
