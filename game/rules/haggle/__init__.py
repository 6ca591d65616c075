"""Haggle: a run on Four by Ten's table. This is its board, and its content."""

from game.rules.haggle.board import Haggle, Revealed
from game.rules.haggle.editions import FIRST_EDITION
from game.rules.haggle.removal import Removal
from game.rules.haggle.score import BASE_POINTS, ONE_SUIT

__all__ = ["BASE_POINTS", "FIRST_EDITION", "ONE_SUIT", "Haggle", "Removal", "Revealed"]
