"""The registry of games and their modes."""

from dataclasses import dataclass

from game.rules.carpet import Carpet
from game.rules.countdown import Countdown
from game.rules.four_by_ten import Blockade, FourByTen
from game.rules.haggle import RUN_SCORING
from game.rules.haggle.run import Haggle, HaggleThree, HaggleTwo
from game.rules.scoring import CHAINS, PAIRS, QUICK_PAIRS, Scoring
from game.rules.state import State


@dataclass(frozen=True, slots=True)
class Mode:
    """One way to play a game: its rules, size, scoring and clock."""

    game: str
    name: str
    rules: type[State]
    columns: int
    rows: int
    scoring: Scoring
    pars: tuple[int, int]  # the scores for a second and a third star
    countdown: Countdown | None = None
    allows_help: bool = True  # undo and hints

    @property
    def key(self) -> str:
        return f"{self.game}/{self.name}"

    @property
    def is_timed(self) -> bool:
        """Whether time counts toward the score."""
        return bool(self.countdown or self.scoring.run_ms)

    def deal(self, number: int) -> State:
        """The opening position of a numbered deal."""
        return self.rules.opening(number, self.columns, self.rows)

    def code(self, number: int) -> str:
        return f"{self.key}/{number}"

    def stars(self, score: int) -> int:
        """The stars for a win with this score."""
        return 1 + sum(score >= par for par in self.pars)


GAMES = {"carpet": "Carpet", "four-by-ten": "Four by Ten"}

MODES = {
    mode.key: mode
    for mode in (
        Mode("carpet", "classic", Carpet, 5, 4, CHAINS, (3900, 6900)),
        Mode("carpet", "runner", Carpet, 4, 4, CHAINS, (4200, 7600)),
        Mode("carpet", "doormat", Carpet, 4, 3, CHAINS, (4500, 8300)),
        Mode("four-by-ten", "classic", FourByTen, 10, 4, QUICK_PAIRS, (4500, 7700)),
        Mode("four-by-ten", "blockade", Blockade, 10, 4, PAIRS, (2800, 3000)),
        Mode(
            "four-by-ten", "rush", FourByTen, 10, 4, QUICK_PAIRS, (12000, 42000), Countdown(), False
        ),
        *(
            Mode("four-by-ten", name, level, 10, 4, RUN_SCORING, pars, allows_help=False)
            for name, level, pars in (
                ("haggle", Haggle, (100000, 115000)),
                ("haggle-2", HaggleTwo, (135000, 155000)),
                ("haggle-3", HaggleThree, (180000, 205000)),
            )
        ),
    )
}
