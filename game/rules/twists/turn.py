"""Once, the waste may be turned over, so that its bottom card is on top."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from game.rules.events import Event, GameEvent
from game.rules.moves import IllegalMove, Move, MoveKind, WordMove
from game.rules.state import State
from game.rules.twists.small import SmallCarpet

TURN = WordMove("turn")


@dataclass(frozen=True, slots=True)
class Turned(GameEvent):
    pass


@dataclass(frozen=True)
class Turn(SmallCarpet):
    """A position in which the waste may still be turned, or has been."""

    turned: bool = False

    move_kinds = (MoveKind(TURN.word),)

    @property
    def details(self) -> dict[str, object]:
        return {"turns_left": 0 if self.turned else 1}

    def _moves(self) -> Iterator[Move]:
        yield from super()._moves()
        if len(self.waste) > 1 and not self.turned:
            yield TURN

    def _apply(self, move: Move) -> tuple[State, list[Event]]:
        if move != TURN:
            return super()._apply(move)
        if self.turned:
            raise IllegalMove("the waste has been turned already", code="turn-used")
        if len(self.waste) < 2:
            raise IllegalMove("the waste needs two cards to be turned", code="turn-too-few")
        return replace(self, waste=self.waste[::-1], turned=True), [Turned()]
