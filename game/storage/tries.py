"""Reads the tries at the rated puzzles from the results, and never the puzzles themselves."""

from operator import itemgetter

from game.progress.puzzles.catalogue import OWN
from game.progress.puzzles.occasion import PUZZLE
from game.progress.puzzles.standing import Standing, Try
from game.storage.database import Database
from game.storage.schema import PUZZLES

# With `min` or `max`, SQLite takes the other columns from the same row.
_BY_OCCASION = f"""SELECT {{}}(number), occasion, outcome = 'won', helped = 1, day
    FROM results INDEXED BY puzzles WHERE {PUZZLES} AND {{}}
    GROUP BY occasion HAVING occasion NOT GLOB '{PUZZLE}/{OWN}-*'"""


def standing(database: Database, which: str = "1") -> Standing:
    """Of the results that meet a condition."""
    first: dict[str, Try] = {}
    for each in tries(database, "min", which):
        first.setdefault(each.id, each)
    return Standing(list(first.values()))


def tries(database: Database, end: str, which: str = "1") -> list[Try]:
    """In their order: the first (`min`) or the last (`max`) at each occasion."""
    found, rows = [], database.read(_BY_OCCASION.format(end, which))
    for _number, key, solved, helped, day in sorted(rows, key=itemgetter(0)):
        _kind, name, *theme = key.split("/")
        found.append(Try(name, bool(solved), bool(helped), bool(theme), str(day)))
    return found
