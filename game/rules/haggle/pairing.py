"""Which cards may leave together, and why others may not."""

from collections.abc import Iterator, Sequence
from itertools import combinations, product
from typing import NamedTuple

from game.rules.cards import KING, TEN, Card
from game.rules.haggle.faces import Face
from game.rules.haggle.grid import touching
from game.rules.haggle.removal import Removal, removal_of
from game.rules.moves import IllegalMove

Ranks = tuple[int, int]  # the lower first
Faces = Sequence[Face | None]  # of each cell
MAKING_TEN = tuple((low, TEN - low) for low in range(1, 6))


class Pairing(NamedTuple):
    pairs: tuple[Ranks, ...]
    triples: bool
    lone_courts: int  # cells
    by_colour: bool

    def removals(self, faces: Faces) -> Iterator[Removal]:
        by_colour = self.by_colour
        places: list[list[tuple[int, Face]]] = [[] for _ in range(KING + 1)]
        for cell, face in enumerate(faces):
            if face:
                places[face.rank].append((cell, face))
        for low, high in self.pairs:
            same = low == high
            found = combinations(places[low], 2) if same else product(places[low], places[high])
            for (i, first), (j, second) in found:
                if i < j:
                    yield removal_of((first, second), (i, j), by_colour)
                else:
                    yield removal_of((second, first), (j, i), by_colour)
        for rank in range(TEN, KING + 1):
            for cell, face in places[rank]:
                if rank == TEN or self.lone_courts >> cell & 1:
                    yield removal_of((face,), (cell,), by_colour)
        for cells in _triples(faces) if self.triples else ():
            yield removal_of(tuple(filter(None, map(faces.__getitem__, cells))), cells, by_colour)

    def check(self, cards: Sequence[Card], faces: Faces) -> None:
        """Raises `IllegalMove` unless these cards are on the table, and may leave together."""
        if not cards:
            raise IllegalMove("Haggle has no draw: the stock fills gaps by itself", code="no-draw")
        if len(cards) > 2 and not self.triples:
            raise IllegalMove("a move takes one ten or two cards", code="too-many")
        if len(cards) > 3:
            raise IllegalMove("a move takes three cards at most", code="over-three-cards")
        taken = [self._takeable(card, faces, len(cards) == 1) for card in cards]
        if len(set(cards)) < len(cards):
            twice = max(cards, key=cards.count)
            raise IllegalMove(f"{twice} can't pair with itself", code="itself", card=twice)
        if len(cards) == 3:
            return _check_triple(taken, faces)
        low, high = min(taken, key=_order), max(taken, key=_order)
        if len(cards) == 1 and (low.rank == TEN or self._leaves_alone(low, faces)):
            return None
        if len(cards) == 2 and (low.rank, high.rank) in self.pairs:
            return None
        if high.is_court:
            reason = f"{high.card} leaves only with another {high.card.rank_word}"
            raise IllegalMove(reason, code="court-partner")
        if len(cards) == 1:
            reason = f"{low.card} needs a partner that makes ten"
            raise IllegalMove(reason, code="needs-partner", card=low.card)
        total = low.rank + high.rank
        reason = f"{high.rank} and {low.rank} make {total}, not ten"
        raise IllegalMove(reason, code="not-ten", first=high.rank, second=low.rank, total=total)

    def _takeable(self, card: Card, faces: Faces, is_alone: bool) -> Face:
        face = next((each for each in faces if each and each.card == card), None)
        if not face:
            raise IllegalMove(f"{card} is not on the table", code="not-on-table", card=card)
        if not face.is_court or (face.rank, face.rank) in self.pairs:
            return face
        if is_alone and self._leaves_alone(face, faces):
            return face
        if self.lone_courts:
            raise IllegalMove("a court leaves alone, and from the bottom row", code="court-high")
        raise IllegalMove("jacks, queens and kings are never removed", code="face")

    def _leaves_alone(self, face: Face, faces: Faces) -> bool:
        return face.is_court and bool(self.lone_courts >> faces.index(face) & 1)


def _order(face: Face) -> tuple[int, Card]:
    return face.rank, face.card


def _triples(faces: Faces) -> list[tuple[int, ...]]:
    """Three cells whose cards make ten, one of which touches both the others."""
    ranks = [face.rank if face else TEN for face in faces]
    found = set()
    for middle, rank in enumerate(ranks):
        near = [cell for cell in touching(middle) if ranks[cell] + rank < TEN]
        for first, second in combinations(near, 2):
            if rank + ranks[first] + ranks[second] == TEN:
                found.add(tuple(sorted((middle, first, second))))
    return sorted(found)


def _check_triple(taken: Sequence[Face], faces: Faces) -> None:
    if (total := sum(face.rank for face in taken)) != TEN:
        raise IllegalMove(f"those three make {total}, not ten", code="three-not-ten", total=total)
    if tuple(sorted(map(faces.index, taken))) not in _triples(faces):
        raise IllegalMove("one of the three must touch both the others", code="three-apart")
