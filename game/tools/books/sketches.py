"""Random layouts to start a climb from. `size` runs from 0 for the smallest to 1."""

from collections.abc import Iterator
from itertools import combinations, combinations_with_replacement, product
from random import Random

from game.rules import DECK, Card, Carpet
from game.rules.cards import ACE, TEN
from game.rules.tableau import Tableau
from game.rules.twists import Mirrors

COLUMNS, ROWS, PLACES = 6, 4, 3
_PAIRS = [(rank, TEN - rank) for rank in range(1, 6)]
_TRIPLES = [ranks for ranks in combinations_with_replacement(range(1, 9), 3) if sum(ranks) == TEN]
_JUMBLE = 1.0  # in ranks
_AGAIN = 0.55  # the chance that a group repeats one before it, so that cards have rival partners


class _Deck:
    def __init__(self, rng: Random) -> None:
        self._rng, self._cards = rng, rng.sample(DECK, len(DECK))
        self._taken: list[tuple[int, ...]] = []

    def group(self, choices: list[tuple[int, ...]]) -> list[Card]:
        """Cards that make ten."""
        while True:
            again = [ranks for ranks in self._taken if ranks in choices]
            ranks = self._rng.choice(again if again and self._rng.random() < _AGAIN else choices)
            left = [card.rank for card in self._cards]
            if all(left.count(rank) >= ranks.count(rank) for rank in ranks):
                self._taken.append(ranks)
                return [self._take(rank) for rank in ranks]

    def _take(self, rank: int) -> Card:
        card = next(card for card in self._cards if card.rank == rank)
        self._cards.remove(card)
        return card

    def courts(self, count: int) -> list[Card]:
        return [card for card in self._cards if card.is_face][:count]


def _between(least: int, most: int, size: float) -> int:
    return round(least + (most - least) * size)


def _scattered(rng: Random, cards: list[Card], stock: int = 0) -> Tableau:
    """`stock` of the cards stay off the table."""
    rng.shuffle(cards)
    cells: list[Card | None] = [*cards[stock:], *[None] * (COLUMNS * ROWS - len(cards) + stock)]
    rng.shuffle(cells)
    return Tableau(COLUMNS, tuple(cells), tuple(cards[:stock]))


def _pairs(deck: _Deck, count: int) -> list[Card]:
    return [card for _ in range(count) for card in deck.group([*_PAIRS])]


def paths(rng: Random, size: float) -> Tableau:
    deck = _Deck(rng)
    return _scattered(rng, _pairs(deck, _between(3, 6, size)) + deck.courts(_between(6, 11, size)))


def blend(rng: Random, size: float) -> Tableau:
    deck = _Deck(rng)
    cards = [card for _ in range(_between(2, 3, size)) for card in deck.group([*_TRIPLES])]
    return _scattered(rng, cards + _pairs(deck, _between(1, 3, size)) + deck.courts(4))


def hammer(rng: Random, size: float) -> Tableau:
    deck = _Deck(rng)
    tens = [card for _ in range(_between(1, 3, size**2)) for card in deck.group([(TEN,)])]
    return _scattered(rng, tens + _pairs(deck, _between(2, 4, size)) + deck.courts(11))


def steer(rng: Random, size: float) -> Tableau:
    deck = _Deck(rng)
    cards = _pairs(deck, _between(4, 7, size)) + deck.courts(_between(9, 12, size))
    return _scattered(rng, cards, _between(2, 5, size) + rng.randrange(2))


def mirrors(rng: Random, size: float) -> Tableau:
    """Built backwards, each pair where a beam joins it: few scattered layouts can be won."""
    deck = _Deck(rng)
    cells = list(_scattered(rng, deck.courts(_between(4, 9, size))).cells)
    for _ in range(_between(3, 7, size)):
        if places := list(_lit_places(cells)):
            start, end = rng.choice(places)
            cells[start], cells[end] = deck.group([*_PAIRS])
    return Tableau(COLUMNS, tuple(cells))


def _lit_places(cells: list[Card | None]) -> Iterator[tuple[int, int]]:
    gaps = [cell for cell, card in enumerate(cells) if not card]
    for start, end in combinations(gaps, 2):
        tried = (DECK[0] if cell in (start, end) else card for cell, card in enumerate(cells))
        if any(beam.lit == end for beam in Mirrors(COLUMNS, tuple(tried)).beams(start)):
            yield start, end


def carpet(rng: Random, size: float) -> Tableau:
    """Each suit runs to its five at most, and some cards may be in the waste already."""
    count = _between(9, 12, size)
    tops = rng.choice([tops for tops in product(range(2, 6), repeat=4) if sum(tops) - 4 == count])
    cards = [card for card in DECK if ACE < card.rank <= tops[card.suit]]
    # High cards in the carpet, and low ones deep in the waste or late in the stock, make a jam.
    cards.sort(key=lambda card: rng.gauss(-card.rank, _JUMBLE))
    rest = cards[PLACES:]
    waste = rng.sample(rest, rng.randrange(count // 3 + 2))
    stock = [card for card in rest if card not in waste]
    waste.sort(key=cards.index)
    return Tableau(PLACES, tuple(cards[:PLACES]), tuple(stock), tuple(waste), Carpet.starters)
