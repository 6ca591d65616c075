"""Haggle's board: which removals and swaps can be made, and what they score."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from game.rules.cards import JACK, KING, QUEEN, TEN, Card
from game.rules.events import Event, GridPoint, Removed
from game.rules.haggle import swaps
from game.rules.haggle.charm import RemovalCharm
from game.rules.haggle.events import Exchanged, Revealed
from game.rules.haggle.faces import Face, faces_of
from game.rules.haggle.grid import COLUMNS
from game.rules.haggle.lineup import Firing, firing
from game.rules.haggle.refill import Refill, refill
from game.rules.haggle.removal import Removal
from game.rules.haggle.rule import RemovalRule
from game.rules.haggle.score import score
from game.rules.haggle.sight import Sight
from game.rules.moves import IllegalMove, Move, WordMove
from game.rules.paths import clearest_path
from game.rules.run import RAISE, Deed, PointsScored, Run, Score, Stage

Cards = tuple[Card, ...]


@dataclass(frozen=True, kw_only=True)
class Haggle(Run[RemovalCharm, RemovalRule]):
    """A run in which each turn is a removal."""

    marks: frozenset[Face] = frozenset()
    taken_out: frozenset[Card] = frozenset()  # of the deck

    earlier: tuple[Removal, ...] = ()  # this round's removals
    veiled: int = 0  # the cells whose cards lie face down
    came: Cards = ()  # from the stock, in this round
    landed: Cards = ()  # since the last removal began
    fell: Cards = ()  # likewise
    swapped: Cards = ()  # in this round, two by two
    used_before: int = 0  # how many of the goods were used before the last removal

    kept = (*Run.kept, "marks", "taken_out")
    move_kinds = (*Run.move_kinds, swaps.KIND)

    def _set_up(self) -> "Haggle":
        deck = tuple(it for it in (*self.cells, *self.stock) if it and it not in self.taken_out)
        return replace(
            self,
            cells=deck[: len(self.cells)],
            stock=deck[len(self.cells) :],
            removed=self.taken_out,
            veiled=self.rule.face_down if self.rule else 0,
            used_before=len(self.used),
        )

    # What the player sees

    @property
    def faces(self) -> dict[Card, Face]:
        """What each card counts as."""
        return faces_of(self.marks)

    @cached_property
    def face_down(self) -> frozenset[Card]:
        cells = enumerate(self.cells)
        return frozenset(card for cell, card in cells if card and self.veiled >> cell & 1)

    @cached_property
    def firing(self) -> Firing:
        no_knack = bool(self.rule and self.rule.no_knack)
        used, taste = frozenset(self.used), self.merchant.taste
        return firing(self.edition, self.awake, used, self.trader, taste, no_knack)

    @cached_property
    def sight(self) -> Sight:
        known, veiled, earlier = self.faces, self.veiled, self.earlier
        faces = [card and known[card] for card in self.cells]
        if veiled:
            faces = [None if veiled >> cell & 1 else face for cell, face in enumerate(faces)]
        by_rank = [0] * (KING + 1)
        for cell, face in enumerate(faces):
            if face:
                by_rank[face.rank] |= 1 << cell
        return Sight(
            tuple(faces),
            tuple(map(known.__getitem__, self.stock)),
            earlier,
            earlier[-1] if earlier else None,
            self.left,
            self.coins,
            self.knacks,
            len(self.swapped) // 2,
            self.bargain == RAISE,
            self.used,
            self.used[self.used_before :],
            tuple(by_rank),
            by_rank[JACK] | by_rank[QUEEN] | by_rank[KING],
            *map(self._cells_of, (self.came, self.landed, self.fell, self.swapped)),
        )

    def _cells_of(self, cards: Iterable[Card]) -> int:
        return sum(1 << self.cells.index(card) for card in set(cards) - self.removed)

    @property
    def details(self) -> dict[str, object]:
        hidden = [str(card) for card in self.cells if card in self.face_down]
        details = super().details | {"face_down": hidden}
        return details | self._trader_details() if self.edition.traders else details

    def _trader_details(self) -> dict[str, object]:
        on_table = self.stage in (Stage.BARGAIN, Stage.ROUND)
        removals = self.removals if on_table else ()
        marks = {
            str(it.card): {
                "rank": it.rank,
                "suits": "".join(suit.letter for suit in it.suits),
                "finish": it.finish or None,
            }
            for it in sorted(self.marks)
        }
        lists = {
            "taken_out": sorted(self.taken_out),
            "last": self.earlier[-1].cards if self.earlier else (),
            "landed": self.landed,
            "fell": self.fell,
            "swapped": self.swapped,
        }
        return {
            "marks": marks,
            **{name: list(map(str, cards)) for name, cards in lists.items()},
            "scores": {str(Move(*each.cards)): self.score(each).total for each in removals},
        }

    def needs_partner(self, card: Card) -> bool:
        alone = any(each.cards == (card,) for each in self.removals)
        return self.faces[card].rank != TEN and not alone and not self.is_blocker(card)

    def are_partners(self, first: Card, second: Card) -> bool:
        low, high = sorted((self.faces[first].rank, self.faces[second].rank))
        return first != second and (low, high) in self.firing.pairing.pairs

    def is_blocker(self, card: Card) -> bool:
        face, pairing = self.faces[card], self.firing.pairing
        if not face.is_court or (face.rank, face.rank) in pairing.pairs:
            return False
        return not (card in self.cells and pairing.lone_courts >> self.cells.index(card) & 1)

    # Removals

    @cached_property
    def removals(self) -> tuple[Removal, ...]:
        """Those that can be made now, or as soon as the bargain is struck."""
        if not self.in_round:
            return ()
        sight, allows = self.sight, self.rule and self.rule.allows
        found = tuple(self.firing.pairing.removals(sight.faces))
        return (allows and tuple(each for each in found if allows(each, sight))) or found

    def preview(self, move: Move) -> Score:
        """Exactly what a removal would score. Raises `IllegalMove`."""
        if self.stage is not Stage.BARGAIN:
            self._check_round()
        return self.score(self._find(move))

    def score(self, removal: Removal) -> Score:
        return score(removal, self.sight, self.firing, self.rule)

    def refill(self, gaps: tuple[int, ...]) -> Refill:
        """What would fall and land if the cards in these cells left."""
        return refill(self.cells, self.stock, gaps, self.firing.falls)

    def _board_moves(self) -> Iterator[Move]:
        yield from (Move(*removal.cards) for removal in self.removals)
        if self.swaps:
            yield from swaps.moves(self.sight.faces, self.level_rules)

    def _board_apply(self, move: Move) -> tuple["Haggle", list[Event]]:
        if not isinstance(move, WordMove):
            return self.remove(self._find(move))
        swaps.check(move.cards, self.sight.faces, self.level_rules, self.swaps)
        return self.exchange(move.cards, self.swaps - 1)

    def _find(self, move: Move) -> Removal:
        if self.veiled and self.face_down.intersection(move.cards):
            raise IllegalMove("a card that lies face down can't be taken", code="face-down")
        self.firing.pairing.check(move.cards, self.sight.faces)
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
        scored, filled = self.score(removal), self.refill(removal.cells)
        events: list[Event] = [Removed(removal.cards, removal.cells, self._path(removal))]
        events += [PointsScored(scored), *filled.events]
        landed = tuple(each.card for each in filled.landed)
        after, closing = self.after_turn(
            scored,
            cells=filled.cells,
            stock=filled.stock,
            removed=self.removed.union(removal.cards),
            earlier=(*self.earlier, removal),
            veiled=self.veiled & ~removal.around,
            came=self.came + landed,
            landed=landed,
            fell=tuple(each.card for each in filled.fell),
            used_before=len(self.used),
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

    def exchange(self, cards: Cards, swaps_left: int) -> tuple["Haggle", list[Event]]:
        """Any two cards on the table change places."""
        cells, (here, there) = list(self.cells), map(self.cells.index, cards)
        cells[there], cells[here] = cards
        after = replace(self, cells=tuple(cells), swaps=swaps_left, swapped=self.swapped + cards)
        after, grew = after.fed(Deed.SWAP)
        return after, [Exchanged(cards, (there, here)), *grew]
