"""Four by Ten: clear tens, and pairs that add up to ten."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from typing import ClassVar

from game.rules.cards import TEN, Card
from game.rules.events import Event, GridPoint, Refilled, Removed
from game.rules.moves import IllegalMove, Move
from game.rules.paths import Path, clearest_path, is_joined
from game.rules.state import State


class FourByTen(State):
    """A position in Four by Ten."""

    @property
    def is_won(self) -> bool:
        return not self.stock and all(card.is_face for card in self.cells if card)

    def needs_partner(self, card: Card) -> bool:
        return card.rank < TEN

    def are_partners(self, first: Card, second: Card) -> bool:
        return first != second and first.rank + second.rank == TEN

    def is_blocker(self, card: Card) -> bool:
        return card.is_face

    def _moves(self) -> Iterator[Move]:
        table = [(cell, card) for cell, card in enumerate(self.cells) if card]
        by_rank = defaultdict(list)
        for cell, card in table:
            by_rank[card.rank].append((cell, card))
        for cell, card in table:
            if card.rank == TEN:
                yield Move(card)
            for other_cell, other in by_rank[TEN - card.rank]:
                if other_cell > cell and self._is_joined(cell, other_cell):
                    yield Move(card, other)

    def _is_joined(self, start: int, end: int) -> bool:
        """Partners reach each other from anywhere."""
        return True

    def _join(self, start: int, end: int) -> Path:
        return Path((), ())

    def _apply(self, move: Move) -> tuple[State, list[Event]]:
        self._check(move.cards)
        emptied = sorted(self.cells.index(card) for card in move.cards)
        taken = tuple(sorted(move.cards, key=self.cells.index))
        events: list[Event] = [Removed(taken, tuple(emptied), self._corners(emptied))]
        cells = [None if card in taken else card for card in self.cells]
        for cell, card in zip(emptied, self.stock, strict=False):
            cells[cell] = card
            events.append(Refilled(card, cell))
        stock = self.stock[len(emptied) :]
        after = replace(self, cells=tuple(cells), stock=stock, removed=self.removed.union(taken))
        return after, events

    def _corners(self, cells: list[int]) -> tuple[GridPoint, ...]:
        if len(cells) == 1:
            return ()
        path = self._join(*cells)
        if path.blocked:
            walls = tuple(card for cell in path.blocked if (card := self.cells[cell]))
            raise IllegalMove("no clear path with at most two bends joins them", walls, "no-path")
        return path.corners

    def _check_count(self, cards: tuple[Card, ...]) -> None:
        if len(cards) > 2:
            raise IllegalMove("a move takes one ten or two cards", code="too-many")

    def _check_on_table(self, *cards: Card) -> None:
        for card in cards:
            if card not in self.cells:
                raise IllegalMove(f"{card} is not on the table", code="not-on-table", card=card)

    def _check(self, cards: tuple[Card, ...]) -> None:
        if not cards:
            raise IllegalMove(
                "Four by Ten has no draw: the stock fills gaps by itself", code="no-draw"
            )
        self._check_count(cards)
        for card in cards:
            self._check_on_table(card)
            if card.is_face:
                raise IllegalMove("jacks, queens and kings are never removed", code="face")
        if len(set(cards)) < len(cards):
            twice = max(cards, key=cards.count)
            raise IllegalMove(f"{twice} can't pair with itself", code="itself", card=twice)
        total = sum(card.rank for card in cards)
        if total != TEN and len(cards) == 1:
            raise IllegalMove(
                f"{cards[0]} needs a partner that makes ten", code="needs-partner", card=cards[0]
            )
        if total != TEN and len(cards) > 2:
            raise IllegalMove(f"they make {total}, not ten", code="three-not-ten", total=total)
        if total != TEN:
            first, second = (card.rank for card in cards)
            message = f"{first} and {second} make {total}, not ten"
            raise IllegalMove(message, code="not-ten", first=first, second=second, total=total)


class Blockade(FourByTen):
    """Four by Ten in which every other card is a wall between partners."""

    has_lane: ClassVar[bool] = True  # round the board, for paths

    def _is_joined(self, start: int, end: int) -> bool:
        return is_joined(self.cells, self.columns, start, end, lane=self.has_lane)

    def _join(self, start: int, end: int) -> Path:
        return clearest_path(self.cells, self.columns, start, end, lane=self.has_lane)
