"""Finds cards that fit a stall's recipe, sets its goals, and proves them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from math import sqrt
from random import Random

from game.progress.goals import Goal
from game.progress.stalls import Stall, StallKind
from game.rules import Blockade, Move
from game.session.session import Session
from game.tools.mining import positions
from game.tools.mining.recipes import RECIPES, Recipe, Wanted
from game.tools.players.visitors import GOOD, HASTY, HASTY_WITH_UNDO, Visitor, keen, meets

# The most often that a win may meet the second and the third goal without trying to.
MOST_BY_DEFAULT = (0.3, 0.15)
LEAST_WHEN_KEEN = 0.4  # how often playing for a goal must meet it
_TRIES = 40
_PROOF_TRIES = 30

# The targets that the miner may choose from, easiest first.
_TARGETS: dict[str, Sequence[int]] = {
    "score": range(1500, 12_000, 100),
    "chain": range(4, 15),
    "suit-run": range(4, 11),
    "low-fills": range(2, 16),
    "waste-plays": range(3, 16),
    "waste": range(6, 1, -1),
    "draws": range(24, 2, -1),
    "suit-home": range(4),
    "suited": range(3, 17),
    "rank-last": range(1, 6),
    "bends": range(6, 37),
    "straight": range(3, 19),
    "lane": range(6, -1, -1),
}
_UNORDERED = ("suit-home", "rank-last")  # their targets are no easier than one another
_THRIFTY = {"waste", "draws"}  # haste meets these, but the skill is to meet them and still win
# What may stand in for a recipe's last goal, where the cards don't suit it.
_SPARES = {
    "carpet": ("chain", "suit-run", "waste-plays", "suit-home", "score"),
    "four-by-ten": ("suited", "tens-last", "no-repeats", "rank-last", "straight", "lane", "bends"),
}
# Goals that one way of playing meets together, and so never share a stall.
_ALIKE = (
    {"low-fills", "score"},
    {"suited", "one-colour"},
    {"straight", "lane"},
)


def mine(stall: Stall) -> dict[str, object]:
    """The stall's entry in stalls.json. Its id is the seed."""
    recipe, rng = RECIPES[stall.id], Random(stall.id)
    open_stock = stall.kind is StallKind.PUZZLE or recipe.mode.rules is Blockade
    for start in _source(stall.kind, open_stock)(recipe, rng):
        start.open_stock = open_stock
        if graded := _grade(stall, start, recipe, rng):
            goals, proof = graded
            return {
                "mode": recipe.mode.key,
                "deal": start.deal,
                "open_stock": open_stock,
                "opening": _written(start.opening),
                "proof": _written(proof.moves),
                "goals": {goal.kind: goal.target for goal in goals},
            }
    raise AssertionError("the positions never run out")


def _source(kind: StallKind, open_stock: bool) -> Callable[[Recipe, Random], Iterator[Session]]:
    if kind is StallKind.DEAL:
        return positions.whole_deals if open_stock else positions.blind_deals
    return positions.puzzles if kind is StallKind.PUZZLE else positions.endgames


def _grade(
    stall: Stall, start: Session, recipe: Recipe, rng: Random
) -> tuple[list[Goal], Session] | None:
    """The goals, easier first, and their proof. None if the position doesn't suit the recipe."""
    if not _is_as_hard(start, recipe, stall.kind, rng):
        return None
    hasty, patient = (
        [player.play(start, rng) for _ in range(_TRIES)]
        for player in (HASTY_WITH_UNDO, keen(stall.street))
    )

    def by_chance(goal: Goal) -> float:
        if goal.kind in _THRIFTY:
            return _share(patient, goal)
        if stall.street == 1 or goal.is_timed:  # these may ask for no more than good habits
            return _share(hasty, goal)
        return max(_share(hasty, goal), _share(patient, goal))

    def fair(wanted: Wanted, most: float) -> tuple[Goal, float] | None:
        """A goal that is seldom met by chance, and how often playing for it meets it."""
        if stall.street == 1 and isinstance(wanted, tuple):
            most = 1
        for goal in _goals(wanted, rng):
            if by_chance(goal) <= most:
                least = LEAST_WHEN_KEEN / (2 if goal.is_timed else 1)
                if (reach := _reach(start, keen(stall.street, goal), least, rng)) >= least:
                    return goal, reach
                if goal.kind not in _UNORDERED:
                    break
        return None

    if not (first := fair(recipe.goals[0], MOST_BY_DEFAULT[0])):
        return None
    for wanted in _last_goals(recipe, first[0].kind, rng):
        if last := fair(wanted, MOST_BY_DEFAULT[1]):
            goals = [goal for goal, _ in sorted((first, last), key=lambda pair: -pair[1])]
            if proof := _prove(start, stall.street, goals, rng):
                return goals, proof
    return None


def _is_as_hard(start: Session, recipe: Recipe, kind: StallKind, rng: Random) -> bool:
    def is_near(player: Visitor, aim: float, slack: float) -> bool:
        return positions.is_near(lambda: meets(player.play(start, rng)), aim, slack, _TRIES)

    hasty = recipe.hasty if kind is StallKind.DEAL else None  # endgames come graded
    if hasty is not None and not is_near(HASTY, hasty, min(0.15, hasty + 0.05)):
        return False
    return recipe.good is None or is_near(GOOD, recipe.good, min(0.12, recipe.good / 2))


def _last_goals(recipe: Recipe, first: str, rng: Random) -> list[Wanted]:
    wanted = recipe.goals[1]
    if isinstance(wanted, tuple):
        return [wanted]
    spares = [
        kind
        for kind in _SPARES[recipe.mode.game]
        if kind not in (first, wanted) and {kind, first} not in _ALIKE
    ]
    return [wanted, *rng.sample(spares, len(spares))]


def _goals(wanted: Wanted, rng: Random) -> list[Goal]:
    if isinstance(wanted, tuple):
        return [Goal(*wanted)]
    goals = [Goal(wanted, target) for target in _TARGETS.get(wanted, [0])]
    return rng.sample(goals, len(goals)) if wanted in _UNORDERED else goals


def _prove(start: Session, street: int, goals: list[Goal], rng: Random) -> Session | None:
    for attempt in range(_PROOF_TRIES):
        proof = keen(street, *goals[:: 1 if attempt % 2 else -1]).play(start, rng)
        if meets(proof, *goals):
            return proof
    return None


def _reach(start: Session, player: Visitor, least: float, rng: Random) -> float:
    """The share of tries that meet the player's goals. It gives up on a hopeless start."""
    met = 0
    for done in range(1, _TRIES + 1):
        met += meets(player.play(start, rng), *player.goals)
        if met < least * done - 1.5 * sqrt(least * done):
            return 0
    return met / _TRIES


def _share(tries: Sequence[Session], *goals: Goal) -> float:
    return sum(meets(game, *goals) for game in tries) / max(len(tries), 1)


def _written(moves: Iterable[Move]) -> str:
    return " ".join(map(str, moves))
