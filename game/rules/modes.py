"""The registry of games and their modes."""

from dataclasses import dataclass, field

from game.rules.carpet import Carpet
from game.rules.formats import Countdown, Format
from game.rules.four_by_ten import Blockade, FourByTen
from game.rules.haggle import FIRST_EDITION, Haggle
from game.rules.run import RUN_SCORING, Rounds
from game.rules.scoring import CHAINS, PAIRS, QUICK_PAIRS, Scoring
from game.rules.state import State
from game.rules.tableau import Book, Shuffle, Tableau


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


def _haggle(name: str, level: int, pars: tuple[int, int]) -> Mode:
    rounds = Rounds(FIRST_EDITION, level)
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
        _haggle("haggle", 1, (100000, 115000)),
        _haggle("haggle-2", 2, (135000, 155000)),
        _haggle("haggle-3", 3, (180000, 205000)),
    )
}
