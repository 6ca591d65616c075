"""What a player can ask for, and the refusal."""

from dataclasses import dataclass
from typing import NamedTuple

from game.rules.cards import Card


@dataclass(frozen=True, slots=True, init=False)
class Move:
    """A move names its cards, so a stale one fails instead of moving others. None is a draw."""

    cards: tuple[Card, ...]

    def __init__(self, *cards: Card) -> None:
        # One order, so that a move is the same whichever card was picked first: courts last.
        order = sorted(cards, key=lambda card: (not card.is_face, card), reverse=True)
        object.__setattr__(self, "cards", tuple(order))

    def __str__(self) -> str:
        return "+".join(map(str, self.cards)) or "draw"

    def __repr__(self) -> str:
        return f"<{self}>"


DRAW = Move()


@dataclass(frozen=True, slots=True, init=False, repr=False)
class WordMove(Move):
    """A move of a mode's own kind, such as `leave`, `buy:falcon` or `swap:7H`."""

    word: str
    name: str

    def __init__(self, word: str, name: str = "", cards: tuple[Card, ...] = ()) -> None:
        Move.__init__(self, *cards)
        object.__setattr__(self, "word", word)
        object.__setattr__(self, "name", name)

    def __str__(self) -> str:
        return ":".join(filter(None, (self.word, self.name, "+".join(map(str, self.cards)))))


class MoveKind(NamedTuple):
    """How a `WordMove` is written."""

    word: str
    noun: str = ""  # what the name after it stands for, such as a charm
    takes_cards: bool = False


class IllegalMove(ValueError):
    """A well-formed move that the rules refuse.

    The message says why in English. `code` and `facts` say it for any language.
    """

    def __init__(
        self, reason: str, in_the_way: tuple[Card, ...] = (), code: str = "", **facts: object
    ) -> None:
        super().__init__(reason)
        self.in_the_way = in_the_way
        self.code = code
        self.facts = facts
