"""Carpet: build four foundations from a grid that refills from the waste."""

from collections.abc import Iterator
from dataclasses import replace

from game.rules.cards import ACE, KING, Card, Suit
from game.rules.events import Drawn, Event, Played, Refilled, SuitFinished
from game.rules.moves import DRAW, IllegalMove, Move
from game.rules.state import State


class Carpet(State):
    """A position in Carpet, of any size."""

    starters = tuple(Card(ACE, suit) for suit in Suit)

    @property
    def piles(self) -> dict[str, tuple[Card, ...]]:
        return {"stock": self.stock, "waste": self.waste, "foundations": self.foundations}

    @property
    def is_won(self) -> bool:
        return not (self.stock or self.waste or any(self.cells))

    @property
    def is_settled(self) -> bool:
        return not self.stock

    @property
    def plays_itself(self) -> bool:
        return not self.stock and not self.waste

    def _moves(self) -> Iterator[Move]:
        if self.stock:
            yield DRAW
        for card in self._within_reach:
            if card and self.fits(card):
                yield Move(card)

    @property
    def _within_reach(self) -> tuple[Card | None, ...]:
        return *self.cells, *self.waste[:1]

    def fits(self, card: Card) -> bool:
        return self.foundations[card.suit].rank == card.rank - 1

    def _apply(self, move: Move) -> tuple[State, list[Event]]:
        if len(move.cards) > 1:
            raise IllegalMove("Carpet plays one card at a time", code="one-card")
        return self._play(move.cards[0]) if move.cards else self._draw()

    def _draw(self) -> tuple[State, list[Event]]:
        if not self.stock:
            raise IllegalMove("the stock is empty, and there is no redeal", code="no-redeal")
        card = self.stock[0]
        return replace(self, stock=self.stock[1:], waste=(card, *self.waste)), [Drawn(card)]

    def _play(self, card: Card) -> tuple[State, list[Event]]:
        self._check(card)
        cell = self.cells.index(card) if card in self.cells else None
        events: list[Event] = [Played(card, cell)]
        cells, stock, waste = list(self.cells), self.stock, self.waste
        if cell is None:
            waste = waste[1:]
        elif waste:
            events.append(Refilled(waste[0], cell, from_waste=True))
            cells[cell], waste = waste[0], waste[1:]
        elif stock:
            events.append(Refilled(stock[0], cell))
            cells[cell], stock = stock[0], stock[1:]
        else:
            cells[cell] = None
        built = self._built_with(card)
        after = replace(self, cells=tuple(cells), stock=stock, waste=waste, foundations=built)
        return after, events + after._finished(card)

    def _built_with(self, card: Card) -> tuple[Card, ...]:
        return tuple(card if top.suit == card.suit else top for top in self.foundations)

    def _finished(self, played: Card) -> list[Event]:
        return [SuitFinished(played.suit)] if self.ends_its_suit(played) else []

    def ends_its_suit(self, card: Card) -> bool:
        """Whether a foundation with this card on top is finished."""
        return card.rank == KING

    def _check(self, card: Card) -> None:
        top = self.foundations[card.suit]
        if card.rank <= top.rank:
            raise IllegalMove(f"{card} is already on its foundation", code="home", card=card)
        if card in self.stock:
            raise IllegalMove(f"{card} is still in the stock", code="in-stock", card=card)
        if card in self.waste[1:]:
            raise IllegalMove(f"{card} is buried in the waste", code="buried", card=card)
        if card not in self._within_reach:
            raise IllegalMove(f"{card} is not on the table", code="not-on-table", card=card)
        wanted = Card(top.rank + 1, card.suit)
        if card != wanted:
            reason = f"the {card.suit.word} foundation needs {wanted}"
            raise IllegalMove(reason, code="needs", suit=card.suit, card=wanted)
