"""What a player's first tries at the rated puzzles add up to."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from game.progress.puzzles.catalogue import puzzles
from game.progress.puzzles.rating import PUZZLE_DEVIATION, Rating

PLACING = 10  # rated tries, which find a newcomer's level
ENOUGH = 5  # tries at a theme, before it is called strong or weak
_DOUBT = 4  # tries' worth of pull toward the player's usual form, in a theme with few


class Try(NamedTuple):
    """The first at a puzzle."""

    id: str
    solved: bool
    helped: bool = False
    practised: bool = False
    day: str = ""  # in ISO form

    @property
    def is_rated(self) -> bool:
        return not (self.helped or self.practised)


class ThemeRecord(NamedTuple):
    """Of tries with no hint."""

    tried: int
    solved: int
    expected: float  # by the player's rating as it is now

    @property
    def share(self) -> float:
        return self.solved / self.tried

    @property
    def edge(self) -> float:
        """How much more often than expected it is solved."""
        return (self.solved - self.expected) / (self.tried + _DOUBT)


@dataclass(frozen=True)
class Standing:
    """Only the ratings and the themes read the puzzles."""

    tries: Sequence[Try] = ()  # oldest first

    @property
    def tried(self) -> int:
        return len(self.tries)

    @property
    def solved(self) -> int:
        return sum(each.solved for each in self.tries)

    @cached_property
    def _runs(self) -> list[int]:
        counted = (each for each in self.tries if not (each.helped and each.solved))
        return [*accumulate(counted, lambda run, each: run + 1 if each.solved else 0, initial=0)]

    @property
    def run(self) -> int:
        """Of successes. One with a hint neither adds to it nor ends it."""
        return self._runs[-1]

    @property
    def best_run(self) -> int:
        return max(self._runs)

    @cached_property
    def history(self) -> list[tuple[Try, Rating]]:
        """Each rated try, with the rating after it."""
        known, rating, history = puzzles(), Rating(), []
        for each in self.tries:
            if each.is_rated and each.id in known:
                rating = rating.after((known[each.id].rating, PUZZLE_DEVIATION, each.solved))
                history.append((each, rating))
        return history

    @property
    def rating(self) -> Rating:
        return self.history[-1][1] if self.history else Rating()

    @property
    def is_placed(self) -> bool:
        return len(self.history) >= PLACING

    @cached_property
    def themes(self) -> dict[str, ThemeRecord]:
        """Those that have been tried, the strongest first."""
        known, rating, found = puzzles(), self.rating, defaultdict(list)
        for each in self.tries:
            if (puzzle := known.get(each.id)) and not each.helped:
                for theme in puzzle.themes:
                    found[theme].append((each.solved, rating.chance(puzzle.rating)))
        records = {
            theme: ThemeRecord(len(tries), *map(sum, zip(*tries, strict=True)))
            for theme, tries in found.items()
        }
        return dict(sorted(records.items(), key=lambda each: -each[1].edge))

    @property
    def strongest_and_weakest(self) -> tuple[str, ...]:
        """Neither, until there is a rating, a miss, and two themes with enough tries to compare."""
        known = {theme: it for theme, it in self.themes.items() if it.tried >= ENOUGH}
        strongest = next((theme for theme, it in known.items() if it.solved), "")
        missed = [theme for theme, it in known.items() if it.solved < it.tried]
        can_say = self.is_placed and strongest and missed and missed[-1] != strongest
        return (strongest, missed[-1]) if can_say else ()
