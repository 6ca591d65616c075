"""A position as the player may know it. All that is said of its cards comes through here."""

from dataclasses import dataclass
from functools import cached_property

from game.rules import Blockade, Card, Move, State
from game.rules.haggle import Haggle
from game.rules.moves import WordMove
from game.rules.planning import stuck_cards
from game.rules.twists import Blend, Mirrors
from game.rules.twists.mirrors import rises
from game.text.messages import _, pgettext
from game.text.spoken.phrases import listed, short_name


@dataclass(frozen=True)
class Sight:
    state: State
    open_stock: bool = False
    shows_stuck: bool = False
    picked: tuple[Card, ...] = ()

    def is_hidden(self, card: Card) -> bool:
        return card in self.state.face_down or (card in self.state.stock and not self.open_stock)

    def name(self, card: Card) -> str:
        return _("face down") if self.is_hidden(card) else short_name(card)

    def names(self, cards: tuple[Card, ...]) -> str:
        """Of cards that go together."""
        said = [self.name(card) for card in cards]
        if len(said) < 2:
            return listed(said)
        # Translators: spoken. Both are cards, with no article.
        return _("{some} and {last}", some=listed(said[:-1]), last=said[-1])

    def score(self, move: Move) -> int:
        """Where the table shows it beforehand."""
        return self.state.preview(move).total if isinstance(self.state, Haggle) else 0

    @cached_property
    def plays(self) -> list[Move]:
        """The moves that clear cards: the best score first, or else the waste's card."""
        state = self.state
        if isinstance(state, Haggle):
            removals = sorted(state.removals, key=lambda each: -state.score(each).total)
            return [Move(*each.cards) for each in removals]
        plays = (it for it in state.legal_moves() if it.cards and not isinstance(it, WordMove))
        return sorted(plays, key=lambda move: move.cards != state.waste[:1])

    def cell(self, cell: int) -> str:
        row, column = divmod(cell, self.state.columns)
        return _("row {row}, column {column}", row=row + 1, column=column + 1)

    def place(self, card: Card) -> str:
        state = self.state
        if card in state.cells:
            return self.cell(state.cells.index(card))
        if card in state.waste[:1]:
            return _("top of the waste")
        if card in state.waste:
            return _("waste, card {number}", number=state.waste.index(card) + 1)
        if card in state.stock and self.open_stock:
            return _("stock, card {number}", number=state.stock.index(card) + 1)
        if card in state.stock:
            return _("in the stock")
        return _("in the jar") if card in state.piles.get("jar", ()) else ""

    def placed(self, card: Card) -> str:
        return listed((self.name(card), self.place(card)))

    def obstacle(self, card: Card) -> str:
        """What a court is, where it bears on the paths of others."""
        if card.is_face and isinstance(self.state, Mirrors):
            # Translators: spoken. A mirror that leans like the sign / or like the other one.
            return _("slash mirror") if rises(card) else _("backslash mirror")
        return _("wall") if card.is_face and isinstance(self.state, Blockade | Blend) else ""

    def _standing(self, card: Card) -> str:
        if card in self.picked:
            return _("picked")
        if any({card, *self.picked} <= set(move.cards) for move in self.plays if self.picked):
            # Translators: spoken of a card that can leave with the one that is picked.
            return pgettext("card", "match")
        if any(card in move.cards for move in self.plays):
            return _("playable")
        return _("stuck") if self.shows_stuck and card in stuck_cards(self.state) else ""

    def label(self, card: Card) -> str:
        standing = self._standing(card), self.obstacle(card)
        return listed((self.name(card), *standing, self.place(card)))
