"""The two games on small tables, which the twists build on."""

from game.rules.cards import Card
from game.rules.carpet import Carpet
from game.rules.four_by_ten import Blockade


class SmallBlockade(Blockade):
    """Blockade with a few cards."""


class Walled(SmallBlockade):
    """With no lane round the board."""

    has_lane = False


class SmallCarpet(Carpet):
    """Carpet with a few low cards."""

    @property
    def is_settled(self) -> bool:
        return self.plays_itself

    def ends_its_suit(self, card: Card) -> bool:
        following = Card(card.rank + 1, card.suit)
        is_home = self.foundations[card.suit].rank > card.rank
        return not is_home and following not in (*self._within_reach, *self.stock, *self.waste)
