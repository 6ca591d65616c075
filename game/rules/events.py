"""What happened, as facts with no pixels or durations."""

from dataclasses import dataclass

from game.rules.cards import Card, Suit

GridPoint = tuple[int, int]  # (column, row); -1 and one past the last are the margin


@dataclass(frozen=True, slots=True)
class Shuffled:
    """The table is cleared and all 52 cards are in the stock, top first."""

    stock: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class Founded:
    """An ace left the stock to start its foundation."""

    card: Card


@dataclass(frozen=True, slots=True)
class Dealt:
    card: Card
    cell: int


@dataclass(frozen=True, slots=True)
class Drawn:
    card: Card


@dataclass(frozen=True, slots=True)
class Played:
    """A card went to its foundation from a cell, or from the waste if `cell` is None."""

    card: Card
    cell: int | None


@dataclass(frozen=True, slots=True)
class Removed:
    """A pair or a ten left the game. In Blockade, `path` has the ends and bends of the join."""

    cards: tuple[Card, ...]
    cells: tuple[int, ...]
    path: tuple[GridPoint, ...] = ()


@dataclass(frozen=True, slots=True)
class Refilled:
    card: Card
    cell: int
    from_waste: bool = False


@dataclass(frozen=True, slots=True)
class SuitFinished:
    suit: Suit


@dataclass(frozen=True, slots=True)
class Won:
    pass


@dataclass(frozen=True, slots=True)
class Lost:
    pass


class GameEvent:
    """The base of events that only one game has."""

    __slots__ = ()


Event = (
    Shuffled
    | Founded
    | Dealt
    | Drawn
    | Played
    | Removed
    | Refilled
    | SuitFinished
    | Won
    | Lost
    | GameEvent
)
