"""Finds and grades the stalls' cards. The game never imports this.

1. `recipes` gives each stall a mode, a size, a share of wins to aim for, and two kinds of goal.
2. `positions` samples deals until one is winnable and keeps its kind's promise: the coach wins a
   face-down deal, and a late Carpet position is lost by playing at once, by waiting for a 6 or
   lower, and by drawing everything first.
3. `miner` sets each target at the easiest that the model players seldom meet by chance: in at most
   30% of wins for one goal, and 15% for the other. Playing for a goal must meet it in 40% of tries,
   or 20% if it is timed. The tutorial's fixed targets are exempt.
4. One line that meets all three goals is kept as the proof.

A stall's id is its seed, and all of them take about 7 minutes. To be mined, a kind of goal needs a
tactic in `players/tactics.py` and a range of targets in `miner`.
"""
