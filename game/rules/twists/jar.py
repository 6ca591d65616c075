"""A jar holds one card from the waste, until it is played."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from game.rules.cards import Card
from game.rules.events import Event, GameEvent, Played
from game.rules.moves import IllegalMove, Move, MoveKind, WordMove
from game.rules.state import State
from game.rules.twists.small import SmallCarpet

JAR = WordMove("jar")


@dataclass(frozen=True, slots=True)
class Jarred(GameEvent):
    card: Card


@dataclass(frozen=True, slots=True)
class Unjarred(GameEvent):
    """Its play follows."""

    card: Card


@dataclass(frozen=True)
class Jar(SmallCarpet):
    """The jar can be used again once it is empty."""

    jar: Card | None = None

    move_kinds = (MoveKind(JAR.word),)

    @property
    def piles(self) -> dict[str, tuple[Card, ...]]:
        return super().piles | {"jar": (self.jar,) if self.jar else ()}

    @property
    def is_won(self) -> bool:
        return super().is_won and not self.jar

    @property
    def _within_reach(self) -> tuple[Card | None, ...]:
        return *super()._within_reach, self.jar

    def _moves(self) -> Iterator[Move]:
        yield from super()._moves()
        if self.waste and not self.jar:
            yield JAR

    def _apply(self, move: Move) -> tuple[State, list[Event]]:
        if card := self.jar:
            if move == JAR:
                raise IllegalMove(f"the jar already holds {card}", code="jar-full", card=card)
            if move == Move(card):
                self._check(card)
                after = replace(self, jar=None, foundations=self._built_with(card))
                return after, [Unjarred(card), Played(card, None), *after._finished(card)]
        if move != JAR:
            return super()._apply(move)
        if not self.waste:
            raise IllegalMove("the waste is empty", code="no-waste")
        return replace(self, jar=self.waste[0], waste=self.waste[1:]), [Jarred(self.waste[0])]
