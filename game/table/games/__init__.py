"""Each game's tables. `registry` finds the one for a mode."""
