"""The removals that are worth a thought: those on the table, and the likely ones a swap away."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from game.rules.cards import TEN
from game.rules.haggle import Face, Haggle, Removal, swaps
from game.rules.haggle.grid import CELLS, around, beside, touching
from game.rules.haggle.removal import removal_of
from game.rules.haggle.score import score
from game.rules.haggle.sight import Sight
from game.rules.run import Score

_TRIED_ANYWHERE = 2  # the best removals, which are tried after any swap of their cards


class Option(NamedTuple):
    """After a swap the score is a close guess, as it is judged on the table as it lies."""

    score: Score
    removal: Removal
    swap: tuple[int, ...] = ()  # cells


def options(run: Haggle) -> list[Option]:
    """The best first."""
    sight, firing, rule = run.sight, run.firing, run.rule
    found = [Option(score(each, sight, firing, rule), each) for each in run.removals]
    found.sort(key=_total, reverse=True)
    if run.swaps and found:
        sight = sight._replace(swaps_made=sight.swaps_made + 1)
        for removal, here, there in _after_a_swap(run, found.copy()):
            seen = _with_a_swap(sight, 1 << here | 1 << there)
            found.append(Option(score(removal, seen, firing, rule), removal, (here, there)))
        found.sort(key=_total, reverse=True)
    return found


def _total(option: Option) -> int:
    return option.score.total


def _with_a_swap(sight: Sight, cells: int) -> Sight:
    return sight._replace(swapped=sight.swapped | cells)


def _after_a_swap(run: Haggle, ranked: list[Option]) -> Iterator[tuple[Removal, int, int]]:
    sight, level = run.sight, run.level_rules
    free = [swaps.can_move(face, level) for face in sight.faces]
    knack = run.trade.knack.trigger if run.trade else None
    for place, (_, removal, _) in enumerate(ranked):
        is_best = place < _TRIED_ANYWHERE
        if len(removal.cells) < 3 and (is_best or (knack and not knack(removal, sight))):
            for moved, here, there in _moved(removal.faces, removal.cells):
                if free[here] and free[there] and (is_best or (knack and knack(moved, sight))):
                    yield moved, here, there
    if run.firing.pairing.triples:
        yield from (each for each in _third_cards(sight) if free[each[2]])


@lru_cache(maxsize=1024)
def _moved(faces: tuple[Face, ...], cells: tuple[int, ...]) -> list[tuple[Removal, int, int]]:
    """With one of its cards a step away."""
    return [
        (_removal({there if at == here else at: face for at, face in placed}), here, there)
        for placed in [list(zip(cells, faces, strict=True))]
        for here in cells
        for there in beside(here)
        if there not in cells
    ]


def _third_cards(sight: Sight) -> Iterator[tuple[Removal, int, int]]:
    """Two cards that touch, and one that makes ten with them from a step too far away."""
    lying = {cell: face for cell in CELLS if (face := sight.faces[cell]) and face.rank < TEN}
    by_rank: dict[int, list[int]] = {}
    for cell, face in lying.items():
        by_rank.setdefault(face.rank, []).append(cell)
    for first, face in lying.items():
        for second in touching(first):
            if second > first and (other := lying.get(second)):
                near = around(first) | around(second)
                for here in by_rank.get(TEN - face.rank - other.rank, ()):
                    for there in () if near >> here & 1 else beside(here):
                        if near >> there & 1:
                            yield (
                                _removal({first: face, second: other, there: lying[here]}),
                                here,
                                there,
                            )


def _removal(placed: dict[int, Face]) -> Removal:
    cells = tuple(sorted(placed))
    return removal_of(tuple(map(placed.__getitem__, cells)), cells, False)
