"""Which cards may leave together, and why others may not."""

from collections.abc import Collection, Iterator, Sequence
from itertools import combinations, product

from game.rules.cards import KING, TEN, Card
from game.rules.haggle.removal import Removal, removal_of
from game.rules.moves import IllegalMove

Ranks = tuple[int, int]  # the lower first
MAKING_TEN = tuple((low, TEN - low) for low in range(1, 6))


def removals(
    cells: Sequence[Card | None], pairs: Collection[Ranks], by_colour: bool
) -> Iterator[Removal]:
    places: list[list[tuple[int, Card]]] = [[] for _ in range(KING + 1)]
    for cell, card in enumerate(cells):
        if card:
            places[card.rank].append((cell, card))
    for low, high in pairs:
        found = combinations(places[low], 2) if low == high else product(places[low], places[high])
        for (i, first), (j, second) in found:
            if i < j:
                yield removal_of((first, second), (i, j), by_colour)
            else:
                yield removal_of((second, first), (j, i), by_colour)
    for cell, card in places[TEN]:
        yield removal_of((card,), (cell,), by_colour)


def check(cards: Sequence[Card], cells: Sequence[Card | None], pairs: Collection[Ranks]) -> None:
    """Raises `IllegalMove` unless these cards are partners on the table, or a ten."""
    if not cards:
        raise IllegalMove("Haggle has no draw: the stock fills gaps by itself", code="no-draw")
    if len(cards) > 2:
        raise IllegalMove("a move takes one ten or two cards", code="too-many")
    for card in cards:
        if card not in cells:
            raise IllegalMove(f"{card} is not on the table", code="not-on-table", card=card)
        if card.is_face and (card.rank, card.rank) not in pairs:
            raise IllegalMove("jacks, queens and kings are never removed", code="face")
    high, low = max(cards), min(cards)
    if len(set(cards)) < len(cards):
        raise IllegalMove(f"{low} can't pair with itself", code="itself", card=low)
    if len(cards) == 1 and low.rank == TEN:
        return
    if len(cards) == 2 and (low.rank, high.rank) in pairs:
        return
    if high.is_face:
        raise IllegalMove(f"{high} leaves only with another {high.rank_word}", code="court-partner")
    if len(cards) == 1:
        raise IllegalMove(f"{low} needs a partner that makes ten", code="needs-partner", card=low)
    total = low.rank + high.rank
    reason = f"{high.rank} and {low.rank} make {total}, not ten"
    raise IllegalMove(reason, code="not-ten", first=high.rank, second=low.rank, total=total)
