"""Haggle: a run on Four by Ten's table. This is its board, and its content."""

from game.rules.haggle.board import Haggle
from game.rules.haggle.content.editions import FIRST_EDITION, SECOND_EDITION
from game.rules.haggle.events import Exchanged, Marked, Revealed, TakenOut
from game.rules.haggle.faces import Face
from game.rules.haggle.removal import Removal
from game.rules.haggle.score import ONE_SUIT
from game.rules.haggle.swaps import swap

__all__ = [
    "FIRST_EDITION",
    "ONE_SUIT",
    "SECOND_EDITION",
    "Exchanged",
    "Face",
    "Haggle",
    "Marked",
    "Removal",
    "Revealed",
    "TakenOut",
    "swap",
]
