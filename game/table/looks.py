"""The registry of tables, by game."""

from game.table.games import carpet, four_by_ten

LOOKS = {"carpet": carpet.LOOK, "four-by-ten": four_by_ten.LOOK}
