"""Cards and courts fall into gaps."""

from dataclasses import replace

from game.rules.events import Event
from game.rules.four_by_ten import FourByTen
from game.rules.gravity import falls, settled
from game.rules.moves import Move
from game.rules.state import State
from game.rules.twists.mirrors import Mirrors
from game.rules.twists.small import Walled


class Falling(FourByTen):
    def _apply(self, move: Move) -> tuple[State, list[Event]]:
        after, events = super()._apply(move)
        cells = settled(after.cells, self.columns)
        return replace(after, cells=cells), [*events, *falls(after.cells, cells)]


class Tiles(Falling, Walled):
    """Blockade with no lane, in which everything falls."""


class Comets(Falling, Mirrors):
    """Partners join by a beam, and they and the mirrors fall."""
