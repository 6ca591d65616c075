"""Blockade once the stock is empty. Removals only open paths, so all that matters is who pairs.

Tens go at once, and so does any pair that rules nothing out. Before branching, the search checks
that the table would clear if a card could be a partner more than once.
"""

from collections.abc import Iterator

from game.rules.jobs import Job
from game.solver.blockade.routes import Routes, is_open

Cells = tuple[int, ...]  # one bit each
Matching = tuple[int, ...]  # pairs of cells that use up one kind, such as the threes and sevens


class OutOfBudget(Exception):
    pass


class Budget:
    """Counts positions rather than seconds, so that every machine reaches the same verdict."""

    def __init__(self, positions: int) -> None:
        self.left = positions

    def spend(self) -> None:
        if self.left <= 0:
            raise OutOfBudget
        self.left -= 1


def matchings(
    routes: Routes, walls: int, lows: Cells, highs: Cells | None, spare: int = 0
) -> Iterator[Matching]:
    """The ways to give each of `lows` a partner that the face cards alone don't cut off.

    `highs` is None for fives, which pair among themselves. `spare` partners are still in the
    stock, and might land anywhere.
    """
    if not lows:
        yield ()
        return
    cell, others = lows[0], lows[1:]
    partners = others if highs is None else highs
    for index, partner in enumerate(partners):
        if is_open(routes, cell | partner, walls):
            left = partners[:index] + partners[index + 1 :]
            lows_left, highs_left = (left, None) if highs is None else (others, left)
            for matching in matchings(routes, walls, lows_left, highs_left, spare):
                yield (cell | partner, *matching)
    if spare:
        yield from matchings(routes, walls, others, highs, spare - 1)


class Endgame:
    """The search once the stock is empty."""

    def __init__(self, routes: Routes, budget: Budget) -> None:
        self._routes = routes
        self._budget = budget
        self._seen: set[int] = set()

    def clear(self, kinds: list[list[Matching]], occupied: int) -> Job[list[int] | None]:
        """The pairs to take, in order, given the matchings that each kind has left."""
        if not kinds:
            return []
        if occupied in self._seen:
            return None
        self._seen.add(occupied)
        self._budget.spend()
        yield
        choices = []
        for kind in kinds:
            pairs = dict.fromkeys(pair for matching in kind for pair in matching)
            ready = [pair for pair in pairs if is_open(self._routes, pair, occupied)]
            safe = _safe_pair(kind, ready)
            if safe:
                choices = [(kind, safe)]
                break
            choices += [(kind, pair) for pair in ready]
        if len(choices) > 1 and not self._might_clear(kinds, occupied):
            return None
        for kind, pair in choices:
            left = [
                tuple(p for p in matching if p != pair) for matching in kind if pair in matching
            ]
            rest = [other for other in kinds if other is not kind]
            line = yield from self.clear([left, *rest] if left[0] else rest, occupied ^ pair)
            if line is not None:
                return [pair, *line]
        return None

    def _might_clear(self, kinds: list[list[Matching]], occupied: int) -> bool:
        """Whether the table would clear if a card could be a partner more than once."""
        pairs = list({pair for kind in kinds for matching in kind for pair in matching})
        while pairs:
            before = occupied
            for pair in pairs:
                if pair & occupied and is_open(self._routes, pair, occupied):
                    occupied &= ~pair
            if occupied == before:
                return False
            pairs = [pair for pair in pairs if pair & occupied]
        return True


def _safe_pair(kind: list[Matching], ready: list[int]) -> int:
    """A pair that rules nothing out: its whole kind can go now, or it is in every matching."""
    if not ready:
        return 0
    whole = next(filter(set(ready).issuperset, kind), None)
    if whole:
        return whole[0]
    return next((pair for pair in ready if all(pair in matching for matching in kind)), 0)
