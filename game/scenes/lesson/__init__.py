"""A theme of the puzzles, taught by one picture."""
