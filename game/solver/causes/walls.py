"""Who can reach whom on a board of Four by Ten, and what stands between them."""

from collections.abc import Collection
from itertools import combinations

from game.rules import Blockade, Card, State
from game.rules.cards import TEN
from game.rules.paths import crossings
from game.rules.twists import Blend, Hammer, Mirrors
from game.rules.twists.falling import Falling


def numbers(state: State) -> list[Card]:
    """The cards on the board that need a partner."""
    return [card for card in state.cells if card and card.rank < TEN]


def courts(state: State) -> list[Card]:
    return [card for card in state.cells if card and card.is_face]


def partners(state: State, card: Card) -> list[Card]:
    return [other for other in numbers(state) if other != card and other.rank + card.rank == TEN]


def has_fixed_walls(state: State) -> bool:
    """Whether partners join by a path, and no card ever falls or breaks."""
    return isinstance(state, Blockade) and not isinstance(state, Falling | Hammer)


def reached(
    state: State, card: Card, others: Collection[Card], walls: Collection[Card]
) -> list[Card]:
    """Those that a path would join it to, with nothing on the board but `walls`."""
    assert isinstance(state, Blockade)
    place, size = state.cells.index, (state.columns, state.rows)
    blocked = sum(1 << place(wall) for wall in walls)

    def is_open(other: Card) -> bool:
        routes = crossings(*size, *sorted((place(card), place(other))), lane=state.has_lane)
        return any(not crossed & blocked for crossed in routes)

    return list(filter(is_open, others))


def awaits_a_partner(state: State, card: Card) -> bool:
    return any(other.rank + card.rank == TEN for other in state.stock)


def hopes(state: State, card: Card) -> list[Card]:
    """Its partners or, while one is in the stock, every card whose place that one might take."""
    if awaits_a_partner(state, card):
        return [other for other in state.cells if other and other != card and not other.is_face]
    return partners(state, card)


def ways_out(state: State) -> dict[Card, list[Card]]:
    """For each card, those of its hopes that the courts alone don't cut it off from."""
    walls = courts(state)
    return {card: reached(state, card, hopes(state, card), walls) for card in numbers(state)}


def rivals(state: State, ways: dict[Card, list[Card]]) -> tuple[Card, Card, Card] | None:
    """Two cards, and the one partner that either can reach."""
    needy = [card for card in ways if len(ways[card]) == 1 and not awaits_a_partner(state, card)]
    for first, second in combinations(needy, 2):
        if ways[first] == ways[second]:
            return first, second, ways[first][0]
    return None


def is_plainly_lost(state: State) -> bool:
    ways = ways_out(state)
    return not all(ways.values()) or rivals(state, ways) is not None


def never_freed(state: State) -> list[Card]:
    """With no stock: the cards that would stay even if a card could be a partner twice."""
    left, walls = numbers(state), courts(state)
    while freed := [c for c in left if reached(state, c, partners(state, c), (*left, *walls))]:
        left = [card for card in left if card not in freed]
    return left


def fewest_walls(
    state: State, card: Card, others: Collection[Card], among: Collection[Card]
) -> tuple[Card, ...]:
    """Enough of `among` to cut a card off from `others`, with none to spare. Near courts stay."""
    walls = [wall for wall in among if wall != card]
    for wall in sorted(walls, key=lambda wall: (wall.is_face, -_distance(state, card, wall))):
        if not reached(state, card, others, rest := [each for each in walls if each != wall]):
            walls = rest
    return tuple(walls)


def in_the_way(state: State, card: Card) -> tuple[Card, ...]:
    """What keeps a card from a partner, where it has no move."""
    cell, cells = state.cells.index(card), state.cells
    if isinstance(state, Blockade):
        return fewest_walls(state, card, partners(state, card), list(filter(None, cells)))
    if isinstance(state, Mirrors):
        met = [beam.lit for beam in state.beams(cell) if beam.lit not in (None, cell)]
        return tuple(dict.fromkeys(other for at in met if at is not None and (other := cells[at])))
    assert isinstance(state, Blend)
    return tuple(other for at in state.nearest(cell) if (other := cells[at]) and other.is_face)


def _distance(state: State, first: Card, second: Card) -> int:
    (y, x), (to_y, to_x) = (divmod(state.cells.index(c), state.columns) for c in (first, second))
    return abs(to_x - x) + abs(to_y - y)
