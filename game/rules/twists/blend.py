"""Two or three cards make ten, in clear straight lines from one of them."""

from collections.abc import Iterator
from itertools import combinations

from game.rules.cards import TEN, Card
from game.rules.events import GridPoint
from game.rules.four_by_ten import FourByTen
from game.rules.moves import IllegalMove, Move


class Blend(FourByTen):
    """A removal's path has the card that sees the other two in its middle."""

    def are_partners(self, first: Card, second: Card) -> bool:
        return first != second and first.rank + second.rank <= TEN

    def in_sight(self, cell: int) -> list[int]:
        """The nearest number card each way along a cell's row and column, if no court hides it."""
        return [at for at in self.nearest(cell) if (card := self.cells[at]) and not card.is_face]

    def nearest(self, cell: int) -> list[int]:
        """The first card of any kind each way."""
        columns, row_start = self.columns, cell - cell % self.columns
        lines = (
            range(cell - columns, -1, -columns),
            range(cell + 1, row_start + columns),
            range(cell + columns, len(self.cells), columns),
            range(cell - 1, row_start - 1, -1),
        )
        seen = []
        for line in lines:
            for other in line:
                if self.cells[other]:
                    seen.append(other)
                    break
        return seen

    def _moves(self) -> Iterator[Move]:
        found = set()
        for cell, card in enumerate(self.cells):
            if not card or card.is_face:
                continue
            seen = [other for each in self.in_sight(cell) if (other := self.cells[each])]
            for count in range(3):
                for others in combinations(seen, count):
                    if card.rank + sum(other.rank for other in others) == TEN:
                        if (move := Move(card, *others)) not in found:
                            yield move
                        found.add(move)

    def _check_count(self, cards: tuple[Card, ...]) -> None:
        if len(cards) > 3:
            raise IllegalMove("a move takes three cards at most", code="over-three")

    def _corners(self, cells: list[int]) -> tuple[GridPoint, ...]:
        if len(cells) == 1:
            return ()
        for hub in cells:
            first, *last = (cell for cell in cells if cell != hub)
            if {first, *last} <= set(self.in_sight(hub)):
                return tuple(divmod(cell, self.columns)[::-1] for cell in (first, hub, *last))
        if len(cells) == 2:
            raise IllegalMove("no clear straight line joins them", code="no-line")
        raise IllegalMove("none has a clear straight line to both the others", code="no-lines")
