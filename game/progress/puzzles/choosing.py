"""Which puzzle comes next. The tries so far fix it, so leaving one doesn't bring another."""

from collections.abc import Collection
from random import Random

from game.progress.journey import Earned, stall_stars
from game.progress.puzzles.catalogue import Puzzle, puzzles
from game.progress.puzzles.standing import Standing
from game.progress.stalls import STALLS
from game.rules import MODES

# The chance of solving it. A closer match tells more, so a newcomer on a run climbs fastest.
AIM, PLACING_AIM, CLIMBING_AIM = 0.75, 0.65, 0.45
_CLIMB_FROM = 2  # successes in a row
_SCATTER = 60  # rating points by which chance may move a puzzle
_SAMENESS = 70  # and each likeness to a recent one does
_SAME_GAME, _SAME_IDEA = 2, 8  # for how many puzzles each stays recent


def taught_modes(earned: Earned) -> set[str]:
    """The keys of the plain modes, and of each twist with a stall that is won."""
    won = (stall for stall in STALLS.values() if stall_stars(earned, stall.id))
    return {*MODES, *(stall.mode.key for stall in won)}


def next_puzzle(standing: Standing, modes: Collection[str], theme: str = "") -> Puzzle | None:
    """One that is yet to be tried, in one of these modes. None if there are no more."""
    seen = {each.id for each in standing.tries}
    unseen = [each for each in on_offer(modes, theme) if each.id not in seen]
    placing = CLIMBING_AIM if standing.run >= _CLIMB_FROM else PLACING_AIM
    aim = standing.rating.puzzle_for(AIM if standing.is_placed else placing)
    last = [found for each in standing.tries[-_SAME_IDEA:] if (found := puzzles().get(each.id))]
    rng = Random(standing.tried)

    def distance(puzzle: Puzzle) -> float:
        likeness = sum(_game(each) == _game(puzzle) for each in last[-_SAME_GAME:])
        likeness += sum(each.themes == puzzle.themes for each in last)
        return abs(puzzle.rating - aim) + _SCATTER * rng.random() + _SAMENESS * likeness

    return min(unseen, key=distance, default=None)


def on_offer(modes: Collection[str], theme: str = "") -> list[Puzzle]:
    allowed = (each for each in puzzles().values() if each.mode.key in modes)
    return [each for each in allowed if not theme or theme in each.themes]


def themes_on_offer(modes: Collection[str]) -> set[str]:
    return {theme for each in on_offer(modes) for theme in each.themes}


def _game(puzzle: Puzzle) -> object:
    return puzzle.mode.rules, puzzle.open_stock
