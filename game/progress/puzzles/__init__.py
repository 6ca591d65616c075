"""Rated puzzles, and what a player's tries at them add up to."""
