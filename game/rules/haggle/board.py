"""Haggle's board: which removals can be made, and what they score."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from game.rules.cards import KING, TEN, Card
from game.rules.events import Event, GameEvent, GridPoint, Refilled, Removed
from game.rules.haggle import pairing
from game.rules.haggle.charm import RemovalCharm
from game.rules.haggle.house_rules import RemovalRule
from game.rules.haggle.removal import COLUMNS, Removal
from game.rules.haggle.score import Lineup, firing_order, score
from game.rules.haggle.sight import Sight
from game.rules.moves import IllegalMove, Move
from game.rules.paths import clearest_path
from game.rules.run import PointsScored, Run, Score


@dataclass(frozen=True, slots=True)
class Revealed(GameEvent):
    cards: tuple[Card, ...]


@dataclass(frozen=True, kw_only=True)
class Haggle(Run[RemovalCharm, RemovalRule]):
    """A run in which each turn is a removal."""

    earlier: tuple[Removal, ...] = ()  # this round's removals
    veiled: int = 0  # the cells whose cards lie face down

    def _set_up(self) -> "Haggle":
        return replace(self, veiled=self.rule.face_down) if self.rule else self

    @cached_property
    def face_down(self) -> frozenset[Card]:
        cells = enumerate(self.cells)
        return frozenset(card for cell, card in cells if card and self.veiled >> cell & 1)

    @property
    def details(self) -> dict[str, object]:
        hidden = [str(card) for card in self.cells if card in self.face_down]
        return super().details | {"face_down": hidden}

    def needs_partner(self, card: Card) -> bool:
        return card.rank != TEN and not self.is_blocker(card)

    def are_partners(self, first: Card, second: Card) -> bool:
        low, high = sorted((first.rank, second.rank))
        return first != second and (low, high) in self._pairs

    def is_blocker(self, card: Card) -> bool:
        return card.is_face and (card.rank, card.rank) not in self._pairs

    def preview(self, move: Move) -> Score:
        """Exactly what a removal would score. Raises `IllegalMove`."""
        self._check_round()
        return self.score(self._find(move))

    def score(self, removal: Removal) -> Score:
        return score(removal, self._sight, self._firing, self.rule)

    @cached_property
    def removals(self) -> tuple[Removal, ...]:
        """Those that can be made now."""
        if not self.in_round:
            return ()
        sight, allows = self._sight, self.rule and self.rule.allows
        by_colour = any(charm.by_colour for charm, _ in self._firing)
        found = tuple(pairing.removals(sight.cells, self._pairs, by_colour))
        return (allows and tuple(each for each in found if allows(each, sight))) or found

    @cached_property
    def _firing(self) -> Lineup:
        return firing_order(self.lineup)

    @cached_property
    def _pairs(self) -> tuple[pairing.Ranks, ...]:
        return sum((charm.pairs for charm, _ in self._firing), pairing.MAKING_TEN)

    @cached_property
    def _sight(self) -> Sight:
        cells, earlier = self.cells, self.earlier
        if self.veiled:
            cells = tuple(None if self.veiled >> at & 1 else card for at, card in enumerate(cells))
        by_rank, refilled = [0] * (KING + 1), 0
        for cell, card in enumerate(cells):
            if card:
                by_rank[card.rank] |= 1 << cell
        for removal in earlier:
            refilled |= removal.place
        last = earlier[-1] if earlier else None
        return Sight(
            cells, self.stock, earlier, last, refilled, tuple(by_rank), self.left, self.coins
        )

    def _board_moves(self) -> Iterator[Move]:
        return (Move(*removal.cards) for removal in self.removals)

    def _board_apply(self, move: Move) -> tuple["Haggle", list[Event]]:
        return self.remove(self._find(move))

    def _find(self, move: Move) -> Removal:
        if self.veiled and self.face_down.intersection(move.cards):
            raise IllegalMove("a card that lies face down can't be taken", code="face-down")
        pairing.check(move.cards, self.cells, self._pairs)
        cells = tuple(sorted(map(self.cells.index, move.cards)))
        for removal in self.removals:
            if removal.cells == cells:
                return removal
        assert self.rule  # nothing else keeps partners apart
        blocked = clearest_path(self.cells, COLUMNS, *cells).blocked if self.rule.needs_path else ()
        walls = tuple(card for cell in blocked if (card := self.cells[cell]))
        raise IllegalMove(self.rule.reason, walls, self.rule.code)

    def remove(self, removal: Removal) -> tuple["Haggle", list[Event]]:
        """Makes one of `removals`."""
        scored = self.score(removal)
        events: list[Event] = [Removed(removal.cards, removal.cells, self._path(removal))]
        events.append(PointsScored(scored))
        cells = list(self.cells)
        for cell in removal.cells:
            cells[cell] = None
        for cell, card in zip(removal.cells, self.stock, strict=False):
            cells[cell] = card
            events.append(Refilled(card, cell))
        after, closing = self.after_turn(
            scored,
            cells=tuple(cells),
            stock=self.stock[len(removal.cells) :],
            removed=self.removed.union(removal.cards),
            earlier=(*self.earlier, removal),
            veiled=self.veiled & ~removal.around,
        )
        if after.veiled and after.in_round and not after.removals:
            after = replace(after, veiled=0)
        if after.veiled != self.veiled:
            events.append(Revealed(tuple(sorted(self.face_down - after.face_down))))
        return after, events + closing

    def _path(self, removal: Removal) -> tuple[GridPoint, ...]:
        if not (self.rule and self.rule.needs_path and removal.is_pair):
            return ()
        path = clearest_path(self.cells, COLUMNS, *removal.cells)
        return () if path.blocked else path.corners
