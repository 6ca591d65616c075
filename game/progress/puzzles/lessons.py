"""Each theme's one picture: a tiny position, the move that wins it and the one that tempts."""

from dataclasses import dataclass, replace

from game.rules import TWISTS, Mode, Move, State, parse_move
from game.rules.tableau import Book
from game.text import N_, _


@dataclass(frozen=True)
class Lesson:
    twist: str  # whose rules hold
    layout: str  # as a `Book` has it, with a `/` between rows
    _right: str
    _why_right: str
    _wrong: str
    _why_wrong: str

    @property
    def mode(self) -> Mode:
        """Every deal of it is this position."""
        rows = self.layout.partition("|")[0].split("/")
        book = Book((self.layout.replace("/", " "),))
        return replace(TWISTS[self.twist], columns=len(rows[0].split()), rows=len(rows), deals=book)

    @property
    def state(self) -> State:
        return self.mode.deal(1)

    @property
    def right(self) -> Move:
        return parse_move(self._right)

    @property
    def wrong(self) -> Move:
        return parse_move(self._wrong)

    @property
    def why_right(self) -> str:
        return _(self._why_right)

    @property
    def why_wrong(self) -> str:
        return _(self._why_wrong)


_CARPET, _PATHS = "carpet/sampler", "four-by-ten/paths"

# fmt: off
LESSONS = {
    "dig": Lesson(
        _CARPET, "9C 3H 4H | 6H | 5H 2H | 8C AD AH AS",
        "9C", N_("Play the 9. The 5 takes its place, and uncovers the 2."),
        "draw", N_("Draw, and the 2 lies under two cards, with only one play to dig with."),
    ),
    "before-the-draw": Lesson(
        _CARPET, "3D 4D 5D | 6D | 2D",
        "2D", N_("Play the 2 now, and the rest follow."),
        "draw", N_("Draw, and the 6 covers the 2 for good."),
    ),
    "let-it-lie": Lesson(
        _CARPET, "9C 9S 5H | 3H 4H 6H 7H 2H | 8H | 8C AD AH 8S",
        "draw", N_("Draw. The 9s keep their places free for the 3 and the 4."),
        "9C", N_("Play a 9, and the 8 is stuck in a place that a low card needs."),
    ),
    "last-place": Lesson(
        _CARPET, "4D 9S 6D | 3D 5D 2D | 7D | AC AD AH 8S",
        "draw", N_("Draw the 3 first, and it can have the 9’s place."),
        "9S", N_("Play the 9, and the 7 takes the last free place. The 3 will be buried."),
    ),
    "stop-in-time": Lesson(
        _CARPET, "3S 9H 5S | 4S 6S 7S 2S | 8S | AC AD 8H AS",
        "draw", N_("The 3 has been dug out. Draw, and keep the 9’s place for the 4."),
        "9H", N_("One more play only brings in the 8, which is stuck."),
    ),
    "right-tool": Lesson(
        "four-by-ten/hammer", "3H KS 7C / JC TD QD",
        "TD+KS", N_("Break the king, and the 3 can reach the 7."),
        "TD+QD", N_("Break the queen, and the 3 is still walled in."),
    ),
    "wrong-partner": Lesson(
        _PATHS, ".. KS .. .. .. / QS 8C .. .. 2H / 2S JS .. .. 8D",
        "8C+2H", N_("Give this 2 to the far 8. The other two meet round the edge."),
        "8D+2H", N_("Take the near pair, and the two that are left can never meet."),
    ),
    "lonely-card": Lesson(
        _PATHS, ".. .. JH 4S / 6D 4H 6C QH / .. .. KH ..",
        "6C+4H", N_("The 6 among the courts can reach only this 4."),
        "6D+4H", N_("This 6 can reach either 4, so it should take the other."),
    ),
    "open-the-wall": Lesson(
        _PATHS, "3S JC .. 7D / QC 7C 5H 3H / .. KC 5D ..",
        "5H+5D", N_("Take the 5s, and the 7 behind them can reach its 3."),
        "7D+3H", N_("Take this pair, and the 7 behind the wall has lost its only partner."),
    ),
    "round-the-edge": Lesson(
        _PATHS, "AH .. JD 9S / 9D .. AC QD / .. .. KD ..",
        "AH+9S", N_("The lane joins this ace to the 9 in the corner, which has no other way out."),
        "AH+9D", N_("Take the near pair, and the two that are left can never meet."),
    ),
    "steer-the-stock": Lesson(
        "four-by-ten/steer", ".. JS 5D .. 9H / QS 7C 5H 3H AC / .. JC .. .. .. | KH KD",
        "9H+AC", N_("Take this pair, and the two kings land out of the way."),
        "5H+5D", N_("Take the 5s, and a king walls in the 7."),
    ),
    "mind-the-fall": Lesson(
        "four-by-ten/tiles", ".. QS .. .. / .. 4H .. 6C / 8D 2C KS JD",
        "4H+6C", N_("Take the 4 and the 6 while they are level."),
        "8D+2C", N_("Take this pair first, and the 4 drops behind the king, under the queen."),
    ),
    "follow-the-beam": Lesson(
        "four-by-ten/mirrors", "KH .. 3H 7D / .. .. .. 3S / QS 7C .. ..",
        "7C+3H", N_("The lower 7 reaches only this 3, by way of two mirrors."),
        "7D+3H", N_("Take the near pair, and the two that are left can never meet."),
    ),
}
# fmt: on
