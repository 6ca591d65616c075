"""What a review of a game holds, and the review of a game in which nothing was hidden."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from game.rules import Card, Move, State
from game.rules.jobs import Job
from game.solver.answers import Answer, Line, Tip, Verdict
from game.solver.choices import Choice, Obvious, Tally, proved_choices
from game.solver.choices import Search as Search

_BUDGET = 5000  # for each of several positions, while the player waits


@dataclass(frozen=True, slots=True)
class Moment:
    """A move that mattered. It was made from the position numbered `step`, counting from 0."""

    step: int
    move: Move
    before: float
    after: float
    better: Move | None = None  # None if the change was luck
    cards: tuple[Card, ...] = ()  # the card that was turned up, or those that were walled in

    @property
    def change(self) -> float:
        return self.after - self.before


@dataclass(frozen=True, slots=True)
class Review:
    """`chances` has one for each position, or None where the solver couldn't tell."""

    chances: tuple[float | None, ...]
    code: str  # of the sentence that sums the game up
    facts: Mapping[str, object] = field(default_factory=dict)
    mistakes: tuple[Moment, ...] = ()  # the costliest first
    swings: tuple[Moment, ...] = ()  # the largest first
    by_odds: bool = False  # if not, each chance is 1 where a win was still there, or else 0
    expected: tuple[float, ...] = ()  # for each move: its chance, before any card that it turned up
    tips: Mapping[int, Tip] = field(default_factory=dict)  # by step, where a move cost something
    line: Line = ()  # in a game without luck: the win that its mistake gave up
    choices: tuple[Choice, ...] = ()  # those that mattered, in the order of play

    def blaming(self, code: str, cards: tuple[Card, ...]) -> "Review":
        """The same, naming the cards that its one mistake walled in."""
        facts = {**self.facts, "card": cards[0], "count": len(cards) - 1}
        mistakes = (replace(self.mistakes[0], cards=cards),)
        code = f"{code}_one" if len(cards) == 1 else code
        return replace(self, code=code, facts=facts, mistakes=mistakes)

    @property
    def tally(self) -> Tally:
        return Tally(sum(choice.found for choice in self.choices), len(self.choices))

    @property
    def is_level(self) -> bool:
        """Whether neither a choice nor the stock moved the chance enough to draw it."""
        return not (self.choices or self.mistakes or self.swings)

    @property
    def sound_moves(self) -> tuple[int, int]:
        """How many gave nothing away, and of how many that were made with a win still there."""
        hopeful = sum(map(bool, self.chances[:-1]))
        return hopeful - len({*self.tips, *(moment.step for moment in self.mistakes)}), hopeful

    @property
    def by_luck(self) -> bool:
        """Whether the game was lost to the stock, and not to the player's choices."""
        return self.code in ("came_last", "came_late", "bad_draw")


def exact_review(
    search: Search,
    states: Sequence[State],
    moves: Sequence[Move],
    obvious: Obvious = lambda state: False,
) -> Job[Review]:
    """Bisects for the move that lost the game, since a lost position never becomes winnable."""
    answers: dict[int, Answer] = {}
    good, bad = -1, len(states)
    step = len(states) - 1
    while bad - good > 1:
        answers[step] = yield from search(states[step], _BUDGET)
        good, bad = (good, step) if answers[step].solution is None else (step, bad)
        step = (good + bad) // 2
    proofs = (step for step, answer in answers.items() if answer.verdict is Verdict.UNWINNABLE)
    lost = min(proofs, default=len(states))
    chances = tuple(1.0 if n <= good else 0.0 if n >= lost else None for n in range(len(states)))
    if good < 0:
        return Review(chances, "no_win" if lost == 0 else "no_win_found")
    thrown = lost == bad < len(states)
    judged = moves[: bad if thrown else good]
    choices = yield from proved_choices(search, states, judged, thrown, obvious)
    if bad == len(states):
        won = "solved" if choices else "no_choice"
        return Review(chances, won if states[-1].is_won else "still_winnable", choices=choices)
    line = answers[good].solution
    assert line
    mistake = Moment(good, moves[good], 1.0, 0.0, line[0])
    code = "losing_move" if thrown else "last_known_win"
    return Review(chances, code, {"number": good + 1}, (mistake,), line=line, choices=choices)
