"""The scene in which each kind of occasion is played."""

from game.progress.puzzles.occasion import Attempt
from game.scenes.base.staging import Staging
from game.scenes.play.puzzle.scene import PuzzleTable
from game.scenes.play.scene import Play

TABLES: dict[str, type[Play]] = {Attempt.kind: PuzzleTable}  # the rest share the usual one


def table_for(staging: Staging, at_once: bool) -> Play:
    return TABLES.get(staging.occasion.kind, Play)(staging, at_once)
