"""Turns a sketch into a layout that needs its twist, and is about as hard as asked."""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from random import Random
from typing import NamedTuple

from game.rules import Card, Mode, Move, State
from game.rules.gravity import settled
from game.rules.tableau import Tableau
from game.rules.twists import JAR, Blend, Jar, Mirrors, SmallBlockade, SmallCarpet
from game.rules.twists.falling import Falling
from game.rules.twists.small import Walled
from game.solver import Verdict, solve
from game.tools.books import sketches
from game.tools.books.grading import random_wins

_SKETCHES = 30  # to try for one that needs its twist from the start
_HABIT_SKETCHES = 20_000  # one in a thousand is lost by habit, and can still be won
_HABIT_SIZE = 0.6  # habit wins every smaller layout
_NEAR = math.log(1.5)
_HABIT_LOSES = 0.45  # on pages that aim at a smaller share of random wins


class Recipe(NamedTuple):
    sketch: Callable[[Random, float], Tableau]
    hardest: float  # the share that random play wins, on the book's last page
    without: tuple[Callable[[Tableau], State], ...] = ()  # the twist, none of which may win
    falls: bool = False
    steps: int = 120
    habit: tuple[Callable[[Tableau], State], ...] = ()  # the obvious way to play


def _by(rules: type[State]) -> Callable[[Tableau], State]:
    return lambda tableau: rules(*tableau)


class _PairsOnly(Blend):
    """Partners join in a straight line, and courts are walls."""

    def _moves(self) -> Iterator[Move]:
        return (move for move in super()._moves() if len(move.cards) < 3)


class _FallingPairs(Falling, _PairsOnly):
    pass


class _PlaysAtOnce(SmallCarpet):
    def _moves(self) -> Iterator[Move]:
        moves = list(super()._moves())
        return iter([move for move in moves if move.cards] or moves)


class _JarsAtOnce(Jar):
    """The jar takes the first card that can't be played."""

    def _moves(self) -> Iterator[Move]:
        moves = list(super()._moves())
        is_stuck = not any(move.cards for move in moves)
        return iter([JAR] if is_stuck and JAR in moves else moves)


def _no_stock(tableau: Tableau) -> State:
    return replace(SmallBlockade(*tableau), stock=())


RECIPES = {
    "paths": Recipe(sketches.paths, 0.05),
    "sampler": Recipe(sketches.carpet, 0.02, habit=(_by(_PlaysAtOnce),)),
    "tiles": Recipe(sketches.paths, 0.005, (_by(Walled),), falls=True),
    "blend": Recipe(sketches.blend, 0.005, (_by(_PairsOnly),)),
    "jar": Recipe(sketches.carpet, 0.08, (_by(SmallCarpet),), habit=(_by(_JarsAtOnce),)),
    "mirrors": Recipe(sketches.mirrors, 0.03, (_by(_PairsOnly),)),
    "hammer": Recipe(sketches.hammer, 0.005, (_by(Walled),)),
    "swap": Recipe(sketches.carpet, 0.02, (_by(SmallCarpet),), steps=60),
    "steer": Recipe(sketches.steer, 0.01, (_no_stock,)),
    "turn": Recipe(sketches.carpet, 0.005, (_by(SmallCarpet),), steps=60),
    "comets": Recipe(sketches.mirrors, 0.01, (_by(Mirrors), _by(_FallingPairs)), falls=True),
}


def needs_twist(mode: Mode, tableau: Tableau) -> bool:
    return _all_lose(RECIPES[mode.name].without, tableau)


def _all_lose(ways: tuple[Callable[[Tableau], State], ...], tableau: Tableau) -> bool:
    return all(solve(way(tableau)).verdict is Verdict.UNWINNABLE for way in ways)


def climb(mode: Mode, size: float, aim: float, rng: Random) -> tuple[float, Tableau]:
    """The share that random play wins, and the layout."""
    recipe = RECIPES[mode.name]
    habit = recipe.habit if aim < _HABIT_LOSES else ()
    must_lose = habit + recipe.without
    tries, size = (_HABIT_SKETCHES, max(size, _HABIT_SIZE)) if habit else (_SKETCHES, size)

    def distance(tableau: Tableau, bound: float = math.inf) -> tuple[float, float]:
        """How much is won without the twist, and then how far the layout is from the aim."""
        if not bound and not _all_lose(must_lose, tableau):
            return math.inf, math.inf
        plain = bound and sum(random_wins(each(tableau)) for each in must_lose)
        if plain > bound or not (chance := random_wins(mode.rules(*tableau))):
            return math.inf, math.inf
        return plain, abs(math.log(chance / aim))

    while True:
        starts = (_tidied(recipe, recipe.sketch(rng, size)) for _ in range(tries))
        tableau = next((each for each in starts if distance(each, 0)[0] == 0), None) or _tidied(
            recipe, recipe.sketch(rng, size)
        )
        off = distance(tableau)
        for _ in range(recipe.steps):
            if off <= (0, _NEAR):
                break
            other = _tidied(recipe, _with_a_swap(tableau, rng))
            if other != tableau and (other_off := distance(other, off[0])) <= off:
                tableau, off = other, other_off
        if not off[0]:
            return random_wins(mode.rules(*tableau)), tableau


def _tidied(recipe: Recipe, tableau: Tableau) -> Tableau:
    cells = settled(tableau.cells, tableau.columns) if recipe.falls else tableau.cells
    return tableau._replace(cells=cells)


def _with_a_swap(tableau: Tableau, rng: Random) -> Tableau:
    """Two cards change places, or a card and a gap on the table."""
    cards: list[Card | None] = [*tableau.cells, *tableau.stock, *tableau.waste]
    size, stock_end = len(tableau.cells), len(tableau.cells) + len(tableau.stock)
    first, second = rng.sample(range(len(cards)), 2)
    cards[first], cards[second] = cards[second], cards[first]
    if not all(cards[size:]):
        return tableau
    stock, waste = (
        tuple(filter(None, pile)) for pile in (cards[size:stock_end], cards[stock_end:])
    )
    return tableau._replace(cells=tuple(cards[:size]), stock=stock, waste=waste)
