"""A run's moves: which step takes each, and what a turn leads to. A subclass brings the board."""

from abc import abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass, replace
from types import ModuleType
from typing import Any, ClassVar, TypeVar

from game.rules.events import Event
from game.rules.moves import IllegalMove, Move, MoveKind, WordMove
from game.rules.run import details
from game.rules.run.edition import H
from game.rules.run.moves import KINDS
from game.rules.run.position import Position, Stage
from game.rules.run.score import Score
from game.rules.run.steps import bargain, closing, opening, pouch, shop
from game.rules.run.wares import C, Effect
from game.rules.state import State

_R = TypeVar("_R", bound="Run[Any, Any]")

# The steps that each stage allows, with the words that they take there.
_STEPS: dict[Stage, dict[ModuleType, tuple[str, ...]]] = {
    Stage.TRADER: {opening: ("trader",)},
    Stage.LEVEL: {opening: ("level",)},
    Stage.BARGAIN: {bargain: ("accept", "raise", "lower"), pouch: ("use",)},
    Stage.ROUND: {pouch: ("use",)},
    Stage.SHOP: {
        shop: ("buy", "sell", "shift", "reroll", "leave"),
        pouch: ("use",),
        closing: ("retire", "stay"),
    },
    Stage.CLOSING: {closing: ("retire", "stay")},
    Stage.OVER: {},
}
# What is due, as a reason and its code.
_DUE = {
    Stage.TRADER: ("a run opens with a trader, such as trader:tailor", "needs-trader"),
    Stage.LEVEL: ("a level comes next, such as level:1", "needs-level"),
    Stage.BARGAIN: ("the bargain comes first: accept, raise or lower", "needs-bargain"),
    Stage.SHOP: ("the round is over: buy, sell, reroll or leave", "in-shop"),
    Stage.CLOSING: ("every price is met: retire or stay", "closing"),
    Stage.OVER: ("the run is over", "run-over"),
}


@dataclass(frozen=True)
class Run(Position[C, H]):
    move_kinds: ClassVar[tuple[MoveKind, ...]] = KINDS
    can_be_searched = False

    @abstractmethod
    def _board_moves(self) -> Iterator[Move]:
        """Asked only while the round is on."""

    @abstractmethod
    def _board_apply(self, move: Move) -> tuple["Run[C, H]", list[Event]]:
        """Moves the cards, gives `PointsScored`, and passes the score through `after_turn`."""

    @property
    def is_won(self) -> bool:
        return self.has_won and not any(self._moves())

    @property
    def details(self) -> dict[str, object]:
        return details.of(self)

    def after_turn(self: _R, scored: Score, **board: Any) -> tuple[_R, list[Event]]:
        """Counts a score in, with these changes to the board, and opens the shop if it is due."""
        points, price = self.points + scored.total, self.price
        left = self.left - 1 + scored.sum_of(Effect.FREE)
        if points < price and left:
            price += self.rise
        toll, knacks = self.rule.toll if self.rule else 0, self.knacks
        if scored.sum_of(Effect.TIMES, self.trader):
            knacks += 1
        elif self.level_rules.knack_breaks:
            knacks = 0
        gains = {step.source: step.amount for step in scored.steps if step.effect is Effect.GROWS}
        after = replace(
            self,
            points=points,
            price=price,
            left=left,
            swaps=self.swaps + scored.sum_of(Effect.SWAPS),
            knacks=knacks,
            coins=max(self.coins + scored.sum_of(Effect.COINS) - toll, 0),
            held=self.grown(gains),
            **board,
        )
        return (after, []) if points < price or self.round == self.rounds else shop.opened(after)

    def _moves(self) -> Iterator[Move]:
        if self.stage is Stage.ROUND:
            yield from self._board_moves()
        for step in _STEPS[self.stage]:
            yield from step.moves(self)

    def _apply(self, move: Move) -> tuple[State, list[Event]]:
        word = move.word if isinstance(move, WordMove) else ""
        if not self._has_move(word):
            raise IllegalMove(f"this game has no move called {word}", code="no-such-move")
        if all(word != kind.word for kind in KINDS):
            self._check_round()
            return self._board_apply(move)
        for step, words in _STEPS[self.stage].items():
            if word in words:
                made: tuple[State, list[Event]] = step.apply(self, move)
                return made
        raise self._out_of_turn(word)

    def _has_move(self, word: str) -> bool:
        edition = self.edition
        has = {
            **dict.fromkeys(("accept", "raise", "lower"), edition.bargains),
            **dict.fromkeys(("retire", "stay"), edition.is_endless),
            "trader": edition.traders,
            "level": edition.levels,
            "use": edition.goods,
            "shift": edition.charms_shift,
            "swap": edition.swaps,
        }
        return bool(has.get(word, True))

    def _out_of_turn(self, word: str) -> IllegalMove:
        stage = self.stage
        if word in _STEPS[Stage.SHOP][shop] and stage in (Stage.ROUND, Stage.OVER):
            return IllegalMove("the shop opens when the price is met", code="shop-shut")
        if stage is not Stage.ROUND:
            return self._due()
        if word in _STEPS[Stage.CLOSING][closing]:
            return closing.too_soon(self)
        if word in _STEPS[Stage.BARGAIN][bargain]:
            return IllegalMove("this round's bargain is struck", code="struck")
        return IllegalMove(f"the {word} is chosen for the whole run", code="chosen")

    def _due(self) -> IllegalMove:
        reason, code = _DUE.get(self.stage, _DUE[Stage.OVER])
        return IllegalMove(reason, code=code)

    def _check_round(self) -> None:
        if self.stage is not Stage.ROUND or not any(self._moves()):
            raise self._due()
