"""Which results stand for their games and deals, and which ones a streak feels."""

from collections.abc import Callable
from typing import Any

from game.storage.schema import COUNTED

HISTORY = f"results AS this INDEXED BY history WHERE {COUNTED} AND mode = :mode"


def _other(condition: str) -> str:
    """Whether some other counted result at the deal of `this` meets a condition."""
    return (
        f"EXISTS (SELECT 1 FROM results INDEXED BY deals WHERE {COUNTED} AND mode = this.mode"
        f" AND deal = this.deal AND number != this.number AND {condition})"
    )


# A game may end more than once. Its best win stands for it, or else its latest ending.
_STANDS = "NOT " + _other(
    "game = this.game AND CASE WHEN this.outcome = 'won'"
    " THEN outcome = 'won' AND (score, this.number) > (this.score, number)"
    " ELSE outcome = 'won' OR number > this.number END"
)
BEST_OF_ITS_DEAL = "NOT " + _other(
    "ranked = 1 AND score BETWEEN this.score AND :most_score"
    " AND (score, this.assisted, this.number) > (this.score, assisted, number)"
)
FIRST_OF_ITS_GAME = "NOT " + _other("game = this.game AND number < this.number")
# A streak feels a deal only until it is won, and a game's loss only once.
_IS_OLD_NEWS = _other(
    "number < this.number AND (outcome = 'won' OR (game = this.game AND this.outcome != 'won'))"
)
# A loss is taken back by going on to win the game, with no other game ended in between.
_TAKEN_BACK = f"""this.outcome != 'won' AND line IS (
    SELECT line FROM results AS next INDEXED BY history WHERE {COUNTED} AND mode = this.mode
    AND number > this.number AND (outcome = 'won' OR line != this.line) ORDER BY number LIMIT 1)"""
_FELT = f"NOT ({_IS_OLD_NEWS} OR {_TAKEN_BACK})"

# Asking those of every result would make a long history slow, so the backlog keeps the answers.
WEIGH = f"""UPDATE results AS this INDEXED BY unweighed SET stands = {_STANDS}, felt = {_FELT}
    WHERE stands IS NULL AND {COUNTED} AND number BETWEEN ? AND ?"""
STANDING = f"ifnull(stands, {_STANDS})"
_STREAKS = f"""SELECT ifnull(group_concat(letter, ''), '') FROM (
    SELECT CASE WHEN outcome = 'won' THEN 'W' WHEN winnable = 1 THEN 'L' END AS letter
    FROM {HISTORY} AND number > :last AND ifnull(felt, {_FELT}) ORDER BY number)"""


def streaks(read: Callable[..., list[Any]], mode: str) -> tuple[int, int]:
    """The present one, and the best. `read` answers a query as `Database.read` does."""
    carried = read(
        "SELECT CAST(last AS INTEGER), CAST(streak AS INTEGER), CAST(best AS INTEGER)"
        " FROM carried WHERE mode = ?",
        mode,
    )
    last, streak, best = carried[0] if carried else (0, 0, 0)
    found = read(_STREAKS, mode=mode, last=last)
    spells = list(map(len, (found[0][0] if found else "").split("L")))
    spells[0] += streak
    return spells[-1], max(best, *spells)
