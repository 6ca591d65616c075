"""Blockade's solver: a search with restarts for an opening whose endgame can be cleared.

While the stock lasts, a depth-first search chooses where its cards land, and restarts often with
the moves shuffled. Dead positions are kept across restarts, which is how a deal is proved
unwinnable. Face cards never move, so a position is dead if the cards of some kind, such as the
threes and sevens, can't all be paired even with only those as walls.
"""

from collections.abc import Iterator
from itertools import combinations, product

from game.rules import Blockade, Move
from game.rules.cards import JACK, TEN
from game.rules.jobs import Job
from game.solver.answers import Answer, Line, Verdict
from game.solver.blockade.endgame import Budget, Cells, Endgame, Matching, OutOfBudget, matchings
from game.solver.blockade.routes import Routes, is_open, routes_for

_FIVE = 5
_KINDS = range(1, _FIVE + 1)  # each named by its lower rank
_WALL = JACK  # all face cards are alike, and so are all suits
_POSITIONS_PER_TRY = 12  # the opening decides the game, so try many and dwell on none
_SHARDS = 61

_Table = list[Cells]  # where the cards of each rank lie
_Step = tuple[tuple[int, int], ...]  # the cell and rank of each card taken, in reading order


class _Restart(Exception):
    pass


def search(state: Blockade, budget: int) -> Job[Answer]:
    routes = yield from routes_for(state.columns, state.rows)
    opening = _Opening(state, routes, Budget(budget))
    try:
        taken = yield from opening.run()
        verdict = Verdict.UNWINNABLE if taken is None else Verdict.WINNABLE
    except OutOfBudget:
        taken, verdict = None, Verdict.UNKNOWN
    yield from opening.forget()
    return Answer(verdict, None if taken is None else _spell_out(state, taken))


class _Opening:
    def __init__(self, state: Blockade, routes: Routes, budget: Budget) -> None:
        self._routes = routes
        self._budget = budget
        self._stock = [min(card.rank, _WALL) for card in state.stock]
        self._start: _Table = [() for _ in range(_WALL + 1)]
        for cell, card in enumerate(state.cells):
            if card:
                self._start[min(card.rank, _WALL)] += (1 << cell,)
        # Refills keep the same cells occupied for as long as the stock lasts.
        self._occupied = sum(map(sum, self._start))
        # Many small sets, because one large one would stall a frame each time that it grew.
        self._dead: list[set[int]] = [set() for _ in range(_SHARDS)]
        self._restart_at = 0
        self._noise = 1

    def run(self) -> Job[list[int] | None]:
        """The cells that each move of a win empties."""
        while True:
            self._restart_at = self._budget.left - _POSITIONS_PER_TRY
            try:
                return (yield from self._visit(self._start, 0, 0))
            except _Restart:
                continue

    def forget(self) -> Job[None]:
        """Frees a long search's memory in slices too."""
        for shard in self._dead:
            if len(shard) > _SHARDS:
                shard.clear()
                yield

    def _visit(self, table: _Table, drawn: int, key: int) -> Job[list[int] | None]:
        """`key` names the position: `drawn` in one byte, then four bits for each cell."""
        if self._budget.left < self._restart_at:
            raise _Restart
        self._budget.spend()
        yield
        if all(next(self._matchings(table, low, drawn), None) is not None for low in _KINDS):
            if drawn == len(self._stock):
                line = yield from self._endgame(table)
            else:
                line = yield from self._try_moves(table, drawn, key)
            if line is not None:
                return line
        self._dead[key % _SHARDS].add(key)
        return None

    def _try_moves(self, table: _Table, drawn: int, key: int) -> Job[list[int] | None]:
        for step in sorted(self._steps(table), key=self._shuffle):
            refills = self._stock[drawn : drawn + len(step)]
            after, after_key = list(table), key + len(refills)
            for cell, rank in step:
                after[rank] = tuple(other for other in after[rank] if other != cell)
                after_key -= rank * cell**4 << 8
            for (cell, _), rank in zip(step, refills, strict=False):
                after[rank] += (cell,)
                after_key += rank * cell**4 << 8
            if after_key not in self._dead[after_key % _SHARDS]:
                line = yield from self._visit(after, drawn + len(refills), after_key)
                if line is not None:
                    return [sum(cell for cell, _ in step), *line]
        return None

    def _steps(self, table: _Table) -> Iterator[_Step]:
        for cell in table[TEN]:
            yield ((cell, TEN),)
        for low in _KINDS:
            high = TEN - low
            pairs = combinations(table[low], 2) if low == high else product(table[low], table[high])
            for a, b in pairs:
                if is_open(self._routes, a | b, self._occupied):
                    yield ((a, low), (b, high)) if a < b else ((b, high), (a, low))

    def _shuffle(self, step: _Step) -> int:
        """A fixed series of random numbers, so that verdicts don't depend on Python's version."""
        self._noise = self._noise * 48271 % 0x7FFFFFFF
        return self._noise

    def _matchings(self, table: _Table, low: int, drawn: int) -> Iterator[Matching]:
        highs = None if low == _FIVE else table[TEN - low]
        spare = self._stock[drawn:].count(TEN - low)
        return matchings(self._routes, sum(table[_WALL]), table[low], highs, spare)

    def _endgame(self, table: _Table) -> Job[list[int] | None]:
        if any(len(table[low]) != len(table[TEN - low]) for low in _KINDS):
            return None
        kinds = []
        for low in _KINDS:
            if table[low]:
                kinds.append(list(self._matchings(table, low, len(self._stock))))
                yield
        occupied = sum(map(sum, table)) - sum(table[TEN])
        pairs = yield from Endgame(self._routes, self._budget).clear(kinds, occupied)
        return None if pairs is None else [*table[TEN], *pairs]


def _spell_out(state: Blockade, taken: list[int]) -> Line:
    cards = {1 << cell: card for cell, card in enumerate(state.cells) if card}
    stock = iter(state.stock)
    moves = []
    for cells in taken:
        first = cells & -cells
        emptied = [first] if first == cells else [first, cells ^ first]
        moves.append(Move(*map(cards.pop, emptied)))
        cards.update(zip(emptied, stock, strict=False))
    return tuple(moves)
