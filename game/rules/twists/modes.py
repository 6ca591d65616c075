"""Small tables with one changed rule each. No screen or command offers them."""

from types import ModuleType

from game.rules import twists
from game.rules.carpet import Carpet
from game.rules.modes import Mode
from game.rules.scoring import PUZZLE, WIN_POINTS
from game.rules.state import State
from game.rules.tableau import Book
from game.rules.twists import books

_ANY_WIN = WIN_POINTS + 10, WIN_POINTS + 20  # to solve a layout is all that it asks


def _twist(pages: ModuleType, rules: type[State]) -> Mode:
    game, columns, rows = ("carpet", 3, 1) if issubclass(rules, Carpet) else ("four-by-ten", 6, 4)
    name, book = pages.__name__.rpartition(".")[2], Book(pages.LAYOUTS)
    return Mode(game, name, rules, columns, rows, PUZZLE, _ANY_WIN, deals=book)


TWISTS = {
    mode.key: mode
    for mode in (
        _twist(books.paths, twists.SmallBlockade),
        _twist(books.sampler, twists.SmallCarpet),
        _twist(books.tiles, twists.Tiles),
        _twist(books.blend, twists.Blend),
        _twist(books.jar, twists.Jar),
        _twist(books.mirrors, twists.Mirrors),
        _twist(books.hammer, twists.Hammer),
        _twist(books.swap, twists.Swap),
        _twist(books.steer, twists.SmallBlockade),
        _twist(books.turn, twists.Turn),
        _twist(books.comets, twists.Comets),
    )
}
